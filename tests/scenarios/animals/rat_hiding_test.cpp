#include <gmock/gmock.h>

#include "tests/scenarios/scene.h"

namespace scurry::testing {
namespace {

using namespace std::chrono_literals;
using namespace ::testing;

void expect_hides_under(const Scene& scene, const std::string& cover) {
    for_each_variant(scene, 5s, [&](const Film& film) { EXPECT_EQ(film.last().cover, cover); });
}

Scene startled(Vec2 threat = {3, 1}) {
    return Scene::room(6, 6).rat({3, 3}, 90).person(threat).at(0s, MakeSound{threat, 1});
}

TEST(RatHiding, PrefersTheLowerOfTwoEqualCovers) {
    expect_hides_under(startled().cover("bed", {2, 5}, 0.12).cover("table", {4, 5}, 0.7), "bed");
}

TEST(RatHiding, PrefersTheNearerOfTwoEqualCovers) {
    expect_hides_under(startled().cover("far", {0.6, 5.4}, 0.2).cover("near", {4, 4}, 0.2), "near");
}

TEST(RatHiding, PrefersTheCoverFurtherFromTheThreat) {
    expect_hides_under(startled({1, 1}).cover("toward", {1, 3}, 0.2).cover("away", {5, 3}, 0.2), "away");
}

TEST(RatHiding, PrefersARoofOverItsWholeBody) {
    expect_hides_under(startled().cover("shelf", {2, 5}, 0.2, {0.5, 0.1}).cover("bench", {4, 5}, 0.2, {0.5, 0.5}),
                       "bench");
}

TEST(RatHiding, TwoRatsTakeTwoSmallSpots) {
    const Scene scene =
        startled().rat({3.2, 3}, 90).cover("better", {3, 4.5}, 0.1, {0.3, 0.3}).cover("worse", {4, 5}, 0.3, {0.3, 0.3});
    for_each_variant(scene, 5s, [](const Film& film) {
        EXPECT_EQ(film.last("rat-1").cover, "better");
        EXPECT_EQ(film.last("rat-2").cover, "worse");
    });
}

TEST(RatHiding, SqueezesIntoSixCentimetresButNotThree) {
    for_each_variant(startled().cover("sofa", {3, 5}, 0.06), 5s, [](const Film& film) {
        EXPECT_EQ(film.last().cover, "sofa");
        EXPECT_LE(film.last().height * film.last().crouch, 0.0601);
    });
    expect_hides_under(startled().cover("sofa", {3, 5}, 0.03), "");
}

TEST(RatHiding, ARoofMoreThanAMetreUpIsNoCover) {
    expect_hides_under(startled().cover("bar", {3, 5}, 0.95), "bar");
    expect_hides_under(startled().cover("bar", {3, 5}, 1.1), "");
}

TEST(RatHiding, HidesInAnOpenCloset) {
    expect_hides_under(startled().furniture("closet", "closet", {{3, 5.6}}), "closet");
}

TEST(RatHiding, HidesInsideThreeSidesUnderAHighRoof) {
    const Parts sides{{{-0.5, -0.3, 0}, {-0.48, 0.3, 2}},
                      {{0.48, -0.3, 0}, {0.5, 0.3, 2}},
                      {{-0.5, 0.28, 0}, {0.5, 0.3, 2}},
                      {{-0.5, -0.3, 1.98}, {0.5, 0.3, 2}}};
    expect_hides_under(startled().object({.id = "alcove", .pose = {{3, 5.6}}, .parts = sides}), "alcove");
}

TEST(RatHiding, PrefersTheLowerOfTwoThatNobodyCanSeeIntoOnEitherSide) {
    expect_hides_under(startled().cover("low", {2, 5}, 0.08).cover("higher", {4, 5}, 0.28), "low");
    expect_hides_under(startled().cover("higher", {2, 5}, 0.28).cover("low", {4, 5}, 0.08), "low");
}

TEST(RatHiding, PassesOverBetterCoverThatItCannotSee) {
    expect_hides_under(
        startled().wall("screen", {0, 4}, {3, 4}).cover("bed", {1.5, 4.8}, 0.1).cover("table", {5, 5}, 0.7), "table");
}

TEST(RatHiding, RunsFasterThanUsualThenFacesTheThreatAndWaits) {
    for_each_variant(startled().cover("bed", {4.5, 5}, 0.15), 30s, [](const Film& film) {
        EXPECT_GT(film.at(0.6s).speed, 1.2);
        const ActorView& rat = film.last();
        EXPECT_EQ(rat.pose.pos, film.at(3s).pose.pos);
        EXPECT_NEAR(wrap_degrees(rat.pose.yaw - yaw_of(Vec2{3, 1} - rat.pose.pos)), 0, 13);
    });
}

TEST(RatHiding, FollowsCoverThatIsMoved) {
    const Scene scene = startled().cover("bed", {3, 5}, 0.15).at(3s, Move{"bed", Vec2{5, 4}, 40, 1});
    for_each_variant(scene, 7s, [](const Film& film) {
        EXPECT_EQ(film.last().cover, "bed");
        EXPECT_LT(glm::distance(film.last().pose.pos, {5, 4}), 0.6);
    });
}

TEST(RatHiding, FindsOtherCoverOrFleesWhenItsOwnIsTaken) {
    const Scene scene =
        startled().cover("bed", {2, 5}, 0.12).cover("table", {4, 5}, 0.7).at(3s, Remove{"bed"}).at(6s, Remove{"table"});
    for_each_variant(scene, 7s, [](const Film& film) {
        EXPECT_EQ(film.at(3s).cover, "bed");
        EXPECT_EQ(film.at(6s).cover, "table");
        EXPECT_THAT(film.at(6.1s).state, AnyOf("flee", "cornered"));
    });
}

TEST(RatHiding, ComesOutWhenItsFearHasFaded) {
    for_each_variant(startled().cover("bed", {3, 5}, 0.15).at(3s, Remove{"person-1"}), 13s, [](const Film& film) {
        EXPECT_EQ(film.at(9s).state, "hidden");
        EXPECT_THAT(film.last().state, AnyOf("explore", "rest"));
    });
}

TEST(RatHiding, TenRatsShareOneCoverWithoutFreezingInTheOpen) {
    const Scene scene = Scene::room(4, 4).person({1, 1}).cover("stool", {3, 3}, 0.2, {0.4, 0.4}).population(10, 0);
    for_each_variant(
        scene, 40s,
        [](const Film& film) {
            // The one that has the spot calms down and leaves now and then, and another takes its place.
            const auto occupied =
                std::ranges::count_if(film.frames, Matches(Contains(Field(&ActorView::cover, "stool"))));
            EXPECT_GT(occupied, std::ssize(film.frames) * 3 / 4);
        },
        2);
}

}  // namespace
}  // namespace scurry::testing
