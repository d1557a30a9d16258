#include <gmock/gmock.h>

#include "core/replay/run.h"
#include "core/sim/script/trigger_report.h"
#include "core/species/loaded.h"
#include "tests/scenarios/scene.h"

namespace scurry::testing {
namespace {

using namespace std::chrono_literals;
using namespace ::testing;

const Action kNothingMuch = SetFear{true};

auto fires_in(const std::vector<Tick>& ticks) {
    return [ticks](const Film& film) {
        std::vector<Tick> fired;
        for (const EventView& event : film.events_of(EventType::fired)) fired.push_back(event.tick);
        EXPECT_EQ(fired, ticks);
    };
}

Scene door_worked_twice() {
    return two_rooms(false).at(1s, SetDoor{"door", true}).at(3s, SetDoor{"door", false}).at(5s, SetDoor{"door", true});
}

TEST(ATrigger, FiresOnceOrEachTimeAfterItsDelay) {
    const std::string opens = "open(\"door\")";
    for_each_variant(door_worked_twice().when(opens, {.action = kNothingMuch}), 9s, fires_in({62}), 2);
    for_each_variant(door_worked_twice().when(opens, {.action = kNothingMuch, .repeat = true}), 9s, fires_in({62, 302}),
                     2);
    for_each_variant(door_worked_twice().when(opens, {.action = kNothingMuch, .delay = 5, .repeat = true}), 11s,
                     fires_in({362, 602}), 2);
    for_each_variant(two_rooms().when(opens, {.action = kNothingMuch, .repeat = true}), 1s, fires_in({1}), 1);
}

TEST(ATrigger, IsAskedOfItsActorAlone) {
    Scene scene = with_player(two_rooms(), {1, 2})
                      .person({6, 3.5})
                      .zone({.id = "mat"}, {{5, 1}, {7, 4}})
                      .at(0s, Walk{"player-1", {{6, 2}}, 2});
    for_each_variant(Scene(scene).when("inside(\"mat\")", {.action = kNothingMuch}), 3s, fires_in({1}), 2);
    for_each_variant(
        scene.when("inside(\"mat\")", {.action = Remove{"person-1"}, .actor = "player"}), 3s,
        [](const Film& film) {
            EXPECT_THAT(film.events_of(EventType::fired), ElementsAre(AllOf(Field(&EventView::tick, AnyOf(121, 122)),
                                                                            Field(&EventView::actor, "player-1"))));
            EXPECT_THAT(film.events_of(EventType::removed), ElementsAre(Field(&EventView::actor, "person-1")));
        },
        3);
}

TEST(ATrigger, FollowsTheLightOfTheRoomThatASwitchNames) {
    Level level =
        two_rooms()
            .object({.id = "switch", .kind = "light_switch", .pose = {{1, 3.98}}, .elevation = 1.1, .lights = "east"})
            .raised_room("west", {{0, 0}, {4, 4}}, 0)
            .raised_room("east", {{4, 0}, {8, 4}}, 0)
            .at(1s, FlipSwitch{"switch"})
            .when("lit(\"east\") and lit(\"west\")", {.action = kNothingMuch})
            .variant(1)
            .level();
    level.floors[0].rooms[1].lit = false;
    Simulation simulation(std::make_shared<const Level>(level), loaded_species());
    while (simulation.tick() < 120) simulation.step();
    EXPECT_EQ(explain_trigger(simulation, 1).set_off_at, 61);
}

TEST(ATrigger, OnSightNeedsAClearLineAndEyesThatWay) {
    const auto sighting = [](Scene scene, double yaw) {
        return with_player(scene.actor({.kind = "rat", .pose = {{6, 2}}, .stay = true}).tune("fear.enabled", 0), {2, 2},
                           yaw)
            .when("seen_by(\"player\")", {.action = kNothingMuch, .actor = "rat"});
    };
    for_each_variant(sighting(two_rooms(), 20), 1s, fires_in({1}), 3);
    for_each_variant(sighting(two_rooms(false), 0), 1s, fires_in({}), 3);
    for_each_variant(sighting(two_rooms().block("crate", {5.5, 2}, {0.5, 0.5, 0.5}), 0), 1s, fires_in({}), 3);
    for_each_variant(sighting(two_rooms(), 90).at(0.5s, Steer{.yaw = 0}), 1s, fires_in({32}), 3);
}

TEST(ATrigger, CanWaitForAnArrival) {
    Scene scene = two_rooms().rat({1, 1}).at(0s, Go{.ids = {"rat"}, .pos = {2, 1}, .then = Then::vanish});
    for_each_variant(
        scene.when("arrived", {.action = kNothingMuch}), 4s,
        [](const Film& film) { fires_in({film.events_of(EventType::arrived).at(0).tick + 1})(film); }, 2);
}

TEST(ATrigger, SaysWhichPartOfItsConditionIsFalse) {
    Scene scene = door_worked_twice().actor({.kind = "rat", .pose = {{1, 1}}, .stay = true}).tune("fear.enabled", 0);
    scene.when("open(\"door\") and (x + 1) * 2 > 9", {.action = kNothingMuch, .actor = "rat"})
        .when("time > 1", {.action = kNothingMuch, .delay = 2});
    Simulation simulation(scene.when("fear > 0", {.action = kNothingMuch, .actor = "snake"}).shared(),
                          loaded_species());
    EXPECT_THAT(explain_trigger(simulation, 3).parts,
                ElementsAre(Field(&ConditionPart::holds, false), Field(&ConditionPart::holds, false)));
    while (simulation.tick() < 120) simulation.step();
    EXPECT_EQ(explain_trigger(simulation, 3).sentence,
              "It has not fired, because (x + 1) * 2 > 9 is false of rat-1 (x is 1).");
    EXPECT_EQ(explain_trigger(simulation, 4).sentence, "It was set off at 1.02 s, and fires at 3.02 s.");
    EXPECT_EQ(explain_trigger(simulation, 5).sentence, "It has not fired, because there is no snake in the run.");
    EXPECT_EQ(explain_trigger(simulation, 0).sentence, "");
}

Scene directed_flat() {
    return door_worked_twice()
        .population(5, 1)
        .zone({.id = "crumbs", .use = ZoneUse::food}, {{1, 1}, {2, 2}})
        .zone({.id = "nest", .use = ZoneUse::nest, .lets_out = 2, .takes_in = true}, {{6, 1}, {7, 2}})
        .when("open(\"door\")", {.action = Go{{"rat", "snake"}, {7, 3}}, .delay = 1, .repeat = true})
        .variant(2);
}

TEST(Triggers, RepeatToTheBitAfterGoingBack) {
    Simulation straight(directed_flat().shared(), loaded_species());
    std::vector<std::string> hashes{straight.hash()};
    while (straight.tick() < 1500) {
        straight.step();
        hashes.push_back(straight.hash());
    }
    scurry::Run run(directed_flat().shared());
    for (const Tick tick : {1500, 90, 400, 0, 330, 1200}) {
        run.seek(tick);
        EXPECT_EQ(run.snapshot()->hash, hashes[static_cast<std::size_t>(tick)]) << tick;
    }
}

TEST(Triggers, AreRememberedThroughAnEditOfTheScript) {
    Level level = door_worked_twice().when("open(\"door\")", {.action = kNothingMuch, .delay = 1}).level();
    Simulation simulation(std::make_shared<const Level>(level), loaded_species());
    std::vector<std::pair<Tick, double>> fired;
    while (simulation.tick() < 400) {
        std::vector<Input> inputs;
        if (simulation.tick() == 90) level.script.erase(level.script.begin());
        if (simulation.tick() == 150) level.script.back().delay = 0.5;
        if (simulation.tick() == 90 || simulation.tick() == 150)
            inputs.emplace_back(Revise{std::make_shared<const Level>(level)});
        simulation.step(inputs);
        for (const EventView& event : simulation.events()) {
            if (event.type == EventType::fired) fired.emplace_back(event.tick, event.amount);
        }
    }
    EXPECT_THAT(fired, ElementsAre(Pair(122, 2)));
}

}  // namespace
}  // namespace scurry::testing
