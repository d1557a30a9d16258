#include <gmock/gmock.h>

#include <ranges>
#include "core/sim/crowd/crowd.h"

#include "core/sim/run/state.h"
#include "core/species/loaded.h"
#include "core/species/rat/rat.h"
#include "tests/scenarios/scene.h"

// Where steering is known to fail. Every film is also checked for anomalies, overlaps and jumps.
namespace scurry::testing {
namespace {

using namespace std::chrono_literals;
using namespace ::testing;

/// The longest that it stays within 10 cm of one spot without being hidden.
double longest_freeze(const Film& film, std::string_view id) {
    Tick longest = 0;
    Tick ticks = 0;
    Vec2 anchor{kInfinity};
    for (const ActorView& animal : film.track(id)) {
        if (animal.state == "hidden" || glm::distance(anchor, animal.pose.pos) > 0.1) {
            anchor = animal.pose.pos;
            ticks = 0;
        }
        longest = std::max(longest, ticks += film.every);
    }
    return seconds_in(longest);
}

auto east_of(double x) {
    return [x](const ActorView& animal) { return animal.pose.pos.x > x; };
}

/// A room of 4 x 2 m, with a wall across it at x = 2 that has a slit in its middle.
Scene slit_room(double width) {
    const double side = 1 - width / 2;
    return Scene::room(4, 2)
        .block("south-side", {2, side / 2}, {0.1, side, 2})
        .block("north-side", {2, 2 - side / 2}, {0.1, side, 2});
}

TEST(HardCases, ARatDrivenIntoACornerGetsPastItsPursuer) {
    const Scene scene = Scene::room(5, 5).rat({1, 1}, 225).person({2.2, 2.2}).at(0s, Walk{"person-1", {{0.3, 0.3}}});
    for_each_variant(scene, 6s, [](const Film& film) {
        EXPECT_GT(glm::length(film.at(4s).pose.pos), 1.5);
        EXPECT_LT(longest_freeze(film, "rat-1"), 1);
    });
}

TEST(HardCases, ARatDrivenIntoAClosetLeavesWhenItsPursuerFollows) {
    const Scene scene = Scene::room(5, 4)
                            .wall("left", {2, 2.9}, {2, 4.1})
                            .wall("right", {2.8, 2.9}, {2.8, 4.1})
                            .rat({2.4, 3.2}, 90)
                            .person({2.4, 1.8})
                            .at(0s, Walk{"person-1", {{2.4, 3.7}}});
    for_each_variant(scene, 6s, [](const Film& film) {
        EXPECT_LT(film.first("rat-1", [](const ActorView& rat) { return rat.pose.pos.y < 2.7; }), 3.5);
        EXPECT_LT(longest_freeze(film, "rat-1"), 1.5);
    });
}

TEST(HardCases, ARatDrivenToTheEndOfACorridorDashesBack) {
    for (const double width : {0.7, 1.2}) {
        const Scene scene = Scene::room(9, width)
                                .rat({2.5, width / 2}, 180)
                                .person({4, width / 2})
                                .at(0s, Walk{"person-1", {{0.3, width / 2}}});
        for_each_variant(scene, 6s, [](const Film& film) {
            EXPECT_GT(film.last().pose.pos.x, 2);
            EXPECT_LT(longest_freeze(film, "rat-1"), 1);
        });
    }
}

TEST(HardCases, ARatBetweenTwoPeopleWhoCloseInGetsOut) {
    const Scene scene = Scene::room(12, 1)
                            .rat({6, 0.5}, 90)
                            .person({3.5, 0.5})
                            .person({8.5, 0.5})
                            .at(0s, Walk{"person-1", {{5.7, 0.5}}, 0.8})
                            .at(0s, Walk{"person-2", {{6.3, 0.5}}, 0.8});
    for_each_variant(scene, 7s, [](const Film& film) {
        EXPECT_GT(std::abs(film.last().pose.pos.x - 6), 1.5);
        EXPECT_LT(longest_freeze(film, "rat-1"), 1);
    });
}

TEST(HardCases, ARatStaysUnderCoverThatIsTurned) {
    for (const double seconds : {0, 2}) {
        const Scene scene = Scene::room(6, 6)
                                .rat({3, 3})
                                .person({3, 1})
                                .cover("bench", {3, 4.5}, 0.15, {1.8, 0.4})
                                .at(0s, MakeSound{{3, 1}, 1})
                                .at(2.5s, Move{"bench", std::nullopt, 90, seconds});
        for_each_variant(scene, 7s, [](const Film& film) {
            EXPECT_EQ(film.last().cover, "bench");
            EXPECT_NEAR(film.last().pose.pos.x, 3, 0.2);
        });
    }
}

TEST(HardCases, OfTenRatsOneTakesTheOnlySpotAndTheRestKeepMoving) {
    const Scene scene = Scene::room(4, 4).person({2, 2}).cover("stool", {3, 3}, 0.2, {0.26, 0.26}).population(10, 0);
    for_each_variant(
        scene, 10s,
        [](const Film& film) {
            const auto has_one_hidden = [](const auto& frame) {
                return std::ranges::count(frame, "stool", &ActorView::cover) == 1;
            };
            EXPECT_GT(std::ranges::count_if(film.frames, has_one_hidden), std::ssize(film.frames) * 2 / 3);
            for (int i = 1; i <= 10; ++i) EXPECT_LT(longest_freeze(film, "rat-" + std::to_string(i)), 3) << i;
        },
        3);
}

TEST(HardCases, TwentyFourRatsGetThroughOneGapOfThirtyCentimetres) {
    Scene scene = Scene::room(9, 3)
                      .wall("divider", {3, -0.1}, {3, 3.1})
                      .door({.id = "gap", .wall = "divider", .offset = 1.6, .width = 0.3, .leaf = false})
                      .person({0.3, 1.5});
    for (int column = 0; column < 4; ++column) {
        for (int row = 0; row < 6; ++row) scene.rat({1.2 + 0.4 * column, 0.4 + 0.44 * row});
    }
    for_each_time_lapse(scene, 20s, [](const Film& film) {
        for (int i = 1; i <= 24; ++i) EXPECT_LT(film.first("rat-" + std::to_string(i), east_of(3.1)), 20) << i;
    });
}

TEST(HardCases, TwoOfAnyKindsOnOnePointComeApartWithinASecond) {
    const std::array<std::string, 3> kinds{"rat", "snake", "spider"};
    for (const std::string& one : kinds) {
        for (const std::string& other : kinds) {
            SCOPED_TRACE(::testing::Message{} << one << " and " << other);
            const Scene scene =
                Scene::room(4, 4).actor({.kind = one, .pose = {{2, 2}}}).actor({.kind = other, .pose = {{2, 2}}});
            // The detectors report an overlap that lasts more than a second.
            for_each_time_lapse(scene, 8s, [](const Film& film) {
                for (const ActorView& animal : film.frames.back()) EXPECT_GT(animal.travelled, 0.3);
            });
        }
    }
}

TEST(HardCases, EveryKindGetsOutOfAWedgeOfTenDegrees) {
    const Scene wedge = Scene::room(6, 1.2).wall("slant", {0, 0.05}, {6.1, 1.125});
    for (const Scene& scene : {Scene{wedge}.rat({0.6, 0.05}, 180), Scene{wedge}.snake({0.6, 0.05}, 180),
                               Scene{wedge}.spider({0.6, 0.05}, 180)}) {
        for_each_time_lapse(scene, 60s, [](const Film& film) {
            EXPECT_LT(film.first(film.frames[0][0].id, east_of(1.3)), 60) << film.frames[0][0].id;
        });
    }
}

TEST(HardCases, ARatTakesAGapAHairWiderThanItselfAndNeverOneAHairNarrower) {
    const auto chased_at = [](double width) {
        return slit_room(width).rat({1.5, 1}).person({0.5, 1}).cover("bed", {3, 1}, 0.1).at(0s, MakeSound{{0.5, 1}, 1});
    };
    for_each_variant(chased_at(0.075), 4s, [](const Film& film) { EXPECT_EQ(film.last().cover, "bed"); });
    for_each_variant(chased_at(0.066), 15s, [](const Film& film) {
        EXPECT_EQ(film.first("rat-1", east_of(2)), kInfinity);
        EXPECT_LT(longest_freeze(film, "rat-1"), 1);
    });
}

TEST(HardCases, ASnakeNeitherSticksInAGapAHairWiderThanItselfNorEntersOneAHairNarrower) {
    for_each_time_lapse(slit_room(0.052).snake({1.9, 1}), 40s,
                        [](const Film& film) { EXPECT_GT(film.last("snake-1").travelled, 6); });
    for_each_time_lapse(slit_room(0.044).snake({1.9, 1}), 40s, [](const Film& film) {
        EXPECT_EQ(film.first("snake-1", east_of(2)), kInfinity);
        EXPECT_GT(film.last("snake-1").travelled, 6);
    });
}

TEST(HardCases, AFastRatNeverCrossesAWallOfTwoCentimetres) {
    const Scene scene = Scene::room(6, 2)
                            .wall("sheet", {3, -0.1}, {3, 2.1}, 0.02)
                            .cover("bed", {3.6, 1}, 0.1)
                            .rat({1.5, 1})
                            .person({0.5, 1})
                            .tune("rat.flee.speed_min", 4)
                            .tune("rat.flee.speed_max", 4)
                            .tune("rat.acceleration", 200)
                            .at(2s, Walk{"person-1", {{2.7, 0.3}, {2.7, 1.7}, {1, 1}, {2.7, 1}}, 2});
    for_each_variant(scene, 10s, [](const Film& film) {
        EXPECT_LT(film.first("rat-1", [](const ActorView& rat) { return rat.speed > 3.9; }), 10);
        for (const ActorView& rat : film.track()) {
            for (const Vec2 point : rat.body) ASSERT_LT(point.x, 3);
        }
    });
}

TEST(HardCases, ASnakeThatAnotherWindsIntoASpiralGetsOutWithoutCrossing) {
    // The long one starts curled round the short one, which has only the middle of the coil to turn in.
    const Scene scene = Scene::room(0.7, 0.7).snake({0.3, 0.06}, 0, 1.5).snake({0.35, 0.3}, 0, 0.75);
    for_each_time_lapse(scene, 60s, [](const Film& film) {
        EXPECT_THAT(film.warnings, IsEmpty());
        for (const ActorView& snake : film.frames.back()) EXPECT_GT(snake.travelled, 3) << snake.id;
    });
}

TEST(HardCases, EightSnakesShareASmallRoomForFiveMinutes) {
    for_each_time_lapse(
        Scene::room(3.5, 3.5).population(0, 8), 300s,
        [](const Film& film) {
            ASSERT_EQ(film.frames.back().size(), 8U);
            for (const ActorView& snake : film.frames.back()) EXPECT_GT(snake.travelled, 45);
        },
        2);
}

TEST(HardCases, ARatRunsAlongsideASnakeWellInsideItsBoundingSphere) {
    const Scene scene = Scene::room(8, 0.3)
                            .snake({3, 0.08}, 0, 1.5)
                            .rat({1.2, 0.24})
                            .cover("bed", {4.5, 0.24}, 0.1, {0.4, 0.3})
                            .tune("snake.weave.amplitude", 0)
                            .tune("rat.sight.animal_range", 0)
                            .at(0s, MakeSound{{0.5, 0.24}, 1});
    for_each_variant(scene, 3s, [](const Film& film) {
        const double level_at = film.first("rat-1", east_of(2.5));
        ASSERT_LT(level_at, 1.2);
        const ActorView& rat = film.at(Seconds{level_at});
        EXPECT_GT(rat.speed, 1.4);
        EXPECT_LT(
            glm::distance(nearest_on_chain(film.at(Seconds{level_at}, "snake-1").body, rat.pose.pos), rat.pose.pos),
            0.2);
    });
}

TEST(HardCases, RatsThatPanicInACrowdDoNotPirouette) {
    const Scene scene = Scene::room(2, 1.2).person({0.3, 0.6}).population(16, 0);
    for_each_time_lapse(scene, 30s, [](const Film& film) { EXPECT_EQ(film.frames.back().size(), 17U); }, 2);
}

TEST(HardCases, RatsInACrowdDoNotSinkIntoEachOtherEndToEnd) {
    for_each_variant(
        Scene::room(1.5, 1.5).population(8, 0).at(3s, MakeSound{{0, 0}, 1}), 10s,
        [](const Film& film) {
            double nearest = kInfinity;
            for (const auto& rats : film.frames) {
                for (const ActorView& rat : rats) {
                    for (const ActorView& other : rats) {
                        if (&rat == &other || glm::distance(rat.pose.pos, other.pose.pos) > 0.3) continue;
                        for (const Vec2 tip : {rat.body.front(), rat.body.back()})
                            nearest = std::min(nearest, glm::distance(tip, other.pose.pos));
                    }
                }
            }
            EXPECT_GT(nearest, 0.03);
        },
        3);
}

TEST(HardCases, ARatShufflesAfterCoverThatIsNudgedAndKeepsFacingTheThreat) {
    Scene scene = Scene::room(6, 6).cover("stool", {3, 4}, 0.1, {0.35, 0.35}).rat({3, 3.5}).person({3, 1.5});
    for (int i = 0; i < 4; ++i) scene.at(Seconds{3 + i}, Move{"stool", Vec2{3, i % 2 == 0 ? 4.05 : 4}});
    for_each_variant(scene, 7s, [](const Film& film) {
        const Pose hidden = film.at(2.9s).pose;
        EXPECT_GT(glm::distance(film.at(3.9s).pose.pos, hidden.pos), 0.02);
        for (const ActorView& rat : film.track() | std::views::drop(180))
            ASSERT_LT(std::abs(wrap_degrees(rat.pose.yaw - hidden.yaw)), 45);
    });
}

TEST(HardCases, ASnakeFeelsAThinLegThatIsPutDownBetweenTwoOfItsNodes) {
    const Vec2 beside_a_link{3 - 10.5 * 1.5 / 36, 3.0215};
    const Scene scene = Scene::room(6, 6)
                            .snake({3, 3}, 0, 1.5)
                            .block("leg", {5, 5}, {0.002, 0.002, 0.5})
                            .at(0s, Move{"leg", beside_a_link});
    for_each_variant(scene, 0.05s, [](const Film& film) {
        EXPECT_THAT(film.events_of(EventType::collision), Contains(Field(&EventView::with, "leg")));
    });
}

TEST(HardCases, ARatThatHesitatesDoesNotMissWhatIsMovedIntoItsWay) {
    const Scene scene = Scene::room(6, 6).block("crate", {3, 5}, {0.3, 0.3, 0.3}).rat({2, 3});
    State state = Simulation(scene.shared(), loaded_species()).state();
    auto& rat = static_cast<Rat&>(state.herds[0].agent(0));
    rat.segment = {.remaining = 2, .speed = 1};
    rat.waits_until = 10;
    Simulation simulation(state);
    const Input move = Action{Move{"crate", Vec2{3.3, 3}}};
    simulation.step({&move, 1});
    while (simulation.tick() < 200) simulation.step();
    EXPECT_TRUE(simulation.anomalies().empty());
}

}  // namespace
}  // namespace scurry::testing
