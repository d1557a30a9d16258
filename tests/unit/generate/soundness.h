#pragma once

#include <string>
#include <vector>

#include "core/level/level.h"

namespace scurry {

/// What is wrong with a building, one line each, beginning with a word for the kind of fault: unreachable, door,
/// overlap, window, room or stairs. It shares no geometry with the generator.
std::vector<std::string> faults_in(const Level& level);

}  // namespace scurry
