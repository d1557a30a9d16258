#include "core/draw/shape.h"

namespace scurry {
namespace {

constexpr float kNoArea = 1e-12F;

/// Rodrigues' formula. `turn` holds the cosine and the sine.
Vec3 turned_about(Vec3 v, Vec3 axis, Vec2 turn) {
    return v * turn.x + glm::cross(axis, v) * turn.y + axis * (glm::dot(axis, v) * (1 - turn.x));
}

void add_triangle(Shape& shape, std::uint32_t a, std::uint32_t b, std::uint32_t c) {
    const glm::vec3 origin = shape.vertices[a].position;
    const glm::vec3 twice_area = glm::cross(shape.vertices[b].position - origin, shape.vertices[c].position - origin);
    if (glm::length(twice_area) > kNoArea) shape.indices.insert(shape.indices.end(), {a, b, c});
}

template <typename Triangles>
void append_to(Triangles& target, const Shape& shape) {
    const auto first = static_cast<std::uint32_t>(target.vertices.size());
    target.vertices.insert(target.vertices.end(), shape.vertices.begin(), shape.vertices.end());
    for (const std::uint32_t index : shape.indices) target.indices.push_back(first + index);
}

}  // namespace

Shape Shape::moved(Vec3 by) const {
    Shape shape = *this;
    for (Vertex& vertex : shape.vertices) vertex.position += glm::vec3{by};
    return shape;
}

Shape Shape::turned(Vec3 axis, double degrees) const {
    const Vec2 turn = direction_of(degrees);
    Shape shape = *this;
    for (Vertex& vertex : shape.vertices) {
        vertex.position = turned_about(vertex.position, axis, turn);
        vertex.normal = turned_about(vertex.normal, axis, turn);
    }
    return shape;
}

Shape Shape::scaled(Vec3 by) const {
    Shape shape = *this;
    for (Vertex& vertex : shape.vertices) {
        vertex.position = Vec3{vertex.position} * by;
        vertex.normal = glm::normalize(Vec3{vertex.normal} / by);
    }
    if (by.x * by.y * by.z < 0) std::ranges::reverse(shape.indices);
    return shape;
}

Shape Shape::placed(const Pose& pose) const {
    return turned(kAxisZ, pose.yaw).moved({pose.pos, 0});
}

void Shape::append(const Shape& other) {
    append_to(*this, other);
}

void Shape::add_face(std::span<const Vec3> corners) {
    Vec3 normal{0};
    for (std::size_t i = 2; i < corners.size(); ++i)
        normal += glm::cross(corners[i - 1] - corners[0], corners[i] - corners[0]);
    if (glm::length(normal) <= kNoArea) return;
    normal = glm::normalize(normal);
    const Vec3 across{unit_or(left_of(Vec2{normal}), {1, 0}), 0};
    const Vec3 up = glm::cross(normal, across);
    const auto first = static_cast<std::uint32_t>(vertices.size());
    for (const Vec3 corner : corners)
        vertices.push_back({corner, normal, Vec2{glm::dot(corner, across), glm::dot(corner, up)}});
    for (std::uint32_t i = 2; i < corners.size(); ++i) add_triangle(*this, first, first + i - 1, first + i);
}

void Shape::add_quad(std::uint32_t a, std::uint32_t b, std::uint32_t c, std::uint32_t d) {
    add_triangle(*this, a, b, c);
    add_triangle(*this, a, c, d);
}

void add(Mesh& mesh, const Shape& shape, const Material& material) {
    if (shape.indices.empty()) return;
    const auto found = std::ranges::find(mesh.surfaces, material, &Surface::material);
    append_to(found != mesh.surfaces.end() ? *found : mesh.surfaces.emplace_back(Surface{material, {}, {}}), shape);
}

std::size_t triangle_count(const Mesh& mesh) {
    std::size_t count = 0;
    for (const Surface& surface : mesh.surfaces) count += surface.indices.size() / 3;
    return count;
}

}  // namespace scurry
