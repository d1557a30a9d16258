#include "core/level/furniture/fittings.h"
#include "core/level/furniture/kinds.h"

namespace scurry::furniture {
namespace {

constexpr double kWorktop = 0.035;
constexpr double kKickboard = 0.09;

/// A cupboard that stands flat on the floor, with a row of drawers over its doors.
void base_unit_fronts(Piece& piece, double under_worktop, Stuff stuff) {
    const auto [x, y, h] = piece.extent();
    const int columns = count_in(2 * x, 0.55, 8);
    const double split = kKickboard + (under_worktop - kKickboard) * 0.78;
    piece.trim({-x, kFrontDepth - y - 0.003, 0}, {x, kFrontDepth - y, kKickboard}, kCharcoal);
    door_fronts(piece, {{-x, kKickboard}, {x, split}}, columns, split * 0.83, stuff);
    drawer_fronts(piece, {{-x, split}, {x, under_worktop}}, columns, 1, stuff);
}

/// The four slabs that surround a hole, which is a rectangle about the origin.
void trim_around(Piece& piece, Vec2 hole, Vec3 min, Vec3 max, Stuff stuff) {
    piece.trim(min, {-hole.x, max.y, max.z}, stuff);
    piece.trim({hole.x, min.y, min.z}, max, stuff);
    piece.trim({-hole.x, min.y, min.z}, {hole.x, -hole.y, max.z}, stuff);
    piece.trim({-hole.x, hole.y, min.z}, {hole.x, max.y, max.z}, stuff);
}

/// Returns the y of its face.
double appliance_body(Piece& piece, Stuff stuff) {
    const auto [x, y, h] = piece.extent();
    piece.block({-x, kFrontDepth - y, 0}, {x, y, h - 0.012}, stuff, 0.012);
    return kFrontDepth - y;
}

}  // namespace

void counter(Piece& piece) {
    const auto [x, y, h] = piece.extent();
    const Stuff enamel = piece.main(kSage);
    piece.block({-x, kFrontDepth - y, 0}, {x, y, h - kWorktop}, enamel, 0);
    piece.block({-x, -y, h - kWorktop}, {x, y, h}, kMarble, 0.003);
    base_unit_fronts(piece, h - kWorktop, enamel);
}

void kitchen_sink(Piece& piece) {
    const auto [x, y, h] = piece.extent();
    const Stuff enamel = piece.main(kSage);
    const double top = h * 0.9 / 1.15;
    const double bottom = top * 0.82;
    const Vec2 bowl{std::min(0.32, x * 0.7), y * 0.6};
    piece.bulk({-x, kFrontDepth - y, 0}, {x, y, top});
    piece.trim({-x, kFrontDepth - y, 0}, {x, y, bottom - 0.01}, enamel);
    trim_around(piece, bowl, {-x, kFrontDepth - y, bottom - 0.01}, {x, y, top - kWorktop}, enamel);
    trim_around(piece, bowl, {-x, -y, top - kWorktop}, {x, y, top}, kMarble);
    piece.trim(vessel({0, 0}, {{bowl + 0.018, 0.03, top},
                               {bowl + 0.012, 0.03, top + 0.005},
                               {bowl - 0.008, 0.04, top + 0.005},
                               {bowl - 0.014, 0.04, top - 0.01},
                               {bowl - 0.03, 0.04, bottom}}),
               kSteel);
    piece.trim(cylinder(0.025, 0.003).moved({0, 0, bottom}), kCharcoal);
    tap(piece, {0, y * 0.82, top}, h - top, y * 0.55);
    base_unit_fronts(piece, top - kWorktop, enamel);
}

void cooker(Piece& piece) {
    const auto [x, y, h] = piece.extent();
    const double face = appliance_body(piece, piece.main(kCream));
    piece.trim({0.015 - x, face + 0.015, h - 0.02}, {x - 0.015, y - 0.015, h - 0.006}, kBlackGlass, 0.003);
    for (const double side : kBothSides) {
        for (const double end : kBothSides) {
            const double ring = piece.radius() * (side == end ? 0.3 : 0.23);
            const Shape burner = lathe({{ring, -0.006}, {ring * 0.94, 0}, {ring * 0.7, 0}, {ring * 0.64, -0.006}});
            piece.trim(burner.moved({side * x * 0.46, 0.012 + end * y * 0.42, h}), kSteel);
        }
    }
    for (int i = 0; i < 4; ++i) front_disc(piece, {x * 0.4 * (i - 1.5), face - 0.02, h * 0.9}, 0.018, 0.02, kCharcoal);
    piece.trim({0.03 - x, face - 0.01, h * 0.2}, {x - 0.03, face + 0.004, h * 0.8}, kSteel, 0.005);
    piece.trim({-x * 0.72, face - 0.013, h * 0.28}, {x * 0.72, face, h * 0.66}, kBlackGlass);
    piece.trim({-x * 0.75, -y, h * 0.73}, {x * 0.75, face, h * 0.73 + 0.016}, kCharcoal, 0.005);
}

void fridge(Piece& piece) {
    const auto [x, y, h] = piece.extent();
    const Stuff enamel = piece.main(kPorcelain);
    const double face = 0.022 - y;
    const double split = h * 0.36;
    piece.bulk({-x, face, 0}, {x, y, h});
    piece.trim({-x, face + 0.055, 0}, {x, y, h}, enamel, 0.015);
    piece.trim({0.01 - x, face + 0.01, 0}, {x - 0.01, face + 0.07, h - 0.02}, kCharcoal);
    piece.trim({-x, face, 0.05}, {x, face + 0.05, split - 0.005}, enamel, 0.018, 2);
    piece.trim({-x, face, split + 0.005}, {x, face + 0.05, h}, enamel, 0.018, 2);
    piece.trim({0.05 - x, -y, split + 0.05}, {0.07 - x, face + 0.005, split + h * 0.24}, kSteel, 0.006);
    piece.trim({0.05 - x, -y, split - 0.05}, {0.07 - x, face + 0.005, split - h * 0.15}, kSteel, 0.006);
}

void washing_machine(Piece& piece) {
    const auto [x, y, h] = piece.extent();
    const Stuff enamel = piece.main(kPorcelain);
    const double face = appliance_body(piece, enamel);
    const double porthole = std::min(x * 0.68, h * 0.25);
    piece.trim({-x, face - 0.008, h - 0.03}, {x, y, h}, enamel, 0.008);
    front_disc(piece, {0, face - 0.022, h * 0.46}, porthole, 0.022, kSteel);
    front_disc(piece, {0, -y, h * 0.46}, porthole * 0.76, 0.01, kBlackGlass);
    front_disc(piece, {0, face - 0.02, h * 0.86}, 0.028, 0.02, kSteel);
    piece.trim({x * 0.35, face - 0.003, h * 0.835}, {x * 0.85, face, h * 0.885}, kBlackGlass);
    piece.trim({-x * 0.88, face - 0.008, h * 0.82}, {-x * 0.3, face + 0.004, h * 0.9}, enamel, 0.005);
}

}  // namespace scurry::furniture
