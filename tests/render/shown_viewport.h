#pragma once

#include <gtest/gtest.h>

#include <QApplication>
#include <QTest>

#include "tests/unit/scene/staging.h"
#include "ui/viewport/viewport.h"

namespace scurry {

/// A viewport on a real display, showing a bare room.
class ShownViewport : public testing::Test {
protected:
    void SetUp() override {
        ASSERT_EQ(Viewport::opengl_problem().toStdString(), "");
        viewport.resize(480, 360);
        show();
        viewport.show();
        ASSERT_TRUE(QTest::qWaitForWindowExposed(&viewport));
    }

    void show(std::vector<ActorView> actors = {}, Tick tick = 0) {
        const auto snapshot = staging::snapshot(level, std::move(actors));
        snapshot->tick = tick;
        viewport.set_snapshot(snapshot);
    }
    QImage picture() {
        viewport.finish_next_frame();
        return viewport.grab().toImage();
    }

    Level level = staging::room();
    Viewport viewport;
};

}  // namespace scurry
