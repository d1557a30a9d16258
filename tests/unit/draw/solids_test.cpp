#include "core/draw/solids.h"

#include <gtest/gtest.h>

#include "core/base/random.h"

namespace scurry {
namespace {

std::array<Vec3, 3> triangle_at(const Shape& shape, std::size_t i) {
    return {shape.vertices[shape.indices[i]].position, shape.vertices[shape.indices[i + 1]].position,
            shape.vertices[shape.indices[i + 2]].position};
}

/// Right only for a closed shape whose triangles all face out.
double volume_of(const Shape& shape) {
    double volume = 0;
    for (std::size_t i = 0; i < shape.indices.size(); i += 3) {
        const auto [a, b, c] = triangle_at(shape.moved({1, 2, 3}), i);
        volume += glm::dot(a, glm::cross(b, c)) / 6;
    }
    return volume;
}

void expect_normals_follow_winding(const Shape& shape) {
    for (std::size_t i = 0; i < shape.indices.size(); ++i) {
        const auto [a, b, c] = triangle_at(shape, i / 3 * 3);
        const Vec3 normal = shape.vertices[shape.indices[i]].normal;
        ASSERT_NEAR(glm::length(normal), 1, 1e-4);
        ASSERT_GT(glm::dot(normal, glm::cross(b - a, c - a)), 0);
    }
}

TEST(Solids, AreClosedFaceOutAndHoldTheirVolume) {
    struct Case {
        const char* name;
        Shape shape;
        double volume;
    };
    const double ball = 4 * kPi / 3;
    const std::vector<Case> cases{
        {"box", box({0, 0, 0}, {1, 2, 3}), 6},
        {"bevelled", rounded_box({0, 0, 0}, {1, 2, 3}, 0.02), 6},
        {"rounded", rounded_box(Vec3{-1}, Vec3{1}, 5, 8), ball},
        {"cushion", cushion({0, 0, 0}, {2, 2, 1}, 0.05), 4},
        {"cylinder", cylinder(1, 2, 32), 2 * kPi},
        {"cone", cone(1, 0, 3, 32), kPi},
        {"rod", rod({1, 1, 1}, {1, -2, -3}, 1, 1, 32), 5 * kPi},
        {"ellipsoid", ellipsoid({1, 0, 0}, {1, 2, 3}, 32), 6 * ball},
        {"mirrored", box({0, 0, 0}, {1, 2, 3}).scaled({-2, 1, 1}).turned(kAxisY, 30), 12},
    };
    for (const Case& solid : cases) {
        SCOPED_TRACE(solid.name);
        EXPECT_NEAR(volume_of(solid.shape), solid.volume, solid.volume * 0.04);
        expect_normals_follow_winding(solid.shape);
    }
}

TEST(Solids, ARodEndsWhereItIsAimed) {
    const Vec3 to{-1, 2, 0.5};
    const Shape spike = rod({3, 1, 2}, to, 0.1, 0);
    EXPECT_LT(glm::distance(Vec3{spike.vertices.back().position}, to), 1e-5);
}

TEST(Solids, ALoftFacesOutEvenWhereItComesToAPoint) {
    const Shape pyramid = loft({{{1, 0, 0}, {0, 1, 0}, {-1, 0, 0}, {0, -1, 0}}, std::vector<Vec3>(4, kAxisZ)});
    EXPECT_EQ(pyramid.indices.size(), 12U);
    expect_normals_follow_winding(pyramid);
}

TEST(Solids, ShapesOfOneMaterialShareASurface) {
    Mesh mesh;
    for (const std::uint32_t rgb : {0xff0000U, 0x00ff00U, 0xff0000U})
        add(mesh, box(Vec3{0}, Vec3{1}), {.color = Color::hex(rgb)});
    EXPECT_EQ(mesh.surfaces.size(), 2U);
    EXPECT_EQ(triangle_count(mesh), 36U);
}

/// On a grid, holes touch each other and line up, which is the hard case.
std::vector<Area> riddled_square(Random& random, bool on_grid) {
    std::vector<Area> holes;
    for (int i = 0; i < 25; ++i) {
        const double x = random.between(0, 12);
        const Vec2 centre{x, random.between(0, 12)};
        const Footprint loose{centre, direction_of(random.between(0, 90)), {0.9, 0.3}};
        holes.push_back({(on_grid ? Footprint{glm::round(centre), {1, 0}, {0.5, 0.5}} : loose).outline(), {}});
    }
    return subtract({{{{0, 0}, {12, 0}, {12, 12}, {0, 12}}, {}}}, holes);
}

TEST(Flat, CoversExactlyAnAreaWithHoles) {
    for (std::uint64_t seed = 0; seed < 400; ++seed) {
        Random random{seed};
        for (const Area& area : riddled_square(random, seed % 2 == 0)) {
            const Shape shape = flat(area);
            double covered = 0;
            for (std::size_t i = 0; i < shape.indices.size(); i += 3) {
                const auto [a, b, c] = triangle_at(shape, i);
                const double size = glm::cross(b - a, c - a).z / 2;
                covered += std::abs(size);
                ASSERT_TRUE(size < 1e-4 || area.contains(Vec2{a + b + c} / 3.0)) << "seed " << seed;
            }
            ASSERT_NEAR(covered, area.size(), 1e-3) << "seed " << seed;
        }
    }
}

}  // namespace
}  // namespace scurry
