#include "core/level/furniture/kinds.h"

namespace scurry::furniture {
namespace {

/// A cushion on its edge, leaning back from `foot`.
Shape propped_cushion(Vec3 foot, Vec3 size, double lean, double plumpness, double yaw = 0) {
    return cushion({-size.x / 2, 0, -size.y / 2}, {size.x / 2, size.z, size.y / 2}, plumpness)
        .turned(kAxisX, 90 - lean)
        .turned(kAxisZ, yaw)
        .moved(foot);
}

void upholstered_seat(Piece& piece, Stuff cloth, double gap, Stuff accent) {
    const auto [x, y, h] = piece.extent();
    const double arm = std::min(0.17, x * 0.3);
    const double back = y - std::min(0.18, y * 0.4);
    const double base = gap + (h - gap) * 0.24;
    const double seat = gap + (h - gap) * 0.45;
    piece.legs({x - 0.07, y - 0.07}, 0.028, gap, kWalnut);
    piece.bulk({-x, -y, gap}, {x, y, seat});
    piece.trim({0.02 - x, 0.01 - y, gap}, {x - 0.02, y - 0.01, base}, cloth, 0.015);
    piece.padded({0.02 - x, back, base - 0.04}, {x - 0.02, y, h * 0.92}, cloth, 0.05);
    for (const double side : kBothSides) {
        const double top = gap + (h - gap) * 0.7;
        piece.bulk({side * x, -y, seat}, {side * (x - arm), y, top});
        piece.trim({side * x, -y, gap}, {side * (x - arm), y - 0.005, top}, cloth, 0.04, 2);
    }
    if (!piece.is_drawn()) return;
    const int places = count_in(2 * (x - arm), 0.65, 4);
    const double width = 2 * (x - arm) / places;
    const double thick = std::min(0.2, y * 0.45);
    for (int i = 0; i < places; ++i) {
        const double left = arm - x + width * i;
        piece.trim({left, -y, base}, {left + width, back, seat}, cloth, 0.045, 2);
        const Vec3 foot{left + width / 2, back - thick * 0.55, seat - 0.03};
        piece.trim(propped_cushion(foot, {width, thick, std::min({h - seat + 0.02, y * 1.2, 0.6})}, 10, 0.25), cloth);
    }
    const double square = std::min({0.36, h - seat, width * 0.6, y * 0.72});
    const Vec3 foot{arm - x + square * 0.55, back - thick - square * 0.4, seat - 0.01};
    piece.trim(propped_cushion(foot, {square, square * 0.36, square}, 24, 0.42, 20), accent);
}

void bedding(Piece& piece, double mattress, double top) {
    const auto [x, y, h] = piece.extent();
    const double pillow = std::min(0.42, y * 0.45);
    const double head = y - 0.07;
    const double fold = head - pillow - 0.08;
    const double hem = mattress + (top - mattress) * 0.25;
    piece.trim({0.006 - x, 0.012 - y, hem}, {x - 0.006, fold, top + 0.025}, piece.main(kDenim), 0.06, 2);
    piece.trim({-x, fold - y * 0.2, hem - 0.01}, {x, fold + 0.02, top + 0.04}, kLinen, 0.06, 2);
    piece.trim({-x, -y * 0.8, hem - 0.02}, {x, -y * 0.42, top + 0.035}, kMustard, 0.06, 2);
    const int pillows = count_in(2 * x, 0.75, 3);
    const double pitch = 2 * (x - 0.06) / pillows;
    for (int i = 0; i < pillows; ++i) {
        const double left = 0.06 - x + pitch * i;
        piece.trim(cushion({left + 0.02, head - pillow, top - 0.03},
                           {left + pitch - 0.02, head, std::min(h, top + 0.14)}, 0.4),
                   kLinen);
    }
}

}  // namespace

void chair(Piece& piece) {
    const auto [x, y, h] = piece.extent();
    const Stuff frame = piece.main(kOak);
    const double seat = std::min(0.45, h * 0.52);
    const double rear = y - 0.025;
    piece.legs({x - 0.025, rear}, 0.019, seat - 0.045, frame);
    piece.block({-x, -y, seat - 0.045}, {x, y, seat}, frame, 0.012);
    const double rail = h - (h - seat) * 0.25;
    piece.bulk({-x, rear - 0.015, seat}, {x, rear + 0.015, h});
    if (!piece.is_drawn()) return;
    piece.trim(cushion({0.02 - x, 0.015 - y, seat - 0.015}, {x - 0.02, y - 0.05, seat + 0.03}, 0.25), kLinen);
    piece.trim({-x, rear - 0.015, rail}, {x, rear + 0.015, h}, frame, 0.012);
    for (int i = -2; i <= 2; ++i) {
        const double radius = std::abs(i) == 2 ? 0.015 : 0.009;
        piece.trim(cylinder(radius, rail - seat + 0.01, 6).moved({(x - 0.025) * i / 2, rear, seat}), frame);
    }
}

void office_chair(Piece& piece) {
    const auto [x, y, h] = piece.extent();
    const Stuff cloth = piece.main(kTeal);
    const double seat = std::min(0.48, h * 0.55);
    const double spider = seat * 0.19;
    const double reach = piece.radius() - 0.025;
    for (int i = 0; i < 5; ++i) {
        const Vec2 castor = direction_of(90 + 72.0 * i) * reach;
        piece.post(castor, 0.022, 0, spider, kCharcoal);
        piece.trim(rod({0, 0, spider + 0.04}, {castor, spider}, 0.02, 0.014, 6), kSteel);
    }
    piece.post({0, 0}, 0.028, spider, seat - 0.08, kCharcoal);
    piece.padded({-x * 0.8, -y * 0.85, seat - 0.08}, {x * 0.8, y * 0.7, seat}, cloth, 0.04);
    piece.padded({-x * 0.74, y * 0.85 - 0.06, seat + 0.08}, {x * 0.74, y * 0.85, h}, cloth, 0.03);
    piece.trim({-0.03, y * 0.85 - 0.01, seat - 0.07}, {0.03, y * 0.85 + 0.015, (seat + h) / 2}, kCharcoal, 0.006);
    piece.trim({-0.03, 0, seat - 0.09}, {0.03, y * 0.85, seat - 0.06}, kCharcoal);
    const double elbow = seat + (h - seat) * 0.38;
    for (const double side : kBothSides) {
        piece.trim({side * x * 0.78, -0.02, seat - 0.05}, {side * x * 0.86, 0.02, elbow}, kCharcoal);
        piece.trim({side * x * 0.74, -y * 0.45, elbow}, {side * x * 0.94, y * 0.4, elbow + 0.025}, kCharcoal, 0.01);
    }
}

void stool(Piece& piece) {
    const double h = piece.extent().h;
    const double r = piece.radius();
    const double spread = r * 0.55;
    piece.legs(Vec2{spread}, 0.018, h - 0.05, kWalnut);
    piece.turned({0, 0}, {{0, h - 0.05}, {r - 0.01, h - 0.05}, {r, h - 0.035}, {r, h - 0.015}, {r - 0.02, h}, {0, h}},
                 piece.main(kOak), 20);
    for (int i = 0; i < 4; ++i) {
        const Shape rung = rod({-spread, spread, h * 0.5}, {spread, spread, h * 0.5}, 0.008, 0.008, 6);
        piece.trim(rung.turned(kAxisZ, 90.0 * i), kWalnut);
    }
}

void bench(Piece& piece) {
    const auto [x, y, h] = piece.extent();
    piece.legs({x - 0.07, y - 0.04}, 0.024, h - 0.1, kOak);
    piece.block({-x, -y, h - 0.1}, {x, y, h - 0.06}, kOak);
    piece.padded({0.01 - x, 0.01 - y, h - 0.06}, {x - 0.01, y - 0.01, h}, piece.main(kRust), 0.028);
}

void sofa(Piece& piece) {
    upholstered_seat(piece, piece.main(kTeal), 0.1, kMustard);
}

void armchair(Piece& piece) {
    upholstered_seat(piece, piece.main(kMustard), 0.13, kLinen);
}

void bed(Piece& piece) {
    constexpr double kGap = 0.18;
    const auto [x, y, h] = piece.extent();
    const double top = std::min(0.52, h - 0.1);
    const double frame = kGap + (top - kGap) * 0.35;
    piece.legs({x - 0.06, y - 0.06}, 0.035, kGap, kWalnut);
    piece.block({-x, -y, kGap}, {x, y - 0.06, frame}, kWalnut, 0.012);
    piece.block({-x, y - 0.06, kGap}, {x, y, h}, kWalnut, 0.018);
    piece.padded({0.025 - x, 0.03 - y, frame}, {x - 0.025, y - 0.06, top}, kLinen, 0.05);
    if (piece.is_drawn()) bedding(piece, frame, top);
}

}  // namespace scurry::furniture
