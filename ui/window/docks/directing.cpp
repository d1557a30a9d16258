#include "ui/window/docks/directing.h"

#include <QDockWidget>

#include "core/edit/directing/zones.h"
#include "ui/panels/tests/tests_panel.h"
#include "ui/theme/to_qt.h"
#include "ui/window/shell/editor.h"

namespace scurry {
namespace {

void watch_miss(Editor& e, const Miss& miss) {
    // The test ran without the editor's switch.
    if (!e.session.fear()) e.session.set_fear(true);
    e.session.set_playing(false);
    e.session.workbench().try_seed(miss.seed);
    e.session.seek(miss.tick);
    e.session.when_arrived([&e, miss] {
        if (e.session.snapshot()->actor(miss.actor) != nullptr) e.view.reveal(miss.actor);
        emit e.session.notice(QObject::tr("Seed %1: %2. Ctrl+R goes back to the level's own seed.")
                                  .arg(miss.seed)
                                  .arg(qt_text(miss.message)));
    });
}

}  // namespace

void add_zones(Editor& editor) {
    const QAction* shown =
        editor.actions.add_switch({"view.zones", "&Zones"}, [&editor](bool) { editor.view.redraw_overlay(); });
    editor.actions["view.zones"]->setChecked(true);
    editor.view.add_overlay([&editor, shown](DrawList& list) {
        if (shown->isChecked()) draw_zones(list, editor.session.workbench());
    });
    const auto add = [&editor](const ActionSpec& spec, ZoneUse use) {
        QAction* action = editor.actions.add_switch(spec, [&editor, id = spec.id, use](bool) {
            editor.actions["view.zones"]->setChecked(true);
            editor.view.use_tool(id, make_zone_tool(editor.session.workbench(), use));
            editor.window.setFocus();
        });
        editor.keep_up([&editor, action, id = spec.id] { action->setChecked(editor.view.tools().in_use() == id); },
                       editor.view, &ViewportLink::tools_changed);
    };
    add({"zone.area", "Draw an &area", "Z", "", "A place for triggers and tests to name"}, ZoneUse::area);
    add({"zone.nest", "Draw a &nest", "", "", "Rats go back to it, and it can let them out"}, ZoneUse::nest);
    add({"zone.food", "Draw &food", "Shift+Z", "", "Calm rats come to feed there"}, ZoneUse::food);
    add({"zone.keep_out", "Draw a &keep-out", "", "", "No animal enters unless it is sent"}, ZoneUse::keep_out);
}

void add_tests_dock(Editor& editor) {
    auto* panel = new TestsPanel(editor.session);
    auto* dock = add_dock(editor, "tests_dock", QObject::tr("Tests"), panel);
    const auto in_front = std::make_shared<bool>(false);
    const auto start_if_seen = [panel, in_front] {
        if (*in_front) panel->tests().start();
    };
    QObject::connect(dock, &QDockWidget::visibilityChanged, &editor.view, [in_front, start_if_seen](bool visible) {
        *in_front = visible;
        start_if_seen();
    });
    QObject::connect(&editor.session, &Session::opened, &editor.view, start_if_seen);
    QObject::connect(panel, &TestsPanel::miss_chosen, &editor.view,
                     [&editor](const Miss& miss) { watch_miss(editor, miss); });

    const auto show_dock = [&editor] {
        if (editor.workspaces.current() == Workspace::debug) editor.workspaces.show(Workspace::build);
        editor.workspaces.raise("tests_dock");
    };
    editor.actions.add({"tests.show", "Te&sts", "F7", "", "The level's expectations, over many seeds"}, show_dock);
    editor.actions.add({"tests.add", "Add an e&xpectation…"}, [show_dock, panel] {
        show_dock();
        panel->add_expectation();
    });
    editor.actions.add(
        {"tests.fit", "Make it s&o…", "", "", "Search for the smallest change that meets an expectation"},
        [show_dock, panel] {
            show_dock();
            panel->make_it_so();
        });
}

}  // namespace scurry
