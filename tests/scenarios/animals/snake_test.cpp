#include <gmock/gmock.h>

#include "core/sim/crowd/crowd.h"
#include "tests/scenarios/scene.h"

namespace scurry::testing {
namespace {

using namespace std::chrono_literals;
using namespace ::testing;

double length_along(const std::vector<Vec2>& body) {
    double length = 0;
    for (std::size_t i = 1; i < body.size(); ++i) length += glm::distance(body[i - 1], body[i]);
    return length;
}

Scene dining_room() {
    Scene scene = Scene::room(4, 4).furniture("table", "table", {{2, 2}});
    for (int i = 0; i < 4; ++i)
        scene.furniture("chair-" + std::to_string(i), "chair",
                        {Vec2{2, 2} + direction_of(90.0 * i) * 0.8, 90.0 * i - 90});
    return scene;
}

TEST(Snake, KeepsItsLengthAndFollowsThePathOfItsHead) {
    for_each_variant(
        Scene::room(5, 5).snake({2.5, 2.5}), 30s,
        [](const Film& film) {
            std::vector<Vec2> head_path;
            for (const ActorView& snake : film.track("snake-1")) {
                ASSERT_EQ(snake.body.size(), 19U);
                EXPECT_NEAR(length_along(snake.body), 1.2, 0.06);
                EXPECT_LE(snake.speed, 0.4001);
                head_path.push_back(snake.pose.pos);
            }
            for (const Vec2 point : film.last("snake-1").body)
                EXPECT_LT(glm::distance(nearest_on_chain(head_path, point), point), 0.002);
            EXPECT_GT(film.share("snake-1", [](const ActorView& snake) { return snake.speed > 0.1499; }), 0.7);
        },
        3);
}

TEST(Snake, WeavesAboutItsCourse) {
    for_each_variant(Scene::room(8, 8).snake({2, 4}), 5s, [](const Film& film) {
        const std::vector<ActorView> track = film.track("snake-1");
        const auto [right, left] =
            std::ranges::minmax_element(track, {}, [](const ActorView& snake) { return snake.pose.pos.y; });
        EXPECT_THAT(left->pose.pos.y - 4, AllOf(Gt(0.02), Lt(0.1)));
        EXPECT_THAT(4 - right->pose.pos.y, AllOf(Gt(0.02), Lt(0.1)));
    });
}

TEST(Snake, StraightensForAGapOfTwiceItsWidth) {
    const Scene scene = Scene::room(6, 3)
                            .block("left", {3, 0.726}, {0.4, 1.452, 1})
                            .block("right", {3, 2.274}, {0.4, 1.452, 1})
                            .snake({1.5, 1.5});
    for_each_variant(scene, 16s, [](const Film& film) {
        EXPECT_LT(film.first("snake-1", [](const ActorView& snake) { return snake.pose.pos.x > 3.4; }), 16);
    });
}

TEST(Snake, ThreadsBetweenChairLegsAndSeldomBacks) {
    for_each_variant(
        dining_room().snake({0.4, 2}, 90), 240s,
        [](const Film& film) {
            EXPECT_GT(film.share("snake-1",
                                 [](const ActorView& snake) { return glm::distance(snake.pose.pos, {2, 2}) < 0.8; }),
                      0.04);
            EXPECT_LT(film.share("snake-1", in_state("reverse")), 0.02);
        },
        3);
}

TEST(Snake, CurvesAwayBeforeItTouchesAWall) {
    for_each_variant(Scene::room(4, 4).snake({3, 2}), 10s, [](const Film& film) {
        for (const ActorView& snake : film.track("snake-1")) EXPECT_LT(snake.pose.pos.x, 4 - 1.5 * snake.radius);
        EXPECT_GT(film.last("snake-1").travelled, 1);
    });
}

TEST(Snake, CurvesAwayFromPeopleBallsAndOtherSnakesWithoutTouching) {
    const Scene room = Scene::room(8, 8).snake({3, 4});
    for (const Scene& scene : {Scene{room}.person({4.2, 4}), Scene{room}.furniture("ball", "ball", {{4, 4}}),
                               Scene{room}.snake({3.8, 4.6}, 90).tune("snake.speed_min", 0.3)}) {
        for_each_variant(
            scene, 6s,
            [](const Film& film) {
                EXPECT_THAT(film.events_of(EventType::collision), IsEmpty());
                EXPECT_GT(film.last("snake-1").travelled, 0.8);
            },
            3);
    }
}

TEST(Snake, AgainstItsOwnBodyTheNormalRunsTowardItsTail) {
    int seen = 0;
    for_each_variant(
        Scene::room(0.6, 0.6).snake({0.3, 0.06}, 0, 2), 40s,
        [&seen](const Film& film) {
            for (const EventView& contact : film.events_of(EventType::collision)) {
                if (contact.with != "snake-1") continue;
                const std::vector<Vec2>& body = film.at(Seconds{seconds_in(contact.tick)}, "snake-1").body;
                const auto struck = std::ranges::min_element(body.begin() + 2, body.end() - 1, {}, [&](Vec2 point) {
                    return glm::distance(point, contact.pos);
                });
                EXPECT_GT(glm::dot(contact.normal, glm::normalize(struck[1] - struck[-1])), 0.5);
                ++seen;
            }
        },
        3);
    EXPECT_GT(seen, 0);
}

TEST(Snake, BacksOutOfADeadEndTailFirst) {
    const Scene scene = Scene::room(4, 3)
                            .block("left", {3, 0.725}, {2, 1.45, 1})
                            .block("right", {3, 2.275}, {2, 1.45, 1})
                            .snake({3.7, 1.5});
    for_each_variant(scene, 25s, [](const Film& film) {
        EXPECT_LT(film.first("snake-1", in_state("reverse")), 3);
        const double out_at = film.first("snake-1", [](const ActorView& snake) { return snake.pose.pos.x < 2; });
        EXPECT_LT(out_at, 15);
        EXPECT_NE(film.last("snake-1").state, "reverse");
    });
}

TEST(Snake, IsLaidCurledWhereItDoesNotFitStraight) {
    for_each_variant(Scene::room(3, 3).snake({0.4, 1.5}), 5s, [](const Film& film) {
        EXPECT_THAT(film.warnings, IsEmpty());
        EXPECT_NEAR(glm::distance(film.at(0s, "snake-1").pose.pos, {0.4, 1.5}), 0, 1e-9);
        for (const Vec2 point : film.at(0s, "snake-1").body) EXPECT_GE(point.x, 0.024);
    });
}

}  // namespace
}  // namespace scurry::testing
