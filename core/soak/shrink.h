#pragma once

#include <atomic>

#include "core/level/level.h"
#include "core/soak/report.h"

namespace scurry {

/// Cuts a level in which an anomaly was seen down to the fewest seconds, actors, script entries and objects that still
/// show one of that kind in that species. The result needs no file but its scene, fails its own `expect` list, and
/// opens just before the fault. The effort is bounded in simulated work, so the result is the same on every machine.
/// Once `stop` is set it returns what it has. There is none where the level does not show the anomaly.
std::optional<Level> shrink(const Level& level, const Sighting& sighting, const std::atomic<bool>& stop);

/// What a shrunk level comes down to. Two with the same essence show the same bug.
std::string essence_of(const Level& shrunk);

}  // namespace scurry
