#include <gtest/gtest.h>

#include <algorithm>

#include "tests/unit/baking/sets.h"
#include "tests/unit/scene/staging.h"
#include "ui/scene/view/scene.h"

namespace scurry::render {
namespace {

using staging::kCellar;
using staging::kGround;
using staging::kUpstairs;

/// The house, seen from the south with its ground floor in hand.
class StagedHouse : public testing::Test {
protected:
    StagedHouse() { scene.view.camera = {{3, 2, 0}, 12, 90, 70, {800, 600}}; }

    void show() { scene.show(staging::snapshot(level, actors), 1, kGround); }
    std::vector<Tier> tiers() const { return tiers_of(scene.building(), scene.view); }
    std::optional<Tier> tier(std::size_t floor) const {
        for (const Tier& tier : tiers()) {
            if (tier.floor == floor) return tier;
        }
        return std::nullopt;
    }
    bool shows(std::size_t floor, std::string_view id) const {
        return std::ranges::any_of(shown_in(tier(floor).value(), tiers().front()),
                                   [id](const Shown& shown) { return shown.prop->id == id; });
    }
    const Shape* flooring(std::size_t floor) const { return scene.building().stage(floor).fabric().floors.shape.get(); }
    const Figure& laid(const ActorView& actor) {
        actors = {actor};
        show();
        return scene.view.figures.at(0);
    }
    void add_sill(double height) {
        level.floors[kGround].objects.push_back(
            {.id = "sill", .kind = "platform", .pose = {{1.5, 1}}, .size = Vec3{1, 1, height}});
    }

    Level level = staging::house();
    std::vector<ActorView> actors;
    Scene scene;
};

TEST_F(StagedHouse, StoreysAboveTheOneInHandAreCutAwayOrGhosted) {
    show();
    EXPECT_FALSE(tier(kUpstairs));
    EXPECT_EQ(tier(kGround).value().exposure, Exposure::open);
    EXPECT_EQ(tier(kCellar).value().exposure, Exposure::covered);
    scene.view.storeys = StoreyMode::ghosted;
    EXPECT_EQ(tier(kUpstairs).value().exposure, Exposure::ghost);
    EXPECT_FALSE(shows(kUpstairs, "bed"));
}

TEST_F(StagedHouse, OfACoveredStoreyOnlyWhatIsUnderTheWellIsDrawn) {
    show();
    EXPECT_TRUE(shows(kCellar, "cellar-stairs"));
    EXPECT_FALSE(shows(kCellar, "chair"));
    scene.view.storeys = StoreyMode::exploded;
    scene.view.camera.distance = 30;
    EXPECT_TRUE(shows(kCellar, "chair"));
}

TEST_F(StagedHouse, AnExplodedViewLeavesTheStoreyInHandAndFindsTheOthersWhereTheyAreDrawn) {
    scene.view.storeys = StoreyMode::exploded;
    scene.view.camera = {{3, 2, 0}, 30, 90, 20, {800, 600}};
    show();
    EXPECT_EQ(scene.lift_of(kGround), 0);
    EXPECT_GT(scene.lift_of(kUpstairs), 2);
    EXPECT_EQ(scene.lift_of(kCellar), -scene.lift_of(kUpstairs));
    for (const std::size_t floor : {kCellar, kGround, kUpstairs}) {
        const Vec3 spot{2, 1, level.floors[floor].elevation + scene.lift_of(floor)};
        EXPECT_EQ(scene.floor_at(scene.view.camera.project(spot).value(), 0), floor);
    }
}

TEST_F(StagedHouse, ASectionSlicesWhatCrossesItAndLeavesOutWhatIsAbove) {
    scene.view.storeys = StoreyMode::section;
    scene.view.section = 1.2;
    show();
    EXPECT_FALSE(tier(kUpstairs));
    const std::vector<Shown> shown = shown_in(tiers().front(), tiers().front());
    EXPECT_EQ(std::ranges::count(shown, 1.2, &Shown::top), 5) << "four walls and the stairs";
}

TEST_F(StagedHouse, AWallThatRisesFromBelowIsCutDownWithThoseOfTheStoreyInHand) {
    level.floors[kCellar].walls[0].height = 5.2;
    level.floors[kGround].walls.erase(level.floors[kGround].walls.begin());
    scene.view.camera.pitch = 35;
    show();
    EXPECT_EQ(std::ranges::count(shown_in(tier(kCellar).value(), tiers().front()), kCutHeight, &Shown::top), 1);
}

TEST_F(StagedHouse, ARatBelowIsFoundThroughTheWellButNotThroughTheFloor) {
    scene.view.camera = {{5, 2, 0}, 12, 90, 90, {800, 600}};
    const auto floor_pointed_at = [&](Vec2 pos, double z) {
        ActorView rat = staging::rat(pos);
        rat.floor = kCellar;
        rat.z = z;
        return scene.floor_at(scene.view.camera.project(laid(rat).anchor()).value(), 2);
    };
    EXPECT_EQ(floor_pointed_at({5, 0.6}, 0.18), kCellar);
    EXPECT_EQ(floor_pointed_at({2, 2}, 0), kGround);
    EXPECT_TRUE(scene.findings().markers.empty());
}

TEST_F(StagedHouse, OnlyAStoreyWhosePlanChangesIsMadeAgain) {
    show();
    const auto kept = scene.building().stage(kGround).fabric().floors.shape;
    const auto cellar = scene.building().stage(kCellar).fabric().floors.shape;
    const auto upstairs = scene.building().stage(kUpstairs).fabric().floors.shape;
    const auto revision = scene.building().revision(kGround);
    level.floors[kUpstairs].objects[0].pose.pos.x += 0.5;
    show();
    EXPECT_EQ(scene.building().revision(kGround), revision);
    EXPECT_EQ(flooring(kUpstairs), upstairs.get());

    level.floors[kGround].objects[0].pose.pos.x += 0.2;
    show();
    EXPECT_NE(flooring(kUpstairs), upstairs.get()) << "its well has moved";
    EXPECT_EQ(flooring(kGround), kept.get());

    std::swap(level.floors[kCellar], level.floors[kUpstairs]);
    show();
    EXPECT_EQ(flooring(kUpstairs), cellar.get());
    EXPECT_NE(scene.building().stage(kUpstairs).object("chair"), nullptr);
}

TEST_F(StagedHouse, OfATowerOnlyTheNearestStoreysAreMade) {
    for (int i = 2; i < 60; ++i) level.floors.push_back({.id = std::to_string(i), .elevation = 2.7 * i});
    show();
    EXPECT_FALSE(scene.building().stage(50).is_built());
    scene.show_floor(50);
    EXPECT_TRUE(scene.building().stage(50).is_built() && scene.building().stage(45).is_built());
    EXPECT_FALSE(scene.building().stage(kGround).is_built());
    scene.show_floor(kGround);
    EXPECT_TRUE(shows(kGround, "stairs"));
}

TEST_F(StagedHouse, FlatStairsThatMarkAWellDoNotFloorItOver) {
    level.floors[kGround].objects = {{.id = "mark", .kind = "stairs", .pose = {{5, 2}}, .size = Vec3{1, 3, 0.02}}};
    scene.view.camera = {{5, 2, 0}, 12, 90, 90, {800, 600}};
    show();
    EXPECT_EQ(scene.pick({400, 300}, 0), "");
    EXPECT_LT(scene.building().under({{5, 2}, 0, 0.05}).firm, -1);
}

TEST_F(StagedHouse, ObjectsStandOnRaisedRoomsAndRiseWithTheRun) {
    level.floors[kGround].rooms = {{.id = "dais", .polygon = {{0, 0}, {2, 0}, {2, 2}, {0, 2}}, .raise = 0.6}};
    level.floors[kGround].objects = {staging::piece("chair", {1, 0.4}), staging::piece("ball", {3, 2})};
    const auto snapshot = staging::snapshot(level);
    snapshot->objects = {{}, {{{{1, 0.4}}}, {.pose = {{3, 2}}, .lift = -0.9}}};
    scene.view.walls = WallMode::down;
    scene.show(snapshot, 1, kGround);
    EXPECT_DOUBLE_EQ(scene.stage().object("chair")->z, 0.6);
    EXPECT_DOUBLE_EQ(scene.stage().object("ball")->z, -0.9);
    EXPECT_TRUE(shows(kGround, "chair")) << "it does not hang on the wall";
}

TEST_F(StagedHouse, ARatCrossesASillWithoutAJumpAndNeverSinksIntoIt) {
    add_sill(0.05);
    std::vector<double> before(kRatBodyPoints, 0);
    for (int step = 0; step < 140; ++step) {
        ActorView rat = staging::rat({0.6 + 0.005 * step, 1});
        rat.floor = kGround;
        rat.z = rat.pose.pos.x >= 0.98 ? 0.05 : 0;
        const Figure& figure = laid(rat);
        EXPECT_FALSE(figure.airborne);
        for (std::size_t i = 0; i < kRatBodyPoints; ++i) {
            const double z = figure.z + (figure.rises.empty() ? 0 : figure.rises[i].body);
            ASSERT_NEAR(z, std::exchange(before[i], z), 0.004) << rat.pose.pos.x;
            ASSERT_GE(z, figure.spine[i].x >= 1 ? 0.05 - 1e-9 : 0);
        }
    }
}

TEST(StagedScene, ARatOnOpenStairsHasItsShadowOnTheTread) {
    SceneSet set(30);
    set.floor({0, 0}, {9, 5}).room({0, 0}, {9, 5}, 5.4).box({6, 0, 2.5}, {9, 5, 2.7});
    for (int i = 1; i < 15; ++i) set.box({1.8 + 0.28 * i, 1, 0.18 * i - 0.04}, {2.08 + 0.28 * i, 2.1, 0.18 * i});
    ActorView rat = staging::rat(set.at(Vec2{3.06, 1.5}), 120);
    rat.z = 0.72;
    Scene scene;
    scene.show(staging::snapshot(set.fitted(), {rat}), 1, 0);
    EXPECT_NEAR(scene.view.figures.at(0).lift, 0, 0.001);
    EXPECT_FALSE(scene.view.figures.at(0).airborne);
}

TEST_F(StagedHouse, AHoppingRatIsPitchedWithItsShadowAndTailOnTheGroundBeneath) {
    add_sill(0.2);
    ActorView rat = staging::rat({0.94, 1});
    rat.floor = kGround;
    rat.z = 0.21;
    rat.pitch = 30;
    const Figure& figure = laid(rat);
    EXPECT_TRUE(figure.airborne);
    EXPECT_NEAR(figure.rises.front().body - figure.rises[kRatBodyPoints - 1].body, 0.12, 0.03);
    EXPECT_NEAR(figure.z + figure.rises.front().shadow, 0.2, 1e-9);
    EXPECT_NEAR(figure.z + figure.rises[kRatBodyPoints - 1].shadow, 0, 1e-9);
    EXPECT_NEAR(figure.z + figure.rises.back().body, 0, 1e-9);
}

TEST_F(StagedHouse, ASnakeDrapesByItsOwnHeightsAndIsEasedOverTheEdge) {
    add_sill(0.05);
    ActorView snake = staging::snake({1.5, 1});
    snake.floor = kGround;
    snake.z = 0.05;
    for (int i = 0; i < 19; ++i) snake.body_z.push_back(i <= 9 ? 0.05 : 0);
    const Figure& figure = laid(snake);
    EXPECT_NEAR(figure.rises[9].body, 0, 1e-9);
    EXPECT_NEAR(figure.rises[10].body, -0.025, 0.015);
    EXPECT_NEAR(figure.rises[18].body, -0.05, 1e-9);
}

TEST_F(StagedHouse, APersonRisesEvenlyUpAFlight) {
    constexpr double kGoing = 3.0 / 15;
    std::optional<double> before;
    for (int step = 0; step < 100; ++step) {
        ActorView person = staging::person({5, 1 + 0.02 * step});
        person.pose.yaw = 90;
        person.floor = kCellar;
        person.z = 0.18 * std::ceil((person.pose.pos.y + 0.051 - 0.5) / kGoing);
        const Figure& figure = laid(person);
        EXPECT_NEAR(figure.climb, 0.8, 0.35);
        EXPECT_NEAR(figure.z, before.value_or(figure.z), 0.06) << "a tread is 0.18 high";
        before = figure.z;
    }
}

}  // namespace
}  // namespace scurry::render
