#include <gmock/gmock.h>

#include <set>

#include "tests/scenarios/scene.h"

namespace scurry::testing {
namespace {

using namespace std::chrono_literals;
using namespace ::testing;

TEST(RatExploring, RunsStraightSegmentsAtManySpeedsWithShortStops) {
    for_each_variant(
        Scene::room(8, 8).rat({4, 4}), 120s,
        [](const Film& film) {
            const std::vector<ActorView> track = film.track();
            std::set<double> cruising_speeds;
            int longest_stop = 0;
            int stops = 0;
            for (std::size_t i = 2, still = 0; i < track.size(); ++i) {
                EXPECT_LE(track[i].speed, 1.2);
                if (track[i].speed > 0 && track[i].speed == track[i - 1].speed) cruising_speeds.insert(track[i].speed);
                still = track[i].state == "rest" ? still + 1 : 0;
                stops += still == 1 ? 1 : 0;
                longest_stop = std::max(longest_stop, static_cast<int>(still));
            }
            EXPECT_GT(cruising_speeds.size(), 20U);
            EXPECT_GE(*cruising_speeds.begin(), 0.4);
            EXPECT_GT(stops, 8);
            EXPECT_LE(longest_stop, 4 * kTickRate);
        },
        3);
}

TEST(RatExploring, MostlyMakesSmallTurns) {
    for_each_variant(
        Scene::room(8, 8).rat({4, 4}), 120s,
        [](const Film& film) {
            const std::vector<ActorView> track = film.track();
            std::vector<double> turns;
            Vec2 way{1, 0};
            for (std::size_t i = 1; i < track.size(); ++i) {
                const Vec2 now = unit_or(track[i].pose.pos - track[i - 1].pose.pos, way);
                const double turn = std::abs(yaw_of(unrotated(now, way)));
                if (turn > 0.01) turns.push_back(turn);
                way = now;
            }
            std::ranges::sort(turns);
            ASSERT_GT(turns.size(), 30U);
            EXPECT_LT(turns[turns.size() / 2], 30);
        },
        3);
}

TEST(RatExploring, SpendsAThirdOfItsTimeAlongTheWallsAndSomeInTheOpen) {
    for_each_variant(
        Scene::room(8, 8).rat({4, 4}), 240s,
        [](const Film& film) {
            const auto is_by_a_wall = [](const ActorView& rat) {
                const Vec2 from_middle = glm::abs(rat.pose.pos - 4.0);
                return std::max(from_middle.x, from_middle.y) > 3.6;
            };
            EXPECT_THAT(film.share("rat-1", is_by_a_wall), AllOf(Gt(1.0 / 3), Lt(0.95)));
        },
        3);
}

TEST(RatExploring, FavoursCover) {
    const Scene scene = Scene::room(6, 6).cover("table", {3, 3}, 0.7).rat({1, 1});
    const auto time_under_table = [](const Scene& tuned) {
        double total = 0;
        for (int i = 0; i < 3; ++i) {
            total += tuned.variant(i).run_for(200s).share(
                "rat-1", [](const ActorView& rat) { return glm::distance(rat.pose.pos, {3, 3}) < 0.5; });
        }
        return total;
    };
    EXPECT_GT(time_under_table(scene), 1.5 * time_under_table(Scene{scene}.tune("rat.explore.cover_chance", 0)));
}

TEST(RatExploring, VisitsEveryRoomThatOpenDoorsLeadToAndNoOther) {
    Scene scene = Scene::room(20, 4).rat({1, 1});
    for (int i = 1; i <= 4; ++i) {
        const std::string wall = "divider-" + std::to_string(i);
        scene.wall(wall, {4.0 * i, -0.1}, {4.0 * i, 4.1})
            .door({.id = "in-" + wall, .wall = wall, .offset = i % 2 == 0 ? 0.8 : 3.3, .open = i < 4});
    }
    for_each_variant(
        scene, 180s,
        [](const Film& film) {
            std::set<int> rooms;
            for (const ActorView& rat : film.track()) rooms.insert(static_cast<int>(rat.pose.pos.x / 4));
            EXPECT_THAT(rooms, ElementsAre(0, 1, 2, 3));
        },
        3);
}

TEST(RatExploring, DodgesSomeoneWhoStepsIntoItsSegment) {
    for (int i = 0; i < 6; ++i) {
        Scene scene =
            Scene::room(12, 12).rat({6, 6}).person({1, 1}).tune("fear.enabled", 0).tune("rat.explore.segment_min", 1.7);
        const ActorView early = scene.variant(i).run_for(0.25s).last();
        const Vec2 in_the_way = early.pose.pos + direction_of(early.pose.yaw) * 0.7;
        const Film film = scene.at(0.25s, Move{"person-1", in_the_way}).variant(i).run_for(4s);
        for (const ActorView& rat : film.track()) EXPECT_GE(glm::distance(rat.pose.pos, in_the_way), 0.25 + rat.radius);
        EXPECT_THAT(film.events, Contains(Field(&EventView::with, "person-1")));
        EXPECT_GT(film.last().travelled, 1);
    }
}

TEST(RatExploring, WalksOverARugAndNotOverWhatIsHigherThanAHop) {
    const auto crosses = [](double height) {
        const Film film = Scene::room(4, 2).block("strip", {2, 1}, {0.3, 2, height}).rat({1, 1}).run_for(60s);
        return film.first("rat-1", [](const ActorView& rat) { return rat.pose.pos.x > 2; }) < kInfinity;
    };
    EXPECT_TRUE(crosses(0.018));
    EXPECT_TRUE(crosses(0.05));
    EXPECT_FALSE(crosses(0.3));
}

}  // namespace
}  // namespace scurry::testing
