#include "core/level/furniture/piece.h"

namespace scurry::furniture {
namespace {

constexpr double kTiniest = 1e-4;

/// The same in x and y, so that what is round stays round.
Vec3 shrink_for(Vec3 size, Vec3 smallest) {
    const Vec3 ratio = glm::min(glm::max(size, kTiniest) / smallest, 1.0);
    return {Vec2{std::min(ratio.x, ratio.y)}, ratio.z};
}

Extent extent_of(Vec3 size) {
    return {size.x / 2, size.y / 2, size.z};
}

/// Keeps the noise of arithmetic out of saved levels.
Vec3 to_micrometres(Vec3 v) {
    return {rounded(v.x, 1e6), rounded(v.y, 1e6), rounded(v.z, 1e6)};
}

}  // namespace

Piece::Piece(Vec3 size, Vec3 smallest, std::optional<Color> color, Wanted wanted)
    : shrink_(shrink_for(size, smallest)),
      extent_(extent_of(glm::max(size, kTiniest) / shrink_)),
      color_(color),
      wanted_(wanted) {}

Stuff Piece::main(Stuff stuff) const {
    if (color_) stuff.rgb = (color_->r * 0x10000U) + (color_->g * 0x100U) + color_->b;
    return stuff;
}

void Piece::block(Vec3 a, Vec3 b, Stuff stuff, double bevel) {
    bulk(a, b);
    trim(a, b, stuff, bevel);
}

void Piece::padded(Vec3 a, Vec3 b, Stuff stuff, double rounding) {
    bulk(a, b);
    trim(a, b, stuff, rounding, 2);
}

void Piece::turned(Vec2 at, const std::vector<Vec2>& profile, Stuff stuff, int sides) {
    const Bounds bounds = bounds_of(profile);
    bulk({at - bounds.high.x, bounds.low.y}, {at + bounds.high.x, bounds.high.y}, true);
    if (is_drawn()) trim(lathe(profile, sides).moved({at, 0}), stuff);
}

void Piece::post(Vec2 at, double radius, double bottom, double top, Stuff stuff) {
    turned(at, {{0, bottom}, {radius, bottom}, {radius, top}, {0, top}}, stuff, radius < 0.05 ? 8 : 24);
}

void Piece::leg(Vec2 at, double radius, double top, Stuff stuff) {
    turned(at, {{0, 0}, {radius * 0.72, 0}, {radius, top}}, stuff, 8);
}

void Piece::legs(Vec2 corner, double radius, double top, Stuff stuff) {
    for (const double x : kBothSides) {
        for (const double y : kBothSides) leg(corner * Vec2{x, y}, radius, top, stuff);
    }
}

void Piece::bulk(Vec3 a, Vec3 b, bool round) {
    const Part part{to_micrometres(glm::min(a, b) * shrink_), to_micrometres(glm::max(a, b) * shrink_), round};
    if (glm::all(glm::lessThan(part.min, part.max))) parts_.push_back(part);
}

void Piece::trim(const Shape& shape, Stuff stuff) {
    if (is_drawn()) add(mesh_, shrink_ == Vec3{1} ? shape : shape.scaled(shrink_), stuff.material());
}

void Piece::trim(Vec3 a, Vec3 b, Stuff stuff, double bevel, int steps) {
    if (is_drawn()) trim(rounded_box(glm::min(a, b), glm::max(a, b), bevel, steps), stuff);
}

int count_in(double length, double pitch, int most) {
    return static_cast<int>(std::clamp(std::round(length / pitch), 1.0, static_cast<double>(most)));
}

}  // namespace scurry::furniture
