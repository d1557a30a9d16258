#pragma once

#include <memory>

#include "core/level/level.h"

namespace scurry {

constexpr double kRoomSide = 5;

/// A grid of rooms of 5 m, with an open door in every inner wall and 20 objects in each room, of which 4 are cover.
/// There is a person for every 50 animals.
std::shared_ptr<const Level> benchmark_building(int columns, int rows, int rats, int snakes);

}  // namespace scurry
