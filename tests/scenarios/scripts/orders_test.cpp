#include <gmock/gmock.h>

#include <set>

#include "core/explain/explain.h"
#include "core/level/lookup.h"
#include "core/replay/run.h"
#include "core/sim/orders/preview.h"
#include "core/sim/orders/wayfinder.h"
#include "core/species/loaded.h"
#include "tests/scenarios/scene.h"

namespace scurry::testing {
namespace {

using namespace std::chrono_literals;
using namespace ::testing;

Scene rooms_with_a_rat_hole() {
    return Scene::room(8, 4)
        .wall("divider", {4, -0.1}, {4, 4.1})
        .door({.id = "hole", .wall = "divider", .offset = 3.1, .width = 0.12, .height = 0.1, .leaf = false});
}

Scene with_a_pack(Scene scene, Vec2 corner, int rats) {
    for (int i = 0; i < rats; ++i) scene.rat(corner + Vec2{glm::ivec2{i % 4, i / 4}} * 0.4, 50.0 * i);
    return scene;
}

auto arrive_within(std::size_t count, Vec2 place, double metres) {
    return [=](const Film& film) {
        EXPECT_THAT(film.events_of(EventType::gave_up), IsEmpty());
        EXPECT_EQ(film.events_of(EventType::arrived).size(), count);
        for (const EventView& event : film.events_of(EventType::arrived))
            EXPECT_LT(glm::distance(event.pos, place), metres);
    };
}

TEST(Orders, TakeEverySpeciesRoundFurnitureToTheNextRoom) {
    for (const std::string kind : {"rat", "snake", "spider", "person", "zombie", "player"}) {
        SCOPED_TRACE(kind);
        Scene scene =
            two_rooms().block("crate", {5.6, 2.4}, {0.6, 1.4, 0.6}).actor({.kind = kind, .pose = {{1.7, 0.8}, 170}});
        for_each_variant(
            scene.at(1s, Go{{kind}, {7.3, 3.2}}), 45s,
            [&](const Film& film) {
                arrive_within(1, {7.3, 3.2}, 0.16)(film);
                EXPECT_EQ(film.at(2s, kind + "-1").state, "sent");
                EXPECT_NE(film.last(kind + "-1").state, "sent");
            },
            3);
    }
}

TEST(Orders, AreFollowedByWayOfEachVia) {
    const Scene scene =
        Scene::room(6, 6).rat({1, 1}).at(0s, Go{.ids = {"rat-1"}, .pos = {5, 1}, .via = {{{1, 5}}, {{5, 5}}}});
    for_each_variant(scene, 20s, [](const Film& film) {
        const auto near = [&film](Vec2 place) {
            return film.first("rat-1", [=](const ActorView& it) { return glm::distance(it.pose.pos, place) < 0.15; });
        };
        EXPECT_LT(near({1, 5}), near({5, 5}));
        EXPECT_LT(near({5, 5}), near({5, 1}));
        arrive_within(1, {5, 1}, 0.1)(film);
    });
}

TEST(Orders, TakeAPackDownTheStairsWhereItVanishes) {
    const Go go{.ids = {"rat"}, .pos = {1, 1}, .floor = "cellar", .hurry = true, .then = Then::vanish};
    for_each_variant(with_a_pack(over_a_cellar(), {1, 4}, 8).at(0s, go), 20s, [](const Film& film) {
        arrive_within(8, {1, 1}, 0.5)(film);
        EXPECT_THAT(film.events_of(EventType::removed), AllOf(SizeIs(8), Each(Field(&EventView::floor, 1))));
        EXPECT_THAT(film.frames.back(), IsEmpty());
    });
}

TEST(Orders, LetTwoPacksPassOnTheStairs) {
    Scene scene = with_a_pack(with_a_pack(over_a_cellar(), {1, 5.5}, 4).on(1), {1, 1}, 4);
    scene.at(0s, Go{.ids = {"rat-1", "rat-2", "rat-3", "rat-4"}, .pos = {2, 2}, .floor = "cellar"});
    scene.at(0s, Go{.ids = {"rat-5", "rat-6", "rat-7", "rat-8"}, .pos = {2, 2}, .floor = "ground"});
    for_each_variant(scene, 35s, arrive_within(8, {2, 2}, 0.7), 4);
}

TEST(Orders, TakeAPersonDownTheStairs) {
    for_each_variant(
        over_a_cellar().person({1, 1}).at(0s, Go{.ids = {"person"}, .pos = {1, 6}, .floor = "cellar"}), 30s,
        [](const Film& film) {
            arrive_within(1, {1, 6}, 0.1)(film);
            EXPECT_EQ(film.last("person-1").floor, 1);
        },
        3);
}

TEST(Orders, TakeASpiderDownTheStairsAndBackUpToTheirMiddle) {
    Scene scene = over_a_cellar().spider({3, 6});
    scene.at(0s, Go{.ids = {"spider"}, .pos = {3, 1}, .floor = "cellar", .then = Then::stay});
    scene.at(60s, Go{.ids = {"spider"}, .pos = {4.45, 3.2}, .floor = "cellar", .z = 1.44, .then = Then::stay});
    for_each_variant(scene, 90s, [](const Film& film) {
        EXPECT_THAT(film.events_of(EventType::arrived), SizeIs(2));
        EXPECT_NEAR(film.last("spider-1").z, 1.44, 0.01);
    });
}

TEST(Orders, DoNotJamAPackInARatHole) {
    const Scene scene = with_a_pack(rooms_with_a_rat_hole(), {1.5, 1}, 16)
                            .at(0s, Go{.ids = {"rat"}, .pos = {6.5, 1.5}, .hurry = true, .then = Then::stay});
    for_each_variant(
        scene, 30s,
        [](const Film& film) {
            arrive_within(16, {6.5, 1.5}, 1.1)(film);
            EXPECT_THAT(film.frames.back(), Each(Field(&ActorView::state, "stay")));
        },
        4);
}

TEST(Orders, DoNotJamASwarmThatClosesInOnOnePoint) {
    const Scene scene = Scene::room(6, 6).population(80, 0).at(
        0s, Go{.ids = {"rat"}, .pos = {3, 3}, .hurry = true, .then = Then::vanish});
    for_each_time_lapse(scene, 12s, arrive_within(80, {3, 3}, 1), 2);
}

TEST(Orders, BringASpiderDownFromWhereItHasClimbed) {
    Scene scene =
        Scene::room(4, 4).block("crate", {2, 3.8}, {3, 0.4, 0.18}).spider({2, 3}, 90).tune("spider.climb.chance", 1);
    for_each_variant(scene.at(5s, Go{{"spider"}, {2, 1}}), 50s, arrive_within(1, {2, 1}, 0.1));
}

TEST(Orders, LeaveEachItsOwnLineAndPace) {
    const Scene scene = with_a_pack(two_rooms(), {0.5, 0.4}, 8).at(0s, Go{.ids = {"rat"}, .pos = {5, 0.4}});
    for_each_variant(scene, 15s, [](const Film& film) {
        std::set<long> lines;
        std::set<long> paces;
        for (const ActorView& rat : film.frames.front()) {
            const Seconds in_the_doorway{film.first(rat.id, [](const ActorView& it) { return it.pose.pos.x > 4; })};
            lines.insert(std::lround(film.at(in_the_doorway, rat.id).pose.pos.y / 0.03));
            paces.insert(std::lround(film.at(1.5s, rat.id).speed / 0.02));
        }
        EXPECT_GE(lines.size(), 3);
        EXPECT_GE(paces.size(), 4);
    });
}

TEST(Orders, OutweighFear) {
    const Scene scene = two_rooms()
                            .rat({1, 2})
                            .cover("bed", {1, 3.2}, 0.12)
                            .person({4.7, 2})
                            .at(0.5s, MakeSound{{2.5, 2}, 1})
                            .at(0s, Go{{"rat"}, {7, 2}});
    for_each_variant(scene, 15s, [](const Film& film) {
        arrive_within(1, {7, 2}, 0.1)(film);
        EXPECT_GT(film.at(3s).fear, 0.5);
        EXPECT_GT(film.first("rat-1", in_state("seek_cover")),
                  film.first("rat-1", [](const ActorView& it) { return it.pose.pos.x > 6.8; }));
    });
}

TEST(Orders, TakeARatBetweenTheFeetOfSomeoneWhoFillsTheDoorway) {
    Scene scene = Scene::room(8, 4)
                      .wall("divider", {4, -0.1}, {4, 4.1})
                      .door({.id = "gap", .wall = "divider", .offset = 2.1, .width = 0.56, .leaf = false});
    for_each_variant(scene.rat({1, 1}).person({4, 2}).at(0s, Go{{"rat"}, {7, 3}}), 20s, arrive_within(1, {7, 3}, 0.1));
}

TEST(Orders, CountADoorThatIsOpeningAsOpen) {
    Scene scene = two_rooms(false).door(
        {.id = "hole", .wall = "divider", .offset = 0.3, .width = 0.12, .height = 0.1, .leaf = false});
    scene.rat({3.4, 2}).tune("door.swing_time", 2).at(0s, Go{{"rat"}, {7, 2}}).at(0s, SetDoor{"door", true});
    for_each_variant(scene, 12s, [](const Film& film) {
        arrive_within(1, {7, 2}, 0.1)(film);
        EXPECT_NEAR(
            film.at(Seconds{film.first("rat-1", [](const ActorView& it) { return it.pose.pos.x > 4; })}).pose.pos.y, 2,
            0.45);
    });
}

TEST(Orders, AreGivenUpWithinASecondWhereThereIsNoWay) {
    const auto gives_up = [](const Scene& scene, std::string_view reason, const std::string& blocker) {
        for_each_variant(
            scene, 2s,
            [&](const Film& film) {
                EXPECT_THAT(film.events_of(EventType::gave_up),
                            ElementsAre(AllOf(Field(&EventView::tick, Le(60)), Field(&EventView::detail, reason),
                                              Field(&EventView::with, blocker))));
                EXPECT_NE(film.frames.back().front().state, "sent");
            },
            3);
    };
    gives_up(two_rooms(false).rat({1, 1}).at(0s, Go{{"rat"}, {7, 3}}), "the way is blocked by", "door");
    gives_up(rooms_with_a_rat_hole().person({1, 1}).at(0s, Go{{"person"}, {7, 1}}), "the way is blocked by", "divider");
    gives_up(over_a_cellar().snake({2, 2}).at(0s, Go{{"snake"}, {1, 1}, "cellar"}), "it keeps to its storey", "");
    gives_up(Scene::room(6, 6)
                 .block("crate", {4, 4}, {2, 2, 1})
                 .rat({1, 1})
                 .at(0s, Go{.ids = {"rat"}, .pos = {4, 4}, .z = 1}),
             "it has no way up there", "");
}

TEST(Orders, TellFromInsideThatAClutteredRoomIsShut) {
    for (const bool open : {false, true}) {
        Scene scene = two_rooms(open).rat({1, 1});
        for (int i = 0; i < 30; ++i)
            scene.block("post-" + std::to_string(i), Vec2{5, 0.5} + Vec2{glm::ivec2{i % 5, i / 5}} * 0.6,
                        {0.2, 0.2, 1});
        const Simulation simulation{scene.shared(), loaded_species()};
        const Agent& rat = simulation.state().herds[0].agent(0);
        Wayfinder finder(simulation.world(), simulation.state().doors, rat);
        EXPECT_EQ(finder.is_shut_away(rat.feet(), {7.1, 3.2, 0}), !open);
    }
}

TEST(Orders, AreDrawnBeforeTheyAreRun) {
    const Simulation simulation(two_rooms(false).rat({1, 1}).shared(), loaded_species());
    const Go go{{"rat"}, {7, 3}};
    const OrderRoute blocked = routes_of(simulation, go).at(0);
    EXPECT_FALSE(blocked.reaches);
    EXPECT_EQ(blocked.blocker, "door");
    EXPECT_NEAR(blocked.blocked_at.x, 4, 0.15);
    const OrderRoute open = routes_of(simulation, go, "open(\"door\") and time > 2").at(0);
    EXPECT_TRUE(open.reaches);
    EXPECT_EQ(open.points.back(), (Vec3{7, 3, 0}));
    EXPECT_FALSE(routes_of(simulation, go, "not open(\"door\")").at(0).reaches);
}

TEST(Orders, AreWhatWhyGivesAsTheReason) {
    scurry::Run run(two_rooms().rat({1, 1}).when("time > 1", {.action = Go{{"rat"}, {7, 3}}}).shared());
    run.seek(200);
    EXPECT_THAT(sentence_of(*explain(*run.past(), "rat-1", 200), [](std::string_view id) { return std::string{id}; }),
                StartsWith("rat-1 set off because it was sent by the trigger time > 1"));
}

TEST(TimedMoves, DragNoAnimalThroughAWall) {
    for (const std::string kind : {"rat", "snake", "spider"}) {
        const Scene scene =
            two_rooms(false).actor({.kind = kind, .pose = {{2, 1}}}).at(0s, Move{kind + "-1", Vec2{6, 1}, {}, 2});
        for_each_variant(
            scene, 3s,
            [&](const Film& film) {
                EXPECT_GT(film.at(0.9s, kind + "-1").pose.pos.x, 3.5);
                EXPECT_EQ(film.share(kind + "-1", [](const ActorView& it) { return it.pose.pos.x > 3.95; }), 0);
                EXPECT_THAT(film.events_of(EventType::refused), ElementsAre(Field(&EventView::with, "divider")));
            },
            3);
    }
}

Scene staying(const std::string& kind) {
    return Scene::room(8, 6).actor({.kind = kind, .pose = {{2, 3}}, .stay = true});
}

auto stays_until(const std::string& id, std::string_view state, Seconds time) {
    return [=](const Film& film) {
        EXPECT_EQ(film.at(0s, id).state, state);
        EXPECT_EQ(film.at(time, id).state, state);
        EXPECT_EQ(film.at(time, id).pose.pos, film.at(0s, id).pose.pos);
        EXPECT_GT(film.last(id).travelled, 0.2);
        EXPECT_NE(film.last(id).state, state);
    };
}

TEST(Staying, LastsUntilAFright) {
    for_each_variant(staying("rat").at(20s, MakeSound{{2, 2}, 1}), 23s, stays_until("rat-1", "stay", 20s), 3);
}

TEST(Staying, LastsUntilATouch) {
    for (const std::string kind : {"rat", "snake", "spider"}) {
        Scene scene = staying(kind)
                          .tune("fear.enabled", 0)
                          .block("crate", {2, 4}, {0.5, 0.5, 0.5})
                          .at(20s, Move{"crate", Vec2{2, 3.1}, {}, 1});
        for_each_variant(scene, 28s, stays_until(kind + "-1", kind == "snake" ? "coiled" : "stay", 20s), 3);
    }
}

TEST(Staying, LastsUntilAnOrder) {
    for (const std::string kind : {"rat", "snake", "spider", "person"}) {
        for_each_variant(
            staying(kind).at(50s, Go{{kind}, {4, 2}}), 70s,
            [&](const Film& film) {
                stays_until(kind + "-1", kind == "snake" ? "coiled" : "stay", 50s)(film);
                arrive_within(1, {4, 2}, 0.16)(film);
            },
            2);
    }
}

TEST(Staying, LastsForASnakeUntilThePlayerIsInRange) {
    const Scene scene = with_player(staying("snake"), {7, 3})
                            .at(0s, Walk{"player-1", {{3, 3}}})
                            .at(10s, Walk{"player-1", {{2.45, 3}}, 0.5})
                            .at(13s, Walk{"player-1", {{7, 3}}});
    for_each_variant(
        scene, 30s,
        [](const Film& film) {
            stays_until("snake-1", "coiled", 10s)(film);
            EXPECT_THAT(film.events_of(EventType::bite), Not(IsEmpty()));
            for (const Vec2 point : film.at(0s, "snake-1").body) EXPECT_LT(glm::distance(point, {2, 3}), 0.35);
        },
        3);
}

TEST(Staying, FollowsAnOrderThatSaysSo) {
    for_each_variant(
        Scene::room(6, 6).snake({2, 2}).at(0s, Go{.ids = {"snake"}, .pos = {4, 4}, .then = Then::stay}), 80s,
        [](const Film& film) {
            EXPECT_EQ(film.at(30s, "snake-1").state, "coiled");
            EXPECT_EQ(film.last("snake-1").pose.pos, film.at(30s, "snake-1").pose.pos);
            EXPECT_LT(glm::distance(film.last("snake-1").pose.pos, {4, 4}), 0.3);
        },
        3);
}

TEST(AnActor, ThatStartsCoiledLeavesWhenItPleases) {
    for_each_time_lapse(Scene::room(6, 6).actor({.kind = "snake", .pose = {{2, 3}}, .coiled = true}), 50s,
                        stays_until("snake-1", "coiled", 3s), 2);
}

TEST(AnActor, HasTuningOfItsOwnOnTopOfTheLevels) {
    Scene scene = Scene::room(8, 8).rat({2, 2}).tune("rat.explore.rest_chance", 0);
    scene.actor(
        {.kind = "rat", .pose = {{6, 6}}, .tuning = {{"rat.explore.speed_min", 0.1}, {"rat.explore.speed_max", 0.2}}});
    for_each_variant(
        scene.at(5s, Tune{"rat.explore.speed_max", 2}), 20s,
        [](const Film& film) {
            const auto is_quick = [](const ActorView& it) { return it.speed > 0.21; };
            EXPECT_GT(film.share("rat-1", is_quick), 0.5);
            EXPECT_EQ(film.share("rat-2", is_quick), 0);
            EXPECT_EQ(film.share("rat-2", in_state("rest")), 0);
        },
        2);
}

}  // namespace
}  // namespace scurry::testing
