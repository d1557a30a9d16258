#include "core/base/maths.h"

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

// For a tangent from 0 to 1. Halving the angle twice brings it to where seven terms are good to 1e-11.
double small_arctangent(double tangent) {
    const double half = tangent / (1 + std::sqrt(1 + tangent * tangent));
    const double x = half / (1 + std::sqrt(1 + half * half));
    const double s = x * x;
    const double tail = 1.0 / 9 + s * (-1.0 / 11 + s * (1.0 / 13));
    return 4 * x * (1 + s * (-1.0 / 3 + s * (1.0 / 5 + s * (-1.0 / 7 + s * tail))));
}

}  // namespace

double wrap_degrees(double degrees) {
    if (degrees > -180 && degrees <= 180) return degrees;
    const double wrapped = std::remainder(degrees, 360.0);
    return wrapped <= -180 ? 180 : wrapped;
}

Vec2 direction_of(double yaw) {
    const double angle = wrap_degrees(yaw);
    if (angle > 135) return -small_direction(to_radians(angle - 180));
    if (angle > 45) return left_of(small_direction(to_radians(angle - 90)));
    if (angle >= -45) return small_direction(to_radians(angle));
    if (angle >= -135) return -left_of(small_direction(to_radians(angle + 90)));
    return -small_direction(to_radians(angle + 180));
}

double yaw_of(Vec2 direction) {
    const Vec2 size = glm::abs(direction);
    if (size.x == 0 && size.y == 0) return 0;
    const double acute = size.x >= size.y ? to_degrees(small_arctangent(size.y / size.x))
                                          : 90 - to_degrees(small_arctangent(size.x / size.y));
    const double upper = direction.x < 0 ? 180 - acute : acute;
    return direction.y < 0 && upper < 180 ? -upper : upper;
}

}  // namespace scurry
