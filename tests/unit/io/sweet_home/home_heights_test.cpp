#include <fmt/core.h>

#include "core/level/structure/stairs.h"
#include "core/level/structure/storey_plan.h"
#include "tests/unit/io/homes.h"

namespace scurry {
namespace {

std::string level_element(const char* id, int elevation, int height) {
    return fmt::format("<level id='{}' elevation='{}' height='{}'/>", id, elevation, height);
}

std::string wall_on(const char* level, Vec2 from, Vec2 to, int height) {
    return fmt::format("<wall level='{}' xStart='{}' yStart='{}' xEnd='{}' yEnd='{}' thickness='10' height='{}'/>",
                       level, from.x, from.y, to.x, to.y, height);
}

/// These two are 4 m deep.
std::string walls_on(const char* level, int west, int east, int height) {
    return wall_on(level, {west, 0}, {east, 0}, height) + wall_on(level, {east, 0}, {east, 400}, height) +
           wall_on(level, {east, 400}, {west, 400}, height) + wall_on(level, {west, 400}, {west, 0}, height);
}

std::string room_on(const char* level, int west, int east, const char* attributes = "") {
    return fmt::format(
        "<room level='{0}' {3}><point x='{1}' y='0'/><point x='{2}' y='0'/><point x='{2}' y='400'/>"
        "<point x='{1}' y='400'/></room>",
        level, west, east, attributes);
}

std::string piece_on(const char* level, int x, const std::string& attributes = "") {
    return fmt::format("<pieceOfFurniture level='{}' x='{}' y='200' width='100' depth='200' height='262' {}/>", level,
                       x, attributes);
}

std::string two_storeys() {
    return level_element("a", 0, 250) + level_element("b", 262, 250);
}

std::string split_level() {
    return level_element("a", 0, 280) + level_element("b", 36, 244);
}

/// The absolute height of a storey's flooring at a point.
std::optional<double> flooring_at(const Level& level, std::size_t floor, Vec2 point) {
    for (const Slab& slab : flooring_of(plans_of(level).at(floor)).slabs) {
        if (slab.area.contains(point)) return slab.top;
    }
    return std::nullopt;
}

Polygon well_for(const std::string& shape) {
    return import_of(piece_on("", 0, "staircaseCutOutShape='" + shape + "'")).level.floors.at(0).objects.at(0).well;
}

TEST(HomeHeights, ALevelALittleUpIsARaisedPartOfTheSameStorey) {
    const Level level =
        import_of(split_level() + walls_on("a", 0, 400, 280) + walls_on("b", 400, 800, 244) + room_on("a", 0, 400) +
                  room_on("b", 400, 800) + piece_on("b", 600, "elevation='10'") +
                  "<doorOrWindow level='b' x='400' y='200' angle='1.5708' width='80' depth='10' height='200'/>"
                  "<doorOrWindow level='b' x='600' y='0' elevation='90' width='80' depth='10' height='100'/>")
            .level;
    ASSERT_EQ(level.floors.size(), 1);
    const Floor& floor = level.floors[0];
    EXPECT_EQ(floor.height, 2.8);
    EXPECT_EQ(floor.walls.at(4).height, std::nullopt);
    EXPECT_EQ(floor.objects.at(0).elevation, 0.46);
    EXPECT_EQ(floor.doors.at(0).height, 2.36);
    EXPECT_EQ(floor.windows.at(0).sill, 1.26);
    EXPECT_EQ(flooring_at(level, 0, {2, -2}), 0);
    EXPECT_EQ(flooring_at(level, 0, {6, -2}), 0.36);
}

TEST(HomeHeights, AThinLayerFurnishesTheStoreyThatItLiesIn) {
    const Level level = import_of(level_element("a", 0, 250) + level_element("b", 2, 248) + walls_on("a", 0, 800, 250) +
                                  room_on("b", 0, 800) + piece_on("b", 200))
                            .level;
    ASSERT_EQ(level.floors.size(), 1);
    EXPECT_EQ(flooring_at(level, 0, {2, -2}), level.floors[0].objects.at(0).elevation);
}

TEST(HomeHeights, ARaisedWingWithNoRoomsStillHasItsFloor) {
    const Level level =
        import_of(split_level() + walls_on("a", 0, 400, 280) + walls_on("b", 400, 800, 244) + piece_on("b", 600)).level;
    EXPECT_EQ(level.floors.at(0).rooms.size(), 2);
    EXPECT_EQ(flooring_at(level, 0, {2, -2}), 0);
    EXPECT_EQ(flooring_at(level, 0, {6, -2}), 0.36);
}

TEST(HomeHeights, ALevelThatOnlyDrawsTheUpperPartOfWallsRaisesNothing) {
    const Level level =
        import_of(split_level() + walls_on("a", 0, 400, 36) + walls_on("b", 0, 400, 244) + piece_on("a", 200)).level;
    EXPECT_EQ(flooring_at(level, 0, {2, -2}), 0);
}

TEST(HomeHeights, ACrawlSpaceAndAHalfStoreyStayFloorsOfTheirOwn) {
    EXPECT_EQ(import_of(level_element("a", 0, 60) + level_element("b", 72, 250)).level.floors.size(), 2);
    EXPECT_EQ(import_of(level_element("a", 0, 250) + level_element("b", 130, 250)).level.floors.size(), 2);
}

TEST(HomeHeights, ATallWallEnclosesTheStoreyAboveAndTakesItsDoor) {
    const std::string house = two_storeys() + walls_on("a", 0, 400, 512) + room_on("b", 0, 400);
    const Level plain = import_of(house).level;
    EXPECT_EQ(plain.floors.at(0).walls.at(0).height, 5.12);
    EXPECT_EQ(flooring_of(plans_of(plain).at(1)).enclosure.spaces.size(), 1);

    const Level level =
        import_of(house + "<doorOrWindow level='b' x='200' y='0' width='80' depth='10' height='200'/>").level;
    EXPECT_EQ(level.floors.at(0).walls.at(0).height, 2.62);
    EXPECT_THAT(level.floors[0].windows, IsEmpty());
    ASSERT_EQ(level.floors.at(1).walls.size(), 1);
    EXPECT_EQ(level.floors[1].walls[0].height, 2.5);
    EXPECT_EQ(level.floors[1].doors.at(0).wall, level.floors[1].walls[0].id);
    EXPECT_EQ(flooring_of(plans_of(level).at(1)).enclosure.spaces.size(), 1);
}

TEST(HomeHeights, ADoorInATallWallBetweenTwoRoomsUpstairsStandsOpen) {
    const Level level =
        import_of(two_storeys() + walls_on("a", 0, 800, 512) + wall_on("b", {400, 0}, {400, 400}, 250) +
                  "<doorOrWindow level='b' x='400' y='200' angle='1.5708' width='80' depth='10' height='200'/>")
            .level;
    EXPECT_TRUE(level.floors.at(1).doors.at(0).open);
}

TEST(HomeHeights, ARoomWithNoFloorShowsWhatIsUnderIt) {
    const char* hidden = "floorVisible='false' floorColor='FFFF0000'";
    const Level level =
        import_of(two_storeys() + walls_on("a", 0, 800, 250) + walls_on("b", 0, 800, 250) +
                  room_on("a", 0, 200, hidden) + room_on("a", 400, 600, hidden) +
                  room_on("a", 300, 800, "floorColor='FF00FF00'") + room_on("b", 0, 800, hidden) +
                  "<room level='b'><point x='300' y='100'/><point x='500' y='100'/><point x='400' y='300'/></room>")
            .level;
    EXPECT_EQ(level.floors.at(0).rooms.at(0).floor, Finish{});
    EXPECT_EQ(level.floors[0].rooms.at(1).floor.color, Color::hex(0x00FF00));
    EXPECT_EQ(flooring_at(level, 0, {1, -2}), 0);
    EXPECT_EQ(flooring_at(level, 1, {1, -2}), std::nullopt);
    EXPECT_EQ(flooring_at(level, 1, {7, -2}), std::nullopt);
    EXPECT_EQ(flooring_at(level, 1, {4.1, -2}), 2.62);
}

TEST(HomeStairs, TheWellIsTheCutOutMirroredAndTurnedWithThePiece) {
    // Mirrored and then turned, the back left quarter is the south-west one.
    const Level level = import_of(two_storeys() + walls_on("a", 0, 800, 250) + walls_on("b", 0, 800, 250) +
                                  piece_on("a", 400,
                                           "name='Escalier' model='bench' angle='3.14159265' modelMirrored='true' "
                                           "staircaseCutOutShape='M0,0 v.5 h.5 v-.5 z'"))
                            .level;
    EXPECT_TRUE(is_stairs(level.floors.at(0).objects.at(0).kind));
    const std::vector<Area> wells = flooring_of(plans_of(level).at(1)).openings;
    ASSERT_EQ(wells.size(), 1);
    EXPECT_LT(glm::distance(bounds_of(wells[0].outline).low, {3.5, -3}), 0.001);
    EXPECT_LT(glm::distance(bounds_of(wells[0].outline).high, {4, -2}), 0.001);
}

TEST(HomeStairs, EveryKindOfPathGivesItsArea) {
    const std::map<std::string, double> shares{{"M0,0 1,0 1,1Z", 0.5},
                                               {"m0 0h1v.5H.5V1l-.5-0z", 0.75},
                                               {"M1,.5 A.5,.5 0 1,0 0,.5 a.5.5 0 101 0z", kPi / 4},
                                               {"M0,0 H1 A1,1 0 0,1 0,1 z", kPi / 4},
                                               {"M0,0 H1 A1,1 0 0,0 0,1 z", 1 - kPi / 4},
                                               {"M.5,.5 H1 A.5,.5 0 1,1 .5,0 z", 3 * kPi / 16},
                                               {"M0,0 Q.5,1 1,0 z", 1.0 / 3},
                                               {"M0,0 Q0,.5 .5,.5 T1,0 z", 5.0 / 12},
                                               {"M0,0 C0,1 1,1 1,0 z", 0.6},
                                               {"M0,0 h.2 v1 h-.2 z m.8,0 h.2 v1 h-.2 z", 0.4},
                                               {"M0,0 h.5 v.5 nonsense", 1},
                                               {"M0,0 h1 v1 z 4", 1},
                                               {"M0,0 h1e300 v1 z", 1}};
    for (const auto& [shape, share] : shares) {
        double area = 0;
        for (const Area& piece : well_of({.well = well_for(shape)}, 2.62)) area += piece.size();
        EXPECT_NEAR(area / 2, share, 0.01) << shape;
    }
}

}  // namespace
}  // namespace scurry
