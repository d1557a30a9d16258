#include "core/level/furniture/fittings.h"
#include "core/level/furniture/kinds.h"

namespace scurry::furniture {

void table(Piece& piece) {
    const auto [x, y, h] = piece.extent();
    const Stuff timber = piece.main(kOak);
    piece.legs({x - 0.08, y - 0.08}, 0.032, h - 0.035, timber);
    piece.block({0.07 - x, 0.07 - y, h - 0.09}, {x - 0.07, y - 0.07, h - 0.035}, timber);
    piece.block({-x, -y, h - 0.035}, {x, y, h}, timber, 0.01);
}

void round_table(Piece& piece) {
    const double h = piece.extent().h;
    const double r = piece.radius();
    const Stuff timber = piece.main(kWalnut);
    piece.legs(Vec2{r * 0.52}, 0.02, h - 0.035, timber);
    piece.turned({0, 0}, {{0, h - 0.035}, {r - 0.02, h - 0.035}, {r, h - 0.015}, {r, h}, {0, h}}, timber, 32);
}

void coffee_table(Piece& piece) {
    const auto [x, y, h] = piece.extent();
    const Stuff timber = piece.main(kWalnut);
    const double shelf = h * 0.45;
    piece.legs({x - 0.06, y - 0.06}, 0.024, h - 0.035, timber);
    piece.block({0.05 - x, 0.05 - y, shelf - 0.018}, {x - 0.05, y - 0.05, shelf}, timber);
    piece.block({-x, -y, h - 0.035}, {x, y, h}, timber, 0.014);
    piece.trim({-x * 0.6, -y * 0.6, shelf}, {-x * 0.1, y * 0.2, shelf + 0.025}, kCream);
    piece.trim({-x * 0.55, -y * 0.55, shelf + 0.025}, {-x * 0.15, y * 0.15, shelf + 0.045}, kClay);
}

void desk(Piece& piece) {
    const auto [x, y, h] = piece.extent();
    const double under = h - 0.03;
    const Panel pedestal{{x - std::min(0.44, x * 0.8), h * 0.55}, {x - 0.06, under}};
    piece.legs({x - 0.045, y - 0.055}, 0.022, under, kCharcoal);
    piece.block({-x, -y, under}, {x, y, h}, piece.main(kOak), 0.008);
    piece.block({pedestal.low.x, kFrontDepth - y, pedestal.low.y}, {pedestal.high.x, y - 0.03, under}, kCream);
    drawer_fronts(piece, pedestal, 1, 2, kCream);
}

void bedside_table(Piece& piece) {
    const auto [x, y, h] = piece.extent();
    const Stuff timber = piece.main(kWalnut);
    const double gap = h * 0.42;
    piece.legs({x - 0.04, y - 0.055}, 0.018, gap, timber);
    piece.block({-x, kFrontDepth - y, gap}, {x, y, h}, timber, 0.01);
    drawer_fronts(piece, Panel{{-x, gap}, {x, h}}.grown(-0.014), 1, 2, kCream);
}

}  // namespace scurry::furniture
