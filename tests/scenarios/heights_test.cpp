#include <gmock/gmock.h>

#include <utility>

#include "core/level/lookup.h"
#include "core/sim/run/state.h"
#include "core/species/loaded.h"
#include "tests/scenarios/scene.h"

namespace scurry::testing {
namespace {

using namespace std::chrono_literals;
using ::testing::AllOf;
using ::testing::DoubleNear;
using ::testing::Gt;
using ::testing::Lt;

std::function<bool(const ActorView&)> at_height(double z) {
    return [z](const ActorView& view) { return std::abs(view.z - z) < 1e-9; };
}
std::function<bool(const ActorView&)> on_floor(std::size_t floor) {
    return [floor](const ActorView& view) { return view.floor == floor; };
}
std::function<bool(const ActorView&)> past_x(double x) {
    return [x](const ActorView& view) { return view.pose.pos.x > x; };
}
std::function<bool(const ActorView&)> inside_of(const Bounds& area) {
    return [area](const ActorView& view) { return area.contains(view.pose.pos); };
}

constexpr Bounds kWell{{4, 1.55}, {4.9, 4.85}};

TEST(Steps, OfFiveCentimetresStopNobody) {
    Scene scene = two_rooms().block("sill", {4, 2}, {0.14, 0.9, 0.05}).tune("rat.explore.room_time", 2);
    for_each_time_lapse(Scene(scene).rat({1, 1}), 40s,
                        [](const Film& film) { EXPECT_LT(film.first("rat-1", past_x(4.2)), 40); });
    for_each_time_lapse(Scene(scene).wanderer({1, 1}), 90s,
                        [](const Film& film) { EXPECT_LT(film.first("person-1", past_x(4.2)), 90); });
}

TEST(Steps, AreDrapedOverByASnake) {
    const Scene scene = Scene::room(8, 1.2).block("sill", {3, 0.6}, {0.3, 1.2, 0.05}).snake({2, 0.6});
    for_each_variant(scene, 40s, [](const Film& film) {
        const auto lies_across = [](const ActorView& snake) {
            return !snake.body_z.empty() && snake.body_z.front() == 0 && snake.body_z.back() == 0 &&
                   std::abs(*std::ranges::max_element(snake.body_z) - 0.05) < 1e-6;
        };
        EXPECT_LT(film.first("snake-1", lies_across), 40);
    });
}

TEST(Walkways, OverASnakeAreCrossedByARat) {
    const Scene scene = Scene::room(6, 2)
                            .cover("plank", {3, 1}, 0.5, {4, 0.25})
                            .actor({.kind = "snake", .pose = {{3, 1.1}}, .length = 1.5, .stay = true})
                            .actor({.kind = "rat", .pose = {{1.5, 1}}, .z = 0.55, .stay = true})
                            .tune("rat.sight.animal_range", 0)
                            .at(0s, Go{.ids = {"rat-1"}, .pos = {4.5, 1}, .z = 0.55, .then = Then::stay});
    for_each_variant(scene, 10s, [](const Film& film) {
        EXPECT_GT(film.last().z, 0.5);
        EXPECT_GT(film.last().pose.pos.x, 4.2);
    });
}

TEST(Ramps, BearWhoeverIsPutOnASeamBetweenTheirParts) {
    for (const double y : {3.0, 4.0, 4.5}) {
        const Scene scene = Scene::room(3, 8).walkway("slope", "ramp", {1.5, 4}, {1, 4, 2}).rat({1.5, y});
        EXPECT_NEAR(scene.run_for(0s).last().z, (y - 2) / 2, 0.03) << y;
    }
}

TEST(Ramps, HaveASnakeMetAtEveryHeightThatItLiesAt) {
    for (const double yaw : {90, -90}) {
        const Scene scene = Scene::room(1, 8).walkway("slope", "ramp", {0.5, 4}, {1, 4, 2}).snake({0.5, 4}, yaw, 1.8);
        const Simulation run(scene.shared(), loaded_species());
        Crowd crowd(run.world());
        run.state().visit_agents(
            [&](AgentIndex /*index*/, const Agent& snake) { crowd.add(snake, {}, {&snake.pos, 1}); });
        const std::vector<double> heights = run.actors().at(0).body_z;
        ASSERT_FALSE(heights.empty());
        EXPECT_GT(std::abs(heights.front() - heights.back()), 0.6);
        for (const double z : heights) EXPECT_TRUE(crowd.body(0).is_within(Crowd::heights_of(z, 0))) << z;
        EXPECT_FALSE(crowd.body(0).is_within(Crowd::heights_of(std::ranges::max(heights) + 0.5, 0)));
    }
}

TEST(Steps, AreNotMadeOfTheFootOfATable) {
    // As a round foot is cut from a model: a wide part, and slivers of the same height around it.
    const Parts table{{{-0.2, -0.2, 0}, {0.2, 0.2, 0.05}},
                      {{-0.23, -0.1, 0}, {-0.2, 0.1, 0.05}},
                      {{0.2, -0.1, 0}, {0.23, 0.1, 0.05}},
                      {{-0.03, -0.03, 0}, {0.03, 0.03, 0.7}}};
    const Scene scene =
        Scene::room(2.5, 1.2).object({.id = "table", .pose = {{1.6, 0.6}}, .parts = table}).snake({1, 0.6}, 0, 0.8);
    for_each_time_lapse(scene, 60s, [](const Film& film) { EXPECT_EQ(film.share("snake-1", at_height(0)), 1); }, 3);
}

TEST(Steps, OfAQuarterMetreAreHoppedByRatsAndTakenByPeopleButNotHigherOnes) {
    const auto with_platform = [](double height) {
        return Scene::room(5, 3).walkway("stage", "platform", {3.75, 1.5}, {2.5, 3, height});
    };
    for_each_variant(
        with_platform(0.25).rat({1, 1}), 60s,
        [](const Film& film) {
            const double up = film.first("rat-1", at_height(0.25));
            ASSERT_LT(up, 60);
            EXPECT_GT(film.share("rat-1", [](const ActorView& rat) { return rat.pitch > 20; }), 0);
        },
        4);
    for_each_time_lapse(with_platform(0.25).wanderer({1, 1}), 60s,
                        [](const Film& film) { EXPECT_LT(film.first("person-1", at_height(0.25)), 60); });
    for_each_time_lapse(with_platform(0.3).rat({1, 1}).wanderer({1, 2}).snake({1.8, 2.5}), 60s, [](const Film& film) {
        for (const char* id : {"rat-1", "person-1", "snake-1"}) EXPECT_EQ(film.share(id, past_x(2.5)), 0) << id;
    });
}

TEST(Steps, OntoASmallTopAreOfNoInterestToACalmRat) {
    const Scene scene = Scene::room(3, 3).walkway("box", "platform", {1.5, 1.5}, {0.8, 0.8, 0.2}).rat({0.5, 0.5});
    for_each_variant(scene, 60s, [](const Film& film) { EXPECT_EQ(film.share("rat-1", at_height(0)), 1); }, 3);
}

TEST(Ramps, OfFortyDegreesAreTakenByAllAndPitchARat) {
    // The ramp fills the width of the room, between a floor and a platform 0.84 m above it.
    Scene scene = Scene::room(1.6, 5).walkway("ramp", "ramp", {0.8, 2.5}, {1.6, 1, 0.839});
    scene.walkway("top", "platform", {0.8, 4}, {1.6, 2, 0.839});
    for_each_variant(
        Scene(scene).rat({0.8, 1}, 90), 40s,
        [](const Film& film) {
            EXPECT_LT(film.first("rat-1", at_height(0.839)), 40);
            EXPECT_GT(film.share("rat-1", [](const ActorView& rat) { return std::abs(rat.pitch) > 30; }), 0.005);
        },
        3);
    for_each_time_lapse(
        Scene(scene).snake({0.8, 1.6}, 90), 120s,
        [](const Film& film) { EXPECT_LT(film.first("snake-1", at_height(0.839)), 120); }, 3);
    for_each_time_lapse(
        Scene(scene).wanderer({0.8, 1}), 90s,
        [](const Film& film) { EXPECT_LT(film.first("person-1", at_height(0.839)), 90); }, 3);
}

TEST(Rooms, ThatAreRaisedOrSunkenAreExploredAndFurnished) {
    for (const double raise : {0.2, -0.2}) {
        Scene scene = two_rooms().raised_room("east room", {{4, 0}, {8.1, 4}}, raise).cover("bed", {6, 2}, 0.1);
        for_each_time_lapse(
            Scene(scene).rat({1, 1}).tune("rat.explore.room_time", 3), 90s,
            [raise](const Film& film) {
                const double there = film.first("rat-1", at_height(raise));
                ASSERT_LT(there, 60);
                EXPECT_LT(film.first("rat-1", at_height(0), Seconds{there}), 90);
            },
            4);
        for_each_variant(
            Scene(scene).rat({5, 3}).at(0.1s, MakeSound{.pos = {4.6, 3.4}}), 3s,
            [raise](const Film& film) {
                EXPECT_EQ(film.last().cover, "bed");
                EXPECT_THAT(film.last().z, DoubleNear(raise, 1e-9));
            },
            3);
    }
}

TEST(Cover, IsMeasuredFromTheRugThatItStandsOn) {
    const auto hides_under = [](double gap) {
        Scene scene = Scene::room(4, 4).block("rug", {2, 2}, {3, 3, 0.025}).cover("sofa", {2, 2}, gap);
        return scene.rat({0.3, 2}).at(0.1s, MakeSound{.pos = {0.2, 1.5}}).run_for(3s).last().cover;
    };
    EXPECT_EQ(hides_under(0.085), "sofa");
    EXPECT_EQ(hides_under(0.07), "");
}

TEST(Holes, AreCrossedByNobody) {
    const Bounds hole{{1.5, 1.5}, {3.5, 3.5}};
    Scene scene = Scene::room(5, 5).hole("pit", hole).population(6, 2, 1).storey("cellar", -2.7);
    for_each_time_lapse(
        scene, 120s,
        [&hole](const Film& film) {
            for (const auto& frame : film.frames) {
                for (const ActorView& actor : frame) {
                    if (actor.floor == 0) {
                        ASSERT_FALSE(hole.grown(-0.07).contains(actor.pose.pos)) << actor.id;
                    }
                    ASSERT_EQ(actor.floor, find_by_id(film.frames.front(), actor.id)->floor) << actor.id;
                }
            }
        },
        3);
}

TEST(Holes, StopAScriptedWalk) {
    Scene scene = Scene::room(6, 3)
                      .hole("pit", {{3, 0}, {4, 3}})
                      .person({1, 1.5})
                      .at(0s, Walk{.id = "person-1", .path = {{5, 1.5}}});
    for_each_variant(
        scene, 6s,
        [](const Film& film) {
            EXPECT_THAT(film.last("person-1").pose.pos.x, AllOf(Gt(2.7), Lt(3.1)));
            EXPECT_EQ(film.last("person-1").z, 0);
        },
        2);
}

TEST(Support, ThatIsTakenAwayDropsWhoeverStoodOnIt) {
    for (const char* kind : {"rat", "snake", "spider", "person"}) {
        Scene scene = Scene::room(6, 6).walkway("stage", "platform", {3, 3}, {4, 4, 0.6});
        scene.actor({.kind = kind, .pose = {{3, 3}}}).at(0.3s, Remove{"stage"});
        for_each_variant(
            scene, 2s,
            [id = std::string{kind} + "-1"](const Film& film) {
                EXPECT_THAT(film.at(0.2s, id).z, DoubleNear(0.6, 1e-9)) << id;
                EXPECT_THAT(film.at(0.45s, id).z, AllOf(Gt(0.2), Lt(0.59))) << id;
                EXPECT_EQ(film.at(1.5s, id).z, 0) << id;
            },
            2);
    }
}

TEST(Stairs, AreNotTakenByACalmRatOrASnake) {
    for_each_time_lapse(
        over_a_cellar().rat({4.4, 5.5}, -90).snake({4.4, 5.2}, -90).tune("rat.sight.animal_range", 0), 120s,
        [](const Film& film) {
            for (const char* id : {"rat-1", "snake-1"}) {
                EXPECT_EQ(film.share(id, on_floor(0)), 1) << id;
                EXPECT_EQ(film.share(id, inside_of(kWell.grown(-0.35))), 0) << id;
            }
        },
        3);
}

TEST(Ramps, ToAnotherStoreyAreNotTakenByASnake) {
    const Scene scene = Scene::room(3, 9)
                            .hole("well", {{1, 2}, {2, 6}})
                            .snake({1.5, 6.4}, -90)
                            .storey("cellar", -2.5)
                            .walkway("slope", "ramp", {1.5, 4}, {1, 4, 2.5});
    for_each_time_lapse(scene, 60s, [](const Film& film) { EXPECT_EQ(film.share("snake-1", on_floor(0)), 1); }, 3);
}

TEST(Stairs, AreExploredBothWaysWhereThatIsTuned) {
    const Scene scene = over_a_cellar().rat({2, 6}).tune("rat.stairs.explore", 1).tune("rat.explore.room_time", 3);
    for_each_variant(
        scene, 60s,
        [](const Film& film) {
            const double down = film.first("rat-1", [](const ActorView& rat) { return rat.floor == 1 && rat.z == 0; });
            ASSERT_LT(down, 40);
            EXPECT_LT(film.first("rat-1", on_floor(0), Seconds{down}), 60);
        },
        4);
}

TEST(Stairs, WithOpenRisersAreClimbedWithoutABumpedHead) {
    Parts treads;
    for (int i = 0; i < 14; ++i)
        treads.push_back({{-0.5, -1.7 + 0.24 * i, 0.19 * i + 0.17}, {0.5, -1.42 + 0.24 * i, 0.19 * (i + 1)}});
    Scene scene =
        Scene::room(5, 7).object({.id = "stairs", .kind = "stairs", .pose = {{2.5, 3.5}}, .parts = treads}).rat({1, 1});
    scene.tune("rat.stairs.explore", 1).tune("rat.explore.room_time", 1).storey("loft", 2.66);
    for_each_variant(scene, 20s, [](const Film& film) { EXPECT_LT(film.first("rat-1", on_floor(1)), 20); }, 3);
}

TEST(Stairs, AreLeftForTheStoreyAboveByARatThatFacesItAlready) {
    Parts treads;
    for (int i = 0; i < 15; ++i)
        treads.push_back({{-0.5, -1.8 + 0.24 * i, 0}, {0.5, -1.56 + 0.24 * i, 0.18 * (i + 1)}});
    for (const double yaw : {-15, 0, 15}) {
        Scene scene =
            Scene::room(5, 7).object({.id = "stairs", .kind = "stairs", .pose = {{2.5, 3.5}}, .parts = treads});
        scene.actor({.id = "rat-1", .pose = {{2.87, 4.94}, yaw}, .z = 2.52}).storey("loft", 2.7);
        EXPECT_LT(scene.run_for(2s).first("rat-1", on_floor(1)), 2) << yaw;
    }
}

TEST(Stairs, EndAtTheFloorOfASunkenRoom) {
    Scene scene = over_a_cellar().raised_room("den", {{-0.1, -0.1}, {5.1, 7.1}}, -0.3).wanderer({1, 1});
    for_each_variant(
        scene.tune("person.stairs_share", 1), 40s,
        [](const Film& film) {
            EXPECT_LT(film.first("person-1", on_floor(1)), 40);
            const auto is_too_high = [](const ActorView& it) { return it.z > (it.floor == 0 ? -0.3 : 2.4) + 1e-9; };
            EXPECT_EQ(film.share("person-1", is_too_high), 0);
        },
        2);
}

TEST(Holes, AreNamedWhereSomeoneStartsOverOne) {
    const Film film = Scene::room(5, 5).hole("pit", {{1, 1}, {4, 4}}).rat({2.5, 2.5}).run_for(0s);
    EXPECT_THAT(film.warnings, ::testing::ElementsAre("rat-1 starts with nothing under it, and falls"));
}

TEST(Stairs, AreFledDown) {
    const Scene scene = over_a_cellar().rat({4.3, 5.6}).person({3, 6.4}).at(0.1s, MakeSound{.pos = {3.6, 6.2}});
    for_each_variant(scene, 10s, [](const Film& film) {
        EXPECT_LT(film.first("rat-1", [](const ActorView& rat) { return rat.floor == 1 && rat.z == 0; }), 8);
    });
}

TEST(Stairs, AreRolledDownByABall) {
    Scene scene = over_a_cellar().furniture("ball", "ball", {{4.45, 5.6}}).at(0s, Kick{"ball", {0, -1.5}});
    for (int number = 0; number < 3; ++number) {
        Simulation simulation(scene.variant(number).shared(), loaded_species());
        while (simulation.tick() < ticks_in(15)) simulation.step();
        EXPECT_THAT(simulation.state().balls.at(0).z, DoubleNear(-2.7, 1e-9));
    }
}

TEST(Openings, LetSightAndSoundThroughAndFloorsDoNot) {
    const auto fear_from = [](Scene scene) { return scene.tune("rat.fear.afraid", 1).run_for(1s).last().fear; };
    const MakeSound slam{.pos = {3, 3}, .floor = "cellar"};
    EXPECT_GT(fear_from(over_a_cellar().rat({3, 3}).at(0.1s, slam)), 0.05);
    EXPECT_EQ(fear_from(Scene::room(5, 7).rat({3, 3}).storey("cellar", -2.7).at(0.1s, slam)), 0);
    const Scene above = Scene::room(5, 7).person({3.7, 2}).tune("person.step_volume", 0);
    EXPECT_GT(fear_from(Scene(above).hole("pit", {{1, 1}, {3.4, 6}}).storey("cellar", -2.7).rat({1.5, 2})), 0.05);
    EXPECT_EQ(fear_from(Scene(above).storey("cellar", -2.7).rat({1.5, 2})), 0);
}

TEST(Gaps, LetThroughWhateverFits) {
    const auto gets_through = [](Door door) {
        door.id = "gap";
        door.wall = "divider";
        door.offset = 1.5;
        Scene scene =
            Scene::room(6, 3).wall("divider", {3, 0}, {3, 3}).door(door).rat({1, 1}).tune("rat.explore.room_time", 2);
        const Film film = scene.variant(1).time_lapse(40s);
        EXPECT_THAT(film.faults, ::testing::IsEmpty());
        return film.share("rat-1", past_x(3)) > 0;
    };
    EXPECT_TRUE(gets_through({.width = 0.1, .height = 0.08, .leaf = false}));
    EXPECT_FALSE(gets_through({.width = 0.06, .height = 0.08, .leaf = false}));
    EXPECT_FALSE(gets_through({.width = 0.1, .height = 0.04, .leaf = false}));
    EXPECT_TRUE(gets_through({.gap = 0.06, .open = false}));
    EXPECT_FALSE(gets_through({.gap = 0.04, .open = false}));
}

TEST(Feet, AreTheWayOutForARatThatHasNoOther) {
    const Scene scene = Scene::room(6, 0.56).rat({0.4, 0.28}).person({1.2, 0.28});
    for_each_variant(scene, 10s, [](const Film& film) { EXPECT_LT(film.first("rat-1", past_x(1.6)), 10); });
}

TEST(Throws, LandOnAPlatform) {
    Scene scene =
        with_player(Scene::room(8, 4).walkway("stage", "platform", {5, 2}, {5, 4, 0.6}), {1, 2}).rat({1.6, 2});
    scene.tune("rat.fear.afraid", 1).at(0s, Take{"rat-1"}).at(0.5s, Throw{{5, 0, 1}});
    for_each_variant(
        scene, 3s,
        [](const Film& film) {
            EXPECT_NE(film.last().state, "thrown");
            EXPECT_THAT(film.last().z, DoubleNear(0.6, 1e-9));
        },
        3);
}

TEST(Routes, AreOfAnyLength) {
    // The only way to the squeak is round the far end of a wall 40 m long.
    Scene scene = Scene::room(42, 4).wall("long", {0, 2}, {40, 2});
    const Simulation simulation(scene.variant(1).shared(), loaded_species());
    const Pose frame{{0, 0}, 37.3};
    for (const Physique& body : {Physique{0.035, 0.05, 0.02}, Physique{0.25, 1.5, 0.06}}) {
        Vec3 place{frame.to_world({1, 1}), 0};
        double length = 0;
        const Path path = simulation.world().route({{body}, place, {{frame.to_world({1, 3}), 0}}});
        EXPECT_TRUE(path.reaches && !path.is_cut);
        for (const Vec2 point : path.ahead()) length += glm::distance(Vec2{std::exchange(place, {point, 0})}, point);
        EXPECT_THAT(length, AllOf(Gt(78), Lt(84)));
    }
}

TEST(Population, DoesNotStartInARoomWithNoWayOut) {
    const Scene scene = Scene::room(7, 3).wall("divider", {4, 0}, {4, 3}).population(20, 0);
    for_each_variant(scene, 0s, [](const Film& film) {
        ASSERT_EQ(film.frames.front().size(), 20U);
        for (const ActorView& rat : film.frames.front()) EXPECT_LT(rat.pose.pos.x, 4);
    });
}

}  // namespace
}  // namespace scurry::testing
