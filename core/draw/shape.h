#pragma once

#include <span>
#include <vector>

#include "core/base/maths.h"
#include "core/draw/mesh.h"

namespace scurry {

/// Triangles that have no material yet. Make one with solids.h, move it into place, and `add` it to a mesh:
///
///     add(mesh, cylinder(0.05, 0.4).turned(kAxisX, 90).moved({0, 0, 1}), brass);
struct Shape {
    std::vector<Vertex> vertices;
    std::vector<std::uint32_t> indices;

    Shape moved(Vec3 by) const;
    /// Counter-clockwise, looking back along the unit vector `axis`, about the origin.
    Shape turned(Vec3 axis, double degrees) const;
    /// No factor may be 0. A negative one mirrors.
    Shape scaled(Vec3 by) const;
    /// From the frame of something that stands at `pose`.
    Shape placed(const Pose& pose) const;

    void append(const Shape& other);
    /// A flat convex face, counter-clockwise from outside, with texture coordinates in metres.
    void add_face(std::span<const Vec3> corners);
    /// Four of the vertices, counter-clockwise from outside. A half that has no area is left out.
    void add_quad(std::uint32_t a, std::uint32_t b, std::uint32_t c, std::uint32_t d);
};

inline constexpr Vec3 kAxisX{1, 0, 0};
inline constexpr Vec3 kAxisY{0, 1, 0};
inline constexpr Vec3 kAxisZ{0, 0, 1};

/// Joins the mesh's surface of that material, or starts one.
void add(Mesh& mesh, const Shape& shape, const Material& material);
std::size_t triangle_count(const Mesh& mesh);

}  // namespace scurry
