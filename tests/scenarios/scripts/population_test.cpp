#include <gmock/gmock.h>

#include "core/sim/spawn/bake.h"
#include "core/species/loaded.h"
#include "tests/scenarios/scene.h"

namespace scurry::testing {
namespace {

using namespace std::chrono_literals;
using namespace ::testing;

Level three_floors() {
    Level level = Scene::room(6, 6).population(30, 4, 2).level();
    for (const auto& [id, elevation] : {std::pair{"basement", -2.6}, {"upstairs", 2.6}}) {
        Floor floor = level.floors.front();
        floor.id = id;
        floor.elevation = elevation;
        for (Wall& wall : floor.walls) wall.id += id;
        level.floors.push_back(floor);
    }
    return level;
}

TEST(Population, RatsGoOnTheGroundFloorAndInBasementsAndSnakesOnTheGroundFloor) {
    const std::vector<ActorView> actors =
        Simulation(std::make_shared<const Level>(three_floors()), loaded_species()).actors();
    ASSERT_EQ(actors.size(), 36U);
    for (const ActorView& actor : actors) EXPECT_LE(actor.floor, actor.kind == "rat" ? 1U : 0U);
    EXPECT_THAT(actors, Contains(Field(&ActorView::floor, 1U)));
}

TEST(Population, NobodyStartsInACupboard) {
    const Scene scene = Scene::room(3, 1.5).wall("divider", {2.4, -0.1}, {2.4, 1.6}).population(10, 0);
    for_each_variant(scene, 0.1s, [](const Film& film) {
        ASSERT_EQ(film.frames.front().size(), 10U);
        for (const ActorView& rat : film.frames.front()) EXPECT_LT(rat.pose.pos.x, 2.4);
    });
}

TEST(Population, NobodyStartsInAPenOfFurnitureOfUnderASquareMetre) {
    const Scene scene = Scene::room(2.4, 1).block("crate", {1.5, 0.5}, {0.2, 1, 1}).population(10, 0);
    for_each_variant(scene, 0.1s, [](const Film& film) {
        ASSERT_EQ(film.frames.front().size(), 10U);
        for (const ActorView& rat : film.frames.front()) EXPECT_LT(rat.pose.pos.x, 1.4);
    });
}

TEST(Population, CanBeLimitedToChosenRooms) {
    Level level = two_rooms().population(12, 2).level();
    level.floors[0].rooms = {{"west", "", {{0, 0}, {4, 0}, {4, 4}, {0, 4}}},
                             {"east", "", {{4, 0}, {9, 0}, {9, 4}, {4, 4}}}};
    level.population.rooms = {"east"};
    const std::vector<ActorView> actors = Simulation(std::make_shared<const Level>(level), loaded_species()).actors();
    ASSERT_EQ(actors.size(), 14U);
    for (const ActorView& actor : actors) EXPECT_THAT(actor.pose.pos.x, AllOf(Gt(4), Lt(8)));
}

TEST(Population, SaysHowManyFit) {
    const Film film = Scene::room(1.3, 1.3).population(500, 0).run_for(0.1s);
    EXPECT_THAT(film.frames.front().size(), AllOf(Gt(10U), Lt(500U)));
    EXPECT_THAT(film.warnings,
                ElementsAre(StartsWith("only " + std::to_string(film.frames.front().size()) + " of 500 rats fit")));
    EXPECT_THAT(film.faults, IsEmpty());
}

TEST(Population, MovingAnObjectChangesOnlyTheStartsThatItIsInTheWayOf) {
    const auto starts_with_crate_at = [](Vec2 pos) {
        return Scene::room(10, 10).block("crate", pos, {1, 1, 1}).population(8, 0).run_for(0s).frames[0];
    };
    const std::vector<ActorView> before = starts_with_crate_at({20, 20});
    const std::vector<ActorView> after = starts_with_crate_at(before[3].pose.pos);
    for (std::size_t i = 0; i < before.size(); ++i) {
        if (i == 3 || glm::distance(before[i].pose.pos, before[3].pose.pos) > 1) {
            EXPECT_EQ(before[i].pose == after[i].pose, i != 3);
        }
    }
}

TEST(Population, BakingPinsItAndChangesNothingAboutTheRun) {
    Level level = three_floors();
    level.floors[0].walls[0].arc = -60;
    level.floors[0].objects.push_back({.id = "bed", .kind = "bed", .pose = {{3, 3}, 20}});
    level.floors[0].actors.push_back({.id = "adder", .kind = "snake", .pose = {{0.3, 5}}});
    Warnings warnings;
    const Level baked = bake(level, loaded_species(), warnings);
    EXPECT_EQ(baked.population, Population{});
    EXPECT_EQ(baked.floors[0].rooms.size(), 1U);
    EXPECT_THAT(baked.floors[0].walls, Each(Field(&Wall::arc, 0)));

    Simulation original(std::make_shared<const Level>(level), loaded_species());
    Simulation copy(std::make_shared<const Level>(baked), loaded_species());
    for (int i = 0; i < 600; ++i) {
        original.step();
        copy.step();
    }
    EXPECT_EQ(original.hash(), copy.hash());
}

}  // namespace
}  // namespace scurry::testing
