#include "core/level/furniture/fittings.h"

#include "core/base/random.h"

namespace scurry::furniture {
namespace {

constexpr double kFrontThickness = 0.012;
constexpr double kFrontGap = 0.004;

Panel cell_of(const Panel& panel, Vec2 cells, Vec2 index) {
    const Vec2 pitch = panel.size() / cells;
    return Panel{panel.low + pitch * index, panel.low + pitch * (index + 1.0)}.grown(-kFrontGap);
}

void add_front(Piece& piece, const Panel& cell, Stuff stuff) {
    const double carcass = kFrontDepth - piece.extent().y;
    // The dark line round a door, which no lighting would put there.
    const auto [low, high] = cell.grown(kFrontGap);
    piece.trim({low.x, carcass - 0.004, low.y}, {high.x, carcass, high.y}, kCharcoal);
    piece.trim({cell.low.x, carcass - kFrontThickness, cell.low.y}, {cell.high.x, carcass + 0.004, cell.high.y}, stuff,
               0.004);
}

void add_handle(Piece& piece, Vec2 at, Vec2 half) {
    const double front = -piece.extent().y;
    piece.trim({at.x - half.x, front, at.y - half.y},
               {at.x + half.x, front + kFrontDepth - kFrontThickness, at.y + half.y}, kBrass);
}

std::vector<Vec3> ring_of(Vec2 centre, const Contour& contour) {
    const double rounding = std::min({contour.rounding, contour.half.x * 0.98, contour.half.y * 0.98});
    std::vector<Vec3> ring;
    for (const Vec2 point : Footprint{centre, {1, 0}, contour.half - rounding, rounding}.outline(4))
        ring.emplace_back(point, contour.z);
    return ring;
}

}  // namespace

void drawer_fronts(Piece& piece, const Panel& panel, int columns, int rows, Stuff stuff) {
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            const Panel cell = cell_of(panel, {columns, rows}, {column, row});
            add_front(piece, cell, stuff);
            add_handle(piece, cell.centre(), {std::min(0.06, cell.size().x / 4), 0.006});
        }
    }
}

void door_fronts(Piece& piece, const Panel& panel, int columns, double grip, Stuff stuff) {
    for (int column = 0; column < columns; ++column) {
        const Panel cell = cell_of(panel, {columns, 1}, {column, 0});
        add_front(piece, cell, stuff);
        add_handle(piece, {column % 2 == 0 ? cell.high.x - 0.035 : cell.low.x + 0.035, grip},
                   {0.006, std::min(0.1, cell.size().y / 9)});
    }
}

void front_disc(Piece& piece, Vec3 face, double radius, double depth, Stuff stuff) {
    piece.trim(rod(face, face + kAxisY * depth, radius, radius, radius < 0.05 ? 8 : 24), stuff);
}

void tap(Piece& piece, Vec3 foot, double height, double reach) {
    constexpr double kBore = 0.011;
    const double bend = std::min(reach, height) / 2;
    const Vec3 centre = foot + Vec3{0, -bend, height - bend - kBore};
    Vec3 from = foot;
    for (int step = 0; step <= 4; ++step) {
        const Vec3 to = centre + Vec3{0, direction_of(45.0 * step) * bend};
        piece.trim(rod(from, to, kBore, kBore, 6), kSteel);
        from = to;
    }
    for (const double side : kBothSides)
        piece.trim(cone(0.014, 0.02, height / 4, 6).moved(foot + kAxisX * (0.07 * side)), kSteel);
}

void books(Piece& piece, Vec3 corner, Vec3 room, std::uint64_t seed) {
    constexpr std::array kCovers{paint(0x4a7f86), paint(0xc2664a), paint(0xdba844), kCream, paint(0x3f5573)};
    Random random = Random::stream(seed, "books");
    const int count = count_in(room.x, 0.045, 14);
    const double pitch = std::min(room.x / count, 0.06);
    for (int i = 0; i < count; ++i) {
        const double height = room.z * random.between(0.72, 1);
        const double inset = room.y * random.between(0, 0.12);
        piece.trim(corner + Vec3{pitch * i, inset, 0}, corner + Vec3{pitch * (i + 0.93), room.y, height},
                   kCovers[random.below(kCovers.size())]);
    }
}

Shape vessel(Vec2 centre, const std::vector<Contour>& contours) {
    std::vector<std::vector<Vec3>> rings;
    rings.reserve(contours.size());
    for (const Contour& contour : contours) rings.push_back(ring_of(centre, contour));
    Shape shape = loft(rings);
    shape.add_face(rings.back());
    return shape;
}

}  // namespace scurry::furniture
