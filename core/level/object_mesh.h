#pragma once

#include "core/level/level.h"

namespace scurry {

/// For an object that has no model, in its own frame: its kind's mesh or, where it spells out parts that are not its
/// kind's, those parts, because what is drawn must be what is simulated.
Mesh object_mesh(const Object& object);

}  // namespace scurry
