#pragma once

#include <memory>

#include "core/level/level.h"

namespace scurry {

bool is_stairs(std::string_view kind);
/// Stairs, platforms and ramps: what is there to be walked on.
bool is_walkway(std::string_view kind);

/// Its `size`; else that of its model, its parts or its kind.
Vec3 size_of(const Object& object);
/// The rectangle of that size on the plan, where the object stands or at another pose.
Footprint plan_of(const Object& object);
Footprint plan_of(const Object& object, const Pose& pose);
/// What the object is to an animal: its explicit parts; else those of its model; else those of its kind.
std::shared_ptr<const Parts> parts_of(const Object& object);
/// A part of an object that stands at `pose` and `elevation`, with heights from its floor.
Prism place_part(const Part& part, const Pose& pose, double elevation);

}  // namespace scurry
