#include <gmock/gmock.h>

#include "core/species/loaded.h"
#include "tests/scenarios/scene.h"

// Animals among doors that swing and balls that roll.
namespace scurry::testing {
namespace {

using namespace std::chrono_literals;
using namespace ::testing;

/// The ball rolls along y = 3, so one that it has struck leaves that line.
bool ball_was_struck(const Film& film) {
    return std::ranges::count(film.events_of(EventType::sound), Noise::ball, &EventView::noise) > 1;
}

Scene calm_bowling_alley() {
    return Scene::room(14, 6)
        .furniture("ball", "ball", {{1, 3}})
        .tune("fear.enabled", 0)
        .tune("rat.explore.speed_min", 0.8)
        .tune("rat.explore.speed_max", 0.8);
}

TEST(RatDodging, KeepsClearOfABallThatRollsAcrossItsPath) {
    const auto hits_with = [](double warning) {
        int hits = 0;
        for (int number = 0; number < 12; ++number) {
            const Scene scene = calm_bowling_alley()
                                    .rat({2.6, 2.5 + 0.03 * number}, 90)
                                    .tune("rat.explore.turn", 5)
                                    .tune("rat.explore.segment_min", 1.5)
                                    .tune("rat.dodge.warning", warning)
                                    .at(0s, Kick{"ball", {3, 0}});
            const Film film = scene.variant(number).run_for(1.5s);
            EXPECT_THAT(film.faults, IsEmpty());
            hits += ball_was_struck(film) ? 1 : 0;
        }
        return hits;
    };
    EXPECT_GT(hits_with(0), 3);
    EXPECT_EQ(hits_with(0.6), 0);
}

TEST(RatDodging, OneThatIsHiddenDartsFromABallThatRollsInAndHidesAgain) {
    const Scene scene = Scene::room(14, 6)
                            .furniture("ball", "ball", {{1, 3}})
                            .cover("table", {4, 3}, 0.7, {0.4, 0.4})
                            .rat({4, 3})
                            .person({4, 1.5})
                            .at(0s, MakeSound{{4, 1.5}, 1})
                            .at(1s, Kick{"ball", {3, 0}});
    for_each_variant(scene, 5s, [](const Film& film) {
        EXPECT_FALSE(ball_was_struck(film));
        EXPECT_EQ(film.last().cover, "table");
    });
}

TEST(RatDodging, GetsOutOfTheWayOfADoorBeforeItIsTouched) {
    const Scene scene = two_rooms()
                            .rat({3.75, 2.2}, 90)
                            .tune("fear.enabled", 0)
                            .tune("rat.explore.speed_max", 0.05)
                            .tune("rat.explore.speed_min", 0.05)
                            .tune("door.swing_time", 1)
                            .at(0s, SetDoor{"door", false});
    for_each_variant(scene, 2s, [](const Film& film) {
        EXPECT_THAT(film.events_of(EventType::collision), Not(Contains(Field(&EventView::with, "door"))));
        EXPECT_LT(film.first("rat-1", [](const ActorView& rat) { return rat.speed > 1; }), 1);
    });
}

TEST(HardCases, ADoorThatClosesOnAnyPartOfASnakeLeavesItWholeOnOneSide) {
    for (const double head : {3.6, 4.05, 4.3, 4.6, 4.9, 5.1}) {
        SCOPED_TRACE(head);
        for_each_variant(
            two_rooms().snake({head, 2.1}).at(0s, SetDoor{"door", false}), 5s,
            [](const Film& film) {
                const std::vector<Vec2>& body = film.last("snake-1").body;
                EXPECT_THAT(std::ranges::count_if(body, [](Vec2 point) { return point.x < 4; }), AnyOf(0, 19));
                EXPECT_THAT(film.events_of(EventType::sound), Contains(Field(&EventView::volume, 1)));
            },
            3);
    }
}

TEST(HardCases, ADoorThatOpensOntoAnAnimalAtAWallEasesItOut) {
    const Scene room = Scene::room(8, 4)
                           .wall("divider", {4, -0.1}, {4, 4.1})
                           .door({.id = "door", .wall = "divider", .offset = 0.6, .open = false})
                           .at(0s, SetDoor{"door", true});
    for (const Scene& scene :
         {Scene{room}.rat({3.6, 0.05}), Scene{room}.snake({3.8, 0.05}), Scene{room}.spider({3.6, 0.05})}) {
        for_each_time_lapse(scene, 20s, [](const Film& film) { EXPECT_GT(film.frames.back()[0].travelled, 2); });
    }
}

TEST(HardCases, NoAnimalIsShutOutByAnOuterDoorInAThickWall) {
    Level level = Scene::room(2, 1)
                      .door({.id = "front", .wall = "south", .offset = 1.1, .width = 1.6, .swing = Side::right})
                      .population(4, 1)
                      .level();
    level.floors[0].walls[0].thickness = 0.5;
    Simulation simulation(std::make_shared<const Level>(level), loaded_species());
    ASSERT_EQ(simulation.actors().size(), 5U);
    double furthest_out = kInfinity;
    while (simulation.tick() < 3600) {
        simulation.step();
        if (simulation.tick() % 10 != 0) continue;
        for (const ActorView& animal : simulation.actors()) furthest_out = std::min(furthest_out, animal.pose.pos.y);
    }
    EXPECT_THAT(furthest_out, AllOf(Gt(-0.1), Lt(0.1)));
}

TEST(RatHearing, DoorsSwitchesFootstepsAndBallsAllFrightenIt) {
    const Scene rooms = two_rooms(false)
                            .rat({5, 3})
                            .furniture("switch", "light_switch", {{3.9, 1}})
                            .furniture("ball", "ball", {{3, 3}})
                            .person({2, 1});
    const auto fear_after = [&rooms](const std::optional<Action>& action) {
        const Film film = (action ? Scene{rooms}.at(0s, *action) : rooms).run_for(1.5s);
        const std::vector<ActorView> track = film.track();
        return std::ranges::max(track, {}, &ActorView::fear).fear;
    };
    EXPECT_EQ(fear_after(std::nullopt), 0);
    EXPECT_GT(fear_after(SetDoor{"door", true}), 0.1);
    EXPECT_GT(fear_after(FlipSwitch{"switch"}), 0.05);
    EXPECT_GT(fear_after(Walk{"person-1", {{3.5, 1}}}), 0.005);
    EXPECT_GT(fear_after(Kick{"ball", {3, 0}}), 0.1);
}

}  // namespace
}  // namespace scurry::testing
