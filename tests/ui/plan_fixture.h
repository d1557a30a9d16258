#pragma once

#include <QTest>

#include "tests/ui/window_fixture.h"
#include "ui/plan/plan_view.h"

namespace scurry {

/// Works on the plan, in metres.
class PlanTest : public WindowTest {
protected:
    PlanView& plan() { return find<PlanView>("plan"); }
    QPoint in_window(Vec2 point) { return plan().mapTo(&window(), plan().project(point).toPoint()); }
    void point_at(Vec2 point) { QTest::mouseMove(window().windowHandle(), in_window(point)); }
    void click_at(Vec2 point) {
        point_at(point);
        click(plan(), plan().project(point).toPoint());
    }
    void drag_on_plan(Vec2 from, Vec2 to) {
        QTest::mousePress(window().windowHandle(), Qt::LeftButton, {}, in_window(from));
        point_at((from + to) / 2.0);
        point_at(to);
        QTest::mouseRelease(window().windowHandle(), Qt::LeftButton, {}, in_window(to));
        settle();
    }
};

}  // namespace scurry
