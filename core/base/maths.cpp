#include "core/base/maths.h"

#include <array>

namespace scurry {
namespace {

// Taylor series, good to 1e-13 within 45 degrees of zero.
Vec2 small_direction(double x) {
    const double s = x * x;
    const double sine_tail = 1.0 / 362880 + s * (-1.0 / 39916800 + s * (1.0 / 6227020800));
    const double cosine_tail = 1.0 / 40320 + s * (-1.0 / 3628800 + s * (1.0 / 479001600 - s * (1.0 / 87178291200)));
    return {1 + s * (-0.5 + s * (1.0 / 24 + s * (-1.0 / 720 + s * cosine_tail))),
            x * (1 + s * (-1.0 / 6 + s * (1.0 / 120 + s * (-1.0 / 5040 + s * sine_tail))))};
}

// In degrees, for 0 <= rise <= run. Turning to the nearest of three angles leaves so little that seven terms of the
// series are good to 1e-11.
double small_arctangent(double rise, double run) {
    constexpr std::array kTangents{0.0, 0.41421356237309503, 1.0};
    const std::size_t sector = (rise > 0.2 * run ? 1U : 0U) + (rise > 0.668 * run ? 1U : 0U);
    const double x = (rise - kTangents[sector] * run) / (run + kTangents[sector] * rise);
    const double s = x * x;
    const double head = 1 + s * (-1.0 / 3 + s * (1.0 / 5));
    const double tail = -1.0 / 7 + s * (1.0 / 9 + s * (-1.0 / 11 + s * (1.0 / 13)));
    return 22.5 * static_cast<double>(sector) + to_degrees(x * (head + s * s * s * tail));
}

}  // namespace

// These two look up where they would branch, since the processor cannot foresee which way an animal faces.

Vec2 direction_of(double yaw) {
    const double angle = wrap_degrees(yaw);
    const int quarters = (angle > 45 ? 1 : 0) + (angle > 135 ? 1 : 0) - (angle < -45 ? 1 : 0) - (angle < -135 ? 1 : 0);
    const Vec2 rest = small_direction(to_radians(angle - 90.0 * quarters));
    const std::array clockwise{rest.x, rest.y, -rest.x, -rest.y};
    return {clockwise[static_cast<std::size_t>(4 - quarters) % 4],
            clockwise[static_cast<std::size_t>(5 - quarters) % 4]};
}

double yaw_of(Vec2 direction) {
    const Vec2 size = magnitudes(direction);
    if (std::max(size.x, size.y) == 0) return 0;
    const double from_axis = small_arctangent(std::min(size.x, size.y), std::max(size.x, size.y));
    const double acute = std::array{from_axis, 90 - from_axis}[size.x >= size.y ? 0 : 1];
    const double upper = std::array{acute, 180 - acute}[direction.x < 0 ? 1 : 0];
    return upper < 180 ? std::array{upper, -upper}[direction.y < 0 ? 1 : 0] : upper;
}

}  // namespace scurry
