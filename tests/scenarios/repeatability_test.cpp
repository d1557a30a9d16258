#include <gmock/gmock.h>

#include "core/base/random.h"
#include "core/replay/run.h"
#include "core/species/loaded.h"
#include "tests/scenarios/scene.h"

namespace scurry::testing {
namespace {

using namespace std::chrono_literals;
using namespace ::testing;

Scene busy_flat() {
    return two_rooms()
        .cover("bed", {1, 3}, 0.15, {1.4, 1.6})
        .cover("table", {6, 1}, 0.7)
        .block("crate", {7, 3}, {0.6, 0.6, 0.6})
        .population(6, 2, 1)
        .at(3s, MakeSound{{2, 2}, 1})
        .at(5s, Move{"table", Vec2{5.5, 3}, 30, 2})
        .variant(1);
}

std::string hash_after(const std::shared_ptr<const Level>& level, Tick ticks) {
    Simulation simulation(level, loaded_species());
    while (simulation.tick() < ticks) simulation.step();
    return simulation.hash();
}

// Every build type must give this. A change of behaviour changes it on purpose; anything else must not.
TEST(Repeatability, EveryBuildGivesTheGoldenHash) {
    EXPECT_EQ(hash_after(busy_flat().shared(), 3600), "a2ea4f95e53c1850");
}

TEST(Repeatability, AnotherSeedGivesAnotherRun) {
    Level level = busy_flat().level();
    ++level.seed;
    EXPECT_NE(Simulation(std::make_shared<const Level>(level), loaded_species()).actors()[0].pose,
              Simulation(busy_flat().shared(), loaded_species()).actors()[0].pose);
}

TEST(Repeatability, WatchingChangesNothing) {
    scurry::Run run(busy_flat().shared());
    run.seek(1800);
    EXPECT_EQ(run.snapshot()->hash, hash_after(busy_flat().shared(), 1800));
}

std::shared_ptr<const Level> edited_at_random(const Level& before, Random& random) {
    auto level = std::make_shared<Level>(before);
    Floor& floor = level->floors[0];
    const Vec2 pos = Pose{{0, 0}, 37.3}.to_world({random.between(1, 7), 2});
    const std::string id = std::to_string(random.next());
    switch (random.below(5)) {
        case 0:
            floor.objects.push_back({.id = id, .kind = "chair", .pose = {pos}});
            break;
        case 1:
            floor.actors.push_back({.id = id, .pose = {pos}});
            break;
        case 2:
            floor.doors[0].open = !floor.doors[0].open;
            break;
        case 3:
            level->tuning["rat.explore.speed_max"] = random.between(0.5, 2);
            break;
        default:
            floor.objects[0].pose.pos = pos;
    }
    return level;
}

TEST(Repeatability, GoingToAnyTickGivesWhatTheRunWasThen) {
    Random random{5};
    std::shared_ptr<const Level> level = busy_flat().shared();
    scurry::Run run(level);
    std::vector<std::shared_ptr<const Snapshot>> straight{run.snapshot()};
    while (run.tick() < 1200) {
        if (random.chance(0.02)) run.submit(Revise{level = edited_at_random(*level, random)});
        run.step();
        straight.push_back(run.snapshot());
    }
    for (int i = 0; i < 40; ++i) {
        const Snapshot& then = *straight[static_cast<std::size_t>(random.below(1201))];
        run.seek(then.tick);
        const auto now = run.snapshot();
        ASSERT_EQ(now->hash, then.hash) << "at tick " << then.tick;
        EXPECT_EQ(now->notes[0]->fear, then.notes[0]->fear);
        EXPECT_EQ(now->notes[0]->rejected.size(), then.notes[0]->rejected.size());
        EXPECT_EQ(now->actors_before[0].pose, then.actors_before[0].pose);
        EXPECT_EQ(*now->solids, *then.solids);
    }
}

TEST(Repeatability, AnInputAfterGoingBackForksTheRunAndKeepsTheEdits) {
    Scene scene = Scene::room(6, 6).rat({3, 3});
    scurry::Run run(scene.shared());
    run.seek(100);
    run.submit(Action{MakeSound{{3, 3}, 1}});
    run.submit(Revise{scene.block("crate", {5, 5}, {0.5, 0.5, 0.5}).shared()});
    run.seek(200);
    EXPECT_GT(run.snapshot()->actors[0].fear, 0);

    run.seek(50);
    EXPECT_THAT(run.snapshot()->objects[0], IsEmpty());
    run.submit(Action{SetFear{true}});
    run.step();
    EXPECT_THAT(run.snapshot()->objects[0], SizeIs(1));
    run.seek(100);
    EXPECT_EQ(run.snapshot()->actors[0].fear, 0);
    run.seek(200);
    EXPECT_GT(run.snapshot()->actors[0].fear, 0) << "the later sound is made again";
}

}  // namespace
}  // namespace scurry::testing
