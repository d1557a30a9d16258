#include "core/level/mesh_parts/mesh_parts.h"

#include <glm/vector_relational.hpp>

#include "core/level/mesh_parts/blocks.h"

namespace scurry {
namespace {

constexpr double kThinnestPart = 0.002;

Vec3 snapped(Vec3 point, double per_metre) {
    return {rounded(point.x, per_metre), rounded(point.y, per_metre), rounded(point.z, per_metre)};
}

/// To a tenth of a millimetre, so that a model gives the same parts in formats that round differently.
std::vector<Triangle> stretched_triangles(const Mesh& mesh, Vec3 scale) {
    std::vector<Triangle> triangles;
    for (const Surface& surface : mesh.surfaces) {
        const auto corner = [&](std::size_t i) {
            const Vec3 point = snapped(Vec3{surface.vertices[surface.indices[i]].position} * scale, 1e4);
            return Vec3{point.x, point.y, std::max(point.z, 0.0)};
        };
        for (std::size_t i = 0; i + 2 < surface.indices.size(); i += 3) {
            triangles.push_back({corner(i), corner(i + 1), corner(i + 2)});
        }
    }
    return triangles;
}

Extent extent_inside(const std::vector<Triangle>& triangles, Vec3 low, Vec3 high) {
    Extent inside;
    for (const Triangle& triangle : triangles) {
        const auto& [a, b, c] = triangle;
        if (glm::any(glm::lessThan(glm::max(a, glm::max(b, c)), low)) ||
            glm::any(glm::greaterThan(glm::min(a, glm::min(b, c)), high))) {
            continue;
        }
        Facet facet{triangle};
        for (int axis = 0; axis < 3; ++axis) facet = facet.between(axis, low[axis], high[axis]);
        if (const Extent piece = facet.extent(); !piece.empty()) {
            inside.add(piece.low);
            inside.add(piece.high);
        }
    }
    return inside;
}

/// Draws each face of a block in to the triangles in its outermost voxels. Where there are none, it crosses a filled
/// hollow and stays.
Part tight_part(const FittedBlock& fitted, const Voxels& voxels, const std::vector<Triangle>& triangles) {
    constexpr double kSlack = 1e-6;
    Vec3 low = voxels.corner(fitted.block.low);
    Vec3 high = voxels.corner(fitted.block.high);
    const Vec3 inner_low = voxels.corner(fitted.block.low + 1) + kSlack;
    const Vec3 inner_high = voxels.corner(fitted.block.high - 1) - kSlack;
    const Extent inside = extent_inside(triangles, low - kSlack, high + kSlack);
    for (int axis = 0; axis < 3; ++axis) {
        if (inside.low[axis] <= inner_low[axis]) low[axis] = inside.low[axis];
        if (inside.high[axis] >= inner_high[axis]) high[axis] = inside.high[axis];
    }
    return {snapped(low, 1e3), snapped(glm::max(high, low + kThinnestPart), 1e3), fitted.round};
}

}  // namespace

Parts parts_from_mesh(const Mesh& mesh, Vec3 scale) {
    const std::vector<Triangle> triangles = stretched_triangles(mesh, scale);
    if (triangles.empty()) return {};
    const Voxels voxels{triangles};
    Parts parts;
    for (const FittedBlock& fitted : fit_blocks(voxels)) parts.push_back(tight_part(fitted, voxels, triangles));
    std::ranges::stable_sort(parts, {},
                             [](const Part& part) { return std::tuple{part.min.z, part.min.y, part.min.x}; });
    return parts;
}

}  // namespace scurry
