#include <QAbstractButton>
#include <QAbstractSlider>
#include <QAbstractSpinBox>
#include <QComboBox>
#include <QDockWidget>
#include <QLineEdit>
#include <QStandardPaths>
#include <QTabBar>
#include <QToolButton>

#include "tests/ui/window_fixture.h"
#include "ui/session/timeline.h"
#include "ui/theme/theme.h"

namespace scurry {
namespace {

using FirstMinutes = WindowTest;

TEST_F(FirstMinutes, TheWelcomePageOpensARecentFileAndGivesWayToTheDocks) {
    open_room();
    open_sample();
    editor().actions["help.welcome"]->trigger();
    settle();
    EXPECT_FALSE(find("catalogue_dock").isVisible());
    for (QToolButton* link : find("welcome_dock").findChildren<QToolButton*>()) {
        if (link->text() == "room.scurry") click(*link);
    }
    wait_until([this] { return editor().files.title() == "room.scurry"; });
    settle();
    EXPECT_FALSE(find("welcome_dock").isVisible());
    EXPECT_TRUE(find("catalogue_dock").isVisible());
}

TEST_F(FirstMinutes, TheLightThemeShowsAtOnceAndIsRemembered) {
    const auto lightness = [this] { return find("tool_bar").grab().toImage().pixelColor(2, 2).lightness(); };
    EXPECT_LT(lightness(), 80);
    editor().actions["window.light"]->trigger();
    EXPECT_GT(lightness(), 200);
    theme::set_light(false);
    launch();
    EXPECT_GT(lightness(), 200);
    theme::set_light(false);
}

bool is_a_control(const QWidget* widget) {
    const QWidget* parent = widget->parentWidget();
    const bool is_part = parent->inherits("QAbstractSpinBox") || parent->inherits("QComboBox") ||
                         parent->inherits("QLineEdit") || parent->inherits("QTabBar") ||
                         widget->objectName().startsWith("qt_") || widget->inherits("QTableCornerButton");
    return !is_part && (widget->inherits("QAbstractButton") || widget->inherits("QAbstractSpinBox") ||
                        widget->inherits("QComboBox") || widget->inherits("QLineEdit") || widget->inherits("QSlider"));
}

TEST_F(FirstMinutes, EveryControlHasATooltipAndCanBeReachedByKeyboard) {
    open_sample();
    QStringList faults;
    int controls = 0;
    for (const QWidget* widget : window().findChildren<QWidget*>()) {
        if (!is_a_control(widget)) continue;
        ++controls;
        const auto* button = qobject_cast<const QToolButton*>(widget);
        const QAction* action = button != nullptr ? button->defaultAction() : nullptr;
        const QString name = widget->parentWidget()->objectName() + "/" + widget->objectName() + " " +
                             widget->metaObject()->className() + " " + widget->property("text").toString();
        const QString keys = action != nullptr ? action->shortcut().toString(QKeySequence::NativeText) : "";
        if (widget->toolTip().isEmpty() || !widget->toolTip().contains(keys.toHtmlEscaped()))
            faults << "tooltip: " + name;
        if ((widget->focusPolicy() & Qt::TabFocus) == 0 && action == nullptr) faults << "keyboard: " + name;
    }
    faults.removeDuplicates();
    EXPECT_GT(controls, 100);
    EXPECT_EQ(faults.join('\n').toStdString(), "");
}

TEST_F(FirstMinutes, TheBuildingAndTheLoopExportFromTheMenu) {
    open_room();
    step_to(12);
    session().timeline().set_loop(TickRange{3, 9});
    const auto first_bytes = [this](const char* action, const char* name) {
        expect_file_dialog(path(name));
        editor().actions[action]->trigger();
        wait_until([&] { return QFile::exists(path(name)); });
        QFile file(path(name));
        return file.open(QIODevice::ReadOnly) ? file.read(4).toStdString() : "";
    };
    EXPECT_EQ(first_bytes("export.glb", "room.glb"), "glTF");
    EXPECT_EQ(first_bytes("export.trace", "room.csv"), "tick");
    if (QStandardPaths::findExecutable("ffmpeg").isEmpty()) GTEST_SKIP() << "ffmpeg is not installed";
    EXPECT_EQ(first_bytes("export.gif", "room.gif"), "GIF8");
    EXPECT_EQ(now().tick, 9);
}

}  // namespace
}  // namespace scurry
