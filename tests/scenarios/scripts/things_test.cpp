#include <gmock/gmock.h>

#include "core/level/lookup.h"
#include "core/sim/props/scenery.h"
#include "core/sim/run/state.h"
#include "core/species/loaded.h"
#include "tests/scenarios/scene.h"

// Doors, lights, balls, and what a script changes of the level.
namespace scurry::testing {
namespace {

using namespace std::chrono_literals;
using namespace ::testing;

Simulation& run_until(Simulation& simulation, Seconds time) {
    while (simulation.tick() < ticks_in(time.count())) simulation.step();
    return simulation;
}

Scenery scenery_at(Simulation& simulation, Seconds time) {
    return view_scenery(run_until(simulation, time).state());
}

Vec2 where_is(const Simulation& simulation, const std::string& id) {
    const Layout& layout = *simulation.state().layout;
    return simulation.state()
        .placements.at(static_cast<std::size_t>(layout.furnishing(layout.names.find(id))))
        .pose.pos;
}

TEST(Doors, SwingOverTimeAndSlamAsTheyShut) {
    const Scene scene = two_rooms().at(1s, SetDoor{"door", false});
    Simulation simulation(scene.shared(), loaded_species());
    EXPECT_EQ(scenery_at(simulation, 1s).doors[0][0].angle, 90);
    EXPECT_NEAR(scenery_at(simulation, 1.25s).doors[0][0].angle, 45, 1e-6);
    const DoorView shut = scenery_at(simulation, 2s).doors[0][0];
    EXPECT_EQ(shut.angle, 0);
    EXPECT_NEAR(glm::distance(shut.leaves.at(0).centre, {4, 2}), 0, 0.06);
    EXPECT_THAT(scene.run_for(2s).events_of(EventType::sound),
                ElementsAre(AllOf(Field(&EventView::tick, 61), Field(&EventView::volume, 0.6)),
                            AllOf(Field(&EventView::tick, 90), Field(&EventView::volume, 1))));
}

TEST(Doors, KeepRatsOutUntilTheyOpen) {
    const Scene scene = two_rooms(false).rat({2, 2}).at(20s, SetDoor{"door", true});
    const auto beyond = [](const ActorView& rat) { return rat.pose.pos.x > 4; };
    for_each_time_lapse(
        scene, 150s, [&](const Film& film) { EXPECT_THAT(film.first("rat-1", beyond), AllOf(Gt(20), Lt(150))); }, 3);
}

TEST(Doors, ThatSlamNearbySendARatIntoHiding) {
    const Scene scene = two_rooms().cover("bed", {6.5, 1}, 0.15).rat({5, 2}).at(0s, SetDoor{"door", false});
    for_each_variant(scene, 4s, [](const Film& film) { EXPECT_EQ(film.last().cover, "bed"); });
}

TEST(Doors, EaseARatOutOfTheirWay) {
    for (const double x : {3.45, 3.7, 3.95}) {
        const Scene scene = two_rooms().rat({x, 1.75}).tune("fear.enabled", 0).at(0s, SetDoor{"door", false});
        for_each_variant(scene, 4s, [](const Film& film) {
            EXPECT_THAT(film.events_of(EventType::sound), Contains(Field(&EventView::volume, 1)));
        });
    }
}

TEST(Doors, RefuseToSwingWithoutALeaf) {
    Scene scene = Scene::room(4, 4).door({.id = "arch", .wall = "south", .offset = 2, .leaf = false});
    const Film film = scene.at(0s, SetDoor{"arch", false}).run_for(1s);
    EXPECT_THAT(film.events, ElementsAre(Field(&EventView::type, EventType::refused)));
}

TEST(Switches, ToggleTheLightOfTheirOwnRoomAndClick) {
    Scene scene = two_rooms().furniture("switch", "light_switch", {{2, 3.99}}).rat({2, 3});
    scene.at(0s, FlipSwitch{"switch"}).at(1s, FlipSwitch{"switch"});
    Simulation simulation(scene.shared(), loaded_species());
    const std::vector<DarkRoom> dark = scenery_at(simulation, 0.5s).dark_rooms;
    ASSERT_EQ(dark.size(), 1U);
    EXPECT_TRUE(contains(dark[0].outline, {1, 1}));
    EXPECT_FALSE(contains(dark[0].outline, {6, 1}));
    EXPECT_THAT(scenery_at(simulation, 1.5s).dark_rooms, IsEmpty());

    const Film film = scene.run_for(0.5s);
    EXPECT_THAT(film.events_of(EventType::sound), ElementsAre(Field(&EventView::volume, 0.4)));
    EXPECT_GT(film.at(0.05s).fear, 0.1);
}

TEST(Balls, RollBounceOffWallsAndStop) {
    Simulation simulation(Scene::room(4, 4).furniture("ball", "ball", {{2, 2}}).at(0s, Kick{"ball", {3, 0}}).shared(),
                          loaded_species());
    double furthest = 0;
    double speed = 3;
    bool came_back = false;
    while (simulation.tick() < ticks_in(10)) {
        simulation.step();
        const Vec2 velocity = view_scenery(simulation.state()).balls.at(0).velocity;
        ASSERT_LE(glm::length(velocity), speed);
        speed = glm::length(velocity);
        came_back = came_back || velocity.x < 0;
        furthest = std::max(furthest, where_is(simulation, "ball").x);
    }
    EXPECT_NEAR(furthest, 4 - 0.11, 0.04);
    EXPECT_TRUE(came_back);
    EXPECT_EQ(speed, 0);
}

TEST(Balls, NeverPassThroughAThinWall) {
    Scene scene = Scene::room(6, 4).wall("thin", {3, -0.1}, {3, 4.1}, 0.02).furniture("ball", "ball", {{1, 2}});
    Simulation simulation(scene.at(0s, Kick{"ball", {60, 17}}).shared(), loaded_species());
    while (simulation.tick() < ticks_in(5)) {
        simulation.step();
        ASSERT_TRUE((Bounds{{0.1, 0.1}, {2.9, 3.9}}.contains(where_is(simulation, "ball"))));
    }
}

TEST(Balls, SetEachOtherRolling) {
    Scene scene = Scene::room(12, 4).furniture("ball", "ball", {{1, 2}}).furniture("other", "ball", {{2, 2}});
    Simulation simulation(scene.at(0s, Kick{"ball", {2, 0}}).shared(), loaded_species());
    run_until(simulation, 6s);
    EXPECT_GT(where_is(simulation, "other").x, 3);
    EXPECT_LT(where_is(simulation, "ball").x, 2.2);
}

TEST(Balls, FrightenARatAsTheyBounce) {
    Scene scene = Scene::room(10, 4).furniture("ball", "ball", {{1, 3}}).rat({9.3, 1}).at(0s, Kick{"ball", {8, 0}});
    for_each_variant(scene, 2s, [](const Film& film) {
        EXPECT_EQ(film.at(0.5s).fear, 0);
        EXPECT_GT(film.last().fear, 0.1);
    });
}

TEST(Amendments, AddThingsToTheRunAndNotToTheLevel) {
    Scene scene = Scene::room(6, 6);
    scene.at(0s, AddObject{{.id = "bed", .kind = "bed", .pose = {{4, 4}}}})
        .at(0s, Spawn{{.id = "late", .pose = {{2, 2}}}})
        .at(1s, MakeSound{{1.5, 1.5}});
    const Film film = scene.run_for(5s);
    EXPECT_EQ(film.last("late").cover, "bed");
    EXPECT_THAT(film.events_of(EventType::spawn), ElementsAre(Field(&EventView::actor, "late")));
    Simulation simulation(scene.shared(), loaded_species());
    EXPECT_THAT(run_until(simulation, 1s).state().authored->floors[0].objects, IsEmpty());
}

TEST(Amendments, BuildWallsHangDoorsAndTakeThemAway) {
    Scene scene = Scene::room(8, 4).furniture("ball", "ball", {{2, 2}});
    scene.at(0s, EditWall{{"new", {4, -0.1}, {4, 4.1}}}).at(0s, Kick{"ball", {1.7, 0}});
    Simulation walled(scene.shared(), loaded_species());
    EXPECT_LT(where_is(run_until(walled, 5s), "ball").x, 4);
    for (const Action& way : {Action{Remove{"new"}}, Action{EditDoor{{.id = "gap", .wall = "new", .offset = 2.1}}}}) {
        Simulation opened(Scene{scene}.at(0.1s, way).shared(), loaded_species());
        EXPECT_GT(where_is(run_until(opened, 5s), "ball").x, 4);
    }
}

TEST(Amendments, ChangeATuningValueAndOutlastAnEdit) {
    Scene scene = two_rooms().at(0s, Tune{"door.swing_time", 2}).at(1s, SetDoor{"door", false});
    Simulation simulation(scene.shared(), loaded_species());
    run_until(simulation, 0.5s).step(std::vector<Input>{Revise{scene.block("crate", {1, 1}, Vec3{0.5}).shared()}});
    EXPECT_NEAR(scenery_at(simulation, 2s).doors[0][0].angle, 45, 1e-6);
}

TEST(Things, AreRestoredWithTheState) {
    Scene scene = two_rooms().furniture("ball", "ball", {{1, 2}}).furniture("switch", "light_switch", {{2, 3.99}});
    scene.rat({3, 3})
        .wanderer({6, 1})
        .actor({.kind = "player", .pose = {{1, 1}}})
        .actor({.kind = "zombie", .pose = {{7, 3}}});
    scene.at(0.9s, SetDoor{"door", false}).at(0.5s, Kick{"ball", {3, 1}}).at(0.5s, FlipSwitch{"switch"});
    Simulation simulation(scene.at(0s, Steer{.move = {1, 0}, .yaw = 30}).at(2s, Remove{"divider"}).shared(),
                          loaded_species());
    const State saved = run_until(simulation, 1s).state();
    const std::string hash = run_until(simulation, 6s).hash();
    simulation.restore(saved);
    EXPECT_EQ(run_until(simulation, 6s).hash(), hash);
    Simulation fresh(saved);
    EXPECT_EQ(run_until(fresh, 6s).hash(), hash);
}

}  // namespace
}  // namespace scurry::testing
