#pragma once

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <limits>
#include <numbers>

// Metres and degrees; x east, y north, z up. A yaw of 0 faces +x and grows counter-clockwise.
//
// The trigonometry here uses only + - * / and sqrt, which IEEE 754 rounds the same everywhere. libm's does not, so
// whatever feeds the simulation must use these.
namespace scurry {

using Vec2 = glm::dvec2;
using Vec3 = glm::dvec3;

inline constexpr double kPi = std::numbers::pi;
inline constexpr double kInfinity = std::numeric_limits<double>::infinity();

constexpr double to_radians(double degrees) {
    return degrees * (kPi / 180);
}
constexpr double to_degrees(double radians) {
    return radians * (180 / kPi);
}
constexpr double square(double value) {
    return value * value;
}

/// The unit vector of a yaw: its cosine and sine. Exact at multiples of 90.
Vec2 direction_of(double yaw);
/// The yaw of a vector, in (-180, 180]; 0 for the zero vector.
double yaw_of(Vec2 direction);
/// The same angle in (-180, 180].
inline double wrap_degrees(double degrees) {
    if (degrees > -180 && degrees <= 180) return degrees;
    const double wrapped =
        std::abs(degrees) < 540 ? degrees - std::copysign(360, degrees) : std::remainder(degrees, 360.0);
    return wrapped <= -180 ? 180 : wrapped;
}

inline double cross(Vec2 a, Vec2 b) {
    return a.x * b.y - a.y * b.x;
}
inline double length_squared(Vec2 v) {
    return v.x * v.x + v.y * v.y;
}
// GCC makes branches of glm's `abs` and of comparisons with zero, which in a collision test it cannot foresee.
inline Vec2 magnitudes(Vec2 v) {
    return {std::abs(v.x), std::abs(v.y)};
}
inline double positive_part(double value) {
    return (value + std::abs(value)) / 2;
}
inline Vec2 left_of(Vec2 v) {
    return {-v.y, v.x};
}
/// Turns `v` by the angle whose unit vector is `by`.
inline Vec2 rotated(Vec2 v, Vec2 by) {
    return {v.x * by.x - v.y * by.y, v.x * by.y + v.y * by.x};
}
inline Vec2 unrotated(Vec2 v, Vec2 by) {
    return {v.x * by.x + v.y * by.y, v.y * by.x - v.x * by.y};
}
inline Vec2 unit_or(Vec2 v, Vec2 fallback) {
    const double size = std::sqrt(length_squared(v));
    return size > 1e-12 ? v / size : fallback;
}
inline double move_toward(double value, double target, double step) {
    return std::clamp(target, value - step, value + step);
}
/// Rounds to a whole number of 1 / `per_unit`, giving the double that the short decimal reads as.
inline double rounded(double value, double per_unit) {
    return std::round(value * per_unit) / per_unit + 0.0;
}

/// Where something stands on its floor.
struct Pose {
    Vec2 pos{0};
    double yaw = 0;

    Vec2 to_world(Vec2 local) const { return pos + rotated(local, direction_of(yaw)); }
    Vec2 to_local(Vec2 world) const { return unrotated(world - pos, direction_of(yaw)); }
    bool operator==(const Pose&) const = default;
};

}  // namespace scurry
