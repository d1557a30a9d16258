#pragma once

#include "core/level/building/wall_run.h"

namespace scurry::building {

/// The frames, leaves and panes of a wall's doors and windows, up to the height `limit`.
void add_joinery(Mesh& mesh, const WallRun& run, double limit);
/// Along whatever of the wall's foot lies in one of `spaces`.
void add_skirting(Mesh& mesh, const WallRun& run, const std::vector<Area>& spaces);

}  // namespace scurry::building
