#include <gmock/gmock.h>

#include "core/sim/report/detectors.h"
#include "core/sim/spawn/casting.h"
#include "core/species/loaded.h"
#include "core/species/rat/rat.h"
#include "core/species/snake/snake.h"
#include "tests/scenarios/scene.h"

namespace scurry::testing {
namespace {

using namespace std::chrono_literals;
using namespace ::testing;

/// Moves the scene's first animal by hand, as broken behaviour would, and returns what the detectors make of it.
std::vector<std::string_view> faults_of(const Scene& scene, int ticks,
                                        const std::function<void(Agent&, int)>& misbehave) {
    Warnings warnings;
    Stage stage = open_level(scene.shared(), loaded_species(), warnings).stage;
    const AgentIndex index = *stage.state.find(stage.state.layout->names.find(scene.level().floors[0].actors[0].id));
    Herd& herd = stage.state.herds[index.species];
    for (int tick = 1; tick <= ticks; ++tick) {
        stage.state.tick = tick;
        misbehave(herd.agent(0), tick);
        stage.crowd.move(herd.agent(0).slot, herd.chain(0).span());
        detect_faults(stage);
    }
    std::vector<std::string_view> kinds;
    kinds.reserve(stage.state.faults.size());
    for (const FaultRecord& record : stage.state.faults) kinds.push_back(name_of(record.fault));
    return kinds;
}

Scene lone_rat() {
    return Scene::room(4, 4).rat({2, 2}, 90);
}

TEST(Detectors, StuckFiresOnceAfterFifteenSecondsEvenWithNoWayOut) {
    const Scene boxed = Scene::room(0.12, 0.12).rat({0.06, 0.06});
    EXPECT_THAT(boxed.run_for(14s).faults, Not(Contains(HasSubstr("stuck"))));
    EXPECT_THAT(boxed.run_for(40s).faults, ElementsAre("rat-1 stuck at tick 901"));
}

TEST(Detectors, PenetrationAllowsFiveMillimetres) {
    const auto stands_at = [](double x) { return faults_of(lone_rat(), 30, [x](Agent& rat, int) { rat.pos.x = x; }); };
    EXPECT_THAT(stands_at(0.032), IsEmpty());
    EXPECT_THAT(stands_at(0.028), ElementsAre("penetration"));
}

TEST(Detectors, PenetrationSeesANoseInAWall) {
    const auto stands_at = [](double y) {
        return faults_of(lone_rat(), 30, [y](Agent& rat, int) { rat.pos.y = y - rat.length / 2; });
    };
    EXPECT_THAT(stands_at(4.015), IsEmpty());
    EXPECT_THAT(stands_at(4.03), ElementsAre("penetration"));
}

TEST(Detectors, StuckSparesOnlyAFrightenedRatThatIsHidden) {
    const auto waits = [](RatState state, double fear) {
        return faults_of(lone_rat(), 1000, [=](Agent& rat, int) {
            rat.state = static_cast<std::uint8_t>(state);
            rat.fear = fear;
        });
    };
    EXPECT_THAT(waits(RatState::hidden, 0.5), IsEmpty());
    EXPECT_THAT(waits(RatState::held, 0), IsEmpty());
    EXPECT_THAT(waits(RatState::hidden, 0), ElementsAre("stuck"));
    EXPECT_THAT(waits(RatState::cornered, 0.5), ElementsAre("stuck"));
}

TEST(Detectors, PenetrationSeesALeapOrANoseThroughAThinWall) {
    const Scene scene = Scene::room(4, 4).rat({1.96, 2}, 90).wall("sheet", {2, -0.1}, {2, 4.1}, 0.004);
    EXPECT_THAT(faults_of(scene, 30, [](Agent&, int) {}), IsEmpty());
    EXPECT_THAT(faults_of(scene, 30, [](Agent& rat, int) { rat.pos.x = 2.04; }), ElementsAre("penetration"));
    const auto faces_it = [](Agent& rat, int tick) { rat.heading = Heading::facing(std::max(0, 90 - 10 * tick)); };
    EXPECT_THAT(faults_of(scene, 30, faces_it), ElementsAre("penetration"));
}

TEST(Detectors, PenetrationSeesAnimalsThatOverlap) {
    const auto stands_at = [](const Scene& scene, double y) {
        return faults_of(scene, 90, [y](Agent& rat, int) { rat.pos.y = y; });
    };
    const Scene rats = Scene::room(4, 4).rat({2, 2}).rat({2, 3});
    EXPECT_THAT(stands_at(rats, 2.938), IsEmpty());
    EXPECT_THAT(stands_at(rats, 2.945), ElementsAre("penetration", "penetration"));
    const Scene snake = Scene::room(4, 4).rat({2, 2}).snake({2.5, 3});
    EXPECT_THAT(stands_at(snake, 2.945), IsEmpty());
    EXPECT_THAT(stands_at(snake, 2.96), Contains("penetration"));
}

TEST(Detectors, PenetrationKnowsThatASpiderMayStandOnFurniture) {
    const Scene scene = Scene::room(4, 4).spider({1.4, 2}).block("chest", {2, 2}, {1, 1, 0.5});
    const auto stands_at = [&scene](double z) {
        return faults_of(scene, 30, [z](Agent& spider, int) {
            spider.pos.x = 1.6;
            spider.z = z;
        });
    };
    EXPECT_THAT(stands_at(0.5), IsEmpty());
    EXPECT_THAT(stands_at(0.48), ElementsAre("penetration"));
}

TEST(Detectors, JitterIsASnapOrAShake) {
    const auto swings = [](double by, int period) {
        return faults_of(lone_rat(), 120,
                         [=](Agent& rat, int tick) { rat.heading.yaw += tick / period % 2 == 0 ? by : -by; });
    };
    EXPECT_THAT(swings(5, 10), IsEmpty());
    EXPECT_THAT(swings(5, 3), ElementsAre("jitter"));
    EXPECT_THAT(faults_of(lone_rat(), 1, [](Agent& rat, int) { rat.heading.yaw += 20; }), ElementsAre("jitter"));
}

TEST(Detectors, SpinIsTwoTurnsInThreeSecondsOrSlowerOnesForLonger) {
    const auto turns = [](double degrees, int ticks) {
        return faults_of(lone_rat(), ticks,
                         [=](Agent& rat, int) { rat.heading.yaw = wrap_degrees(rat.heading.yaw + degrees / ticks); });
    };
    EXPECT_THAT(turns(500, 50), IsEmpty());
    EXPECT_THAT(turns(715, 180), IsEmpty());
    EXPECT_THAT(turns(725, 180), ElementsAre("spin"));
    EXPECT_THAT(turns(725, 400), IsEmpty());
    EXPECT_THAT(turns(-1440, 800), ElementsAre("spin"));
}

TEST(Detectors, EscapedIsOnlyForOneThatWasIndoors) {
    const auto leaves = [](Agent& rat, int) { rat.pos = {7, 2}; };
    EXPECT_THAT(faults_of(lone_rat(), 30, leaves), ElementsAre("penetration", "escaped"));
    EXPECT_THAT(faults_of(Scene::room(4, 4).rat({6, 2}), 30, leaves), IsEmpty());
}

TEST(Detectors, OneThatClimbsBeyondItsStoreyHasNotEscaped) {
    EXPECT_THAT(faults_of(Scene::room(4, 4).spider({2, 2}), 30, [](Agent& spider, int) { spider.z = 3; }), IsEmpty());
}

TEST(Detectors, AfloatIsNothingUnderItForLongerThanAHop) {
    const auto hovers = [](int ticks, double z) {
        return faults_of(lone_rat(), 120, [=](Agent& rat, int tick) { rat.z = tick < ticks ? z : 0; });
    };
    EXPECT_THAT(hovers(120, 0.1), ElementsAre("afloat"));
    EXPECT_THAT(hovers(30, 0.1), IsEmpty());
    EXPECT_THAT(hovers(120, 0.02), IsEmpty());
}

TEST(Detectors, SelfCrossingIsALoopInTheBody) {
    const auto loops = [](Agent& agent, int) {
        static_cast<Snake&>(agent).track.nodes[0] = {2.51, 1.9};
        static_cast<Snake&>(agent).track.nodes[1] = {2.51, 2.1};
    };
    EXPECT_THAT(faults_of(Scene::room(4, 4).snake({3, 2}), 30, loops), ElementsAre("self_crossing"));
    EXPECT_THAT(faults_of(Scene::room(4, 4).snake({3, 2}), 30, [](Agent&, int) {}), IsEmpty());
}

}  // namespace
}  // namespace scurry::testing
