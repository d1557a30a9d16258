#include <gmock/gmock.h>

#include <set>

#include "tests/scenarios/scene.h"

namespace scurry::testing {
namespace {

using namespace std::chrono_literals;
using namespace ::testing;

TEST(People, FollowAScriptAtItsSpeedAndStandStillAtTheEnd) {
    const Scene scene = Scene::room(6, 6).wanderer({1, 1}).at(0s, Walk{"person-1", {{4, 1}, {4, 4}}, 1.5});
    for_each_variant(
        scene, 15s,
        [](const Film& film) {
            EXPECT_NEAR(glm::distance(film.at(1s, "person-1").pose.pos, {2.5, 1}), 0, 1e-6);
            EXPECT_NEAR(glm::distance(film.at(3s, "person-1").pose.pos, {4, 2.5}), 0, 1e-6);
            EXPECT_NEAR(glm::distance(film.last("person-1").pose.pos, {4, 4}), 0, 1e-6);
            EXPECT_EQ(film.last("person-1").speed, 0);
        },
        2);
}

TEST(People, WanderFromRoomToRoomRoundTheFurniture) {
    const Scene scene = two_rooms().block("island", {6, 2}, {1, 1, 1}).wanderer({1, 1});
    for_each_variant(
        scene, 90s,
        [](const Film& film) {
            std::set<bool> sides;
            for (const ActorView& person : film.track("person-1")) {
                const Vec2 pos = person.pose.pos;
                sides.insert(pos.x > 4);
                ASSERT_FALSE(Bounds::around({6, 2}, 0.6).contains(pos));
                ASSERT_TRUE(std::abs(pos.x - 4) > 0.15 || std::abs(pos.y - 2) < 0.4);
            }
            EXPECT_EQ(sides.size(), 2U);
            EXPECT_GT(film.last("person-1").travelled, 25);
        },
        3);
}

TEST(People, FindAnotherWayWhenFurnitureIsMoved) {
    const Scene scene =
        two_rooms().block("wardrobe", {7, 3}, {0.6, 1.6, 2}).wanderer({1, 1}).at(1.2s, Move{"wardrobe", Vec2{4.4, 2}});
    for_each_variant(
        scene, 60s,
        [](const Film& film) {
            for (const ActorView& person : film.track("person-1")) ASSERT_LT(person.pose.pos.x, 4);
            EXPECT_GT(film.last("person-1").travelled, 8);
        },
        3);
}

TEST(People, CrossTheSquaresOfTheNavigationMesh) {
    for_each_variant(
        Scene::room(30, 3).wanderer({9, 1.5}), 120s,
        [](const Film& film) {
            const std::vector<ActorView> track = film.track("person-1");
            const auto [west, east] =
                std::ranges::minmax_element(track, {}, [](const ActorView& person) { return person.pose.pos.x; });
            EXPECT_GT(east->pose.pos.x - west->pose.pos.x, 10);
        },
        2);
}

}  // namespace
}  // namespace scurry::testing
