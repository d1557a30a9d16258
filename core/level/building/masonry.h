#pragma once

#include "core/level/building/wall_run.h"

namespace scurry::building {

/// The body of one of the runs, with its openings, up to the height `limit`.
///
/// Every wall is whole, just as it is simulated, so that a corner is complete whichever of its walls is cut down. Where
/// faces of two walls coincide they take the same finish, and so it cannot be seen which of them is drawn.
void add_masonry(Mesh& mesh, const std::vector<WallRun>& runs, std::size_t index, double limit);

}  // namespace scurry::building
