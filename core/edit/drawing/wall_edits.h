#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/level/lookup.h"

// Changes to the walls of one floor. Doors and windows keep their places, and go where their wall no longer holds them.
// New ids are claimed from `taken`.
namespace scurry {

/// Ends that are nearer to each other than this make one corner.
inline constexpr double kCornerReach = 0.02;
inline constexpr double kShortestDrawnWall = 0.05;

/// How far along a wall's centre line the point nearest to `point` lies.
double offset_on(const Wall& wall, Vec2 point);
double distance_to_wall(const Wall& wall, Vec2 point);
/// The unit vector to the left of the wall at that offset.
Vec2 left_at(const Wall& wall, double offset);

/// Adds only the stretches along which no wall runs yet, so that rooms drawn side by side share a wall.
void add_wall(Floor& floor, const Wall& wall, IdSet& taken);
/// Every wall that ends there follows, and walls that butt against those keep touching them.
void move_corner(Floor& floor, Vec2 corner, Vec2 to, IdSet& taken);
/// Moves a wall to its left. Its neighbours stretch; one that carries on in line stays, and a new wall closes the step.
void shift_wall(Floor& floor, std::string_view id, double distance, IdSet& taken);
/// Cuts beside any door or window that is in the way. Returns the id of the second half, or nothing if there is no
/// room.
std::string split_wall(Floor& floor, std::string_view id, double offset, IdSet& taken);
/// Makes one of two straight walls that meet end to end in line. The first stays. False for any others.
bool join_walls(Floor& floor, std::string_view id, std::string_view other_id);
void erase_wall(Floor& floor, const std::string& id);

}  // namespace scurry
