#pragma once

#include "core/level/building/wall_run.h"

namespace scurry::building {

/// The frames and panes of a wall's doors and windows, up to the height `limit`.
void add_joinery(Mesh& mesh, const WallRun& run, double limit);
void add_leaves(Mesh& mesh, const WallRun& run, double limit);
/// One leaf about the origin, with x running from its hinge to its free edge.
Mesh lone_leaf(const Door& door, double limit);
/// Along whatever of the wall's foot lies in one of `spaces`.
void add_skirting(Mesh& mesh, const WallRun& run, const std::vector<Area>& spaces);

}  // namespace scurry::building
