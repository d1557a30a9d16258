#pragma once

#include <cstdint>

#include "core/geometry/shapes.h"

namespace scurry {

/// Stands for an id of the level within one run. 0 is nothing.
using Name = std::uint32_t;

/// Anything lower than this is walked over.
inline constexpr double kStepOver = 0.02;

/// In the order in which a snake gives way to them.
enum class Obstacle : std::uint8_t { bounds, wall, door, object, actor, self };

/// A piece of wall, a door leaf, a part of an object, or the unseen fence that keeps animals indoors. Heights are from
/// its floor.
struct Solid : Prism {
    Name owner = 0;
    Obstacle kind = Obstacle::wall;

    /// Whether it is in the way of something that needs this much height.
    bool blocks(double headroom) const { return bottom < headroom && top > kStepOver; }
    bool operator==(const Solid&) const = default;
};

}  // namespace scurry
