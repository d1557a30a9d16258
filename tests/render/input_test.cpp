#include <QAction>
#include <QWheelEvent>

#include "tests/render/shown_viewport.h"

namespace scurry {
namespace {

class Pointing : public ShownViewport {
protected:
    void drag(Qt::MouseButton button, QPoint from, QPoint to, Qt::KeyboardModifiers modifiers = {}) {
        QTest::mousePress(viewport.windowHandle(), button, modifiers, from);
        QTest::mouseMove(viewport.windowHandle(), (from + to) / 2);
        QTest::mouseMove(viewport.windowHandle(), to);
        QTest::mouseRelease(viewport.windowHandle(), button, modifiers, to);
    }
    Vec3 eye() const { return viewport.pointer_at({}).ray_origin; }
    Vec3 floor_at(QPointF position) const { return {*viewport.pointer_at(position).floor_point, 0}; }
    double pixels_between(Vec3 point, QPointF position) const {
        return QLineF{viewport.project(point), position}.length();
    }
    QPointF middle() const { return QRectF{viewport.rect()}.center(); }
};

TEST_F(Pointing, ATakenPressGoesToTheToolAndAnotherOrbits) {
    level.floors[0].objects = {staging::piece("sofa", {3, 2})};
    show();
    std::vector<ViewportPointer> releases;
    int drags = 0;
    QObject::connect(&viewport, &Viewport::pressed,
                     [](const ViewportPointer& pointer, bool* taken) { *taken = pointer.picked == "sofa"; });
    QObject::connect(&viewport, &Viewport::dragged, [&] { ++drags; });
    QObject::connect(&viewport, &Viewport::released,
                     [&](const ViewportPointer& pointer) { releases.push_back(pointer); });

    const Vec3 before = eye();
    drag(Qt::LeftButton, viewport.project({3, 2, 0.4}).toPoint(), viewport.project({5, 1, 0}).toPoint());
    EXPECT_EQ(eye(), before);
    EXPECT_EQ(drags, 2);
    EXPECT_LT(glm::distance(*releases.at(0).floor_point, Vec2{5, 1}), 2 * releases[0].metres_per_pixel);

    drag(Qt::LeftButton, {20, 20}, {90, 30});
    EXPECT_GT(glm::distance(eye(), before), 1);
    EXPECT_EQ(releases.size(), 1);
}

TEST_F(Pointing, AClickPicksWhatIsDrawnThereWithinAFewPixels) {
    level.floors[0].objects = {{.id = "pill", .pose = {{4.5, 2.5}}, .size = Vec3{0.08}, .color = Color::hex(0x0000FF)}};
    show();
    const QImage image = picture();
    QRect drawn;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            if (const QRgb c = image.pixel(x, y); qBlue(c) > 100 + qRed(c)) drawn |= QRect(x, y, 1, 1);
        }
    }
    ASSERT_FALSE(drawn.isEmpty());
    std::vector<std::string> picked;
    QObject::connect(&viewport, &Viewport::clicked, [&](const ViewportPointer& at) { picked.push_back(at.picked); });
    const QPointF edge = QPointF(drawn.right(), drawn.center().y()) / viewport.devicePixelRatioF();
    for (const int beyond : {-1, 4, 12}) {
        QTest::mouseClick(viewport.windowHandle(), Qt::LeftButton, {}, edge.toPoint() + QPoint(beyond, 0));
    }
    EXPECT_EQ(picked, (std::vector<std::string>{"pill", "pill", ""}));
}

TEST_F(Pointing, AClickIsNotADrag) {
    int clicks = 0;
    int menus = 0;
    QObject::connect(&viewport, &Viewport::clicked, [&] { ++clicks; });
    QObject::connect(&viewport, &Viewport::context_requested, [&] { ++menus; });
    const Vec3 before = eye();
    drag(Qt::LeftButton, {50, 50}, {52, 50});
    drag(Qt::RightButton, {150, 50}, {150, 50});
    EXPECT_EQ(eye(), before);
    drag(Qt::RightButton, {250, 50}, {300, 50});
    EXPECT_NE(eye(), before);
    EXPECT_EQ(std::pair(clicks, menus), std::pair(1, 1));
}

TEST_F(Pointing, PanningAndZoomingHoldTheFloorUnderTheCursor) {
    const Vec3 point = floor_at({200, 200});
    drag(Qt::MiddleButton, {200, 200}, {260, 220});
    EXPECT_LT(pixels_between(point, {260, 220}), 1.5);
    drag(Qt::RightButton, {260, 220}, {120, 240}, Qt::ShiftModifier);
    EXPECT_LT(pixels_between(point, {120, 240}), 1.5);

    const double height = eye().z;
    QWheelEvent wheel{{120, 240}, {}, {}, {0, 360}, {}, {}, Qt::NoScrollPhase, false};
    QApplication::sendEvent(&viewport, &wheel);
    EXPECT_LT(eye().z, height * 0.7);
    EXPECT_LT(pixels_between(point, {120, 240}), 2.5);
}

TEST_F(Pointing, FollowingLastsUntilAPanOrTheActorGoes) {
    show({staging::rat({1, 1})});
    viewport.follow("rat");
    show({staging::rat({4, 3})});
    EXPECT_LT(pixels_between({4, 3, 0.035}, middle()), 1);
    drag(Qt::MiddleButton, {200, 200}, {260, 220});
    EXPECT_EQ(viewport.followed(), "");

    viewport.follow("rat");
    show();
    EXPECT_EQ(viewport.followed(), "");
}

TEST_F(Pointing, FramingSomethingGoesToItsFloor) {
    level.floors.push_back({.id = "upper", .elevation = 3, .objects = {staging::piece("bed", {9, 9})}});
    show();
    EXPECT_FALSE(viewport.frame("nothing"));
    EXPECT_TRUE(viewport.frame("bed"));
    EXPECT_EQ(viewport.floor(), 1);
    EXPECT_EQ(viewport.pick(middle()), "bed");
}

TEST_F(Pointing, TheTopViewHasNorthUp) {
    viewport.top_view();
    EXPECT_LT(pixels_between({3, 2, 0}, middle()), 1);
    EXPECT_NEAR(viewport.project({3, 4, 0}).x(), middle().x(), 1e-6);
    EXPECT_LT(viewport.project({3, 4, 0}).y(), middle().y());
}

TEST_F(Pointing, FlyingTakesItsKeysAndDropsThemWithTheFocus) {
    QAction rival;
    rival.setShortcut(Qt::Key_E);
    viewport.addAction(&rival);
    QObject::connect(&rival, &QAction::triggered, [] { ADD_FAILURE() << "a shortcut took the key"; });
    viewport.activateWindow();
    ASSERT_TRUE(QTest::qWaitForWindowActive(&viewport));
    viewport.set_flying(true);
    const double height = eye().z;
    QTest::keyPress(viewport.windowHandle(), Qt::Key_E);
    EXPECT_TRUE(QTest::qWaitFor([&] { return eye().z > height + 0.1; }));

    viewport.clearFocus();
    const Vec3 stopped = eye();
    QTest::qWait(80);
    EXPECT_EQ(eye(), stopped);
    QTest::keyClick(&viewport, Qt::Key_Escape);
    EXPECT_FALSE(viewport.flying());
}

}  // namespace
}  // namespace scurry
