#include "core/base/random.h"
#include "core/level/furniture/fittings.h"
#include "core/level/furniture/kinds.h"

namespace scurry::furniture {
namespace {

constexpr double kBoard = 0.03;

/// Two sides, a back and a roof.
void open_carcass(Piece& piece, Stuff stuff) {
    const auto [x, y, h] = piece.extent();
    for (const double side : kBothSides) piece.block({side * x, -y, 0}, {side * (x - kBoard), y, h - kBoard}, stuff);
    piece.block({kBoard - x, y - kBoard, 0}, {x - kBoard, y, h - kBoard}, stuff, 0);
    piece.block({-x, -y, h - kBoard}, {x, y, h}, stuff);
}

/// They hang to within a metre of the floor, which is what makes a closet a hiding place.
void hanging_clothes(Piece& piece, double rail) {
    constexpr std::array kCloths{kTeal, kLinen, kRust, kDenim, kMustard, kMoss};
    const auto [x, y, h] = piece.extent();
    const double inside = x - kBoard;
    const double reach = y - 2 * kBoard;
    const double hem = std::min(0.6, h * 0.3);
    piece.trim(rod({-inside, 0, rail}, {inside, 0, rail}, 0.012, 0.012), kSteel);
    piece.bulk({-inside, -reach, hem}, {inside, y - kBoard, rail});
    Random random = Random::stream(0, "clothes");
    const int count = count_in(2 * inside, 0.12, 14);
    const double pitch = 2 * inside / count;
    for (int i = 0; i < count; ++i) {
        const double middle = pitch * (i + 0.5) - inside;
        const double bottom = hem + (i % 3 == 0 ? 0 : random.between(0.1, 0.35) * (rail - hem));
        piece.trim({middle - pitch * 0.4, -reach, bottom}, {middle + pitch * 0.4, reach, rail - 0.05},
                   kCloths[i % kCloths.size()], 0.04);
        piece.trim({middle - 0.003, -0.015, rail - 0.06}, {middle + 0.003, 0.015, rail + 0.016}, kSteel);
    }
}

/// A closed case on feet, under a top that overhangs its front. Returns the panel that its fronts fill.
Panel case_on_feet(Piece& piece, double gap, double top, Stuff stuff) {
    const auto [x, y, h] = piece.extent();
    piece.legs({x - 0.05, y - 0.06}, 0.025, gap, kWalnut);
    piece.block({0.008 - x, kFrontDepth - y, gap}, {x - 0.008, y, top - 0.025}, stuff);
    piece.block({-x, 0.005 - y, top - 0.025}, {x, y, top}, stuff, 0.008);
    return Panel{{-x, gap}, {x, top - 0.015}}.grown(-0.018);
}

}  // namespace

void closet(Piece& piece) {
    const auto [x, y, h] = piece.extent();
    const Stuff boards = piece.main(kCream);
    const double shelf = h * 0.83;
    open_carcass(piece, boards);
    piece.block({kBoard - x, 0.02 - y, shelf - 0.02}, {x - kBoard, y - kBoard, shelf}, boards);
    hanging_clothes(piece, shelf - 0.07);
    piece.trim({-x * 0.8, -y * 0.7, shelf}, {-x * 0.2, y * 0.6, shelf + h * 0.09}, kPine, 0.008);
    piece.trim({x * 0.1, -y * 0.7, shelf}, {x * 0.7, y * 0.6, shelf + h * 0.035}, kMoss, 0.03);
    piece.trim({x * 0.12, -y * 0.66, shelf + h * 0.035}, {x * 0.68, y * 0.6, shelf + h * 0.07}, kLinen, 0.03);
}

void wardrobe(Piece& piece) {
    const double h = piece.extent().h;
    const Stuff timber = piece.main(kOak);
    const Panel front = case_on_feet(piece, 0.03, h, timber);
    const int doors = count_in(front.size().x, 0.55, 6);
    const double split = h * 0.2;
    drawer_fronts(piece, {front.low, {front.high.x, split}}, doors, 1, timber);
    door_fronts(piece, {{front.low.x, split}, front.high}, doors, h * 0.54, timber);
}

void drawers(Piece& piece) {
    const Stuff timber = piece.main(kWalnut);
    const Panel front = case_on_feet(piece, 0.07, piece.extent().h, timber);
    drawer_fronts(piece, front, count_in(front.size().x, 0.55, 3), count_in(front.size().y, 0.23, 6), timber);
}

void bookcase(Piece& piece) {
    constexpr double kPlinth = 0.1;
    const auto [x, y, h] = piece.extent();
    const Stuff timber = piece.main(kOak);
    const double inside = x - kBoard;
    open_carcass(piece, timber);
    piece.bulk({-inside, 0.005 - y, 0}, {inside, y - kBoard, h - kBoard});
    piece.trim({-inside, 0.005 - y, 0}, {inside, y - kBoard, kPlinth}, timber);
    const int shelves = count_in(h - kPlinth, 0.36, 7);
    const double pitch = (h - kPlinth - 0.01) / shelves;
    for (int i = 0; i < shelves; ++i) {
        const double level = kPlinth + pitch * i;
        if (i > 0) piece.trim({-inside, 0.005 - y, level - 0.022}, {inside, y - kBoard, level}, timber);
        const double row = std::min(0.84, 2 * inside * (0.9 - 0.17 * (i % 3)));
        const Vec3 room{row, 2 * y - kBoard - 0.03, std::min(0.27, pitch - 0.05)};
        books(piece, {i % 2 == 0 ? -inside : inside - row, 0.03 - y, level}, room, i);
    }
}

void tv_stand(Piece& piece) {
    const auto [x, y, h] = piece.extent();
    const double top = h * 0.4;
    const Panel front = case_on_feet(piece, std::min(0.14, top * 0.4), top, piece.main(kWalnut));
    drawer_fronts(piece, front, count_in(2 * x, 0.5, 5), 1, kCream);
    const double screen = top + h * 0.06;
    const double half = std::min(x * 0.9, (h - screen) * 8 / 9);
    piece.trim({-half * 0.35, -y * 0.45, top}, {half * 0.35, y * 0.45, top + 0.012}, kCharcoal, 0.005);
    piece.trim({-0.04, 0.01, top}, {0.04, 0.035, screen + 0.1}, kCharcoal);
    piece.block({-half, -0.018, screen}, {half, 0.018, h}, kCharcoal);
    piece.trim({0.014 - half, -0.021, screen + 0.018}, {half - 0.014, 0, h - 0.014}, kBlackGlass);
}

void filing_cabinet(Piece& piece) {
    const auto [x, y, h] = piece.extent();
    const Stuff enamel = piece.main(kSage);
    piece.block({-x, kFrontDepth - y, 0}, {x, y, h}, enamel, 0.01);
    drawer_fronts(piece, {{0.015 - x, 0.05}, {x - 0.015, h - 0.015}}, 1, count_in(h, 0.32, 6), enamel);
}

void crate(Piece& piece) {
    constexpr double kBatten = 0.05;
    const auto [x, y, h] = piece.extent();
    const Stuff timber = piece.main(kPine);
    piece.bulk({-x, -y, 0}, {x, y, h});
    const int slats = count_in(h, 0.13, 6);
    for (int i = 0; i < slats; ++i) {
        const double pitch = (h - 0.016) / slats;
        piece.trim({0.01 - x, 0.01 - y, pitch * i}, {x - 0.01, y - 0.01, pitch * (i + 1)}, timber, 0.007);
    }
    for (int i = 0; i < 4; ++i) {
        const double pitch = (y - 0.008) / 2;
        piece.trim({0.006 - x, pitch * (i - 2), h - 0.02}, {x - 0.006, pitch * (i - 1), h - 0.004}, timber, 0.005);
    }
    for (const double side : kBothSides) {
        for (const double end : kBothSides)
            piece.trim({side * x, end * y, 0}, {side * (x - kBatten), end * (y - kBatten), h}, kOak, 0.004);
    }
}

}  // namespace scurry::furniture
