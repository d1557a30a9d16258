#include <gmock/gmock.h>

#include "tests/scenarios/scene.h"

namespace scurry::testing {
namespace {

using namespace std::chrono_literals;
using namespace ::testing;

TEST(Pinned, ASnakeWithAPostAgainstEachEndSwaysItsWayFree) {
    const Scene scene = Scene::room(6, 6)
                            .snake({3.6, 3}, 0, 1.2)
                            .block("ahead", {3.675, 3}, {0.1, 0.2, 1})
                            .block("behind", {2.29, 3}, {0.1, 0.2, 1});
    for_each_variant(scene, 16s, [](const Film& film) {
        const auto is_away = [](const ActorView& snake) { return glm::distance(snake.pose.pos, Vec2{3.6, 3}) > 0.5; };
        EXPECT_THAT(film.first("snake-1", is_away), AllOf(Gt(1), Lt(10)));
    });
}

TEST(Pinned, ACoiledSnakeWhoseHeadIsShutIntoACornerSwingsItsCoilClear) {
    const Scene scene = Scene::room(4, 3)
                            .block("panel", {1, 2.71}, {0.016, 0.5, 0.4})
                            .actor({.kind = "snake", .pose = {{1.507, 2.855}, 230}, .length = 1.41, .coiled = true})
                            .at(1s, Move{"panel", Vec2{1.503, 2.71}, {}, 1.1});
    for_each_variant(scene, 30s, [](const Film& film) {
        const auto is_away = [](const ActorView& snake) { return glm::distance(snake.pose.pos, Vec2{1.6, 2.9}) > 0.7; };
        EXPECT_LT(film.first("snake-1", is_away), 30);
    });
}

TEST(Pinned, WhoeverIsPushedOnALedgeThatHasNoRoomFallsOffIt) {
    for (const std::string kind : {"rat", "spider"}) {
        const Scene scene =
            Scene::room(4, 4)
                .walkway("ledge", "platform", {2, 2}, {0.2, 0.2, 0.5})
                .object({.id = "tray", .pose = {{1, 2}}, .parts = Parts{{{-0.3, -0.3, 0.51}, {0.3, 0.3, 0.8}}}})
                .actor({.kind = kind, .pose = {{2, 2}}, .z = 0.5, .stay = true})
                .at(0.5s, Move{"tray", Vec2{2, 2}, {}, 1});
        for_each_variant(scene, 4s, [&kind](const Film& film) {
            EXPECT_EQ(film.at(0.5s, kind + "-1").z, 0.5);
            EXPECT_LT(film.first(kind + "-1", [](const ActorView& animal) { return animal.z == 0; }), 3);
        });
    }
}

TEST(Pinned, ASnakeShowsThatItWrigglesOrDartsAndThenGlidesOn) {
    const Scene room = Scene::room(6, 6).snake({3.6, 3}, 0, 1.2);
    const Scene pinned =
        Scene{room}.block("ahead", {3.675, 3}, {0.1, 0.2, 1}).block("behind", {2.29, 3}, {0.1, 0.2, 1});
    const Scene covered = Scene{room}.block("crate", {5, 5}, Vec3{0.4}).at(0.1s, Move{"crate", Vec2{3, 3}});
    for (const auto& [scene, state] : {std::pair{pinned, "wriggle"}, std::pair{covered, "dart"}}) {
        for_each_variant(scene, 5s, [trying = state](const Film& film) {
            const double began = film.first("snake-1", in_state(trying));
            ASSERT_LT(began, 1) << trying;
            EXPECT_LT(film.first("snake-1", in_state("glide"), Seconds{began}), 5) << trying;
        });
    }
}

TEST(Pinned, ASnakeKeepsMovingInAPenOfAnyWidth) {
    for (const double width : {0.06, 0.1, 0.16, 0.25, 0.4}) {
        SCOPED_TRACE(width);
        for_each_time_lapse(
            Scene::room(1.6, width).snake({1.4, width / 2}), 60s,
            [](const Film& film) { EXPECT_GT(film.last("snake-1").travelled, 6); }, 3);
    }
}

TEST(Pinned, ASnakeBacksOutOfADeadEndThatIsLongerThanOnePlan) {
    const Scene scene = Scene::room(8, 2)
                            .block("left", {5, 0.48}, {6, 0.96, 1})
                            .block("right", {5, 1.52}, {6, 0.96, 1})
                            .snake({7.8, 1}, 0, 0.75);
    for_each_time_lapse(scene, 25s, [](const Film& film) {
        EXPECT_LT(film.first("snake-1", [](const ActorView& snake) { return snake.pose.pos.x < 2; }), 25);
    });
}

TEST(Pinned, ASnakeThatACrateShutsIntoACornerGetsOutFromUnderIt) {
    for (const double yaw : {0, 90, 200, 290}) {
        const Scene scene = Scene::room(3, 3)
                                .block("counter", {1.1, 0.3}, {0.8, 0.6, 0.9})
                                .block("crate", {0.33, 1.4}, {0.64, 0.8, 0.9})
                                .snake({0.35, 0.3}, yaw, 1.2)
                                .at(0.5s, Move{"crate", Vec2{0.33, 0.6}, {}, 0.3});
        for_each_variant(scene, 4s, [](const Film& film) {
            EXPECT_THAT(film.events_of(EventType::collision), Contains(Field(&EventView::with, "crate")));
        });
    }
}

TEST(Pinned, ASnakeUnderACrateDartsBetweenTheFeetOfSomeoneWhoBlocksItsOnlyWayOut) {
    const Scene scene = Scene::room(5, 3)
                            .wall("left", {0, 1.81}, {2, 1.81})
                            .wall("right", {0, 1.19}, {2, 1.19})
                            .block("crate", {4, 0.5}, {1.2, 0.52, 0.5})
                            .snake({1.25, 1.5})
                            .person({1.55, 1.5})
                            .at(0s, Move{"crate", Vec2{0.6, 1.5}});
    for_each_variant(scene, 3s, [](const Film& film) {
        for (const Vec2 point : film.at(1s, "snake-1").body) EXPECT_GT(point.x, 1.2);
    });
}

TEST(Pinned, AHiddenRatDoesNotWindItselfUpAfterSomeoneWhoCirclesIt) {
    Walk laps{.id = "person-1", .speed = 2.2};
    for (int i = 0; i < 12 * 8; ++i) laps.path.push_back(Vec2{3, 3} + direction_of(30.0 * i) * 1.1);
    const Scene scene =
        Scene::room(6, 6).cover("stool", {3, 3}, 0.1, {0.5, 0.5}).rat({3, 3}).person({4.1, 3}).at(1s, laps);
    for_each_time_lapse(scene, 24s, [](const Film& film) { EXPECT_GT(film.share("rat-1", in_state("hidden")), 0.8); });
}

TEST(Pinned, TwoPeopleOnOneSpotBothBackOffFromASnake) {
    const Scene scene = Scene::room(3.5, 0.65)
                            .block("left", {2.45, 0.14}, {2.1, 0.28, 0.1})
                            .block("right", {2.45, 0.51}, {2.1, 0.28, 0.1})
                            .block("end", {3.2, 0.325}, {0.5, 0.09, 0.1})
                            .wanderer({1.05, 0.325})
                            .wanderer({1.06, 0.325})
                            .snake({1.37, 0.325}, 180, 1.5)
                            .tune("snake.speed_min", 0.02)
                            .tune("snake.speed_max", 0.02);
    for_each_variant(scene, 14s, [](const Film& film) {
        for (const char* id : {"person-1", "person-2"})
            EXPECT_LT(film.first(id, [](const ActorView& person) { return person.pose.pos.x < 0.95; }), 14) << id;
    });
}

}  // namespace
}  // namespace scurry::testing
