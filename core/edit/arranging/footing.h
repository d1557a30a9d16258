#pragma once

#include "core/level/structure/stairs.h"

// How furniture stays on raised rooms and platforms. Heights are over the storey's elevation.
namespace scurry {

/// Over the floor or the platform beneath it, where an animal would stand.
double clearance_of(const Floor& floor, const Object& object);
/// The elevation that puts an object's underside at `z`.
double elevation_for(const Floor& floor, Vec2 pos, double z);

bool is_platform(const Object& object);

/// Lifts or lowers each object by as much as the ground beneath it has changed since `before`. It leaves alone one that
/// is new, or has been given another elevation.
void follow_ground(Floor& floor, const Floor& before);
void follow_ground(Level& level, const Level& before);

}  // namespace scurry
