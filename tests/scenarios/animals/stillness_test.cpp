#include <gmock/gmock.h>

#include <set>

#include "tests/scenarios/scene.h"

// What animals do while they are going nowhere.
namespace scurry::testing {
namespace {

using namespace std::chrono_literals;
using namespace ::testing;

std::set<std::string_view> pastimes_in(const Film& film) {
    std::set<std::string_view> seen;
    for (const ActorView& rat : film.track()) {
        if (rat.engrossed < 1) continue;
        EXPECT_EQ(rat.state, "rest");
        seen.insert(rat.pastime);
    }
    return seen;
}

TEST(StillRat, SniffsRearsOrGroomsAsItRests) {
    const Scene room = Scene::room(3, 3).rat({1, 1}).tune("rat.explore.rest_min", 1.5);
    for_each_variant(
        room, 120s, [](const Film& film) { EXPECT_THAT(pastimes_in(film), ElementsAre("groom", "rear", "sniff")); }, 2);
    for_each_variant(
        Scene{room}.cover("deck", {1.5, 1.5}, 0.12, {3, 3}), 60s,
        [](const Film& film) { EXPECT_THAT(pastimes_in(film), ElementsAre("sniff")); }, 2);
}

TEST(StillRat, FollowsTheThreatWithItsHead) {
    const Scene scene = Scene::room(6, 6)
                            .rat({3, 4})
                            .cover("bed", {3, 5}, 0.15, {0.4, 0.4})
                            .person({3, 2.5})
                            .at(3s, Walk{"person-1", {{5.5, 3}}, 0.6});
    for_each_variant(scene, 8s, [](const Film& film) {
        double widest = 0;
        for (Seconds time = 3s; time < 8s; time += 0.25s) {
            const ActorView& rat = film.at(time);
            const double bearing = yaw_of(film.at(time, "person-1").pose.pos - rat.pose.pos);
            EXPECT_NEAR(wrap_degrees(rat.pose.yaw - bearing), 0, 28);
            // Its head takes a few ticks to come back while its body turns.
            if (film.at(time - 0.1s).pose.yaw == rat.pose.yaw) {
                EXPECT_NEAR(wrap_degrees(rat.pose.yaw + rat.gaze - bearing), 0, 5);
            }
            widest = std::max(widest, std::abs(rat.gaze));
        }
        EXPECT_GT(widest, 15);
    });
}

Scene bedroom(double snake_length) {
    return Scene::room(5, 4).cover("bed", {3.5, 2}, 0.2, {1.4, 2}).snake({2, 1}, 0, snake_length);
}

void expect_a_coil(const ActorView& snake) {
    Vec2 middle{0};
    for (const Vec2 point : snake.body) middle += point / static_cast<double>(snake.body.size());
    EXPECT_TRUE(Bounds::of({2.8, 1}, {4.2, 3}).contains(middle));
    EXPECT_THAT(snake.body_z, IsEmpty());
    EXPECT_EQ(snake.pitch, 0);
    const auto remoteness = [middle](Vec2 point) { return glm::distance(point, middle); };
    EXPECT_LT(remoteness(std::ranges::max(snake.body, {}, remoteness)), 0.15 * snake.length);
    EXPECT_LE(std::ranges::max_element(snake.body, {}, remoteness) - snake.body.begin(), 2);
    EXPECT_LT(remoteness(snake.body.back()), 0.5 * remoteness(snake.body.front()));
}

TEST(StillSnake, SpendsAThirdOfItsTimeCoiledUnderCoverHeadOutermost) {
    for (const double length : {0.75, 1.5}) {
        for_each_time_lapse(
            bedroom(length), 600s,
            [](const Film& film) {
                EXPECT_THAT(film.share("snake-1", in_state("coiled")), AllOf(Ge(0.2), Le(0.4)));
                EXPECT_LT(film.share("snake-1", in_state("reverse")), 0.02);
                int seconds = 0;
                for (const ActorView& snake : film.track("snake-1")) {
                    seconds = snake.state == "coiled" ? seconds + 1 : 0;
                    if (seconds == 4) expect_a_coil(snake);
                }
            },
            3);
    }
}

TEST(StillSnake, LiesCoiledForFortySecondsAtMostAndIsNotStuck) {
    for_each_time_lapse(
        bedroom(1.2).tune("snake.coil.share", 0.9), 240s,
        [](const Film& film) {
            int seconds = 0;
            int longest = 0;
            for (const ActorView& snake : film.track("snake-1")) {
                seconds = snake.state == "coiled" ? seconds + 1 : 0;
                longest = std::max(longest, seconds);
            }
            EXPECT_THAT(longest, AllOf(Ge(25), Le(40)));
        },
        3);
}

TEST(StillSnake, DoesNotCoilInTheOpen) {
    for_each_time_lapse(
        Scene::room(4, 4).snake({2, 2}), 120s,
        [](const Film& film) { EXPECT_EQ(film.share("snake-1", in_state("coiled")), 0); }, 2);
}

TEST(StillSnake, LeavesItsCoilWhenItsCoverIsTaken) {
    const Scene scene = bedroom(1.2).tune("snake.coil.share", 0.9).variant(1);
    const Seconds taken{scene.time_lapse(120s).first("snake-1", in_state("coiled")) + 3};
    ASSERT_LT(taken, 120s);
    const Film film = Scene{scene}.at(taken, Remove{"bed"}).time_lapse(taken + 6s);
    EXPECT_EQ(film.at(taken, "snake-1").state, "coiled");
    EXPECT_GT(film.last("snake-1").travelled - film.at(taken, "snake-1").travelled, 0.3);
}

TEST(StillSnake, DoesNotLieRoundASpider) {
    const Scene scene = bedroom(1.2).tune("snake.coil.share", 0.9);
    const Film alone = scene.run_for(40s);
    const Seconds circled{alone.first("snake-1", in_state("coiled"))};
    ASSERT_LT(circled, 40s);
    const Spawn spider{
        {.id = "spider", .kind = "spider", .pose = {bounds_of(alone.at(circled, "snake-1").body).centre()}}};
    const Film film = Scene{scene}.at(circled, spider).run_for(circled + 5s);
    EXPECT_EQ(film.at(circled, "snake-1").state, "coiled");
    EXPECT_GT(film.last("snake-1").travelled - film.at(circled, "snake-1").travelled, 0.2);
}

TEST(StillSnake, StrikesFromAnSFarEnoughToTouchALeg) {
    for (const double length : {0.75, 1.5}) {
        for_each_variant(
            with_player(Scene::room(6, 6), {3.48, 3}).snake({3, 3}, 0, length), 1.8s, [length](const Film& film) {
                const Seconds drawn{film.first("snake-1", [](const ActorView& snake) { return snake.phase >= 0.25; })};
                ASSERT_THAT(drawn.count(), AllOf(Ge(0.15), Le(0.4)));
                const std::vector<Vec2>& body = film.at(drawn, "snake-1").body;
                const auto [right, left] =
                    std::ranges::minmax(std::span{body}.first(7), {}, [](Vec2 point) { return point.y; });
                EXPECT_GT(std::min(left.y - 3, 3 - right.y), 0.03 * length);
                EXPECT_LT(body.front().x, 3 - 0.07 * length);
                const std::vector<EventView> bites = film.events_of(EventType::bite);
                ASSERT_EQ(bites.size(), 1U);
                EXPECT_LT(glm::distance(bites[0].pos, {3.48, 3}), 0.13);
                EXPECT_GT(glm::distance(film.last("snake-1").pose.pos, {3.48, 3}), 0.4);
            });
    }
}

}  // namespace
}  // namespace scurry::testing
