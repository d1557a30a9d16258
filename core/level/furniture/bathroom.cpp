#include "core/level/furniture/fittings.h"
#include "core/level/furniture/kinds.h"

namespace scurry::furniture {

void toilet(Piece& piece) {
    const auto [x, y, h] = piece.extent();
    const Stuff china = piece.main(kPorcelain);
    const double rim = h * 0.5;
    const double cistern = y * 0.45;
    const Vec2 centre{0, (cistern - y) / 2};
    const Vec2 bowl{x * 0.94, (cistern + y) / 2};
    piece.block({-x * 0.55, -y * 0.55, 0}, {x * 0.55, y, rim}, china, 0.02);
    piece.bulk({centre - bowl, rim * 0.6}, {centre + bowl, rim + 0.025});
    piece.trim(vessel(centre, {{bowl * 0.45, kInfinity, rim * 0.4},
                               {bowl * 0.82, kInfinity, rim * 0.65},
                               {bowl * 0.96, kInfinity, rim * 0.88},
                               {bowl * 0.96, kInfinity, rim}}),
               china);
    piece.trim(vessel(centre, {{bowl * 0.98, kInfinity, rim},
                               {bowl, kInfinity, rim + 0.012},
                               {bowl * 0.97, kInfinity, rim + 0.026},
                               {bowl * 0.85, kInfinity, rim + 0.032}}),
               kOak);
    piece.padded({-x * 0.96, cistern, rim - 0.02}, {x * 0.96, y, h - 0.03}, china, 0.025);
    piece.trim({-x, cistern - 0.008, h - 0.04}, {x, y, h - 0.006}, china, 0.012);
    piece.trim(cylinder(0.022, 0.008).moved({0, (cistern + y) / 2, h - 0.008}), kSteel);
}

void bath(Piece& piece) {
    const auto [x, y, h] = piece.extent();
    const Vec2 half{x, y};
    const double rim = h * 0.8;
    const double bottom = rim * 0.25;
    piece.bulk({-x, -y, 0}, {x, y, rim});
    piece.trim({0.008 - half, 0}, {half - 0.008, bottom - 0.01}, piece.main(kPorcelain));
    piece.trim(vessel({0, 0}, {{half - 0.01, 0.02, bottom - 0.01},
                               {half - 0.01, 0.02, rim - 0.05},
                               {half, 0.025, rim - 0.04},
                               {half, 0.025, rim - 0.01},
                               {half - 0.01, 0.025, rim},
                               {half - 0.07, y * 0.55, rim},
                               {half - 0.085, y * 0.55, rim - 0.02},
                               {half * Vec2{0.8, 0.5}, y * 0.45, bottom + 0.04},
                               {half * Vec2{0.72, 0.35}, y * 0.3, bottom}}),
               piece.main(kPorcelain));
    piece.trim(vessel({0, 0}, {{half - 0.08, y * 0.5, rim * 0.7}}), {0xa9d3dc, 0.9F});
    tap(piece, {0, y - 0.04, rim}, h - rim, 0.14);
}

void sink(Piece& piece) {
    const auto [x, y, h] = piece.extent();
    const Stuff china = piece.main(kPorcelain);
    const Vec2 half{x, y};
    const double rim = h * 0.86;
    const double under = rim * 0.8;
    const double foot = piece.radius() * 0.45;
    piece.turned({0, y * 0.3}, {{0, 0}, {foot, 0}, {foot * 0.9, under * 0.2}, {foot * 0.8, under * 0.6}, {foot, under}},
                 china);
    piece.bulk({-half, under}, {half, rim});
    piece.trim(vessel({0, 0}, {{half * 0.1, y * 0.1, under},
                               {half * 0.78, y * 0.5, under},
                               {half, y * 0.35, rim - 0.05},
                               {half, y * 0.35, rim - 0.008},
                               {half - 0.008, y * 0.35, rim},
                               {half * Vec2{0.84, 0.68}, y * 0.5, rim},
                               {half * Vec2{0.78, 0.6}, y * 0.5, rim - 0.02},
                               {half * Vec2{0.5, 0.36}, y * 0.3, under + 0.03}}),
               china);
    piece.trim(cylinder(0.018, 0.003).moved({0, 0, under + 0.03}), kSteel);
    tap(piece, {0, y * 0.8, rim}, h - rim, y * 0.55);
}

void medicine_cabinet(Piece& piece) {
    const auto [x, y, h] = piece.extent();
    const double face = 0.012 - y;
    const double arm = std::min(x, h / 2) * 0.2;
    const double cross = h - 0.04 - 1.5 * arm;
    piece.block({-x, face, 0}, {x, y, h}, piece.main(kPorcelain), 0.008);
    piece.trim({0.025 - x, face - 0.003, 0.025}, {x - 0.025, face, h - 0.025}, kMirror);
    piece.trim({-arm, face - 0.006, cross - arm / 3}, {arm, face, cross + arm / 3}, paint(0x3f9c6b));
    piece.trim({-arm / 3, face - 0.006, cross - arm}, {arm / 3, face, cross + arm}, paint(0x3f9c6b));
    front_disc(piece, {x - 0.045, -y, h * 0.3}, 0.01, 0.012, kBrass);
}

void medicine(Piece& piece) {
    const double h = piece.extent().h;
    const double r = piece.radius();
    piece.turned({0, 0}, {{0, 0}, {r * 0.96, 0}, {r * 0.96, h * 0.65}, {r * 0.8, h * 0.74}, {r * 0.5, h * 0.8}},
                 piece.main({0xb86a24, 0.8F}));
    piece.trim(lathe({{r, h * 0.15}, {r, h * 0.55}}), kCream);
    piece.post({0, 0}, r * 0.62, h * 0.8, h, kPorcelain);
}

}  // namespace scurry::furniture
