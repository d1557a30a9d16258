#pragma once

#include <gmock/gmock.h>

#include <QSettings>
#include <QTemporaryDir>
#include <QWidget>

#include "ui/window/shell/editor.h"
#include "ui/window/shell/main_window.h"

namespace scurry {

/// A real window of 1366 by 768, with its settings in a temporary folder. Events enter where the window system's do.
class WindowTest : public testing::Test {
protected:
    WindowTest() { launch(); }

    /// Closes the window, if there is one, and opens another with the same settings.
    void launch();
    void open_sample();
    /// An empty room with a table, "table-1", in its middle; saved as "room.scurry".
    void open_room();

    Editor& editor() { return window_->editor(); }
    Session& session() { return editor().session; }
    const Snapshot& now() { return *session().snapshot(); }
    MainWindow& window() { return *window_; }
    QString path(const QString& name) const { return folder_.filePath(name); }
    template <class Widget = QWidget>
    Widget& find(const char* name) {
        auto* widget = window_->findChild<Widget*>(name);
        if (widget == nullptr) throw std::runtime_error(std::string{"no widget is called "} + name);
        return *widget;
    }

    /// Throws after two minutes, which only a fault takes.
    static void wait_until(const std::function<bool()>& done);
    void settle();
    /// Steps with the keyboard.
    void step_to(Tick tick);
    /// Steps a second at a time, and says whether it came true within that many.
    bool comes_true(int seconds, const std::function<bool()>& condition);

    void key(Qt::Key code, Qt::KeyboardModifiers modifiers = {});
    /// Replaces the text of a field, and presses Enter.
    void type_into(const char* name, const QString& text);
    void click(QWidget& widget, QPoint at);
    void click(QWidget& widget) { click(widget, widget.rect().center()); }
    void click_tool_button(const char* action);
    void bring_up(const char* dock);
    void click_row(const char* name, int row);
    QPoint on_screen(Vec2 point, double height = 0);
    /// A pixel of the viewport at which a click picks the thing.
    QPoint grip_on(const std::string& id);
    void press_and_move(QPoint from, QPoint to);
    void release(QPoint at);
    void drag(QPoint from, QPoint to);

    // These answer the next dialog of their kind, which the following event is expected to open.
    void expect_file_dialog(const QString& file);
    /// Its text goes to `said`.
    void expect_message(int button);
    /// The rows of a list, as a user reads them.
    QStringList rows_of(const char* name);

    QString said;

private:
    void answer(const std::function<bool(QWidget*)>& reply);

    QTemporaryDir folder_;
    QSettings settings_{folder_.filePath("settings.ini"), QSettings::IniFormat};
    std::unique_ptr<MainWindow> window_;
};

}  // namespace scurry
