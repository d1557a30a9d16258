#include "core/draw/skins.h"

#include "core/base/maths.h"

namespace scurry {
namespace {

void smooth_normals(Surface& surface) {
    for (Vertex& vertex : surface.vertices) vertex.normal = glm::vec3{0};
    for (std::size_t i = 0; i < surface.indices.size(); i += 3) {
        const auto corner = [&](std::size_t n) -> Vertex& { return surface.vertices[surface.indices[i + n]]; };
        const glm::vec3 face =
            glm::cross(corner(1).position - corner(0).position, corner(2).position - corner(0).position);
        for (std::size_t n = 0; n < 3; ++n) corner(n).normal += face;
    }
    for (Vertex& vertex : surface.vertices) {
        const double size = glm::length(Vec3{vertex.normal});
        vertex.normal = size > 0 ? Vec3{vertex.normal} / size : Vec3{0, 0, 1};
    }
}

}  // namespace

Surface skin_over(const std::vector<Ring>& rings, LoftAxis axis, int sides, const Material& material) {
    Surface surface{material};
    const int first = (static_cast<int>(axis) + 1) % 3;
    for (const Ring& ring : rings) {
        for (int side = 0; side < sides; ++side) {
            const glm::vec2 offset = glm::vec2{direction_of(360.0 * side / sides)} * ring.radii;
            Vertex& vertex = surface.vertices.emplace_back(Vertex{ring.centre});
            vertex.position[first] += offset.x;
            vertex.position[(first + 1) % 3] += offset.y;
        }
    }
    const auto count = static_cast<std::uint32_t>(sides);
    for (std::uint32_t a = 0; a + count < surface.vertices.size(); ++a) {
        const std::uint32_t b = a - a % count + (a + 1) % count;
        surface.indices.insert(surface.indices.end(), {a, b, b + count, a, b + count, a + count});
    }
    smooth_normals(surface);
    return surface;
}

Surface bulb(glm::vec3 centre, glm::vec3 radii, const Material& material) {
    constexpr int kSteps = 8;
    std::vector<Ring> rings;
    for (int step = 0; step <= kSteps; ++step) {
        const glm::vec2 turn{direction_of(-88 + 176.0 * step / kSteps)};
        rings.push_back({centre + glm::vec3{0, 0, radii.z * turn.y}, glm::vec2{radii} * turn.x});
    }
    return skin_over(rings, LoftAxis::z, 12, material);
}

}  // namespace scurry
