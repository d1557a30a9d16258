#include <gmock/gmock.h>

#include "tests/scenarios/scene.h"

// What happens when animals meet the player.
namespace scurry::testing {
namespace {

using namespace std::chrono_literals;
using namespace ::testing;

const PlayerView& player_at_end(const Film& film) {
    return film.last("player-1").player.value();
}

std::vector<EventView> sounds_of(const Film& film, Noise noise) {
    std::vector<EventView> sounds = film.events_of(EventType::sound);
    std::erase_if(sounds, [noise](const EventView& sound) { return sound.noise != noise; });
    return sounds;
}

Scene facing_a_snake(double distance, bool rattle) {
    return with_player(Scene::room(6, 6), {3 + distance, 3})
        .actor({.kind = "snake", .pose = {{3, 3}}, .length = 1.2, .rattle = rattle});
}

TEST(SnakeStrike, IgnoresThePlayerUntilHalfAMetreFromItsHead) {
    const Scene beside = with_player(Scene::room(8, 6), {3, 3.75}).snake({2, 3});
    for_each_variant(beside, 5s, [](const Film& film) {
        EXPECT_GT(film.last("snake-1").pose.pos.x, 2.6);
        EXPECT_THAT(film.events_of(EventType::bite), IsEmpty());
    });
    for_each_variant(facing_a_snake(0.9, false), 5s, [](const Film& film) {
        const double struck_at = film.first("snake-1", in_state("strike"));
        ASSERT_LT(struck_at, 5);
        EXPECT_NEAR(glm::distance(film.at(Seconds{struck_at}, "snake-1").pose.pos, {3.9, 3}), 0.5, 0.04);
    });
}

TEST(SnakeStrike, LungesBitesAndRecoils) {
    for_each_variant(facing_a_snake(0.48, false), 1.5s, [](const Film& film) {
        const std::vector<EventView> bites = film.events_of(EventType::bite);
        ASSERT_EQ(bites.size(), 1U);
        EXPECT_EQ(bites[0].with, "player-1");
        EXPECT_GT(film.at(Seconds{seconds_in(bites[0].tick)}, "snake-1").pose.pos.x, 3.15);
        EXPECT_LT(film.first("snake-1", [](const ActorView& snake) { return snake.speed > 2; }), 0.5);
        EXPECT_NEAR(film.last("snake-1").pose.pos.x, 3, 0.02);
    });
}

TEST(SnakeStrike, BitesAtMostOnceInTwoSeconds) {
    for_each_variant(facing_a_snake(0.45, false), 9s, [](const Film& film) {
        const std::vector<EventView> bites = film.events_of(EventType::bite);
        EXPECT_GE(bites.size(), 3U);
        for (std::size_t i = 1; i < bites.size(); ++i) EXPECT_GE(bites[i].tick - bites[i - 1].tick, 2 * kTickRate);
    });
}

TEST(SnakeStrike, AnyBiteHurtsAndOnlyARattlesnakeRattlesAndPoisons) {
    for (const bool rattle : {false, true}) {
        for_each_variant(facing_a_snake(0.45, rattle), 1s, [rattle](const Film& film) {
            EXPECT_LT(player_at_end(film).health, 0.95);
            EXPECT_EQ(player_at_end(film).poisoned, rattle);
            EXPECT_EQ(film.last("snake-1").rattling > 0.9, rattle);
            EXPECT_EQ(sounds_of(film, Noise::rattle).empty(), !rattle);
        });
    }
}

TEST(SnakeStrike, ReachesNeitherThroughAWallNorAGhostNorAPerson) {
    const auto never_strikes = [](const Film& film) {
        EXPECT_THAT(film.events_of(EventType::bite), IsEmpty());
        EXPECT_EQ(film.first("snake-1", in_state("strike")), kInfinity);
    };
    for_each_variant(facing_a_snake(0.4, true).wall("sheet", {3.1, -0.1}, {3.1, 6.1}, 0.02), 3s, never_strikes);
    for_each_variant(facing_a_snake(0.45, true).at(0s, SetGhost{"player-1"}), 3s, never_strikes);
    for_each_variant(Scene::room(6, 6).snake({3, 3}).person({3.45, 3}), 3s, never_strikes);
}

TEST(SnakeStrike, OnePressedAgainstThePlayerHoldsItsHeadStillBetweenStrikes) {
    for_each_variant(facing_a_snake(0.29, true), 8s, [](const Film& film) {
        const std::vector<ActorView> track = film.track("snake-1");
        int still = 0;
        for (std::size_t i = 1; i < track.size(); ++i) {
            if (track[i].state == "strike" || track[i - 1].state == "strike") continue;
            ASSERT_EQ(track[i].pose, track[i - 1].pose) << i;
            ASSERT_EQ(track[i].body, track[i - 1].body) << i;
            ++still;
        }
        EXPECT_GT(still, 300);
    });
}

TEST(SnakeStrike, ASnakeCannotBePickedUp) {
    for_each_variant(facing_a_snake(0.8, false).at(0s, Take{"snake-1"}), 0.5s, [](const Film& film) {
        EXPECT_THAT(player_at_end(film).inventory, IsEmpty());
        EXPECT_EQ(film.last("snake-1").state, "glide");
    });
}

TEST(SpiderBite, ASpiderRunsAtThePlayerPoisonsAndRunsOff) {
    for_each_variant(with_player(Scene::room(6, 6), {3, 3}).spider({2.2, 3}, 120), 3s, [](const Film& film) {
        EXPECT_EQ(film.events_of(EventType::bite).size(), 1U);
        EXPECT_TRUE(player_at_end(film).poisoned);
        EXPECT_GT(glm::distance(film.last("spider-1").pose.pos, {3, 3}), 0.6);
    });
}

TEST(SpiderBite, ItDoesNotBiteThroughAWall) {
    const Scene scene =
        with_player(Scene::room(2, 1), {1.27, 0.5}).wall("sheet", {1, -0.1}, {1, 1.1}, 0.02).spider({0.9, 0.5});
    for_each_time_lapse(scene, 30s, [](const Film& film) { EXPECT_THAT(film.events_of(EventType::bite), IsEmpty()); });
}

/// The player stands at (1, 3) and catches the rat at once.
Scene catching() {
    return with_player(Scene::room(8, 6), {1, 3}).rat({1.8, 3}).at(0s, Take{"rat-1"});
}

TEST(CaughtRat, SqueaksIsWorthMoneyAndGoesWhereThePlayerGoes) {
    for_each_time_lapse(catching().at(1s, Walk{"player-1", {{5, 3}}}), 20s, [](const Film& film) {
        EXPECT_EQ(film.last().state, "held");
        EXPECT_GT(film.last().z, 0.5);
        EXPECT_LT(glm::distance(film.last().pose.pos, {5, 3}), 0.7);
        EXPECT_GT(player_at_end(film).money, 0);
        EXPECT_THAT(sounds_of(film, Noise::squeak), Not(IsEmpty()));
    });
}

TEST(CaughtRat, ItsSqueakDrawsAZombieThatCannotSeeThePlayer) {
    const Scene scene =
        catching().wall("screen", {4, -0.1}, {4, 4.5}).actor({.kind = "zombie", .pose = {{7, 1}}, .still = true});
    for_each_variant(
        scene, 2s,
        [](const Film& film) {
            EXPECT_EQ(film.last("zombie-1").state, "chase");
            EXPECT_GT(film.last("zombie-1").travelled, 1);
        },
        3);
}

TEST(CaughtRat, OneOutOfReachIsNotCaught) {
    const Scene scene = with_player(Scene::room(8, 6), {1, 3}).rat({2.6, 3}).at(0s, Take{"rat-1"});
    for_each_variant(scene, 0.2s, [](const Film& film) { EXPECT_NE(film.last().state, "held"); });
}

TEST(CaughtRat, FliesInAnArcLandsAndFlees) {
    for_each_variant(catching().at(1s, Throw{{4, 0, 2}}), 3s, [](const Film& film) {
        EXPECT_EQ(film.at(1.2s).state, "thrown");
        EXPECT_GT(film.at(1.2s).z, film.at(1s).z + 0.1);
        const double landed_at = film.first("rat-1", [](const ActorView& rat) { return rat.z == 0; }, 1s);
        ASSERT_LT(landed_at, 2);
        EXPECT_NEAR(film.at(Seconds{landed_at}).pose.pos.x, 4.2, 0.5);
        EXPECT_THAT(film.last().state, AnyOf("flee", "cornered"));
    });
}

TEST(CaughtRat, NoThrowTakesItThroughAWallOrLeavesItOnFurniture) {
    const Scene room = catching()
                           .wall("sheet", {4, -0.1}, {4, 6.1}, 0.02)
                           .furniture("bed", "bed", {{3, 4.5}})
                           .block("crate", {3.6, 3}, {0.7, 1, 0.6});
    for (const Vec3 velocity : {Vec3{20, 0, 0}, Vec3{3, 0, 2}, Vec3{3, 2.5, 1}, Vec3{-9, -9, 9}, Vec3{0, 0, -5}}) {
        for_each_variant(
            Scene{room}.at(0.5s, Throw{velocity}), 4s,
            [](const Film& film) {
                for (const ActorView& rat : film.track())
                    ASSERT_TRUE(Bounds::of({0, 0}, {4, 6}).contains(rat.pose.pos));
                EXPECT_EQ(film.last().z, 0);
                EXPECT_NE(film.last().state, "thrown");
            },
            3);
    }
}

TEST(CaughtRat, StunsAZombieThatItHits) {
    const Scene scene = catching().actor({.kind = "zombie", .pose = {{4, 3}, 180}}).at(0.2s, Throw{{8, 0, 1}});
    for_each_variant(scene, 2s, [](const Film& film) {
        ASSERT_EQ(film.events_of(EventType::hit).size(), 1U);
        EXPECT_EQ(film.last("zombie-1").state, "stunned");
        EXPECT_EQ(film.last("zombie-1").pose.pos, film.at(1s, "zombie-1").pose.pos);
    });
}

Scene pack_of(int rats, int group) {
    Scene scene = with_player(Scene::room(7, 6), {1.5, 3}).cover("bed", {6, 3}, 0.15, {1.5, 2});
    if (group > 0) scene.tune("rat.attack_group", group);
    for (int i = 0; i < rats; ++i) scene.rat({3.5, 2.4 + 0.4 * i}, 90);
    return scene;
}

TEST(RatAttack, EnoughRatsTogetherBiteThePlayer) {
    for_each_variant(pack_of(4, 4), 6s, [](const Film& film) {
        for (const char* rat : {"rat-1", "rat-2", "rat-3", "rat-4"}) {
            EXPECT_LT(film.first(rat, in_state("attack")), 1);
            EXPECT_THAT(film.events_of(EventType::bite), Contains(Field(&EventView::actor, rat)));
        }
        EXPECT_LT(player_at_end(film).health, 0.85);
        EXPECT_FALSE(player_at_end(film).poisoned);
    });
}

TEST(RatAttack, FewerHideAndSoDoAnyNumberByDefault) {
    for (const Scene& scene : {pack_of(3, 4), pack_of(6, 0)}) {
        for_each_time_lapse(scene, 5s, [](const Film& film) {
            EXPECT_THAT(film.events_of(EventType::bite), IsEmpty());
            EXPECT_EQ(film.last().cover, "bed");
        });
    }
}

TEST(RatAttack, AGroupBreaksOffWhenItLosesAMember) {
    for_each_variant(pack_of(3, 3).at(2s, Remove{"rat-3"}), 3s, [](const Film& film) {
        EXPECT_EQ(film.at(2s).state, "attack");
        EXPECT_NE(film.last("rat-1").state, "attack");
        EXPECT_NE(film.last("rat-2").state, "attack");
    });
}

TEST(RatSight, FearsAZombieAndThePlayerButNotAGhost) {
    const Scene room = Scene::room(8, 8).rat({4, 4});
    const auto is_afraid = [](const Film& film) { EXPECT_GT(film.last().fear, 0.3); };
    for_each_variant(with_player(room, {2, 4}), 1s, is_afraid);
    for_each_variant(Scene{room}.actor({.kind = "zombie", .pose = {{2, 4}}, .still = true}), 1s, is_afraid);
    for_each_variant(with_player(room, {2, 4}).at(0s, SetGhost{"player-1"}), 1s,
                     [](const Film& film) { EXPECT_EQ(film.last().fear, 0); });
}

}  // namespace
}  // namespace scurry::testing
