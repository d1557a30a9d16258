#pragma once

#include "core/level/level.h"

namespace scurry {

inline constexpr Color kMissingModelColor = Color::hex(0xE83CC8);

/// It names a model that could not be read, and so is drawn as a placeholder.
bool lacks_its_model(const Object& object);

/// For an object that has no model, in its own frame: its kind's mesh or, where it spells out parts that are not its
/// kind's, those parts, because what is drawn must be what is simulated.
Mesh object_mesh(const Object& object);

}  // namespace scurry
