#include "core/level/walls.h"
#include "tests/unit/io/homes.h"

namespace scurry {
namespace {

constexpr const char* kLeftSash = "<sash xAxis='0' yAxis='1' width='1' startAngle='0' endAngle='-1.5708'/>";
constexpr const char* kRightSash = "<sash xAxis='1' yAxis='1' width='0.5' startAngle='3.1416' endAngle='4.7124'/>";
/// In the divider, with its front to the west.
constexpr const char* kInDivider = "x='300' y='100' angle='1.5707964' ";

std::string door_element(const std::string& attributes, const std::string& sashes = kLeftSash) {
    return "<doorOrWindow width='80' depth='10' height='200' " + attributes + ">" + sashes + "</doorOrWindow>";
}

Floor walled_floor(const std::string& elements) {
    return import_of(kHomeWalls + elements).level.floors.at(0);
}

Vec2 middle_of_leaf(const Floor& floor, const Door& door) {
    return leaves_of(door, *find_by_id(floor.walls, door.wall)).at(0).centre;
}

TEST(HomeBuilding, KeepsTheOriginTurnsYAroundAndGetsAPopulation) {
    const auto [level, warnings, imported] = import_of(kHomeWalls);
    EXPECT_TRUE(imported);
    EXPECT_EQ(level.floors.at(0).height, 2.6);
    EXPECT_EQ(level.floors[0].walls.at(1), (Wall{"wall-2", {6, 0}, {6, -4}, 0.2}));
    EXPECT_EQ(level.floors[0].walls[0].left.color, Color::hex(0x102030));
    EXPECT_EQ(level.population, (Population{{{"rat", {8, 8}}, {"snake", {2, 2}}, {"person", {1, 1}}}}));
}

TEST(HomeBuilding, AnArcBulgesToItsLeftAndTakesADoor) {
    const Floor floor = import_of(
                            "<wall xStart='0' yStart='0' xEnd='400' yEnd='0' thickness='10' height='220' "
                            "heightAtEnd='300' arcExtent='3.14159265'/>" +
                            door_element("x='200' y='-200'"))
                            .level.floors.at(0);
    ASSERT_EQ(floor.walls.size(), 1);
    EXPECT_EQ(floor.walls[0].end_height, 3);
    EXPECT_LT(glm::distance(point_along(floor.walls[0], floor.doors.at(0).offset), {2, 2}), 0.001);
    EXPECT_NEAR(floor.doors[0].width, 0.8, 0.02);
}

TEST(HomeBuilding, MergesLayersKeepsHiddenLevelsAndDropsUnviewableOnes) {
    std::string elements = R"(<level id='up' elevation='280' height='250' visible='false'/>
        <level id='a' elevation='0' height='250'/><level id='b' elevation='0' height='270'/>
        <level id='sketch' elevation='0' height='250' viewable='false'/>)";
    for (const std::string level : {"up", "a", "b", "sketch"}) {
        elements += "<wall level='" + level + "' xStart='0' yStart='0' xEnd='100' yEnd='0' thickness='10'/>";
    }
    const Level level = import_of(elements).level;
    ASSERT_EQ(level.floors.size(), 2);
    EXPECT_EQ(level.floors[0].walls.size(), 2);
    EXPECT_EQ(level.floors[1].elevation, 2.8);
    EXPECT_EQ(level.floors[1].walls.size(), 1);
}

TEST(HomeDoors, AnInnerDoorStandsOpenOnItsSashAndMirroringFlipsIt) {
    const Floor plain = walled_floor(door_element(kInDivider));
    EXPECT_TRUE(plain.doors.at(0).open);
    EXPECT_LT(glm::distance(middle_of_leaf(plain, plain.doors[0]), {2.55, -0.62}), 0.001);
    const Floor mirrored = walled_floor(door_element(kInDivider + std::string{"modelMirrored='true'"}));
    EXPECT_LT(glm::distance(middle_of_leaf(mirrored, mirrored.doors.at(0)), {2.55, -1.38}), 0.001);
}

TEST(HomeDoors, AFrenchWindowOnALowSillIsAClosedGlazedDoubleDoor) {
    const Door door = walled_floor(door_element("name='French window' x='100' y='0' elevation='11'",
                                                std::string{kLeftSash} + kRightSash))
                          .doors.at(0);
    EXPECT_TRUE(!door.open && door.leaf && door.double_leaf && door.glazed);
    EXPECT_EQ(door.height, 2.11);
}

TEST(HomeDoors, NoSashIsABareFrameIndoorsButAShutDoorToTheOutside) {
    const Floor floor =
        walled_floor(door_element(kInDivider, "") + door_element("name='Garage door' x='100' y='0'", ""));
    EXPECT_FALSE(floor.doors.at(0).leaf);
    EXPECT_TRUE(floor.doors.at(1).leaf && !floor.doors[1].open);
}

TEST(HomeDoors, TheSlotAndNotThePieceFindsTheWall) {
    const Floor floor = walled_floor(
        "<doorOrWindow x='100' y='40' width='200' depth='100' height='120' elevation='90' wallThickness='0.2' "
        "wallLeft='0.5' wallWidth='0.25'/>");
    EXPECT_THAT(floor.windows, ElementsAre(Window{"window-1", "", "wall-1", 1.25, 0.5, 0.9, 1.2}));
}

TEST(HomeDoors, ThroughTwoWallsThereIsOneLeafAndItIsClosed) {
    const Floor floor = walled_floor("<wall xStart='600' yStart='-15' xEnd='0' yEnd='-15' thickness='10'/>" +
                                     door_element("x='100' y='-10'"));
    ASSERT_EQ(floor.doors.size(), 2);
    EXPECT_TRUE(floor.doors[0].leaf && !floor.doors[1].leaf);
    EXPECT_FALSE(floor.doors[0].open || floor.doors[1].open);
    EXPECT_EQ(floor.doors[1].offset, 5);
}

TEST(HomeDoors, ADoorInAGapGetsAWallThatClosesTheHouse) {
    const Floor floor = import_of(R"(
        <wall xStart='0' yStart='0' xEnd='163' yEnd='0' thickness='10'/><wall xStart='237' yStart='0' xEnd='400' yEnd='0' thickness='10'/>
        <wall xStart='400' yStart='0' xEnd='200' yEnd='300' thickness='10'/><wall xStart='200' yStart='300' xEnd='0' yEnd='0' thickness='10'/>)" +
                                  door_element("x='200' y='0'"))
                            .level.floors.at(0);
    EXPECT_EQ(floor.walls.at(4), (Wall{"wall-5", {1.6, 0}, {2.4, 0}, 0.1}));
    EXPECT_EQ(enclosure_of(floor.walls).spaces.size(), 1);
    ASSERT_EQ(floor.doors.size(), 1);
    EXPECT_TRUE(floor.doors[0].wall == "wall-5" && floor.doors[0].leaf && !floor.doors[0].open);
}

TEST(HomeDoors, ALowOpeningAtTheFloorIsAWayThroughButALowWindowIsNot) {
    const auto low = [](const std::string& attributes, const std::string& sashes) {
        return walled_floor("<doorOrWindow width='90' depth='10' height='110' " + attributes + ">" + sashes +
                            "</doorOrWindow>");
    };
    const Door gate = low(kInDivider, kLeftSash).doors.at(0);
    EXPECT_TRUE(gate.open && gate.leaf);
    EXPECT_EQ(gate.height, 1.1);
    EXPECT_FALSE(low("x='100' y='0'", "").doors.at(0).leaf);
    EXPECT_EQ(low("name='Gate' x='100' y='0' elevation='8'", kLeftSash).doors.size(), 1);
    EXPECT_EQ(low("x='100' y='0' elevation='8'", kLeftSash).windows.size(), 1);
}

TEST(HomeFiles, AHomeIsFoundInsideItsExportToHtml5) {
    const std::string home = home_of(kHomeWalls);
    const auto opened = [](const std::map<std::string, std::string>& entries) {
        return parse_level(zip_of(entries), "Web.zip");
    };
    const Level level = must(opened({{"viewHome.html", "<html>"},
                                     {"lib/a.js", ""},
                                     {"My home.sh3d", home},
                                     {"__MACOSX/._My home.sh3d", "x"}}))
                            .level;
    EXPECT_EQ(level.floors.at(0).walls.size(), 5);
    EXPECT_THAT(error_of(opened({{"a.sh3d", home}, {"b.sh3x", home}})), HasSubstr("2 homes"));
    EXPECT_THAT(error_of(opened({{"a.sh3x", home_of("<wall/>")}})), HasSubstr("Web.zip: a.sh3x, Home.xml, line 1"));
}

TEST(HomeFiles, FaultsNameTheirPlace) {
    const auto error_in = [](const std::string& bytes) { return error_of(parse_level(bytes, "a.sh3d")); };
    EXPECT_THAT(error_in(zip_of({{"Home", "old"}})), AllOf(HasSubstr("5.3"), HasSubstr("save it again")));
    EXPECT_THAT(error_in(zip_of({{"notes.txt", "x"}})), HasSubstr("no Home.xml"));
    EXPECT_THAT(error_in(home_of(kHomeWalls).substr(0, 200)), HasSubstr("damaged or cut short"));
    EXPECT_THAT(error_in(home_of("\n<wall xStart='NaN'/>")),
                HasSubstr(R"(a.sh3d: Home.xml, line 2, column 1, <wall> xStart: expected a number, but found "NaN")"));
    EXPECT_THAT(error_in("<home><wall xStart='2e6'/></home>"), HasSubstr("within 10 km"));
    EXPECT_THAT(error_in("<home>\n<wall></home>"), HasSubstr("line 2"));
    EXPECT_THAT(error_in("<svg/>"), HasSubstr("not a Sweet Home 3D home"));
    std::string nested;
    for (int i = 0; i < 100; ++i) nested.insert(0, "<furnitureGroup>").append("</furnitureGroup>");
    EXPECT_THAT(error_in(home_of(nested)), HasSubstr("nested deeper"));
}

TEST(HomeFiles, AnEntryThatIsTooLargeOrLiesAboutItsSizeIsRefused) {
    const auto claiming = [](std::string_view size) {
        std::string zip = zip_of({{"Home.xml", "<home/>" + std::string(5000, ' ')}});
        zip.replace(22, 4, size).replace(zip.rfind("PK\1\2") + 24, 4, size);
        return error_of(parse_level(zip, "a.sh3d"));
    };
    EXPECT_THAT(claiming({"\0\0\0\x30", 4}), HasSubstr("entry \"Home.xml\": it unpacks to 768 MB, over the limit"));
    EXPECT_THAT(claiming({"\7\0\0\0", 4}), HasSubstr("size or checksum is wrong"));
}

}  // namespace
}  // namespace scurry
