#include "core/edit/drawing/cues.h"
#include "core/edit/drawing/structure.h"
#include "tests/unit/edit/drawing.h"

namespace scurry {
namespace {

using testing::ElementsAre;

TEST_F(Drawing, ARectangleIsARoomAndOneStep) {
    draw(make_room_tool, {0.01, -0.02}, {4.02, 2.99});
    EXPECT_EQ(floor().walls.size(), 4);
    EXPECT_THAT(areas(), ElementsAre(11.31)) << "3.9 by 2.9 between the faces";
    EXPECT_EQ(*run.shown->level, bench.level());
    bench.undo();
    EXPECT_EQ(bench.level(), *original);
}

TEST_F(Drawing, EscapeCancelsARectangle) {
    use(make_room_tool);
    hold({0, 0}, {4, 3});
    EXPECT_THAT(labels(), ElementsAre("4.00 × 3.00 m"));
    tools.escape();
    tools.release();
    EXPECT_EQ(bench.level(), *original);
    EXPECT_FALSE(bench.document().can_undo());
}

TEST_F(Drawing, RoomsSideBySideShareAWall) {
    draw(make_room_tool, {0, 0}, {4, 4});
    draw(make_room_tool, {4.04, 0.03}, {7, 3});
    EXPECT_EQ(floor().walls.size(), 7);
    EXPECT_THAT(areas(), ElementsAre(15.21, 8.41));
}

TEST_F(Drawing, AChainTakesTypedLengthsAndEndsWhereItCloses) {
    use(make_wall_tool);
    EXPECT_FALSE(tools.takes_key('.')) << "until then it steps the run";
    click({0, 0});
    tools.hover(at({1, 0.05}));
    type("3,25\n");
    tools.hover(at({3.3, 1}));
    type("2009\bcm\n");
    type("1 mile\n");
    EXPECT_THAT(run.notices, ElementsAre(testing::HasSubstr("1 mile")));
    click({0.03, 2.1});
    click({0.05, 0.05});
    EXPECT_THAT(areas(), ElementsAre(5.99));
    EXPECT_EQ(floor().walls[1].to, Vec2(3.25, 2));
    click({8, 8});
    EXPECT_EQ(floor().walls.size(), 4);
}

TEST_F(Drawing, UndoStepsBackAlongAChainAndEscapeEndsIt) {
    use(make_wall_tool);
    for (const Vec2 point : {Vec2{0, 0}, Vec2{2, 0}, Vec2{2, 2}}) click(point);
    bench.undo();
    click({2, -3});
    EXPECT_EQ(floor().walls.back().from, Vec2(2, 0));
    tools.escape();
    EXPECT_FALSE(tools.in_use().empty());
    click({5, 5});
    EXPECT_EQ(floor().walls.size(), 2);
}

TEST_F(Drawing, ARoomTakesATypedSize) {
    use(make_room_tool);
    click({1, 1});
    tools.hover(at({0, 2}));
    type("4.1x3.1\n");
    EXPECT_THAT(areas(), ElementsAre(12));
    EXPECT_TRUE(contains(floor().rooms[0].polygon, {-2, 3}));
}

TEST_F(Drawing, SnapsToCornersWallsAnglesAndTheGrid) {
    draw(make_wall_tool, {0, 0}, {4, 0});
    const WallSnapper snapper(bench);
    EXPECT_EQ(snapper.snap(at({4.06, 0.05}))->point, Vec2(4, 0));
    EXPECT_EQ(snapper.snap(at({2.01, 0.08}))->point, Vec2(2, 0));
    EXPECT_EQ(snapper.snap(at({2.01, 0.08}))->to, Snap::To::wall);
    EXPECT_THAT(snapper.snap(at({4.04, 2}))->level_with, ElementsAre(Vec2(4, 0)));
    EXPECT_EQ(snapper.snap(at({1.33, 2.18}))->point, Vec2(1.35, 2.2));
    EXPECT_NEAR(yaw_of(snapper.snap(at({2, 1.25}), Vec2{0})->point), 30, 0.05);
    PointerEvent free = at({4.061, 0.05});
    free.invert_snap = true;
    EXPECT_EQ(snapper.snap(free)->point, Vec2(4.061, 0.05));
}

TEST_F(Drawing, TheLargerPartOfADividedRoomKeepsIt) {
    draw(make_room_tool, {0, 0}, {6, 4});
    name_room(0, "Kitchen");
    draw(make_wall_tool, {2, 0.04}, {2.03, 3.95});
    EXPECT_THAT(areas(), ElementsAre(15.21, 7.41));
    EXPECT_EQ(floor().rooms[0].name, "Kitchen");
    EXPECT_EQ(floor().rooms[1].floor.pattern, Pattern::tiles);

    drag({2, 2}, {5, 2.5});
    EXPECT_EQ(floor().walls.back().from, Vec2(5, 0));
    click({5, 2});
    delete_selection(bench);
    EXPECT_THAT(areas(), ElementsAre(23.01));
    EXPECT_EQ(floor().rooms[0].name, "Kitchen");
}

TEST_F(Drawing, RoomsStayOnTheirSidesOfAWallThatIsDraggedFar) {
    draw(make_room_tool, {0, 0}, {10, 4});
    draw(make_wall_tool, {2, 0}, {2, 4});
    name_room(0, "East");
    name_room(1, "West");
    drag({2, 2}, {9, 2});
    ASSERT_EQ(floor().rooms.size(), 2);
    EXPECT_TRUE(contains(floor().rooms[0].polygon, {9.5, 2}));
    EXPECT_EQ(floor().rooms[1].name, "West");
}

TEST_F(Drawing, ANamedRoomOutlastsAGapInItsWalls) {
    draw(make_room_tool, {0, 0}, {4, 3});
    name_room(0, "Den");
    const std::vector<Room> rooms = floor().rooms;
    click({2, 0});
    delete_selection(bench);
    draw(make_wall_tool, {0, 0}, {4, 0});
    EXPECT_EQ(floor().rooms, rooms);
}

TEST_F(Drawing, RoomsDrawnByHandAreLeftAlone) {
    draw(make_room_tool, {0, 0}, {6, 4});
    const std::vector<Room> by_hand{{.id = "cook", .polygon = {{0, 0}, {3, 0}, {3, 4}, {0, 4}}},
                                    {.id = "dine", .polygon = {{3, 0}, {6, 0}, {6, 4}, {3, 4}}},
                                    {.id = "terrace", .polygon = {{0, -3}, {6, -3}, {6, 0}, {0, 0}}}};
    remodel(bench, "Import", [&](Floor& shown, IdSet& /*taken*/) { shown.rooms = by_hand; });
    drag({3, 4}, {3, 4.5});
    EXPECT_EQ(floor().rooms, by_hand);
}

TEST_F(Drawing, ATJunctionFollowsAWallAndACorner) {
    draw(make_room_tool, {0, 0}, {6, 4});
    draw(make_wall_tool, {3, 0}, {3, 4});
    drag({1.5, 4}, {1.7, 5});
    EXPECT_EQ(floor().walls.back().to, Vec2(3, 5));
    EXPECT_THAT(areas(), ElementsAre(14.21, 14.21));
    drag({6, 5}, {6, 7});
    EXPECT_EQ(floor().walls.back().to, Vec2(3, 6));
    EXPECT_EQ(floor().rooms.size(), 2);
}

TEST_F(Drawing, ShrinkingARoomLeavesItsNeighbourClosed) {
    draw(make_room_tool, {0, 0}, {4, 4});
    draw(make_room_tool, {4, 0}, {7, 3});
    drag({2, 4}, {2, 2});
    EXPECT_THAT(areas(), ElementsAre(7.41, 8.41));
    drag({5.5, 0}, {5.5, -1});
    EXPECT_THAT(areas(), ElementsAre(7.41, 11.31));
}

TEST_F(Drawing, HalfOfASplitWallMakesABayAndJoinsAgain) {
    draw(make_room_tool, {0, 0}, {6, 4});
    add(make_door_tool, {5, 0.1});
    const Floor whole = floor();
    add(make_split_tool, {3, 0});
    drag({3.6, 0}, {3.6, -1});
    EXPECT_THAT(areas(), ElementsAre(25.91));
    EXPECT_EQ(middle_of(floor().doors[0]), Vec2(5, -1));
    bench.undo();
    click({1, 0});
    join_selected_walls(bench);
    EXPECT_EQ(floor(), whole);
}

TEST_F(Drawing, ATypedLengthKeepsARoomSquare) {
    draw(make_room_tool, {0, 0}, {4, 3});
    set_wall_length(bench, "wall-1", 5.1);
    EXPECT_THAT(areas(), ElementsAre(14.5));
}

TEST_F(Drawing, DeletingARoomSparesTheWallsOfTheNext) {
    draw(make_room_tool, {0, 0}, {4, 3});
    draw(make_room_tool, {4, 0}, {7, 3});
    click({2, 1.5});
    delete_selection(bench);
    EXPECT_EQ(floor().walls.size(), 4);
    EXPECT_THAT(areas(), ElementsAre(8.41));
}

}  // namespace
}  // namespace scurry
