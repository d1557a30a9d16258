#pragma once

#include <span>
#include <vector>

#include "core/level/structure/storey_plan.h"

namespace scurry::building {

struct SetDoor {
    const Door* door = nullptr;
    double sill = 0;
};

/// A straight wall in its setting. In its own frame x runs from `from` toward `to`, and y to its left.
struct WallRun {
    const Wall* wall = nullptr;
    Vec2 along{1, 0};
    double length = 0;
    double start = 0;  ///< The x of each end, with what overhangs to fill the corners.
    double end = 0;
    double start_height = 0;
    double end_height = 0;
    double foot = 0;           ///< Negative beside a sunken room.
    double highest_floor = 0;  ///< Positive beside a raised one.
    std::vector<SetDoor> doors;
    std::vector<const Window*> windows;
    std::vector<std::size_t> neighbours;  ///< The runs that may touch it, in order.

    double half_thickness() const { return wall->thickness / 2; }
    double top(double x) const { return glm::mix(start_height, end_height, std::clamp(x / length, 0.0, 1.0)); }
    Pose pose() const { return {wall->from, yaw_of(along)}; }
    Vec2 to_world(Vec2 local) const { return wall->from + rotated(local, along); }
    Vec2 to_local(Vec2 world) const { return unrotated(world - wall->from, along); }
    Footprint footprint() const;
    Bounds bounds() const { return footprint().bounds(); }
};

/// The slab over a storey, in absolute heights. Where there is none, its top is infinite.
struct SlabOverhead {
    double bottom = 0;
    double top = kInfinity;
};

/// For the walls that have any length and height. They must be straight, and the runs point into the floor.
std::vector<WallRun> runs_of(const Floor& floor, std::span<const Slab> slabs, SlabOverhead overhead);

/// In the wall's x and z. A doorway is open from the wall's foot, whatever its sill.
Bounds opening_of(const SetDoor& set, const WallRun& run);
Bounds opening_of(const Window& window);

Area area_of(const Bounds& rectangle);

}  // namespace scurry::building
