#include <gtest/gtest.h>

#include <QApplication>

#include "ui/viewport/viewport.h"

int main(int argc, char** argv) {
    testing::InitGoogleTest(&argc, argv);
    scurry::Viewport::choose_surface_format();
    const QApplication application(argc, argv);
    return RUN_ALL_TESTS();
}
