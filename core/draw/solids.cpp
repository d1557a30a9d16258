#include "core/draw/solids.h"

#include <array>

namespace scurry {
namespace {

constexpr double kSmoothBendCosine = 0.64;

/// Joins the vertices, which are rows of `columns`, into a tube.
void stitch_rows(Shape& shape, std::size_t columns) {
    const auto width = static_cast<std::uint32_t>(columns);
    for (std::uint32_t row = 0; row + width < shape.vertices.size(); row += width) {
        for (std::uint32_t i = 0; i < width; ++i) {
            const std::uint32_t next = (i + 1) % width;
            shape.add_quad(row + i, row + next, row + width + next, row + width + i);
        }
    }
}

int largest_axis(Vec3 v) {
    if (v.x >= v.y && v.x >= v.z) return 0;
    return v.y >= v.z ? 1 : 2;
}

/// Gives each triangle the texture coordinates of the side of a box of `size` that it most nearly faces.
Shape box_mapped(const Shape& shape, Vec3 size) {
    constexpr std::uint32_t kUnused = ~0U;
    Shape mapped;
    std::vector<std::array<std::uint32_t, 3>> copies(shape.vertices.size(), {kUnused, kUnused, kUnused});
    for (std::size_t i = 0; i < shape.indices.size(); i += 3) {
        const std::span corners{&shape.indices[i], 3};
        Vec3 facing{0};
        for (const std::uint32_t corner : corners) facing += shape.vertices[corner].normal;
        const int axis = largest_axis(glm::abs(facing));
        int u = (axis + 1) % 3;
        int v = (axis + 2) % 3;
        if (size[v] > size[u]) std::swap(u, v);
        for (const std::uint32_t corner : corners) {
            std::uint32_t& copy = copies[corner][axis];
            if (copy == kUnused) {
                copy = static_cast<std::uint32_t>(mapped.vertices.size());
                Vertex& vertex = mapped.vertices.emplace_back(shape.vertices[corner]);
                vertex.uv = {vertex.position[u], vertex.position[v]};
            }
            mapped.indices.push_back(copy);
        }
    }
    return mapped;
}

void add_rounded_ring(Shape& shape, Vec3 centre, Vec2 core, double radius, Vec2 tilt, int steps) {
    constexpr std::array<Vec2, 4> kQuadrants{{{1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};
    for (int quadrant = 0; quadrant < 4; ++quadrant) {
        for (int step = 0; step <= steps; ++step) {
            const Vec3 normal{direction_of(90.0 * quadrant + 90.0 * step / steps) * tilt.x, tilt.y};
            shape.vertices.push_back({centre + Vec3{core * kQuadrants[quadrant], 0} + normal * radius, normal});
        }
    }
}

Vec2 signed_power(Vec2 v, double exponent) {
    return glm::sign(v) * glm::pow(glm::abs(v), Vec2{exponent});
}

/// The normal of a profile's segment at the end where it meets the one whose normal is `other`.
Vec2 blended(Vec2 own, Vec2 other) {
    return glm::dot(own, other) > kSmoothBendCosine ? glm::normalize(own + other) : own;
}

void add_lathe_ring(Shape& shape, Vec2 point, Vec2 normal, double along, double girth, int sides) {
    for (int side = 0; side <= sides; ++side) {
        const Vec2 out = direction_of(360.0 * side / sides);
        const Vec2 uv = normal.x == 0 ? out * point.x : Vec2{along, girth * side / sides};
        shape.vertices.push_back({Vec3{out * point.x, point.y}, Vec3{out * normal.x, normal.y}, uv});
    }
}

/// Lays a shape that stands on the origin along the line from `from` to `to`.
Shape aimed(const Shape& shape, Vec3 from, Vec3 to) {
    const Vec3 run = to - from;
    const double tilt = yaw_of({run.z, glm::length(Vec2{run})});
    return shape.turned(kAxisY, tilt).turned(kAxisZ, yaw_of(Vec2{run})).moved(from);
}

void add_arc(std::vector<Vec2>& profile, double centre, double radius, double from, double to, int steps) {
    for (int step = 0; step <= steps; ++step)
        profile.push_back(Vec2{0, centre} + direction_of(from + (to - from) * step / steps) * radius);
}

}  // namespace

Shape box(Vec3 min, Vec3 max) {
    return rounded_box(min, max, 0);
}

Shape rounded_box(Vec3 min, Vec3 max, double radius, int steps) {
    const Vec3 half = (max - min) / 2.0;
    radius = std::min({radius, half.x, half.y, half.z});
    const Vec3 core = half - radius;
    Shape shape;
    for (const double side : {-1.0, 1.0}) {
        for (int step = 0; step <= steps; ++step) {
            const Vec2 tilt = direction_of(45 * (side - 1) + 90.0 * step / steps);
            add_rounded_ring(shape, min + half + kAxisZ * (side * core.z), Vec2{core}, radius, tilt, steps);
        }
    }
    const auto quarter = static_cast<std::uint32_t>(steps + 1);
    const std::uint32_t ring = 4 * quarter;
    const auto top = static_cast<std::uint32_t>(shape.vertices.size()) - ring;
    stitch_rows(shape, ring);
    shape.add_quad(0, 3 * quarter, 2 * quarter, quarter);
    shape.add_quad(top, top + quarter, top + 2 * quarter, top + 3 * quarter);
    return box_mapped(shape, half);
}

Shape cushion(Vec3 min, Vec3 max, double plumpness) {
    constexpr int kAround = 16;
    constexpr int kBands = 6;
    // A superellipsoid, rounder in section than in plan.
    const double plan = std::clamp(plumpness, 0.05, 1.0);
    const double section = std::min(1.0, 2 * plan);
    const Vec3 half = (max - min) / 2.0;
    Shape shape;
    for (int band = 0; band <= kBands; ++band) {
        const Vec2 tilt = direction_of(180.0 * band / kBands - 90);
        const Vec2 rise = signed_power(tilt, section);
        const Vec2 lean = signed_power(tilt, 2 - section);
        for (int i = 0; i < kAround; ++i) {
            const Vec2 out = direction_of(360.0 * i / kAround);
            shape.vertices.push_back({min + half + half * Vec3{signed_power(out, plan) * rise.x, rise.y},
                                      glm::normalize(Vec3{signed_power(out, 2 - plan) * lean.x, lean.y} / half)});
        }
    }
    stitch_rows(shape, kAround);
    return box_mapped(shape, half);
}

Shape lathe(const std::vector<Vec2>& profile, int sides) {
    const auto normal_of = [&](std::size_t i) { return -left_of(unit_or(profile[i + 1] - profile[i], {0, 1})); };
    double girth = 0;
    for (const Vec2 point : profile) girth = std::max(girth, 2 * kPi * point.x);
    Shape shape;
    double along = 0;
    for (std::size_t i = 0; i + 1 < profile.size(); ++i) {
        const Vec2 own = normal_of(i);
        const auto low = static_cast<std::uint32_t>(shape.vertices.size());
        add_lathe_ring(shape, profile[i], i > 0 ? blended(own, normal_of(i - 1)) : own, along, girth, sides);
        along += glm::distance(profile[i], profile[i + 1]);
        const auto high = static_cast<std::uint32_t>(shape.vertices.size());
        const bool last = i + 2 == profile.size();
        add_lathe_ring(shape, profile[i + 1], last ? own : blended(own, normal_of(i + 1)), along, girth, sides);
        for (std::uint32_t side = 0; low + side + 1 < high; ++side)
            shape.add_quad(low + side, low + side + 1, high + side + 1, high + side);
    }
    return shape;
}

Shape cone(double bottom_radius, double top_radius, double height, int sides) {
    return lathe({{0, 0}, {bottom_radius, 0}, {top_radius, height}, {0, height}}, sides);
}

Shape cylinder(double radius, double height, int sides) {
    return cone(radius, radius, height, sides);
}

Shape rod(Vec3 from, Vec3 to, double from_radius, double to_radius, int sides) {
    return aimed(cone(from_radius, to_radius, glm::distance(from, to), sides), from, to);
}

Shape ellipsoid(Vec3 centre, Vec3 radii, int sides) {
    std::vector<Vec2> profile;
    add_arc(profile, 0, radii.x, -90, 90, std::max(4, sides / 2));
    Shape ball = lathe(profile, sides);
    for (Vertex& vertex : ball.vertices) vertex.normal = glm::normalize(vertex.position);
    return ball.scaled(radii / radii.x).moved(centre);
}

Shape loft(const std::vector<std::vector<Vec3>>& rings) {
    Shape shape;
    if (rings.size() < 2) return shape;
    const std::size_t count = rings.front().size();
    for (std::size_t row = 0; row < rings.size(); ++row) {
        const std::vector<Vec3>& ring = rings[row];
        const std::vector<Vec3>& before = rings[row == 0 ? 0 : row - 1];
        const std::vector<Vec3>& after = rings[std::min(row + 1, rings.size() - 1)];
        for (std::size_t i = 0; i < count; ++i) {
            const auto tangent = [&](const std::vector<Vec3>& points) {
                return points[(i + 1) % count] - points[(i + count - 1) % count];
            };
            // A ring that has shrunk to a point has no tangent of its own.
            const Vec3 around = glm::length(tangent(ring)) > 0 ? tangent(ring) : tangent(before) + tangent(after);
            const Vec3 normal = glm::cross(around, after[i] - before[i]);
            shape.vertices.push_back({ring[i], glm::length(normal) > 0 ? glm::normalize(normal) : kAxisZ});
        }
    }
    stitch_rows(shape, count);
    return box_mapped(shape, Vec3{1});
}

}  // namespace scurry
