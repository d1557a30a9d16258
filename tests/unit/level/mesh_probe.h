#pragma once

#include <vector>

#include "core/base/maths.h"
#include "core/draw/mesh.h"

namespace scurry {

struct MeshHit {
    double distance = 0;
    bool front = true;  ///< Whether the triangle faces the ray.
    Vec3 normal{0};     ///< As it is shaded.
    Material material;
};

/// Every triangle that a ray passes through, the nearest first.
inline std::vector<MeshHit> hits_on(const Mesh& mesh, Vec3 from, Vec3 direction) {
    std::vector<MeshHit> hits;
    for (const Surface& surface : mesh.surfaces) {
        for (std::size_t i = 0; i < surface.indices.size(); i += 3) {
            const auto corner = [&](std::size_t k) -> const Vertex& {
                return surface.vertices[surface.indices[i + k]];
            };
            const Vec3 a = Vec3{corner(0).position} - from;
            const Vec3 b = Vec3{corner(1).position} - from;
            const Vec3 c = Vec3{corner(2).position} - from;
            const Vec3 sides = Vec3{glm::dot(glm::cross(b, c), direction), glm::dot(glm::cross(c, a), direction),
                                    glm::dot(glm::cross(a, b), direction)};
            const double total = sides.x + sides.y + sides.z;
            if (std::abs(total) < 1e-12) continue;
            const Vec3 weights = sides / total;
            const double distance = glm::dot(a * weights.x + b * weights.y + c * weights.z, direction);
            if (std::min({weights.x, weights.y, weights.z, distance}) < 0) continue;
            const Vec3 normal = Vec3{corner(0).normal} * weights.x + Vec3{corner(1).normal} * weights.y +
                                Vec3{corner(2).normal} * weights.z;
            hits.push_back({distance, total < 0, normal, surface.material});
        }
    }
    std::ranges::sort(hits, {}, &MeshHit::distance);
    return hits;
}

inline std::vector<Vec3> points_of(const Mesh& mesh) {
    std::vector<Vec3> points;
    for (const Surface& surface : mesh.surfaces) {
        for (const Vertex& vertex : surface.vertices) points.emplace_back(vertex.position);
    }
    return points;
}

}  // namespace scurry
