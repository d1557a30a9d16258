#include <QApplication>
#include <QComboBox>
#include <QDropEvent>
#include <QLabel>
#include <QMimeData>
#include <QTest>
#include <QToolBar>

#include "core/edit/drawing/remodel.h"
#include "core/io/level/level_file.h"
#include "tests/ui/plan_fixture.h"
#include "ui/panels/catalogue_panel.h"

namespace scurry {
namespace {

/// Starts from File > New, and works on the plan in metres.
class Authoring : public PlanTest {
protected:
    Authoring() {
        key(Qt::Key_N, Qt::ControlModifier);
        settle();
    }

    const Floor& floor() { return floor_shown(session().workbench()); }

    void pick_tool(const char* id) { click(*find<QToolBar>("tool_strip").widgetForAction(editor().actions[id])); }
    void type(const std::string& text) {
        for (const char letter : text) QTest::keyClick(window().windowHandle(), letter);
        key(Qt::Key_Return);
        settle();
    }
    void drop_on_plan(const char* kind, Vec2 point) {
        QMimeData data;
        data.setData(kKindMimeType, kind);
        QDragEnterEvent enter(plan().project(point).toPoint(), Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&plan(), &enter);
        QDropEvent release(plan().project(point), Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&plan(), &release);
        settle();
    }
    void name_room(Vec2 point, const QString& name) {
        click_at(point);
        type_into("room_name", name);
    }

    void draw_ground_floor() {
        drag_on_plan({0, 0}, {9, 7});
        drag_on_plan({5.5, 0}, {9, 4});
        pick_tool("draw.wall");
        click_at({5.5, 4});
        point_at({5.5, 6});
        type("3.0");
        pick_tool("draw.door");
        for (const Vec2 point : {Vec2{4.5, 0.1}, Vec2{5.6, 2.5}, Vec2{5.6, 5}}) click_at(point);
        key(Qt::Key_O);
        for (const Vec2 point : {Vec2{2, 0}, Vec2{7.5, 0}, Vec2{3, 7}}) click_at(point);
        key(Qt::Key_Escape);
        name_room({3, 3}, "Living room");
        name_room({7.5, 2}, "Kitchen");
        find<QComboBox>("room_material").setFocus();
        key(Qt::Key_Down);
    }
};

TEST_F(Authoring, RaisesARoomCutsAHoleAndFitsStairs) {
    drag_on_plan({0, 0}, {9, 7});
    drag_on_plan({5.5, 0}, {9, 4});
    key(Qt::Key_D, Qt::ShiftModifier);
    click_at({5.5, 1});
    key(Qt::Key_D);
    click_at({5.6, 3});
    type_into("door_gap", "3cm");
    key(Qt::Key_Escape);
    click_at({7.5, 2});
    type_into("room_raise", "-0.2");
    click(find("room_lit"), {8, find("room_lit").height() / 2});
    EXPECT_FALSE(floor().doors.at(0).leaf);
    EXPECT_EQ(floor().doors.at(1).gap, 0.03);
    EXPECT_EQ(floor().rooms.at(1).raise, -0.2);
    EXPECT_FALSE(floor().rooms.at(1).lit);

    drop_on_plan("u_stairs", {2.5, 4});
    key(Qt::Key_PageUp, Qt::ControlModifier);
    key(Qt::Key_O, Qt::ShiftModifier);
    drag_on_plan({6, 2}, {7, 3});
    type_into("hole_width", "2");
    EXPECT_NEAR(std::abs(signed_area(floor().holes.at(0).polygon)), 2, 1e-9);

    session().select("u_stairs-1");
    settle();
    click(find("fit_stairs"));
    EXPECT_EQ(floor().objects.at(0).size.value().z, 2.7);
    EXPECT_THAT(find<QLabel>("stairs_note").text().toStdString(), testing::HasSubstr("15 risers of 18 cm"));
    expect_file_dialog(path("heights.scurry"));
    key(Qt::Key_S, Qt::ControlModifier);
    EXPECT_EQ(load_level(path("heights.scurry").toStdString()).value().level, *session().level());
}

TEST_F(Authoring, BuildsSavesAndRunsTheFiveMinuteHouse) {
    draw_ground_floor();
    drop_on_plan("stairs", {0.7, 4.5});
    drop_on_plan("sofa", {3, 6.3});
    drop_on_plan("table", {7.6, 1.5});
    type_into("catalogue_search", "coffee");
    click_at({3, 4.8});
    drop_on_plan("rat", {3, 2});
    drop_on_plan("person", {4.5, 3.5});

    key(Qt::Key_PageUp, Qt::ControlModifier);
    key(Qt::Key_W);
    drag_on_plan({4, 0}, {4, 7});
    key(Qt::Key_D);
    click_at({4.1, 2});
    drop_on_plan("bed", {6.5, 5.7});
    drop_on_plan("rat", {7, 2});
    expect_file_dialog(path("house.scurry"));
    key(Qt::Key_S, Qt::ControlModifier);

    const Level saved = load_level(path("house.scurry").toStdString()).value().level;
    EXPECT_EQ(saved, *session().level());
    ASSERT_EQ(saved.floors.size(), 2);
    const auto counts = [](const Floor& f) {
        return std::vector{f.walls.size(),   f.rooms.size(),   f.doors.size(),
                           f.windows.size(), f.objects.size(), f.actors.size()};
    };
    EXPECT_THAT(counts(saved.floors[0]), testing::ElementsAre(7, 3, 3, 3, 4, 2));
    EXPECT_THAT(counts(saved.floors[1]), testing::ElementsAre(5, 2, 1, 0, 1, 1));
    EXPECT_EQ(saved.floors[0].rooms[0].name, "Living room");
    EXPECT_EQ(saved.floors[0].rooms[1].name, "Kitchen");
    EXPECT_EQ(saved.floors[0].rooms[1].floor.pattern, Pattern::tiles);

    session().set_playing(false);
    key(Qt::Key_R, Qt::ControlModifier);
    step_to(Tick{30} * kTickRate);
    EXPECT_TRUE(now().anomalies.empty());
    EXPECT_THAT(now().warnings, testing::IsEmpty());
    for (const char* rat : {"rat-1", "rat-2"}) EXPECT_GT(now().actor(rat)->travelled, 1) << rat;
}

TEST_F(Authoring, ZoomsToThePointerAndKeepsTheBuildingWhileRatsRun) {
    session().set_playing(false);
    drag_on_plan({0, 0}, {5, 4});
    drop_on_plan("rat", {2, 2});
    const QPointF corner = plan().project({5, 4});
    QWheelEvent wheel(corner, corner, {}, {0, 120}, {}, {}, Qt::NoScrollPhase, false);
    const double before = corner.x() - plan().project({0, 4}).x();
    QApplication::sendEvent(&plan(), &wheel);
    EXPECT_LT((plan().project({5, 4}) - corner).manhattanLength(), 0.01);
    EXPECT_NEAR(corner.x() - plan().project({0, 4}).x(), before * 1.2, 0.01);

    step_to(1);
    const QImage first = plan().grab().toImage();
    const int drawings = plan().backdrop_drawings();
    step_to(Tick{5} * kTickRate);
    EXPECT_NE(plan().grab().toImage(), first);
    // One more is the sharp picture that follows a zoom on a slow machine.
    EXPECT_LE(plan().backdrop_drawings(), drawings + 1);
    EXPECT_EQ(plan().pick(plan().project(now().actor("rat-1")->pose.pos) + QPointF(4, 4)), "rat-1");
}

TEST_F(Authoring, ATracedPictureIsScaledAndSavedWithTheLevel) {
    QImage picture(200, 100, QImage::Format_RGB32);
    picture.fill(Qt::red);
    ASSERT_TRUE(picture.save(path("plan.png")));
    expect_file_dialog(path("plan.png"));
    editor().actions["trace.add"]->trigger();
    click_at({0, 1});
    click_at({14, 1});
    key(Qt::Key_7);
    type("");
    ASSERT_TRUE(floor().tracing);
    EXPECT_NEAR(floor().tracing->picture.size.x, 7, 0.05);
    const QColor shown = plan().grab().toImage().pixelColor(plan().project({3.5, 2.5}).toPoint());
    EXPECT_GT(shown.red(), shown.green() + 50);

    expect_file_dialog(path("traced.scurry"));
    key(Qt::Key_S, Qt::ControlModifier);
    QFile::remove(path("plan.png"));
    const Level saved = load_level(path("traced.scurry").toStdString()).value().level;
    ASSERT_NE(saved.floors[0].tracing.value().picture.texture, nullptr);
    EXPECT_EQ(saved.floors[0].tracing->picture.texture->bytes, floor().tracing->picture.texture->bytes);
}

}  // namespace
}  // namespace scurry
