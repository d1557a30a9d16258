#pragma once

#include <QDockWidget>
#include <QMainWindow>

#include "ui/inspect/inspector.h"
#include "ui/session/session.h"
#include "ui/viewport/viewport.h"
#include "ui/window/files/autosave.h"
#include "ui/window/files/files.h"
#include "ui/window/shell/actions.h"
#include "ui/window/shell/workspaces.h"
#include "ui/window/views/viewport_link.h"

namespace scurry {

/// The parts of one window, for the code that builds its commands, menus and bars.
struct Editor {
    Editor(QMainWindow& owner, QSettings* settings);

    QMainWindow& window;
    Session session;
    Viewport viewport;
    Inspector inspector;
    ViewportLink view;
    Files files;
    Autosave autosave;
    Workspaces workspaces;
    Actions actions;

    /// Calls `refresh` now and after each of the signals, for as long as the editor lasts.
    template <class Sender, class... Signals>
    void keep_up(const std::function<void()>& refresh, Sender& sender, Signals... changes) {
        (QObject::connect(&sender, changes, &view, refresh), ...);
        refresh();
    }
};

/// The speeds that the run offers.
inline constexpr std::array kRunSpeeds{0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0};

/// `name` is how the workspaces and the saved layouts know it.
QDockWidget* add_dock(Editor& editor, const char* name, const QString& title, QWidget* content);

void add_commands(Editor& editor);
void add_exporting(Editor& editor);
void add_welcome(Editor& editor);
void add_theme_switch(Editor& editor, QSettings* settings);
void show_welcome(Editor& editor);
void add_menus(Editor& editor);
void add_tool_bar(Editor& editor);
void add_status_bar(Editor& editor);
void show_controls(Editor& editor);
void ask_and_generate(Editor& editor);
void show_about(Editor& editor);

std::vector<std::size_t> floors_from_lowest(const Level& level);

}  // namespace scurry
