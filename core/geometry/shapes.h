#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "core/base/maths.h"

namespace scurry {

/// A rectangle along the axes. It starts empty.
struct Bounds {
    Vec2 low{kInfinity};
    Vec2 high{-kInfinity};

    static Bounds around(Vec2 point, double reach) { return {point - reach, point + reach}; }
    static Bounds of(Vec2 a, Vec2 b) { return {glm::min(a, b), glm::max(a, b)}; }

    bool empty() const { return low.x > high.x; }
    Vec2 centre() const { return (low + high) / 2.0; }
    Vec2 size() const { return high - low; }
    Bounds grown(double by) const { return {low - by, high + by}; }
    bool contains(Vec2 p) const { return p.x >= low.x && p.x <= high.x && p.y >= low.y && p.y <= high.y; }
    bool overlaps(const Bounds& other) const {
        // One comparison, since the processor cannot foresee four.
        const Vec2 apart = glm::max(low - other.high, other.low - high);
        return std::max(apart.x, apart.y) <= 0;
    }
    void add(Vec2 point) { add(Bounds{point, point}); }
    void add(const Bounds& other) {
        low = glm::min(low, other.low);
        high = glm::max(high, other.high);
    }
};

/// Where a moving disc first touches something.
struct Touch {
    double distance = 0;  ///< How far its middle got.
    Vec2 normal{1, 0};    ///< Out of the thing touched.
};

/// A turned rectangle, grown by `rounding` on every side. That also makes a disc (no `half`) or a capsule.
struct Footprint {
    Vec2 centre{0};
    Vec2 axis{1, 0};
    Vec2 half{0};
    double rounding = 0;

    static Footprint disc(Vec2 centre, double radius) { return {centre, {1, 0}, {0, 0}, radius}; }
    static Footprint capsule(Vec2 a, Vec2 b, double radius);
    /// The rectangle whose centre line runs from `a` to `b`.
    static Footprint slab(Vec2 a, Vec2 b, double thickness);

    Vec2 to_local(Vec2 point) const { return unrotated(point - centre, axis); }
    Footprint grown(double by) const { return {centre, axis, half, rounding + by}; }
    Bounds bounds() const;
    /// Counter-clockwise, with `steps` chords to each rounded corner.
    std::vector<Vec2> outline(int steps = 6) const;

    /// Negative inside.
    double distance(Vec2 point) const {
        const Vec2 beyond = magnitudes(to_local(point)) - half;
        const double outside = std::sqrt(square(positive_part(beyond.x)) + square(positive_part(beyond.y)));
        return outside - positive_part(-std::max(beyond.x, beyond.y)) - rounding;
    }
    /// The way in which `distance` grows fastest.
    Vec2 normal(Vec2 point) const;
    /// Moves a disc along the unit vector `direction`. One that starts in contact may leave, but not go deeper.
    std::optional<Touch> sweep(Vec2 from, Vec2 direction, double length, double radius) const;

    /// Where a line enters and leaves it, once a box is `margin` larger on every side and a disc in its radius. Either
    /// may lie behind `from`.
    std::optional<std::pair<double, double>> span(Vec2 from, Vec2 direction, double margin) const;
    /// Whether the point lies in that larger shape.
    bool spans(Vec2 point, double margin) const {
        if (half == Vec2{0}) return length_squared(point - centre) <= square(rounding + margin);
        const Vec2 beyond = magnitudes(to_local(point)) - half;
        return std::max(beyond.x, beyond.y) <= rounding + margin;
    }

    bool operator==(const Footprint&) const = default;
};

/// How far one would have to move to clear the other; not positive where they are apart. A capsule counts as its box.
double overlap_depth(const Footprint& a, const Footprint& b);

/// An upright box or cylinder.
struct Prism {
    Footprint footprint;
    double bottom = 0;
    double top = 0;

    /// The fraction of the way at which the segment enters. Rounding counts only for a disc.
    std::optional<double> pierce(Vec3 from, Vec3 to) const;
    /// True only where every line from the eye to that cylinder pierces it, and mostly where it is a wall that does so.
    bool hides(Vec3 eye, const Prism& cylinder) const;

    bool operator==(const Prism&) const = default;
};

inline Vec2 nearest_on_segment(Vec2 point, Vec2 a, Vec2 b) {
    const Vec2 run = b - a;
    const double along = glm::dot(point - a, run);
    const double whole = length_squared(run);
    if (along <= 0) return a;
    return along >= whole ? b : a + run * (along / whole);
}
inline double distance_to_segment(Vec2 point, Vec2 a, Vec2 b) {
    return glm::distance(point, nearest_on_segment(point, a, b));
}
/// True where each passes through the other; touching does not count.
bool segments_cross(Vec2 a, Vec2 b, Vec2 c, Vec2 d);

}  // namespace scurry
