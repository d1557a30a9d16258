#include <gtest/gtest.h>

#include "core/level/catalogue.h"
#include "core/level/model.h"
#include "core/level/object_shape.h"
#include "core/level/structure/stairs.h"
#include "core/level/structure/storey_plan.h"
#include "tests/unit/level/boxed_storey.h"

namespace scurry {
namespace {

Level two_storeys(double stairs_height) {
    Level level{.floors = {boxed_storey("ground", 0), boxed_storey("upper", 2.7)}};
    level.floors[0].objects = {
        {.id = "stairs", .kind = "stairs", .pose = {{3, 3}, 25}, .size = Vec3{1, 3, stairs_height}}};
    return level;
}

std::optional<double> floor_at(const Level& level, std::size_t floor, Vec2 point) {
    for (const Slab& slab : flooring_of(plans_of(level)[floor]).slabs) {
        if (slab.area.contains(point)) return slab.top;
    }
    return std::nullopt;
}

TEST(Structure, StairsThatNearlyReachAFloorAreStretchedToItAndCutTheirWell) {
    for (const double height : {2.1, 2.5, 2.7, 3.0}) {
        const auto level = with_stairs_fitted(std::make_shared<const Level>(two_storeys(height)));
        EXPECT_DOUBLE_EQ(size_of(level->floors[0].objects[0]).z, 2.7);
        EXPECT_EQ(with_stairs_fitted(level), level);
        const Flooring flooring = flooring_of(plans_of(*level)[1]);
        ASSERT_EQ(flooring.openings.size(), 1U);
        EXPECT_NEAR(flooring.openings[0].size(), 3, 0.01);
        EXPECT_EQ(floor_at(*level, 1, {3, 3}), std::nullopt);
        EXPECT_EQ(floor_at(*level, 1, {1, 1}), 2.7);
    }
}

TEST(Structure, StairsThatFallFarShortAreLeftAlone) {
    const auto level = std::make_shared<const Level>(two_storeys(2));
    EXPECT_EQ(with_stairs_fitted(level), level);
    EXPECT_EQ(floor_at(*level, 1, {3, 3}), 2.7);
}

TEST(Structure, AFloorFillsTheSpaceOverTheStoreyBelow) {
    EXPECT_DOUBLE_EQ(flooring_of(plans_of(two_storeys(2.7))[1]).slabs.at(0).bottom, 2.5);
}

TEST(Structure, RoomsAndHolesGiveAStoreySeveralHeights) {
    Level level{.floors = {boxed_storey("ground", 1)}};
    level.floors[0].rooms = {{.id = "a", .polygon = {{0, 0}, {1.95, 0}, {1.95, 2}, {0, 2}}, .raise = 0.2},
                             {.id = "b", .polygon = {{2.05, 0}, {4, 0}, {4, 2}, {2.05, 2}}, .raise = 0.2},
                             {.id = "pit", .polygon = {{3, 3}, {3, 5}, {5, 5}, {5, 3}}, .raise = -0.5}};
    level.floors[0].holes = {{"hole", {{1, 4}, {2, 4}, {2, 5}, {1, 5}}}};
    EXPECT_EQ(floor_at(level, 0, {1, 1}), 1.2);
    EXPECT_EQ(floor_at(level, 0, {2, 1}), 1.2) << "the doorway between two raised rooms is no trench";
    EXPECT_EQ(floor_at(level, 0, {4, 4}), 0.5);
    EXPECT_EQ(floor_at(level, 0, {5, 1}), 1);
    EXPECT_EQ(floor_at(level, 0, {1.5, 4.5}), std::nullopt);
}

TEST(Structure, TallWallsEncloseEachStoreyThatTheyRiseInto) {
    Level level{.floors = {boxed_storey("ground", 0), {.id = "upper", .elevation = 2.7}}};
    EXPECT_TRUE(flooring_of(plans_of(level)[1]).enclosure.spaces.empty());
    for (Wall& wall : level.floors[0].walls) wall.height = 5;
    EXPECT_EQ(flooring_of(plans_of(level)[1]).enclosure.spaces.size(), 1U);
    EXPECT_EQ(floor_at(level, 1, {3, 3}), 2.7);
}

TEST(Structure, AModelOfStairsKeepsEveryTread) {
    const Vec3 size{1, 3, 2.7};
    const Object stairs{.kind = "stairs", .model = std::make_shared<const Model>(catalogue_mesh("stairs", size, {}))};
    const std::shared_ptr<const Parts> parts = parts_of(stairs);
    for (const Part& step : catalogue_parts("stairs", size)) {
        double top = 0;
        for (const Part& part : *parts) {
            if (place_part(part, {}, 0).footprint.distance(Vec2{step.min + step.max} / 2.0) <= 0)
                top = std::max(top, part.max.z);
        }
        EXPECT_NEAR(top, step.max.z, 0.002);
    }
    EXPECT_LT(parts->size(), 400U);
}

}  // namespace
}  // namespace scurry
