#include <gmock/gmock.h>

#include <algorithm>

#include "core/io/export/exports.h"
#include "core/io/level/level_file.h"
#include "core/io/scenes/scene_file.h"
#include "core/level/lookup.h"
#include "tests/unit/baking/sets.h"

namespace scurry {
namespace {

using namespace ::testing;

class AtAnyAngle : public TestWithParam<double> {};
INSTANTIATE_TEST_SUITE_P(Scenes, AtAnyAngle, Values(0, 17.3, 45, 118));

std::vector<double> room_sizes(const Floor& floor) {
    std::vector<double> sizes;
    for (const Room& room : floor.rooms) sizes.push_back(std::abs(signed_area(room.polygon)));
    std::ranges::sort(sizes);
    return sizes;
}

/// The furnishing that gives rats cover at that place, or null.
const Furnishing* cover_over(const Simulation& run, Vec2 point) {
    for (const Furnishing& item : run.world().layout()->furnishings) {
        if (!item.form->covers.front().spots.empty() && item.hull_at({item.authored}).footprint.distance(point) < 0.02)
            return &item;
    }
    return nullptr;
}

TEST_P(AtAnyAngle, RoomsDoorwaysAndFurnitureAreFoundInOneMesh) {
    SceneSet set = two_rooms(GetParam());
    set.table({1, 1}, 0.7).table({6, 3}, 0.083).floor({300, 300}, {303, 303}, 5);
    const Level level = set.fitted();
    ASSERT_EQ(level.floors.size(), 1U);
    const Floor& floor = level.floors.front();
    EXPECT_THAT(room_sizes(floor), ElementsAre(DoubleNear(20, 0.8), DoubleNear(24.4, 0.8)));
    ASSERT_EQ(floor.doors.size(), 1U);
    EXPECT_NEAR(floor.doors[0].width, 0.9, 0.12);
    const Simulation run = run_with_rats(level, 6, 10);
    EXPECT_THAT(run.anomalies(), IsEmpty());
    const Furnishing* table = cover_over(run, set.at(Vec2{1.6, 1.4}));
    const Furnishing* low = cover_over(run, set.at(Vec2{6.6, 3.4}));
    ASSERT_TRUE(table && low);
    EXPECT_EQ(table->object->name, "Table 1");
    EXPECT_THAT(low->object->name, StartsWith("Low furniture in Room"));
    EXPECT_NEAR(low->form->covers.front().gap, 0.083, 0.015);
}

TEST_P(AtAnyAngle, AnInnerDoorIsNeverFencedWhereverItsLeafHangsInTheWall) {
    for (const double thickness : {0.08, 0.12, 0.2, 0.35}) {
        for (const double share : {0.0, 0.5, 1.0}) {
            SceneSet set(GetParam());
            set.floor({-0.5, -0.5}, {6.5, 5.5}).room({0, 0}, {6, 5}).partition(3, 2, thickness);
            const double x = 3 + share * (thickness - 0.04);
            set.node("Door", {x + 0.02, 2.01, 0}).box({x, 2.01, 0.01}, {x + 0.04, 2.89, 2.04});
            const Simulation run = run_with_rats(set.fitted(), 0, 0);
            const RouteRequest through{{kRatBody, true}, set.at(Vec3{1, 1, 0}), {set.at(Vec3{5, 1, 0})}};
            EXPECT_TRUE(run.world().route(through).reaches) << thickness << " m thick, at " << share;
        }
    }
}

TEST_P(AtAnyAngle, AShelfThatIsPartOfTheWallIsCover) {
    SceneSet set = two_rooms(GetParam());
    set.box({4.5, 0, 0.113}, {9, 0.6, 0.5});
    const Simulation run = run_with_rats(set.fitted(), 0, 0);
    const Furnishing* shelf = cover_over(run, set.at(Vec2{6, 0.3}));
    ASSERT_NE(shelf, nullptr);
    EXPECT_TRUE(shelf->is_fixed());
    EXPECT_NEAR(shelf->form->covers.front().gap, 0.113, 0.015);
}

TEST_P(AtAnyAngle, NobodyStartsInAHollowWallOnARoofOrOnTheLand) {
    SceneSet set(GetParam());
    set.floor({-6, -6}, {15, 11}).room({0, 0}, {9, 5}).partition(3, 2, 0.8).box({6, 1, 0}, {8, 4, 2.6});
    set.box({-0.2, -0.2, 2.6}, {9.2, 5.2, 2.8}).ring({{-0.2, -0.2}, {-0.2, 5.2}, {9.2, 5.2}, {9.2, -0.2}}, 2.8, 3.8);
    const Level level = set.fitted();
    ASSERT_EQ(level.floors.size(), 1U);
    const Simulation run = run_with_rats(level, 60, 0);
    EXPECT_THAT(run.actors(), SizeIs(60));
    for (const ActorView& rat : run.actors()) {
        const Vec3 feet{rat.pose.pos, rat.z};
        EXPECT_TRUE(has_way(run, kRatBody, feet, set.at(Vec3{1, 1, 0}))) << rat.id;
    }
}

TEST_P(AtAnyAngle, WithNoWallsTheEdgeOfTheGroundIsTheBound) {
    SceneSet set(GetParam());
    set.floor({0, 0}, {4, 4}).box({1, 1, 0}, {2.2, 2.2, 1});
    const Simulation run = run_with_rats(set.fitted(), 5, 20);
    EXPECT_THAT(run.anomalies(), IsEmpty());
    EXPECT_THAT(run.actors(), AllOf(SizeIs(5), Each(Field(&ActorView::z, 0))));
}

/// Steps, or else a ramp, lead up to it.
SceneSet hall_with_a_gallery(double yaw, bool has_steps) {
    SceneSet set(yaw);
    set.floor({0, 0}, {9, 5}).room({0, 0}, {9, 5}, 5.4).box({6, 0, 2.5}, {9, 5, 2.7});
    for (int i = 0; has_steps && i < 15; ++i)
        set.box({1.8 + 0.28 * i, 1, 0}, {1.8 + 0.28 * (i + 1), 2.1, 0.18 * (i + 1)});
    if (!has_steps) set.quad({{{1.8, 1, 0}, {6, 1, 2.7}, {6, 2.1, 2.7}, {1.8, 2.1, 0}}});
    return set;
}

TEST_P(AtAnyAngle, StairsAndRampsLeadToTheStoreyAbove) {
    for (const bool has_steps : {true, false}) {
        const SceneSet set = hall_with_a_gallery(GetParam(), has_steps);
        const Level level = set.fitted();
        ASSERT_EQ(level.floors.size(), 2U) << has_steps;
        EXPECT_EQ(level.floors[1].elevation, 2.7);
        const Simulation run = run_with_rats(level, 0, 0);
        EXPECT_THAT(run.world().spaces().stairs_from(0), SizeIs(1)) << has_steps;
        for (const Physique& body : {kRatBody, kPersonBody})
            EXPECT_TRUE(has_way(run, body, set.at(Vec3{1, 3, 0}), set.at(Vec3{8, 3, 2.7}))) << has_steps << body.radius;
    }
}

TEST_P(AtAnyAngle, ASpiderThatIsSentTakesTheStairsEitherWay) {
    const SceneSet set = hall_with_a_gallery(GetParam(), true);
    const Level empty = set.fitted();
    const std::array ends{set.at(Vec2{1, 1.55}), set.at(Vec2{7, 1.55})};
    for (const std::size_t from : {0U, 1U}) {
        Level level = empty;
        const std::size_t to = 1 - from;
        level.floors[from].actors = {{.id = "sent", .kind = "spider", .pose = {ends[from]}, .length = 0.15}};
        level.script = {
            {.action = Go{.ids = {"sent"}, .pos = ends[to], .floor = level.floors[to].id, .then = Then::stay}}};
        const ActorView spider = run_with_rats(level, 0, 60).actors().at(0);
        EXPECT_EQ(spider.floor, to);
        EXPECT_LT(glm::distance(spider.pose.pos, ends[to]), 0.3);
    }
}

TEST_P(AtAnyAngle, AGapInAnOuterWallIsFoundAndFenced) {
    for (const double land : {0.0, 6.0}) {
        SceneSet set(GetParam());
        set.floor(Vec2{-land}, Vec2{6, 5} + land).sheet({0, 0}, {0, 5}).sheet({0, 5}, {6, 5}).sheet({6, 5}, {6, 0});
        set.sheet({6, 0}, {3.4, 0}).sheet({3, 0}, {0, 0});
        const Level level = set.fitted();
        const std::vector<SceneGap>& gaps = level.scene->baked->storeys.front()->gaps;
        ASSERT_THAT(gaps, SizeIs(1)) << land;
        EXPECT_LT(glm::distance(gaps[0].middle, set.at(Vec2{3.2, 0})), 0.3);
        EXPECT_THAT(room_sizes(level.floors.front()), ElementsAre(DoubleNear(30, 1.5)));
        EXPECT_FALSE(has_way(run_with_rats(level, 0, 0), kRatBody, set.at(Vec3{3, 2, 0}), set.at(Vec3{3, -2, 0})));
    }
}

TEST_P(AtAnyAngle, NobodyClimbsThroughAThinRampFromBeneath) {
    SceneSet set(GetParam());
    set.floor({0, 0}, {9, 5}).room({0, 0}, {9, 5}, 5).quad({{{2, 1, 0}, {8, 1, 2}, {8, 3, 2}, {2, 3, 0}}});
    const Simulation run = run_with_rats(set.fitted(), 0, 0);
    const Vec2 uphill = set.at(Vec2{1, 0}) - set.at(Vec2{0, 0});
    const Physique slim{.radius = 0.02, .headroom = 0.04, .foot = 0.012};
    EXPECT_TRUE(run.world().ground().walk(set.at(Vec3{4, 2, 0}), -uphill, 3, slim).hit);
    EXPECT_NEAR(run.world().ground().walk(set.at(Vec3{1, 2, 0}), uphill, 4, slim).z, 1, 0.03);
}

TEST_P(AtAnyAngle, APieceOfFloorThatFacesDownIsStillFloor) {
    SceneSet set(GetParam());
    set.floor({0, 0}, {3, 5}).floor({6, 0}, {3, 5}).floor({6, 0}, {9, 5}).room({0, 0}, {9, 5});
    EXPECT_THAT(room_sizes(set.fitted().floors.front()), ElementsAre(DoubleNear(45, 1.5)));
}

TEST_P(AtAnyAngle, WhereARoofComesDownToTheFloorThereIsNoGap) {
    SceneSet set(GetParam());
    set.floor({0, 0}, {9, 5}).sheet({9, 0}, {0, 0}, 0, 5).sheet({0, 5}, {9, 5}, 0, 5).sheet({9, 5}, {9, 0}, 0, 5);
    set.quad({{{0, 0, 0}, {0, 5, 0}, {3, 5, 5}, {3, 0, 5}}}).floor({9, 0}, {3, 5}, 5);
    EXPECT_THAT(set.fitted().scene->baked->storeys.front()->gaps, IsEmpty());
}

TEST(Scenes, TheLandAroundAHutIsLivedOnIfTheFurnitureIsThere) {
    for (const bool is_a_camp : {true, false}) {
        SceneSet set(25);
        set.floor({-12, -8}, {8, 12}).partition(0, 2);
        set.sheet({4, 0}, {0, 0}).sheet({4, 5}, {4, 0}).sheet({0, 5}, {4, 5}).box({0, 0, 2.6}, {4, 5, 2.8});
        for (const double y : {0.4, 2.0, 3.6}) set.table({is_a_camp ? -6 : 2, y}, 0.7);
        const Simulation run = run_with_rats(set.fitted(), 0, 0);
        EXPECT_EQ(has_way(run, kRatBody, set.at(Vec3{1, 1, 0}), set.at(Vec3{-4, 2, 0})), is_a_camp);
    }
}

TEST(Scenes, NamesThatProgramsGaveAreMadePlain) {
    SceneSet set = two_rooms(0);
    set.node("M_Desk:1830mm:1830mm:168377").table({1, 1}, 0.7).node("Bench-col.001").table({1, 3}, 0.7);
    set.node("Cube.003").table({6, 1}, 0.7).node("Altar").table({6, 3}, 0.7);
    const Level level = set.fitted();
    std::vector<std::string> names;
    for (const Object& object : level.floors.front().objects) names.push_back(object.name);
    EXPECT_THAT(names, ElementsAre("Desk 168377", "Bench.001", "Table (Cube.003)", "Altar"));
}

TEST(Scenes, ACubeWhoseFacesLookOutwardIsARoom) {
    const Level level = SceneSet(10).box({0, 0, 0}, {6, 5, 3}).fitted();
    EXPECT_THAT(level.floors, ElementsAre(Field(&Floor::elevation, 0)));
}

TEST(Scenes, NamesSayWhatNodesAre) {
    SceneSet set = two_rooms(30);
    set.node("FrontDoor").box({4.04, 2, 0.01}, {4.08, 2.9, 2.05});
    set.node("Desk").table({1, 1}, 0.7);
    set.node("Junk-noimp").box({1, 3, 0}, {2, 4, 1});
    set.node("Block-colonly").box({5, 1, 0}, {6, 2, 1});
    set.node("Bush").box({7, 1, 0}, {8, 2, 1}).node("UCX_Bush_01").box({7.4, 1.4, 0}, {7.6, 1.6, 1});
    set.node("spawn_rat_pip", {7, 4, 0});
    const Level level = set.fitted();
    const Floor& floor = level.floors.front();
    ASSERT_EQ(floor.doors.size(), 1U);
    EXPECT_TRUE(floor.doors[0].id == "frontdoor" && floor.doors[0].leaf && !floor.doors[0].open);
    ASSERT_EQ(floor.objects.size(), 1U);
    EXPECT_EQ(floor.objects[0].id, "desk");
    EXPECT_THAT(level.scene->baked->looks,
                ElementsAre(NotNull(), IsNull(), IsNull(), IsNull(), IsNull(), NotNull(), IsNull(), IsNull()));
    const Simulation run = run_with_rats(level, 1, 0);
    EXPECT_LT(glm::distance(run.actors().at(0).pose.pos, set.at(Vec2{7, 4})), 0.01);
    EXPECT_FALSE(has_way(run, kRatBody, set.at(Vec3{7, 4, 0}), set.at(Vec3{3, 4, 0})));
    const auto is_free = [&](Vec2 point) { return run.world().ground().can_stand({set.at(point), 0}, kRatBody); };
    EXPECT_TRUE(is_free({1, 3.5}) && is_free({7, 1.5}));
    EXPECT_FALSE(is_free({5, 1.5}) || is_free({7.4, 1.5}));
}

TEST(Scenes, TheSampleHouseAsOneNamelessMeshHasTheSameRoomsAndCover) {
    const Level drawn = load_level("resources/levels/house.scurry").value().level;
    const std::filesystem::path file = std::filesystem::path{TempDir()} / "scurry-house-as-a-scene.glb";
    ASSERT_TRUE(export_level(drawn, file));
    SceneSource merged{.nodes = {{.key = "/"}}};
    const SceneSource exported = load_scene(file).value();
    std::filesystem::remove(file);
    for (const SceneNode& node : exported.nodes)
        std::ranges::copy(node.mesh.surfaces, std::back_inserter(merged.nodes[0].mesh.surfaces));
    const Level level = fit_scene({.scene = SceneLink{.source = std::make_shared<const SceneSource>(merged)}}).value();
    ASSERT_EQ(level.floors.size(), drawn.floors.size());

    const Simulation was = run_with_rats(drawn, 0, 0);
    const Simulation is = run_with_rats(level, 0, 0);
    for (std::size_t floor = 0; floor < drawn.floors.size(); ++floor) {
        const auto same = static_cast<std::size_t>(
            std::ranges::min_element(
                level.floors, {},
                [&](const Floor& one) { return std::abs(one.elevation - drawn.floors[floor].elevation); }) -
            level.floors.begin());
        const std::vector<Area>& found = is.world().shell(same).spaces();
        EXPECT_EQ(found.size(), was.world().shell(floor).spaces().size()) << floor;
        for (const Area& space : was.world().shell(floor).spaces()) {
            const auto is_the_same = [&space](const Area& other) {
                double apart = 0;
                for (const Area& rest : subtract({{space.outline, {}}}, {{other.outline, {}}})) apart += rest.size();
                for (const Area& rest : subtract({{other.outline, {}}}, {{space.outline, {}}})) apart += rest.size();
                return apart < 0.25 * space.size();
            };
            EXPECT_TRUE(std::ranges::any_of(found, is_the_same)) << floor << ": " << space.size();
        }
    }
    int covers = 0;
    for (const Furnishing& item : was.world().layout()->furnishings) {
        const Cover& cover = item.form->covers.front();
        if (cover.spots.empty() || item.is_fixed() || item.form->clearance > 0.01) continue;
        ++covers;
        const Vec2 spot = item.authored.to_world(cover.spots.front().pos);
        EXPECT_TRUE(std::ranges::any_of(is.world().layout()->furnishings,
                                        [&](const Furnishing& other) {
                                            return std::abs(other.z - other.form->clearance - item.z) < 0.1 &&
                                                   std::ranges::any_of(
                                                       other.form->covers.front().spots,
                                                       [&](const CoverSpot& own) {
                                                           return item.hull_at({item.authored})
                                                                      .footprint.distance(
                                                                          other.authored.to_world(own.pos)) < 0.02;
                                                       });
                                        }))
            << item.object->id << " at " << spot.x << ", " << spot.y;
    }
    EXPECT_GE(covers, 8);
}

}  // namespace
}  // namespace scurry
