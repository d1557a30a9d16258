#include <gmock/gmock.h>

#include "core/level/lookup.h"
#include "core/level/walls.h"

namespace scurry {
namespace {

std::vector<Wall> square_of_walls(double gap) {
    return {{"s", {0, 0}, {4, 0}},
            {"e", {4, 0}, {4, 4}},
            {"n", {4, 4}, {0, 4}},
            {"w1", {0, 4}, {0, 2 + gap}},
            {"w2", {0, 2}, {0, 0}}};
}

TEST(Walls, EncloseARoomUnlessAGapIsTenCentimetresOrMore) {
    const Enclosure enclosure = enclosure_of(square_of_walls(0.09));
    ASSERT_EQ(enclosure.spaces.size(), 1U);
    EXPECT_NEAR(enclosure.spaces[0].size(), 3.9 * 3.9, 1e-3);
    EXPECT_NEAR(enclosure.buildings.at(0).size(), 4.1 * 4.1, 1e-3);
    EXPECT_THAT(enclosure_of(square_of_walls(0.11)).spaces, testing::IsEmpty());
}

TEST(Walls, ATJunctionMakesTwoRooms) {
    std::vector<Wall> walls = square_of_walls(0);
    walls.push_back({"divider", {1, 0}, {1, 4}});
    EXPECT_EQ(enclosure_of(walls).spaces.size(), 2U);
}

TEST(Walls, RunOnAtACornerByHalfTheOtherWall) {
    const std::vector<Overhang> overhangs =
        overhangs_of({{"thin", {0, 0}, {4, 0}, 0.1}, {"thick", {4, 0}, {4, 4}, 0.3}});
    EXPECT_EQ(overhangs[0].before, 0);
    EXPECT_DOUBLE_EQ(overhangs[0].after, 0.15);
    EXPECT_DOUBLE_EQ(overhangs[1].before, 0.05);
}

TEST(Walls, ACurvedOneBulgesLeftAndGivesItsDoorAChord) {
    Floor floor{.walls = {{.id = "bay", .from = {-2, 0}, .to = {2, 0}, .arc = 180}},
                .doors = {{.id = "door", .wall = "bay", .offset = kPi}}};
    straighten_walls(floor);
    for (const Wall& chord : floor.walls) EXPECT_NEAR(glm::length(chord.to), 2, 1e-9);
    const Wall* chord = find_by_id(floor.walls, floor.doors[0].wall);
    ASSERT_NE(chord, nullptr);
    EXPECT_NEAR(glm::distance(point_along(*chord, floor.doors[0].offset), {0, 1.95}), 0, 0.005);
    EXPECT_NEAR(floor.doors[0].width, length_of(*chord), 1e-9);
}

TEST(Walls, AnOpenLeafStandsAtItsHingeOnItsSide) {
    const Wall wall{"wall", {0, 0}, {4, 0}};
    EXPECT_LT(leaves_of({.offset = 2}, wall).at(0).distance({1.57, 0.9}), 0);
    EXPECT_LT(leaves_of({.offset = 2, .hinge = Hinge::to, .swing = Side::right}, wall).at(0).distance({2.43, -0.9}), 0);
    EXPECT_LT(leaves_of({.offset = 2, .open = false}, wall).at(0).distance({2, 0}), 0);
    EXPECT_THAT(leaves_of({.offset = 2, .leaf = false}, wall), testing::IsEmpty());
}

TEST(GroundFloor, IsTheLowestRealStoreyAtGroundLevelUnlessNamed) {
    const std::vector<Wall> walls = square_of_walls(0);
    Level level{.floors = {{.id = "upstairs", .elevation = 4, .walls = walls},
                           {.id = "cellar", .elevation = -1.5, .walls = walls},
                           {.id = "garden"},
                           {.id = "crawl", .height = 1, .walls = walls},
                           {.id = "main", .elevation = 1.1, .walls = walls}}};
    EXPECT_EQ(level.floors[ground_floor(level)].id, "main");
    level.ground = "cellar";
    EXPECT_EQ(level.floors[ground_floor(level)].id, "cellar");
}

}  // namespace
}  // namespace scurry
