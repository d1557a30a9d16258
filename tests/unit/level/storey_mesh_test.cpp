#include <gtest/gtest.h>

#include "core/base/random.h"
#include "core/draw/shape.h"
#include "core/level/building_mesh.h"
#include "tests/unit/level/boxed_storey.h"
#include "tests/unit/level/mesh_probe.h"

namespace scurry {
namespace {

/// Its slabs and walls, in absolute heights.
Mesh structure_drawn(const Level& level) {
    const std::vector<StoreyPlan> plans = plans_of(level);
    Mesh all;
    for (const StoreyPlan& plan : plans) {
        const auto take = [&](Mesh mesh) {
            for (Surface& surface : mesh.surfaces) {
                for (Vertex& vertex : surface.vertices) vertex.position.z += static_cast<float>(plan.floor.elevation);
                all.surfaces.push_back(std::move(surface));
            }
        };
        const BuildingMesh mesh = building_mesh(plan, floor_above(plans, plan));
        take(mesh.floors);
        take(mesh.slabs);
        for (const WallSection& wall : mesh.walls) take(wall.full);
    }
    return all;
}

/// To the first face, which must be turned to the ray.
double reach_to_face(const Mesh& mesh, Vec3 from, Vec3 direction) {
    const std::vector<MeshHit> hits = hits_on(mesh, from, direction);
    if (hits.empty()) return kInfinity;
    const auto front = std::ranges::find_if(hits, &MeshHit::front);
    return front != hits.end() && front->distance < hits[0].distance + 1e-3 ? front->distance : -1;
}

TEST(StoreyMesh, ThereIsNoSlitBetweenStoreysHoweverFarApartTheyAre) {
    for (const double upper : {2.5, 2.7, 3.05, 3.6}) {
        for (const double wall : {2.4, 2.5}) {
            Level level{.floors = {boxed_storey("a", 0), boxed_storey("b", upper)}};
            level.floors[0].walls[0].height = wall;
            const Mesh mesh = structure_drawn(level);
            for (int i = 0; i < 150; ++i)
                ASSERT_NEAR(reach_to_face(mesh, {2.1, -1, 2.2033 + 0.01 * i}, kAxisY), 0.95, 1e-3) << upper << " " << i;
        }
    }
}

TEST(StoreyMesh, NoWallsTopLiesInTheFloorAbove) {
    Level level{.floors = {boxed_storey("a", 0), boxed_storey("b", 2.5)}};
    level.floors[0].walls.push_back({"inner", {3, 0}, {3, 6}});
    const std::vector<MeshHit> hits = hits_on(structure_drawn(level), {3.01, 2.1, 3.5}, -kAxisZ);
    EXPECT_EQ(hits.at(0).material.name, "floor");
    EXPECT_GT(hits.at(1).distance, 1.01);
}

TEST(StoreyMesh, WellsAndHolesAreOpenAndLined) {
    Level level{.floors = {boxed_storey("a", 0), boxed_storey("b", 2.7)}};
    level.floors[0].objects = {{.id = "up", .kind = "stairs", .pose = {{1, 3}}, .size = Vec3{1, 3, 2.5}}};
    level.floors[1].holes = {{"hole", {{4, 4}, {4, 5}, {5, 5}, {5, 4}}}};
    const Mesh mesh = structure_drawn(level);
    for (const Vec2 open : {Vec2{1, 3.1}, Vec2{4.5, 4.6}}) {
        EXPECT_NEAR(reach_to_face(mesh, {open, 4}, -kAxisZ), 4, 1e-4);
        EXPECT_NEAR(reach_to_face(mesh, {open, 2.6}, kAxisX), 0.5, 1e-3);
    }
    EXPECT_NEAR(reach_to_face(mesh, {3, 2.1, 4}, -kAxisZ), 1.3, 1e-4);
    EXPECT_NEAR(reach_to_face(mesh, {3, 2.1, 1}, kAxisZ), 1.5, 1e-4);
}

TEST(StoreyMesh, RaisedAndSunkenRoomsAreClosedAllRound) {
    Random random{5};
    for (const double raise : {0.45, -0.1, -0.7}) {
        Level level{.floors = {boxed_storey("a", 0)}};
        level.floors[0].rooms = {{.polygon = {{0.05, 0.05}, {3, 0.05}, {3, 3}, {0.05, 3}}, .raise = raise}};
        const Mesh mesh = structure_drawn(level);
        EXPECT_NEAR(reach_to_face(mesh, {1, 1.3, 1}, -kAxisZ), 1 - raise, 1e-4);
        EXPECT_NEAR(reach_to_face(mesh, {raise > 0 ? 4 : 2, 1.3, raise / 2}, kAxisX * (raise > 0 ? -1.0 : 1.0)), 1,
                    1e-3);
        for (int i = 0; i < 200; ++i) {
            const Vec2 bearing = direction_of(random.between(0, 360));
            const Vec3 way = glm::normalize(Vec3{bearing, random.between(-1, 0)});
            const double reach = reach_to_face(mesh, {i % 2 == 0 ? 2 : 4, 2, 0.6}, way);
            ASSERT_TRUE(reach > 0 && reach < 8) << raise << " " << i;
        }
    }
}

TEST(StoreyMesh, ADoorStartsAtTheHigherFloorAndLeavesItsGap) {
    Level level{.floors = {boxed_storey("a", 0)}};
    Floor& floor = level.floors[0];
    floor.walls.push_back({"inner", {3, 0}, {3, 6}});
    floor.doors = {{.id = "door", .wall = "inner", .offset = 3, .gap = 0.03}};
    floor.rooms = {{.polygon = {{0, 0}, {3, 0}, {3, 6}, {0, 6}}, .raise = 0.2}};
    EXPECT_DOUBLE_EQ(building_mesh(plans_of(level)[0]).doorways.at(0).sill, 0.2);
    const Mesh mesh = structure_drawn(level);
    EXPECT_GT(reach_to_face(mesh, {4, 3.1, 2.23}, -kAxisX), 3);
    EXPECT_NEAR(reach_to_face(mesh, {4, 3.1, 2.4}, -kAxisX), 0.95, 1e-4);
    const std::vector<Vec3> leaf = points_of(leaf_mesh(floor.doors[0], kInfinity));
    const auto [low, high] = std::ranges::minmax(leaf, {}, [](Vec3 point) { return point.z; });
    EXPECT_NEAR(low.z, 0.03, 1e-6);
    EXPECT_NEAR(high.z, 2.05, 1e-6);
}

TEST(StoreyMesh, AYardInsideLowWallsGetsNoCeiling) {
    Level level{.floors = {boxed_storey("a", 0)}};
    for (const auto& [from, to] : {std::pair{Vec2{6, 0}, Vec2{9, 0}}, {{9, 0}, {9, 6}}, {{9, 6}, {6, 6}}})
        level.floors[0].walls.push_back({.from = from, .to = to, .height = 1});
    const Mesh ceiling = ceiling_mesh(building_mesh(plans_of(level)[0]).roofed, {}, 2.5);
    EXPECT_NEAR(reach_to_face(ceiling, {2, 3.1, 1}, kAxisZ), 1.5, 1e-6);
    EXPECT_EQ(reach_to_face(ceiling, {8, 3.1, 1}, kAxisZ), kInfinity);
}

}  // namespace
}  // namespace scurry
