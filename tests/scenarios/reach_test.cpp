// Where each body can get to, as the Why dock's tools show it.
#include <gmock/gmock.h>

#include "core/explain/pretence.h"
#include "core/explain/survey.h"
#include "core/species/loaded.h"
#include "core/world/routes/regions.h"
#include "tests/scenarios/scene.h"

namespace scurry::testing {
namespace {

using ::testing::AllOf;
using ::testing::IsEmpty;
using ::testing::Not;

auto shades(Vec2 point, double z = 0) {
    return ::testing::Contains(::testing::Truly(
        [=](const GroundPatch& patch) { return patch.bounds.contains(point) && std::abs(patch.z - z) < 1e-6; }));
}

Simulation start_of(const Scene& scene) {
    return Simulation(scene.shared(), loaded_species());
}

TEST(Reaching, StopsAtWhatIsInTheWay) {
    const Simulation shut =
        start_of(two_rooms(false).rat({1, 1}).cover("bed", {2, 3}, 0.12).cover("chest", {3, 1}, 0.03));
    const Reach reach = reach_of(shut, "rat-1", 0);
    EXPECT_THAT(reach.reached, AllOf(shades({2, 3}), Not(shades({3, 1})), Not(shades({6, 2}))));
    EXPECT_THAT(reach.cut_off, shades({6, 2}));
    EXPECT_THAT(ground_for_people(shut, 0), AllOf(shades({1.01, 1.02}), Not(shades({2, 3})), Not(shades({-1, -1}))));

    EXPECT_FALSE(test_segment(shut, "rat-1", 0, {1, 3}, {3, 3}).way);
    const SegmentTest through_wall = test_segment(shut, "", 0, {3, 3.5}, {5, 3.5});
    EXPECT_EQ(through_wall.sight->by, "divider");
    EXPECT_NEAR(through_wall.way->at.x, 3.95 - through_wall.radius, 1e-6);
}

TEST(Reaching, LeavesNoSpeckAmongFurniture) {
    Scene scene = Scene::room(4, 4).rat({0.5, 0.5}).furniture("table", "table", {{2, 2}, 0});
    scene.furniture("chair", "chair", {{2, 1.4}, 170}).furniture("bed", "bed", {{3.1, 2.8}, 0});
    EXPECT_THAT(reach_of(start_of(scene.variant(1)), "rat-1", 0).cut_off, IsEmpty());
}

TEST(Reaching, TakesARatDownStairsButNotASnake) {
    const Simulation start = start_of(over_a_cellar().rat({1, 1}).snake({2, 5}));
    EXPECT_THAT(reach_of(start, "rat-1", 1).reached, shades({1, 1}, -2.7));
    EXPECT_THAT(reach_of(start, "rat-1", 0).reached, Not(shades({4.45, 3.2}))) << "that is over the well";
    EXPECT_THAT(reach_of(start, "snake-1", 1).reached, IsEmpty());
    EXPECT_THAT(reach_of(start, "snake-1", 1).cut_off, shades({1, 1}, -2.7));
    EXPECT_THAT(ground_for_people(start, 1), shades({4.45, 3.2}, -2.7 * 7 / 15));
    EXPECT_EQ(test_segment(start, "rat-1", 0, {2, 2}, {4.5, 2}).way->by, "") << "a drop";
    EXPECT_FALSE(test_segment(start, "rat-1", 0, {4.45, 6}, {4.45, 0.8}).way);
}

TEST(Reaching, GoesByEachBodysStepAndHop) {
    Scene scene = Scene::room(8, 3).rat({4, 1}).snake({4.5, 2});
    scene.walkway("low", "platform", {1, 1.5}, {2, 3, 0.2}).walkway("high", "platform", {7, 1.5}, {2, 3, 0.4});
    const Simulation start = start_of(scene);
    const Reach rat = reach_of(start, "rat-1", 0);
    EXPECT_THAT(rat.reached, AllOf(shades({1, 1}, 0.2), Not(shades({1, 1}))));
    EXPECT_THAT(rat.cut_off, shades({7, 1}, 0.4));
    EXPECT_THAT(reach_of(start, "snake-1", 0).cut_off, shades({1, 1}, 0.2));
    EXPECT_THAT(ground_for_people(start, 0), AllOf(shades({1, 1}, 0.2), Not(shades({7, 1}, 0.4))));
    EXPECT_FALSE(test_segment(start, "rat-1", 0, {4, 1}, {1, 1}).way);
    EXPECT_EQ(test_segment(start, "snake-1", 0, {4, 1}, {1, 1}).way->by, "low");
    EXPECT_EQ(test_segment(start, "rat-1", 0, {4, 1}, {7, 1}).way->by, "high");
}

TEST(Reaching, StairsToAClosedCellarAreNoWayOutOfAClosedRoom) {
    const auto is_shut_in = [](const Scene& scene, Vec2 point) {
        const Simulation start = start_of(scene);
        const Spaces& spaces = start.world().spaces();
        return static_cast<bool>(spaces.without_way_out().at(static_cast<std::size_t>(spaces.at(0, point))));
    };
    Scene scene = over_a_cellar().wall("divider", {3.5, 0}, {3.5, 7});
    EXPECT_TRUE(is_shut_in(scene, {4.4, 6}));
    EXPECT_FALSE(is_shut_in(scene, {1, 1}));
    scene.on(1).walkway("second", "stairs", {0.55, 3.2}, {1, 3.4, 2.5});
    EXPECT_FALSE(is_shut_in(scene, {4.4, 6}));
}

TEST(Regions, JoinRoomsThroughAHoleOrUnderADoorForWhateverFits) {
    const auto are_joined = [](const Door& door, double radius, double headroom) {
        const Simulation start = start_of(Scene::room(8, 4).wall("divider", {4, 0}, {4, 4}).door(door));
        Regions regions(start.world(), {{radius, headroom, Physique::foot_for(radius)}});
        return regions.explore({1, 1, 0}).value() == regions.explore({7, 3, 0}).value();
    };
    const Door hole{.id = "hole", .wall = "divider", .offset = 1.37, .width = 0.08, .height = 0.06, .leaf = false};
    EXPECT_TRUE(are_joined(hole, 0.035, 0.0525));
    EXPECT_FALSE(are_joined(hole, 0.045, 0.0525));
    const Door shut{.id = "door", .wall = "divider", .offset = 2, .gap = 0.03, .open = false};
    EXPECT_TRUE(are_joined(shut, 0.017, 0.025));
    EXPECT_FALSE(are_joined(shut, 0.035, 0.0525));
}

TEST(Regions, HaveDistancesThatGoByTheStairs) {
    const Simulation start = start_of(over_a_cellar());
    const std::vector<Vec3> sources{{1, 1, -2.7}};
    Distances distances(start.world(), traveller_of(start.state(), "rat"), sources);
    EXPECT_NEAR(distances.to({1.2, 1, -2.7}).value(), 0.2, 1e-9);
    EXPECT_NEAR(distances.to({3, 6, -2.7}).value(), std::hypot(2, 5), 0.08 * std::hypot(2, 5));
    EXPECT_NEAR(distances.to({1, 1, 0}).value(), 12, 1.5);
    EXPECT_FALSE(Distances(start.world(), traveller_of(start.state(), "snake"), sources).to({1, 1, 0}));
}

}  // namespace
}  // namespace scurry::testing
