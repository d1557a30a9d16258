#include <gmock/gmock.h>

#include "core/sim/props/scenery.h"
#include "core/sim/run/state.h"
#include "core/species/loaded.h"
#include "tests/scenarios/scene.h"

namespace scurry::testing {
namespace {

using namespace std::chrono_literals;
using namespace ::testing;

constexpr const char* kMe = "player-1";
const Steer kAhead{.move = {1, 0}};

PlayerView me_at(const Film& film, Seconds time) {
    return film.at(time, kMe).player.value_or(PlayerView{.health = -1});
}

std::vector<std::string_view> refusals(const Film& film) {
    std::vector<std::string_view> reasons;
    for (const EventView& event : film.events_of(EventType::refused)) reasons.push_back(event.detail);
    return reasons;
}

/// Of the first object.
Placement placement_after(const Scene& scene, Seconds time) {
    Simulation simulation(scene.shared(), loaded_species());
    while (simulation.tick() < ticks_in(time.count())) simulation.step();
    return simulation.state().placements.at(0);
}

/// The rattlesnake bites within a second, and is gone before it can bite again.
Scene bitten_player() {
    return with_player(Scene::room(6, 6), {3, 3})
        .actor({.kind = "snake", .pose = {{2.4, 3}}, .length = 1.0, .rattle = true})
        .at(1.5s, Remove{"snake-1"});
}

TEST(Player, WalksRunsAndSlidesAlongWalls) {
    Scene scene = with_player(Scene::room(9, 3), {1, 1}).at(0s, kAhead).at(1s, Steer{.move = {1, 0}, .run = true});
    for_each_variant(scene.at(1.5s, Steer{.move = {1, 0}, .yaw = -30}), 12s, [](const Film& film) {
        EXPECT_NEAR(film.at(0.9s, kMe).speed, 1.4, 1e-6);
        EXPECT_NEAR(film.at(1.4s, kMe).speed, 2.8, 1e-6);
        EXPECT_NEAR(glm::distance(film.last(kMe).pose.pos, {8.75, 0.25}), 0, 0.01);
    });
}

TEST(Player, IsHeardThroughAWallUnlessItCrouches) {
    const auto fear_of = [](const Steer& steer) {
        const Film film = with_player(two_rooms(false), {3.5, 0.4}, 90).rat({4.5, 2}).at(0s, steer).run_for(1.3s);
        return std::ranges::max(film.track(), {}, &ActorView::fear).fear;
    };
    EXPECT_EQ(fear_of({.move = {1, 0}, .crouch = true}), 0);
    EXPECT_GT(fear_of(kAhead), 0);
    EXPECT_GT(fear_of({.move = {1, 0}, .run = true}), 2 * fear_of(kAhead));
}

TEST(Player, CrouchesLowEnoughToLookUnderAChair) {
    const Film film = with_player(Scene::room(4, 4), {2, 2}).at(0s, Steer{.crouch = true}).at(1s, Steer{}).run_for(2s);
    EXPECT_LT(me_at(film, 1s).eye, 0.3);
    EXPECT_GT(me_at(film, 2s).eye, 1.5);
}

TEST(Player, OpensTheDoorThatItLooksAtAndGoesThrough) {
    Scene scene = with_player(two_rooms(false), {6, 2}, 180).at(0s, kAhead).at(3s, Interact{});
    for_each_variant(scene, 6s, [](const Film& film) {
        EXPECT_EQ(me_at(film, 0.1s).use, "");
        EXPECT_EQ(me_at(film, 3s).use, "open");
        EXPECT_GT(film.at(3s, kMe).pose.pos.x, 4.2);
        EXPECT_LT(film.last(kMe).pose.pos.x, 3);
    });
}

TEST(Player, WorksASwitchAndKicksABall) {
    Scene scene = with_player(Scene::room(4, 4), {2, 3.2}, 90).furniture("ball", "ball", {{2.7, 3.2}});
    scene.furniture("switch", "light_switch", {{2, 3.99}}).at(0s, Steer{.pitch = -60}).at(0s, Interact{});
    for_each_variant(scene.at(1s, Steer{.yaw = 0, .pitch = -60}).at(1s, Interact{}), 2s, [](const Film& film) {
        EXPECT_THAT(film.events_of(EventType::light), ElementsAre(Field(&EventView::actor, kMe)));
        EXPECT_THAT(film.events_of(EventType::kick), ElementsAre(Field(&EventView::with, "ball")));
    });
    EXPECT_GT(glm::distance(placement_after(scene, 1.3s).pose.pos, {2.7, 3.2}), 0.3);
}

TEST(Player, PushesFurnitureAsFarAsTheWallAndOnlyWhenItMeansTo) {
    Scene scene = with_player(Scene::room(4, 4), {1, 2}).furniture("table", "table", {{2.2, 2}, 90});
    EXPECT_EQ(placement_after(Scene{scene}.at(0s, kAhead), 3s).pose.pos, Vec2(2.2, 2));
    scene.at(0s, Steer{.move = {1, 0}, .push = true});
    for (int number = 0; number < 4; ++number) {
        const Vec2 pos = Pose{{0, 0}, 37.3 * number}.to_local(placement_after(scene.variant(number), 5s).pose.pos);
        EXPECT_NEAR(glm::distance(pos, {4 - 0.45, 2}), 0, 0.02);
    }
    EXPECT_THAT(scene.run_for(2s).events_of(EventType::sound), Contains(Field(&EventView::noise, Noise::furniture)));
}

TEST(Player, PushesAndTakesWhatStandsOnFurnitureWithIt) {
    Scene scene = with_player(Scene::room(6, 4), {1, 2}).furniture("table", "table", {{2.2, 2}, 90});
    Level level = scene.at(0s, Steer{.move = {1, 0}, .push = true}).at(2s, Take{"table"}).level();
    level.floors[0].objects.push_back({.id = "lamp", .kind = "table_lamp", .pose = {{2.2, 2.3}}, .elevation = 0.75});
    Simulation simulation(std::make_shared<const Level>(level), loaded_species());
    while (simulation.tick() <= ticks_in(2)) simulation.step();
    const std::vector<Placement>& placements = simulation.state().placements;
    EXPECT_GT(placements[0].pose.pos.x, 2.8);
    EXPECT_NEAR(placements[1].pose.pos.x, placements[0].pose.pos.x, 1e-9);
    EXPECT_THAT(simulation.actors().at(0).player.value_or(PlayerView{}).inventory, ElementsAre("table_lamp", "table"));
}

TEST(Player, TakesWhatIsWithinReachAndPutsItDown) {
    Scene scene = with_player(two_rooms(false), {3.5, 3}, 180).furniture("chair", "chair", {{2.5, 3}});
    scene.furniture("far", "chair", {{1, 1}}).furniture("next-door", "chair", {{4.4, 3}});
    scene.at(0s, Take{"far"}).at(0s, Take{"next-door"}).at(0s, Take{"chair"}).at(1s, Steer{.yaw = -90}).at(1s, Drop{});
    for_each_variant(scene, 2s, [](const Film& film) {
        EXPECT_THAT(refusals(film), ElementsAre("it is out of reach", "a wall or a door is in the way"));
        EXPECT_THAT(me_at(film, 1s).inventory, ElementsAre("chair"));
        EXPECT_THAT(me_at(film, 2s).inventory, IsEmpty());
    });
    EXPECT_FALSE(placement_after(scene, 1s).present);
    const Placement put = placement_after(scene, 2s);
    EXPECT_TRUE(put.present);
    EXPECT_NEAR(glm::distance(put.pose.pos, {3.5, 2.4}), 0, 0.1);
}

TEST(Player, AsAGhostFliesThroughWallsUnnoticed) {
    Scene scene = with_player(two_rooms(false), {1, 1}).rat({6, 3}).at(0s, SetGhost{kMe});
    scene.at(0s, Steer{.move = {1, 0}, .rise = 0.1}).at(2s, Steer{}).at(3s, Interact{}).at(4s, SetGhost{kMe, false});
    for_each_variant(scene, 5s, [](const Film& film) {
        EXPECT_GT(film.at(4s, kMe).pose.pos.x, 5);
        EXPECT_GT(film.at(4s, kMe).z, 0.4);
        EXPECT_EQ(film.last(kMe).z, 0);
        EXPECT_GE(film.first("rat-1", [](const ActorView& rat) { return rat.fear > 0; }), 4);
        EXPECT_THAT(refusals(film), ElementsAre("a ghost touches nothing"));
    });
}

TEST(Player, LosesHealthToPoisonUntilMedicineCuresIt) {
    Scene scene = bitten_player().furniture("pills", "medicine", {{3.8, 3}});
    scene.at(2s, UseItem{}).at(2s, Take{"pills"}).at(6s, UseItem{});
    for_each_variant(scene, 8s, [](const Film& film) {
        EXPECT_THAT(refusals(film), ElementsAre("the player has no medicine"));
        EXPECT_TRUE(me_at(film, 6s).poisoned);
        EXPECT_THAT(me_at(film, 6s).inventory, ElementsAre("medicine"));
        EXPECT_NEAR(me_at(film, 3s).health - me_at(film, 6s).health, 0.06, 1e-6);
        EXPECT_FALSE(me_at(film, 8s).poisoned);
        EXPECT_EQ(me_at(film, 8s).health, 1);
        EXPECT_THAT(me_at(film, 8s).inventory, IsEmpty());
    });
}

TEST(Player, FindsMedicineOnceInEveryCabinetAndRarelyInDrawers) {
    const auto doses_in = [](const char* kind) {
        Scene scene = with_player(Scene::room(3, 3), {1.5, 2}).furniture("it", kind, {{1.5, 2.7}});
        scene.at(0s, Search{"it"}).at(0s, Search{"it"});
        std::size_t doses = 0;
        for (int seed = 0; seed < 60; ++seed)
            doses += me_at(scene.variant(seed).run_for(0.05s), 0.05s).inventory.size();
        return doses;
    };
    EXPECT_EQ(doses_in("medicine_cabinet"), 60U);
    EXPECT_THAT(doses_in("drawers"), AllOf(Gt(2U), Lt(20U)));
}

TEST(Player, StartsAgainAfterDying) {
    Scene scene = Scene::room(6, 6).furniture("chair", "chair", {{3, 4}}).tune("player.poison_drain", 0.25);
    scene = with_player(scene, {3, 3}).actor({.kind = "snake", .pose = {{2.4, 3}}, .length = 1.0, .rattle = true});
    scene.at(1.5s, Remove{"snake-1"}).at(2s, Take{"chair"}).at(2s, kAhead);
    const Film film = scene.run_for(9s);
    const std::vector<EventView> deaths = film.events_of(EventType::death);
    ASSERT_THAT(deaths, ElementsAre(Field(&EventView::with, "snake-1")));
    const Seconds died{seconds_in(deaths[0].tick)};
    EXPECT_EQ(film.at(died + 2s, kMe).state, "dead");
    EXPECT_GT(film.at(died + 2s, kMe).pose.pos.x, 5);
    EXPECT_EQ(film.last(kMe).pose.pos, Vec2(3, 3));
    EXPECT_EQ(me_at(film, 9s).health, 1);
    EXPECT_THAT(me_at(film, 9s).inventory, IsEmpty());
    EXPECT_TRUE(placement_after(scene, 9s).present);
}

TEST(Player, HasTimeToGetAwayFromWhatKilledIt) {
    Scene scene = with_player(Scene::room(4, 4), {2, 2}).tune("zombie.bite.harm", 1);
    const Film film = scene.actor({.kind = "zombie", .pose = {{2.7, 2}}, .still = true}).run_for(9s);
    const std::vector<EventView> deaths = film.events_of(EventType::death);
    ASSERT_EQ(deaths.size(), 2U);
    EXPECT_NEAR(seconds_in(deaths[1].tick - deaths[0].tick), 3 + 5, 0.1);
}

TEST(Player, CannotPickUpASnake) {
    EXPECT_THAT(refusals(bitten_player().at(0s, Take{"snake-1"}).run_for(0.1s)), ElementsAre("it cannot be picked up"));
}

TEST(Zombies, GoForAPlayerThatTheySeeAndBite) {
    const Scene scene = with_player(Scene::room(8, 4), {1, 2}).block("island", {4, 2}, {1, 1, 0.9});
    for_each_variant(Scene{scene}.actor({.kind = "zombie", .pose = {{7, 2}}, .still = true}), 9s, [](const Film& film) {
        const std::vector<EventView> bites = film.events_of(EventType::bite);
        ASSERT_GE(bites.size(), 2U);
        EXPECT_EQ(bites[1].tick - bites[0].tick, 90);
        EXPECT_NEAR(me_at(film, 9s).health, 1 - 0.2 * static_cast<double>(bites.size()), 1e-9);
        EXPECT_FALSE(me_at(film, 9s).poisoned);
    });
}

TEST(Zombies, SeeNeitherThroughAShutDoorNorAGhost) {
    const Actor zombie{.kind = "zombie", .pose = {{7, 2}}, .still = true};
    EXPECT_EQ(with_player(two_rooms(false), {1, 2}).actor(zombie).run_for(3s).last("zombie-1").travelled, 0);
    Scene open = with_player(two_rooms(), {1, 2}).actor(zombie);
    EXPECT_GT(open.run_for(3s).last("zombie-1").travelled, 2);
    EXPECT_EQ(open.at(0s, SetGhost{kMe}).run_for(3s).last("zombie-1").travelled, 0);
}

/// Puts a floor with the same walls on top.
Level two_storeys(const Scene& ground) {
    Level level = ground.level();
    Floor upper{.id = "upper", .elevation = 2.5, .walls = level.floors[0].walls};
    for (Wall& wall : upper.walls) wall.id += "-upper";
    level.floors.push_back(std::move(upper));
    return level;
}

Scene stair_hall() {
    return Scene::room(5, 6).furniture("stairs", "stairs", {{4.4, 3}});
}

TEST(Stairs, TakeThePlayerUpAndDown) {
    Scene scene = with_player(stair_hall(), {4.3, 0.5}, 90).at(0s, kAhead).at(6s, Steer{.move = {-1, 0}});
    for (int number = 0; number < 3; ++number) {
        Simulation simulation(std::make_shared<const Level>(two_storeys(scene.variant(number))), loaded_species());
        const auto me_after = [&simulation](double seconds) {
            while (simulation.tick() < ticks_in(seconds)) simulation.step();
            return simulation.actors().at(0);
        };
        EXPECT_THAT(me_after(2.2).z, AllOf(Gt(0.8), Lt(1.7)));
        EXPECT_THAT(me_after(6), AllOf(Field(&ActorView::floor, 1), Field(&ActorView::z, 0)));
        EXPECT_THAT(me_after(12), AllOf(Field(&ActorView::floor, 0), Field(&ActorView::z, 0)));
    }
}

TEST(Stairs, TakePeopleAndZombiesFromFloorToFloorWithoutAJump) {
    for (int number = 0; number < 4; ++number) {
        const Scene scene = stair_hall().actor({.kind = number % 2 == 0 ? "person" : "zombie", .pose = {{1, 1}}});
        const auto level = std::make_shared<const Level>(two_storeys(scene.variant(number)));
        Simulation simulation(level, loaded_species());
        ActorView before = simulation.actors().at(0);
        int flights = 0;
        while (flights < 2 && simulation.tick() < ticks_in(400)) {
            // An edit must not take someone who has changed floors for someone who was deleted.
            if (simulation.tick() % 3000 == 0) simulation.step(std::vector<Input>{Revise{level}});
            simulation.step();
            const ActorView now = simulation.actors().at(0);
            const auto feet = [](const ActorView& it) {
                return Vec3{it.pose.pos, it.z + 2.5 * static_cast<double>(it.floor)};
            };
            ASSERT_LT(glm::distance(feet(now), feet(before)), 0.1);
            flights += now.floor != before.floor ? 1 : 0;
            before = now;
        }
        EXPECT_EQ(flights, 2);
    }
}

TEST(Stairs, AreEnteredFromTheSideAndThroughAShutDoor) {
    // The foot is against the south wall, and a wall with a door closes off the top.
    Level level = two_storeys(Scene::room(5, 6).furniture("stairs", "stairs", {{4.5, 1.7}}).wanderer({1, 1}));
    level.floors[1].walls.push_back({"top", {-0.1, 3.45}, {5.1, 3.45}});
    level.floors[1].doors.push_back({.id = "door", .wall = "top", .offset = 4.6, .open = false});
    Simulation simulation(std::make_shared<const Level>(level), loaded_species());
    while (simulation.actors().at(0).floor == 0 && simulation.tick() < ticks_in(200)) {
        simulation.step();
        const Vec2 pos = simulation.actors().at(0).pose.pos;
        ASSERT_GT(pos.y, 0.1);
    }
    EXPECT_EQ(simulation.actors().at(0).floor, 1U);
    EXPECT_EQ(view_scenery(simulation.state()).doors.at(1).at(0).angle, 90);
}

TEST(People, OpenADoorThatIsInTheirWay) {
    for (const double x : {1.0, 7.0}) {
        for_each_variant(
            two_rooms(false).wanderer({x, 1}), 40s,
            [x](const Film& film) {
                const std::vector<EventView> doors = film.events_of(EventType::door);
                ASSERT_THAT(doors, ElementsAre(Field(&EventView::actor, "person-1")));
                const double crossed =
                    film.first("person-1", [x](const ActorView& it) { return (it.pose.pos.x > 4) != (x > 4); });
                EXPECT_THAT(crossed - seconds_in(doors[0].tick), AllOf(Gt(0.5), Lt(4)));
            },
            2);
    }
}

TEST(People, GetPastEachOtherInAPassageThatFitsOne) {
    const Scene scene = Scene::room(9, 0.8).wanderer({0.4, 0.4}).person({0.95, 0.4});
    const auto is_past = [](const ActorView& person) { return person.pose.pos.x > 1.5; };
    for_each_time_lapse(scene, 40s, [&](const Film& film) { EXPECT_LT(film.first("person-1", is_past), 40); }, 2);
}

TEST(People, MakeAFootstepEachStride) {
    const Film film = Scene::room(9, 3).person({1, 1}).at(0s, Walk{"person-1", {{8.2, 1}}}).run_for(8s);
    EXPECT_THAT(film.events_of(EventType::sound), AllOf(SizeIs(10), Each(Field(&EventView::noise, Noise::footstep))));
}

}  // namespace
}  // namespace scurry::testing
