#pragma once

#include "core/level/building/wall_run.h"

namespace scurry::building {

/// The frames and panes of a wall's doors and windows, up to the height `limit`.
void add_joinery(Mesh& mesh, const WallRun& run, double limit);
/// One leaf, with x running from its hinge to its free edge and z from its sill.
Mesh lone_leaf(const Door& door, double limit);
/// Along whatever of the wall stands in one of `spaces`, whose floor is at that height. Their holes run
/// clockwise.
void add_skirting(Mesh& mesh, const WallRun& run, const std::vector<Area>& spaces, double floor);

}  // namespace scurry::building
