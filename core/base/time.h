#pragma once

#include <cmath>
#include <cstdint>

namespace scurry {

/// Tick 0 is the state before anything has happened.
using Tick = std::int64_t;

inline constexpr int kTickRate = 60;
inline constexpr double kTickSeconds = 1.0 / kTickRate;

inline Tick ticks_in(double seconds) {
    return std::llround(seconds * kTickRate);
}
constexpr double seconds_in(Tick ticks) {
    return static_cast<double>(ticks) / kTickRate;
}

}  // namespace scurry
