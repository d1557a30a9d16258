#pragma once

#include "core/io/sweet_home/home.h"

namespace scurry::sweet_home {

/// The hole that a door or window wants in a wall.
struct Slot {
    Vec2 centre{0};
    Vec2 axis{1, 0};  ///< The piece's own x. Its front is to the right of this.
    double width = 0;
    double thickness = 0;
    double bottom = 0;  ///< Above the ground, not the floor.
    double top = 0;

    Vec2 at(double along) const { return centre + axis * along; }
};

Slot slot_of(const Placed& piece, const Floor& floor);

/// Where a slot passes through a wall.
struct Cut {
    std::size_t wall = 0;
    double offset = 0;  ///< Of the slot's middle, which can lie past the wall's end.
    double width = 0;   ///< Along the wall.
    Vec2 centre{0};
    Vec2 along{1, 0};
    double thickness = 0;
    double covered = 0;  ///< How much of the slot's width this wall spans.
};

/// Through each wall of the floor that runs along the slot and overlaps or touches it.
std::vector<Cut> cuts_through(const Floor& floor, const Slot& slot);
/// Whether some of the slot's width is in none of these walls.
bool leaves_gap(const std::vector<Cut>& cuts, const Slot& slot, const Floor& floor);
/// The wall that comes nearest to a point, within a hand's width, or null.
const Wall* wall_near(const Floor& floor, Vec2 point);

}  // namespace scurry::sweet_home
