#include <gmock/gmock.h>

#include "tests/scenarios/scene.h"

namespace scurry::testing {
namespace {

using namespace std::chrono_literals;
using namespace ::testing;

double fear_after_sound(Scene scene, Vec2 pos, double volume) {
    return scene.at(0s, MakeSound{pos, volume}).run_for(Seconds{kTickSeconds}).last().fear;
}

/// Before it has had time to go anywhere.
double first_fear(const Scene& scene) {
    return scene.run_for(0.09s).last().fear;
}

TEST(RatHearing, LouderAndNearerSoundsFrightenMore) {
    const Scene scene = Scene::room(20, 4).rat({1, 2});
    EXPECT_GT(fear_after_sound(scene, {2, 2}, 1), fear_after_sound(scene, {2, 2}, 0.4));
    EXPECT_GT(fear_after_sound(scene, {2, 2}, 1), fear_after_sound(scene, {5, 2}, 1));
    EXPECT_EQ(fear_after_sound(scene, {19, 2}, 1), 0);
}

TEST(RatHearing, ASoundFromAnotherRoomCountsAQuarter) {
    const Scene scene = two_rooms().rat({3, 2});
    EXPECT_NEAR(fear_after_sound(scene, {5, 2}, 1), fear_after_sound(scene, {1, 2}, 1) / 4, 1e-9);
}

TEST(RatHearing, ASlamAMetreAwaySendsItIntoHiding) {
    const Scene scene = Scene::room(6, 6).cover("bed", {5, 5}, 0.15).rat({3, 3}).at(0s, MakeSound{{2, 3}, 1});
    for_each_variant(scene, 4s, [](const Film& film) { EXPECT_EQ(film.last().cover, "bed"); });
}

TEST(RatSight, SeesInEveryDirectionAndRunsForCoverWithinASecond) {
    for (const double yaw : {0, 90, 180, 270}) {
        const Scene scene = Scene::room(8, 8).cover("bed", {7, 7}, 0.15).rat({4, 4}, yaw).person({1, 4});
        for_each_variant(
            scene, 1s,
            [](const Film& film) {
                EXPECT_GT(film.at(0.2s).fear, 0);
                EXPECT_EQ(film.last().state, "seek_cover");
            },
            2);
    }
}

TEST(RatSight, NoticesSomeoneWhoAppearsWithinAFifthOfASecond) {
    const Scene scene = Scene::room(20, 4).rat({3, 2}).person({19, 2}).at(1s, Move{"person-1", Vec2{6, 2}});
    for_each_variant(scene, 1.2s, [](const Film& film) {
        EXPECT_EQ(film.at(1s).fear, 0);
        EXPECT_GT(film.last().fear, 0);
    });
}

TEST(RatSight, FearsTheNearerPersonMoreAndNobodyBeyondSixMetres) {
    const auto fear_at = [](double distance) {
        return first_fear(Scene::room(12, 4).rat({1, 2}).person({1 + distance, 2}));
    };
    EXPECT_GT(fear_at(2), fear_at(4));
    EXPECT_GT(fear_at(5.7), 0);
    EXPECT_EQ(fear_at(6.3), 0);
}

TEST(RatSight, SeesMuchLessThroughADoorwayAndNothingThroughAWallOrAClosedDoor) {
    const double same_room = first_fear(two_rooms().rat({3, 2}).person({1, 2}));
    EXPECT_THAT(first_fear(two_rooms().rat({3, 2}).person({5, 2})), AllOf(Gt(0), Lt(same_room / 3)));
    EXPECT_EQ(first_fear(two_rooms(false).rat({3, 2}).person({5, 2})), 0);
    EXPECT_EQ(first_fear(two_rooms().rat({3, 0.5}).person({5, 0.5})), 0);
}

TEST(RatSight, OnlyFurnitureThatHidesThePersonWholeBlocksIt) {
    const auto fear_behind = [](Vec3 size) {
        return first_fear(Scene::room(6, 6).rat({1, 3}).person({4, 3}).block("screen", {3.3, 3}, size));
    };
    EXPECT_EQ(fear_behind({0.5, 1.5, 2}), 0);
    EXPECT_GT(fear_behind({0.5, 1.5, 0.8}), 0);
    EXPECT_GT(fear_behind({0.05, 0.05, 2}), 0);
}

TEST(RatFear, AddsUpToOneAndFadesInEightSeconds) {
    Scene scene = Scene::room(6, 6).cover("bed", {3, 3}, 0.15).rat({3, 3}).at(0s, MakeSound{{3, 4}, 0.2});
    const double once = first_fear(scene);
    EXPECT_NEAR(first_fear(scene.at(0s, MakeSound{{3, 4}, 0.2})), 2 * once, 0.02);
    const Film film = scene.at(0s, MakeSound{{3, 4}, 1}).run_for(10s);
    EXPECT_EQ(film.frames[1].front().fear, 1);
    EXPECT_NEAR(film.first("rat-1", [](const ActorView& rat) { return rat.fear == 0; }, 1s), 8, 0.1);
}

TEST(RatFear, KeepsAwayFromItsLastFrightForAWhile) {
    const Scene scene = Scene::room(6, 4).cover("bed", {4.5, 2}, 0.15).rat({2, 2}).at(0s, MakeSound{{1, 2}, 1});
    for_each_variant(scene, 120s, [](const Film& film) {
        const auto is_back = [](const ActorView& rat) { return glm::distance(rat.pose.pos, {1, 2}) < 2; };
        EXPECT_THAT(film.first("rat-1", is_back, 3s), AllOf(Gt(24), Lt(120)));
    });
}

TEST(RatFear, OneSwitchTurnsItOffAndOn) {
    const Scene scene = Scene::room(4, 4).rat({2, 2}).person({1, 1}).at(1s, SetFear{false}).at(3s, SetFear{true});
    for_each_variant(scene, 4s, [](const Film& film) {
        EXPECT_GT(film.at(1s).fear, 0.3);
        EXPECT_EQ(film.at(1.1s).fear, 0);
        EXPECT_THAT(film.at(3s).state, AnyOf("explore", "rest"));
        EXPECT_GT(film.at(4s).fear, 0.3);
    });
}

}  // namespace
}  // namespace scurry::testing
