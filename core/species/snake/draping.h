#pragma once

#include "core/species/snake/snake.h"

// A snake's track is on the plan, and its body lies on whatever ground is under that.
namespace scurry {

using Joints = std::array<Vec3, Snake::kJoints>;

/// From the head to the tip of the tail.
Joints joints_of(const Snake& snake);
/// Lays each joint on the ground that follows from the one before.
void drape_over_ground(Snake& snake, const World& world, const Bounds& around);
/// The same for one that is in the crowd, whom others then meet at those heights.
void drape_among_others(Snake& snake, const Surroundings& around);

}  // namespace scurry
