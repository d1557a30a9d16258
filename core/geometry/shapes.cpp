#include "core/geometry/shapes.h"

namespace scurry {
namespace {

/// The stretch of a ray that lies inside a shape, narrowed one bound at a time.
struct Stretch {
    double enter = 0;
    double leave = 0;

    bool within_slab(double start, double rate, double low, double high) {
        if (rate == 0) return start >= low && start <= high;
        const double a = (low - start) / rate;
        const double b = (high - start) / rate;
        return within(std::min(a, b), std::max(a, b));
    }
    bool within_box(Vec2 start, Vec2 rate, Vec2 half) {
        return within_slab(start.x, rate.x, -half.x, half.x) && within_slab(start.y, rate.y, -half.y, half.y);
    }
    bool within_circle(Vec2 start, Vec2 rate, double radius) {
        const double a = length_squared(rate);
        const double b = glm::dot(start, rate);
        const double c = length_squared(start) - square(radius);
        if (a == 0) return c <= 0;
        const double discriminant = b * b - a * c;
        if (discriminant < 0) return false;
        const double root = std::sqrt(discriminant);
        return within((-b - root) / a, (-b + root) / a);
    }
    bool within(double from, double to) {
        enter = std::max(enter, from);
        leave = std::min(leave, to);
        return enter <= leave;
    }
};

/// Whether a segment is clearly apart from a box around the origin. Most are, and this needs no division.
bool misses(Vec2 start, Vec2 run, Vec2 half) {
    const Vec2 reach = magnitudes(run) / 2.0;
    const Vec2 middle = start + run / 2.0;
    const Vec2 along_axes = magnitudes(middle) - half - reach;
    const double across = std::abs(cross(middle, run)) - 2 * (half.x * reach.y + half.y * reach.x);
    return std::max(std::max(along_axes.x, along_axes.y), across) > 1e-9;
}

Vec2 signs_of(Vec2 v) {
    return {std::copysign(1.0, v.x), std::copysign(1.0, v.y)};
}

}  // namespace

Footprint Footprint::capsule(Vec2 a, Vec2 b, double radius) {
    return slab(a, b, 0).grown(radius);
}

Footprint Footprint::slab(Vec2 a, Vec2 b, double thickness) {
    return {(a + b) / 2.0, unit_or(b - a, {1, 0}), {glm::distance(a, b) / 2, thickness / 2}};
}

Bounds Footprint::bounds() const {
    const Vec2 turn = magnitudes(axis);
    const Vec2 reach = Vec2{turn.x * half.x + turn.y * half.y, turn.y * half.x + turn.x * half.y} + rounding;
    return {centre - reach, centre + reach};
}

std::vector<Vec2> Footprint::outline(int steps) const {
    std::vector<Vec2> points;
    for (int quarter = 0; quarter < 4; ++quarter) {
        const Vec2 corner = half * signs_of(direction_of(45 + 90.0 * quarter));
        for (int step = 0; step <= (rounding > 0 ? steps : 0); ++step) {
            const Vec2 out = direction_of(90.0 * quarter + 90.0 * step / steps);
            points.push_back(centre + rotated(corner + out * rounding, axis));
        }
    }
    return points;
}

Vec2 Footprint::normal(Vec2 point) const {
    const Vec2 local = to_local(point);
    const Vec2 beyond = magnitudes(local) - half;
    const Vec2 face = beyond.x > beyond.y ? Vec2{1, 0} : Vec2{0, 1};
    const Vec2 out = beyond.x > 0 && beyond.y > 0 ? unit_or(beyond, face) : face;
    return rotated(out * signs_of(local), axis);
}

std::optional<Touch> Footprint::sweep(Vec2 from, Vec2 direction, double length, double radius) const {
    const double reach = rounding + radius;
    const Vec2 start = to_local(from);
    const Vec2 rate = unrotated(direction, axis);
    if (misses(start, rate * length, half + reach)) return std::nullopt;
    Stretch stretch{0, length};
    if (!stretch.within_box(start, rate, half + reach)) return std::nullopt;
    // One that just touches may be a rounding error outside, and must still be free to leave.
    if (stretch.enter == 0 && distance(from) <= radius + 1e-9) {
        const Vec2 out = normal(from);
        if (glm::dot(out, direction) > -1e-9) return std::nullopt;
        return Touch{0, out};
    }
    // The grown box has square corners; where the ray enters by one, only the disc in that corner can stop it.
    const Vec2 entry = start + rate * stretch.enter;
    const bool by_corner = std::abs(entry.x) > half.x && std::abs(entry.y) > half.y;
    if (by_corner && reach > 0 && !stretch.within_circle(start - half * signs_of(entry), rate, reach)) {
        return std::nullopt;
    }
    return Touch{stretch.enter, normal(from + direction * stretch.enter)};
}

std::optional<std::pair<double, double>> Footprint::span(Vec2 from, Vec2 direction, double margin) const {
    const Vec2 start = to_local(from);
    const Vec2 rate = unrotated(direction, axis);
    Stretch stretch{-kInfinity, kInfinity};
    const bool meets = half == Vec2{0} ? stretch.within_circle(start, rate, rounding + margin)
                                       : stretch.within_box(start, rate, half + rounding + margin);
    if (!meets) return std::nullopt;
    return std::pair{stretch.enter, stretch.leave};
}

std::optional<double> Prism::pierce(Vec3 from, Vec3 to) const {
    const Vec2 start = footprint.to_local(Vec2{from});
    const Vec2 rate = unrotated(Vec2{to - from}, footprint.axis);
    if (misses(start, rate, footprint.half + footprint.rounding)) return std::nullopt;
    Stretch stretch{0, 1};
    if (!stretch.within_slab(from.z, to.z - from.z, bottom, top)) return std::nullopt;
    const bool inside = footprint.half == Vec2{0} ? stretch.within_circle(start, rate, footprint.rounding)
                                                  : stretch.within_box(start, rate, footprint.half);
    return inside ? std::optional{stretch.enter} : std::nullopt;
}

bool Prism::hides(Vec3 eye, const Prism& cylinder) const {
    const Vec2 start = footprint.to_local(Vec2{eye});
    const Vec2 end = footprint.to_local(cylinder.footprint.centre);
    const double radius = cylinder.footprint.rounding;
    if (start.y * end.y >= 0 || std::abs(end.y) <= radius || std::min(eye.z, cylinder.bottom) <= bottom) return false;
    // The lines cross its middle plane between two shares of their way.
    const auto crosses_within = [&](double across) {
        const double share = std::abs(start.y) / across;
        return std::abs(glm::mix(start.x, end.x, share)) + share * radius < footprint.half.x &&
               glm::mix(eye.z, cylinder.top, share) < top;
    };
    const double across = std::abs(end.y - start.y);
    return crosses_within(across - radius) && crosses_within(across + radius);
}

bool segments_cross(Vec2 a, Vec2 b, Vec2 c, Vec2 d) {
    return cross(b - a, c - a) * cross(b - a, d - a) < -1e-14 && cross(d - c, a - c) * cross(d - c, b - c) < -1e-14;
}

double overlap_depth(const Footprint& a, const Footprint& b) {
    if (a.half == Vec2{0}) return a.rounding - b.distance(a.centre);
    if (b.half == Vec2{0}) return b.rounding - a.distance(b.centre);
    double depth = kInfinity;
    for (const Vec2 axis : {a.axis, left_of(a.axis), b.axis, left_of(b.axis)}) {
        const auto extent = [axis](const Footprint& box) {
            return glm::dot(magnitudes(unrotated(axis, box.axis)), box.half) + box.rounding;
        };
        depth = std::min(depth, extent(a) + extent(b) - std::abs(glm::dot(a.centre - b.centre, axis)));
    }
    return depth;
}

}  // namespace scurry
