#include "ui/scene/shape.h"

#include <meshoptimizer.h>

#include <utility>

namespace scurry::render {
namespace {

constexpr double kErrorPixels = 0.6;
constexpr std::size_t kFewIndices = 48;
constexpr std::uint32_t kUnused = ~0U;

/// For each vertex, the first that has the same position and, where that matters, texture coordinates.
std::vector<std::uint32_t> first_twins(const Surface& surface) {
    const std::size_t count = surface.vertices.size();
    const bool mapped = surface.material.texture || surface.material.pattern != Pattern::none;
    const std::array<meshopt_Stream, 2> streams{{{&surface.vertices[0].position, sizeof(glm::vec3), sizeof(Vertex)},
                                                 {&surface.vertices[0].uv, sizeof(glm::vec2), sizeof(Vertex)}}};
    std::vector<std::uint32_t> twins(count);
    meshopt_generateVertexRemapMulti(twins.data(), surface.indices.data(), surface.indices.size(), count,
                                     streams.data(), mapped ? 2 : 1);
    std::vector<std::uint32_t> first(count, kUnused);
    for (std::uint32_t i = 0; i < count; ++i) {
        if (twins[i] != kUnused && first[twins[i]] == kUnused) first[twins[i]] = i;
        twins[i] = twins[i] == kUnused ? i : first[twins[i]];
    }
    return twins;
}

/// Gives each corner of welded triangles the twin whose normal suits it best, which brings the creases back.
std::vector<std::uint32_t> unweld(std::vector<std::uint32_t> indices, const std::vector<Vertex>& vertices,
                                  const std::vector<std::uint32_t>& next_twin) {
    for (std::size_t i = 0; i + 2 < indices.size(); i += 3) {
        const glm::vec3 a = vertices[indices[i]].position;
        const glm::vec3 face = glm::cross(vertices[indices[i + 1]].position - a, vertices[indices[i + 2]].position - a);
        for (std::uint32_t& best : std::span{indices}.subspan(i, 3)) {
            for (std::uint32_t twin = next_twin[best]; twin != 0; twin = next_twin[twin]) {
                if (glm::dot(vertices[twin].normal - vertices[best].normal, face) > 0) best = twin;
            }
        }
    }
    return indices;
}

std::size_t batch_for(std::vector<Batch>& batches, const Material& material) {
    const bool glass = material.color.a < 255;
    for (std::size_t i = 0; i < batches.size(); ++i) {
        const Batch& batch = batches[i];
        if (batch.texture == material.texture && batch.pattern == material.pattern && batch.glass == glass) return i;
    }
    batches.push_back({material.texture, material.pattern, glass});
    return batches.size() - 1;
}

DetailIndices unsimplified(const Surface& surface) {
    DetailIndices levels;
    levels.fill(surface.indices);
    return levels;
}

}  // namespace

std::size_t detail_for(double pixels) {
    std::size_t detail = kDetailErrors.size() - 1;
    while (detail > 0 && kDetailErrors[detail] * pixels > kErrorPixels) --detail;
    return detail;
}

DetailIndices simplify(const Surface& surface, float longest_side) {
    if (surface.indices.size() <= kFewIndices) return unsimplified(surface);
    const std::size_t count = surface.vertices.size();
    const float* positions = &surface.vertices[0].position.x;
    const float own_side = std::max(meshopt_simplifyScale(positions, count, sizeof(Vertex)), 1e-9F);

    // The simplifier will not cross a crease whose two sides have vertices of their own, so weld them first.
    const std::vector<std::uint32_t> twins = first_twins(surface);
    std::vector<std::uint32_t> next_twin(count);
    for (std::uint32_t i = 0; i < count; ++i) {
        if (twins[i] != i) next_twin[i] = std::exchange(next_twin[twins[i]], i);
    }
    std::vector<std::uint32_t> welded = surface.indices;
    for (std::uint32_t& index : welded) index = twins[index];

    DetailIndices levels{surface.indices};
    for (std::size_t level = 1; level < levels.size(); ++level) {
        const float error = kDetailErrors[level] * longest_side / own_side;
        welded.resize(meshopt_simplify(welded.data(), welded.data(), welded.size(), positions, count, sizeof(Vertex), 0,
                                       error, 0, nullptr));
        levels[level] = unweld(welded, surface.vertices, next_twin);
    }
    return levels;
}

Shape::Shape(const Mesh& mesh, Source source) : box(box_around(mesh)), two_sided(source == Source::model) {
    std::vector<DetailIndices> gathered;
    for (const Surface& surface : mesh.surfaces) {
        if (surface.indices.empty()) continue;
        const std::size_t batch = batch_for(batches, surface.material);
        gathered.resize(batches.size());
        const auto base = static_cast<std::uint32_t>(vertices.size());
        for (const Vertex& vertex : surface.vertices) {
            vertices.push_back(
                {vertex.position, vertex.normal, vertex.uv, surface.material.color, surface.material.gloss});
        }
        const DetailIndices levels = source == Source::building
                                         ? unsimplified(surface)
                                         : simplify(surface, static_cast<float>(longest_side(box)));
        for (std::size_t level = 0; level < levels.size(); ++level) {
            for (const std::uint32_t index : levels[level]) gathered[batch][level].push_back(base + index);
        }
    }
    for (std::size_t batch = 0; batch < batches.size(); ++batch) {
        for (std::size_t level = 0; level < kDetailErrors.size(); ++level) {
            const std::vector<std::uint32_t>& own = gathered[batch][level];
            batches[batch].ranges[level] = {static_cast<std::uint32_t>(indices.size()),
                                            static_cast<std::uint32_t>(own.size())};
            indices.insert(indices.end(), own.begin(), own.end());
        }
    }
}

Box box_around(const Mesh& mesh) {
    Box box{Vec3{kInfinity}, Vec3{-kInfinity}};
    for (const Surface& surface : mesh.surfaces) {
        for (const Vertex& vertex : surface.vertices) {
            box = {glm::min(box.low, Vec3{vertex.position}), glm::max(box.high, Vec3{vertex.position})};
        }
    }
    return box.low.x <= box.high.x ? box : Box{};
}

double longest_side(const Box& box) {
    const Vec3 size = box.high - box.low;
    return std::max({size.x, size.y, size.z});
}

}  // namespace scurry::render
