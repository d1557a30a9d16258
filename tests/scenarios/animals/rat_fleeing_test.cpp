#include <gmock/gmock.h>

#include "tests/scenarios/scene.h"

namespace scurry::testing {
namespace {

using namespace std::chrono_literals;
using namespace ::testing;

TEST(RatFleeing, RunsFromTheThreatAtFullSpeed) {
    for_each_variant(Scene::room(12, 12).rat({5, 6}, 180).person({3.5, 6}), 2.5s, [](const Film& film) {
        EXPECT_EQ(film.at(1.2s).state, "flee");
        EXPECT_THAT(film.at(1.2s).speed, AllOf(Ge(1.5), Le(2.0)));
        EXPECT_GT(glm::distance(film.last().pose.pos, {3.5, 6}), 4);
    });
}

TEST(RatFleeing, HidesAsSoonAsCoverShows) {
    const Scene scene =
        Scene::room(14, 2).rat({2, 1}).person({1, 1}).cover("bench", {10, 1}, 0.2).at(0s, MakeSound{{1, 1}, 1});
    for_each_variant(scene, 6.5s, [](const Film& film) {
        EXPECT_EQ(film.at(0.2s).state, "flee");
        const ActorView& turning_point = film.at(Seconds{std::min(6.0, film.first("rat-1", in_state("seek_cover")))});
        EXPECT_LT(turning_point.pose.pos.x, 4.4);
        EXPECT_EQ(film.last().cover, "bench");
    });
}

TEST(RatFleeing, IsHerdedThroughTheDoorAwayFromItsPursuer) {
    for (const double side : {-1, 1}) {
        Scene scene =
            Scene::room(14, 4).rat({7, 2}, 90).person({7 - 1.5 * side, 2}).at(0s, Walk{"person-1", {{7 + side, 2}}});
        for (const double x : {4, 10}) {
            const std::string wall = "at-" + std::to_string(x);
            scene.wall(wall, {x, -0.1}, {x, 4.1}).door({.id = "door-" + wall, .wall = wall, .offset = 1});
        }
        for_each_variant(scene, 4s, [side](const Film& film) { EXPECT_GT((film.last().pose.pos.x - 7) * side, 3); });
    }
}

TEST(RatFleeing, DashesOutOfACornerAlongAWall) {
    const Scene scene = Scene::room(5, 5).rat({0.2, 0.2}).person({1, 1}).at(0s, MakeSound{{1, 1}, 1});
    for_each_variant(scene, 3s, [](const Film& film) {
        EXPECT_LT(film.first("rat-1", in_state("cornered")), 0.5);
        const double out_at =
            film.first("rat-1", [](const ActorView& rat) { return rat.pose.pos.x + rat.pose.pos.y > 2.5; });
        ASSERT_LT(out_at, 3);
        const Vec2 pos = film.at(Seconds{out_at}).pose.pos;
        EXPECT_LT(std::min(pos.x, pos.y), 0.3);
    });
}

TEST(RatFleeing, SlipsPastSomeoneWhoBlocksACorridor) {
    const Scene scene = Scene::room(8, 0.9).rat({0.3, 0.45}).person({1.2, 0.45});
    for_each_variant(scene, 3s, [](const Film& film) { EXPECT_GT(film.last().pose.pos.x, 1.6); });
}

TEST(RatFleeing, NeverFreezesBetweenTwoPeople) {
    const Scene scene = Scene::room(5, 1.2).rat({2.5, 0.6}).person({1.5, 0.6}).person({3.5, 0.6});
    for_each_variant(scene, 20s, [](const Film& film) {
        for (int second = 1; second < 20; ++second)
            EXPECT_GT(film.at(Seconds{second + 1}).travelled - film.at(Seconds{second}).travelled, 0.3);
    });
}

}  // namespace
}  // namespace scurry::testing
