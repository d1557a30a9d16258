#include <gmock/gmock.h>

#include "tests/scenarios/scene.h"

namespace scurry::testing {
namespace {

using namespace std::chrono_literals;
using namespace ::testing;

constexpr Bounds kFarCorner{{6.6, 2.6}, {7.8, 3.8}};

auto is_in(const Bounds& area) {
    return [area](const ActorView& it) { return area.contains(it.pose.pos); };
}

auto feeds_a_tenth_of_the_time(const Bounds& food) {
    return [food](const Film& film) {
        for (const ActorView& rat : film.frames.front()) {
            const double feeding = film.share(rat.id, in_state("feed"));
            EXPECT_THAT(feeding, AllOf(Gt(0.1), Lt(0.6)));
            EXPECT_EQ(film.share(rat.id, [&](const ActorView& it) { return it.state == "feed" && is_in(food)(it); }),
                      feeding);
        }
    };
}

TEST(Food, DrawsCalmRatsFromTheNextRoom) {
    const Scene scene = two_rooms()
                            .zone({.id = "crumbs", .use = ZoneUse::food}, kFarCorner)
                            .rat({1, 1})
                            .rat({1, 2})
                            .rat({1, 3})
                            .rat({2, 3});
    for_each_time_lapse(scene, 240s, feeds_a_tenth_of_the_time(kFarCorner), 3);
}

TEST(Food, DrawsThemDownTheStairsPastFoodThatIsShutAway) {
    constexpr Bounds kSacks{{0.5, 0.5}, {1.5, 1.5}};
    Scene scene = Scene::room(5, 7)
                      .rat({1, 3})
                      .rat({2, 3})
                      .wall("screen", {-0.1, 1.9}, {2, 1.9})
                      .wall("side", {2, -0.1}, {2, 1.9});
    scene.zone({.id = "locked", .use = ZoneUse::food}, kSacks)
        .storey("cellar", -2.7)
        .walkway("stairs", "stairs", {4.45, 3.2}, {1, 3.4, 2.5});
    for_each_time_lapse(scene.zone({.id = "sacks", .use = ZoneUse::food}, kSacks), 240s,
                        feeds_a_tenth_of_the_time(kSacks), 3);
}

TEST(Food, IsLeftAtAFright) {
    const Scene scene =
        two_rooms().zone({.id = "crumbs", .use = ZoneUse::food}, kFarCorner).rat({7, 3}).at(2s, MakeSound{{6, 3}, 1});
    for_each_variant(
        scene, 3s,
        [](const Film& film) {
            EXPECT_EQ(film.at(2s).state, "feed");
            EXPECT_THAT(film.at(2.2s).state, AnyOf("flee", "cornered"));
        },
        3);
}

TEST(ANest, IsGoneBackToFromTimeToTime) {
    for_each_time_lapse(
        two_rooms().zone({.id = "nest", .use = ZoneUse::nest}, kFarCorner).rat({1, 1}), 240s,
        [](const Film& film) {
            const double first = film.first("rat-1", in_state("stay"));
            ASSERT_LT(first, 70);
            EXPECT_TRUE(is_in(kFarCorner)(film.at(Seconds{first})));
            EXPECT_LT(film.first("rat-1", in_state("stay"), Seconds{first + 20}), 240);
            EXPECT_LT(film.share("rat-1", is_in(kFarCorner)), 0.5);
        },
        3);
}

TEST(ANest, IsRunToWhereThereIsNoCover) {
    Scene scene = two_rooms().zone({.id = "nest", .use = ZoneUse::nest}, kFarCorner).rat({2.5, 3}).person({0.6, 3});
    for_each_variant(scene, 7s, [](const Film& film) {
        EXPECT_EQ(film.at(1.5s).state, "flee");
        EXPECT_TRUE(is_in(kFarCorner)(film.last()));
    });
    for_each_variant(
        scene.cover("bed", {3.2, 0.7}, 0.12), 5s, [](const Film& film) { EXPECT_EQ(film.last().cover, "bed"); }, 2);
}

TEST(ANest, LetsOutAnimalsUpToItsCount) {
    const Scene scene = two_rooms()
                            .zone({.id = "nest", .use = ZoneUse::nest, .lets_out = 3, .every = 2}, kFarCorner)
                            .at(11s, Remove{"nest-2"});
    for_each_variant(
        scene, 15s,
        [](const Film& film) {
            const std::vector<EventView> spawns = film.events_of(EventType::spawn);
            EXPECT_THAT(spawns, ElementsAre(Field(&EventView::tick, 1), Field(&EventView::tick, 121),
                                            Field(&EventView::tick, 241), Field(&EventView::actor, "nest-2")));
            for (const EventView& spawn : spawns) EXPECT_TRUE(kFarCorner.contains(spawn.pos));
            EXPECT_THAT(film.frames.back(), SizeIs(3));
        },
        3);
}

TEST(ANest, TakesThemIn) {
    const Scene scene = two_rooms()
                            .zone({.id = "nest", .use = ZoneUse::nest, .takes_in = true}, kFarCorner)
                            .rat({2.5, 3})
                            .person({0.6, 3});
    for_each_variant(
        scene, 8s,
        [](const Film& film) {
            ASSERT_THAT(film.events_of(EventType::removed), ElementsAre(Field(&EventView::actor, "rat-1")));
            EXPECT_TRUE(kFarCorner.contains(film.events_of(EventType::removed)[0].pos));
        },
        3);
}

constexpr Bounds kForbidden{{2, -0.2}, {3.5, 3}};

Scene room_with_a_keep_out() {
    return Scene::room(5.5, 4.5).zone({.id = "hearth", .use = ZoneUse::keep_out}, kForbidden);
}

TEST(AKeepOut, IsEnteredByNoAnimalCalmOrAfraid) {
    Scene scene =
        room_with_a_keep_out().cover("bed", {2.75, 1.5}, 0.12).population(4, 1).spider({1, 1}).spider({4.5, 1});
    scene.zone({.id = "crumbs", .use = ZoneUse::food}, {{4, 0.2}, {5, 1}})
        .at(20s, MakeSound{{1, 1}, 1})
        .at(40s, MakeSound{{4.5, 2}, 1});
    for_each_variant(
        scene, 70s,
        [](const Film& film) {
            for (const ActorView& animal : film.frames.front())
                EXPECT_EQ(film.share(animal.id, is_in(kForbidden)), 0) << animal.id;
        },
        4);
}

TEST(AKeepOut, IsGoneRoundByOneThatIsSentPastItAndEnteredByOneThatIsSentThere) {
    const Scene scene = room_with_a_keep_out()
                            .rat({1, 1})
                            .at(0s, Go{.ids = {"rat"}, .pos = {4.5, 1}, .then = Then::stay})
                            .at(15s, Go{{"rat"}, {2.75, 1}});
    for_each_variant(
        scene, 50s,
        [](const Film& film) {
            EXPECT_THAT(film.events_of(EventType::arrived), SizeIs(2));
            EXPECT_THAT(film.first("rat-1", is_in(kForbidden)), AllOf(Gt(15), Lt(20)));
            EXPECT_FALSE(is_in(kForbidden)(film.last()));
        },
        3);
}

TEST(AKeepOut, OnAPlatformLeavesTheFloorBeneathFree) {
    Scene scene = Scene::room(5.5, 4.5).zone({.id = "shelf", .use = ZoneUse::keep_out, .z = 1}, kForbidden).rat({1, 1});
    for_each_time_lapse(scene, 90s, [](const Film& film) { EXPECT_GT(film.share("rat-1", is_in(kForbidden)), 0); }, 2);
}

}  // namespace
}  // namespace scurry::testing
