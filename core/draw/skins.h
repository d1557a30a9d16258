#pragma once

#include "core/draw/mesh.h"

// What animals and people are built from.
namespace scurry {

/// An ellipse across a limb or a body.
struct Ring {
    glm::vec3 centre{0};
    glm::vec2 radii{0};  ///< Along the two axes that follow the loft's own: y and z for x, and x and y for z.
};

enum class LoftAxis : std::uint8_t { x = 0, z = 2 };

/// A smooth skin over rings that follow each other up an axis.
Surface skin_over(const std::vector<Ring>& rings, LoftAxis axis, int sides, const Material& material);
Surface bulb(glm::vec3 centre, glm::vec3 radii, const Material& material);

}  // namespace scurry
