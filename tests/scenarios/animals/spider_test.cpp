#include <gmock/gmock.h>

#include "core/species/loaded.h"
#include "tests/scenarios/scene.h"

namespace scurry::testing {
namespace {

using namespace std::chrono_literals;
using namespace ::testing;

bool is_aloft(const ActorView& spider) {
    return spider.z > 0.3;
}

Scene keen_climber(Scene scene) {
    return scene.tune("spider.climb.chance", 1).tune("spider.rest_chance", 0);
}

TEST(Spider, RunsInBurstsOnTheFloor) {
    for_each_variant(
        Scene::room(5, 5).spider({2.5, 2.5}).tune("spider.climb.chance", 0), 30s,
        [](const Film& film) {
            EXPECT_THAT(film.share("spider-1", in_state("rest")), AllOf(Gt(0.1), Lt(0.6)));
            EXPECT_GT(film.last("spider-1").travelled, 3);
            for (const ActorView& spider : film.track("spider-1")) {
                ASSERT_EQ(spider.z, 0);
                ASSERT_LE(spider.speed, 0.4501);
            }
        },
        3);
}

TEST(Spider, ClimbsAWallWithItsBackToTheRoomAndComesDownAgain) {
    for_each_variant(keen_climber(Scene::room(3, 3).spider({2.5, 1.5})), 45s, [](const Film& film) {
        const double up_at = film.first("spider-1", is_aloft);
        ASSERT_LT(up_at, 15);
        const ActorView& spider = film.at(Seconds{up_at}, "spider-1");
        EXPECT_EQ(spider.state, "climb");
        EXPECT_NEAR(spider.up.z, 0, 0.05);
        EXPECT_LT(glm::dot(Vec2{spider.up}, spider.pose.pos - 1.5), -1);
        EXPECT_NEAR(glm::dot(spider.up, spider.forward), 0, 1e-6);
        EXPECT_LT(film.first("spider-1", in_state("walk"), Seconds{up_at}), 45);
        for (const ActorView& later : film.track("spider-1")) ASSERT_LT(later.z, 1.9);
    });
}

TEST(Spider, ClimbsOntoFurniture) {
    const Scene scene = keen_climber(Scene::room(6, 6).block("chest", {3, 3}, {1, 1, 0.4}).spider({2.2, 3}));
    for_each_variant(Scene{scene}.tune("spider.run_min", 0.9), 10s, [](const Film& film) {
        const auto is_on_top = [](const ActorView& spider) {
            return std::abs(spider.z - 0.4) < 1e-6 && spider.up.z > 0.99;
        };
        EXPECT_LT(film.first("spider-1", is_on_top), 10);
    });
}

TEST(Spider, ItsBodyRoundsEveryCornerSmoothly) {
    const Scene scene = keen_climber(Scene::room(2, 2).furniture("chair", "chair", {{1, 1}}).spider({0.3, 1}));
    for_each_variant(
        scene, 40s,
        [](const Film& film) {
            const std::vector<ActorView> track = film.track("spider-1");
            for (std::size_t i = 1; i < track.size(); ++i) {
                ASSERT_GT(glm::dot(track[i].up, track[i - 1].up), 0.85) << i;
                ASSERT_GT(glm::dot(track[i].forward, track[i - 1].forward), 0.8) << i;
                ASSERT_LT(
                    glm::distance(Vec3{track[i].pose.pos, track[i].z}, Vec3{track[i - 1].pose.pos, track[i - 1].z}),
                    0.04)
                    << i;
            }
        },
        3);
}

TEST(Spider, DropsWhenWhatItHoldsIsTakenAway) {
    const Scene scene = keen_climber(Scene::room(8, 8).block("chest", {4, 4}, {1, 1, 1.5}).spider({3.3, 4}))
                            .tune("spider.climb.slant", 0)
                            .at(7s, Remove{"chest"});
    for_each_variant(scene, 9s, [](const Film& film) {
        EXPECT_TRUE(is_aloft(film.at(7s, "spider-1")));
        EXPECT_EQ(film.at(7.1s, "spider-1").state, "drop");
        EXPECT_EQ(film.at(8.2s, "spider-1").z, 0);
    });
}

TEST(Spider, WalksOutFromUnderALintelThatJustClearsItsBack) {
    const Scene scene = Scene::room(4, 4)
                            .wall("divider", {2, 0}, {2, 4}, 0.3)
                            .door({.id = "hole", .wall = "divider", .offset = 2, .height = 0.06, .leaf = false})
                            .actor({.kind = "spider", .pose = {{2, 2}}, .length = 0.12});
    for_each_variant(scene, 16s, [](const Film& film) {
        EXPECT_LT(film.first("spider-1", [](const ActorView& spider) { return std::abs(spider.pose.pos.x - 2) > 0.2; }),
                  8);
    });
}

TEST(Spider, DoesNotGoRoundAndRoundAtTheTopOfAPost) {
    const Scene scene = keen_climber(Scene::room(8, 8).block("post", {4, 4}, {0.03, 0.03, 2.4}).spider({3.7, 4}));
    for_each_time_lapse(Scene{scene}
                            .tune("spider.climb.time_min", 60)
                            .tune("spider.climb.time_max", 60)
                            .tune("spider.patience", 7)
                            .tune("spider.speed_min", 0.45)
                            .tune("spider.run_min", 2)
                            .tune("spider.run_max", 2),
                        40s, [](const Film& film) {
                            const double up_at =
                                film.first("spider-1", [](const ActorView& spider) { return spider.z > 1.4; });
                            ASSERT_LT(up_at, 20);
                            const auto drop = std::ranges::find(film.events, "drop", &EventView::state);
                            ASSERT_NE(drop, film.events.end());
                            EXPECT_LT(seconds_in(drop->tick), up_at + 4.5);
                        });
}

TEST(Spider, NeverClimbsOverALowOuterWallOrOutOfAnOpenDoor) {
    Level level =
        keen_climber(
            Scene::room(2, 2).door({.id = "front", .wall = "south", .offset = 1.1}).spider({1, 1}).spider({1.5, 1}, 90))
            .level();
    for (Wall& wall : level.floors[0].walls) wall.height = 0.5;
    Simulation simulation(std::make_shared<const Level>(level), loaded_species());
    while (simulation.tick() < 7200) simulation.step();
    for (const ActorView& spider : simulation.actors())
        EXPECT_TRUE(Bounds::around({1, 1}, 1.2).contains(spider.pose.pos));
    EXPECT_THAT(simulation.anomalies(), IsEmpty());
}

}  // namespace
}  // namespace scurry::testing
