// The shortcuts that make a tick quick must change no answer, and the profiler must add up.
#include <gmock/gmock.h>

#include <set>

#include "core/explain/profile.h"
#include "core/replay/run.h"
#include "core/sim/run/state.h"
#include "core/species/loaded.h"
#include "tests/scenarios/scene.h"

namespace scurry::testing {
namespace {

using namespace std::chrono_literals;
using namespace ::testing;

Scene cluttered_hall(int rats, int people) {
    Scene scene = Scene::room(14, 9).population(rats, 2, people);
    for (int i = 0; i < 12; ++i)
        scene.furniture("chair-" + std::to_string(i), "chair", {{2 + 0.5 * (i % 4), 2 + 0.5 * (i - i % 4) / 4}, 0});
    return scene.cover("bed", {8, 5}, 0.06, {2, 2}).at(1s, Move{"bed", Vec2{6, 3}, 40, 2});
}

TEST(Vicinity, OffersEverySolidInReachAsItsOwnerWalksAndJumps) {
    const Simulation simulation(cluttered_hall(0, 0).shared(), loaded_species());
    const Solids& all = simulation.world().solids();
    Random random{1};
    Vicinity vicinity;
    Agent walker{.height = 0.07};
    std::size_t found = 0;
    for (int step = 0; step < 5000; ++step) {
        if (step % 50 == 0) walker.pos = {random.between(0, 4), random.between(0, 4)};
        walker.pos += direction_of(random.between(0, 360)) * random.between(0, 0.05);
        const double reach = random.between(0, 0.5);
        const auto into = [&](std::set<const Solid*>& solids) {
            return [&](const Solid& solid) {
                if (solid.footprint.distance(walker.pos) <= reach) solids.insert(&solid);
            };
        };
        std::set<const Solid*> cached;
        std::set<const Solid*> fresh;
        vicinity.visit(all, walker, reach, into(cached));
        all.visit(walker.pos, reach, {0, walker.height}, into(fresh));
        ASSERT_EQ(cached, fresh) << "at step " << step;
        found += fresh.size();
    }
    EXPECT_GT(found, 2000U);
}

TEST(LargeHerd, GoesOnFromAnyStateAsItWouldHaveWithItsCachesWarm) {
    Simulation straight(cluttered_hall(210, 1).shared(), loaded_species());
    Simulation restored(straight.state());
    ASSERT_THAT(straight.warnings(), IsEmpty());
    while (straight.tick() < 150) {
        if (straight.tick() % 7 == 0) restored.restore(straight.state());
        straight.step();
        restored.step();
        if (straight.tick() % 7 == 0) {
            ASSERT_EQ(restored.hash(), straight.hash()) << "in tick " << straight.tick();
        }
    }
    EXPECT_THAT(straight.anomalies(), IsEmpty());
}

TEST(Throng, ListsOnlyThePeopleNearARat) {
    const auto listed_among = [](int people) {
        Scene scene = Scene::room(40, 3).rat({1, 1}).person({3, 1});
        for (int i = 1; i < people; ++i) scene.person({20.0 + i, 1});
        scurry::Run run(scene.shared());
        run.step();
        return run.snapshot()->notes_of("rat-1")->stimuli.size();
    };
    EXPECT_EQ(listed_among(12), 12U);
    EXPECT_EQ(listed_among(13), 1U);
}

TEST(Profile, GivesEachLapToItsSystemAndItsActor) {
    scurry::Run run(Scene::room(6, 6).rat({1, 1}).person({5, 5}).tune("fear.enabled", 0).shared());
    run.seek(30);
    double now = 0;
    const Profile profile = profile_ticks(*run.past(), 10, 30, {}, [&now] { return ++now; });
    const auto cost = [](const char* name, double laps) {
        return AllOf(Field(&Profile::Cost::name, name), Field(&Profile::Cost::seconds, DoubleNear(laps, 1e-9)));
    };
    EXPECT_EQ(profile.ticks, 20);
    EXPECT_THAT(profile.systems,
                IsSupersetOf({cost("people", 1), cost("rats looking and listening", 1), cost("anomaly detectors", 1)}));
    EXPECT_THAT(profile.actors, ElementsAre(Field(&Profile::Cost::name, "rat-1"), cost("person-1", 1)));
    EXPECT_NEAR(profile.seconds, profile.actors[0].seconds + 1 + 4, 1e-9);
    EXPECT_THAT(profile_ticks(*run.past(), 10, 30, [] { return true; }).systems, IsEmpty());
}

}  // namespace
}  // namespace scurry::testing
