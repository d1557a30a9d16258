#include "core/edit/scripting.h"

#include <QDockWidget>
#include <QMainWindow>

#include "core/edit/whereabouts.h"
#include "ui/panels/script_panel.h"
#include "ui/window/arranging.h"
#include "ui/window/editor.h"

namespace scurry {
namespace {

void show_script_dock(Editor& e) {
    e.workspaces.show(Workspace::build);
    e.workspaces.raise("script_dock");
}

void use_script_tool(Editor& e, const char* name, std::unique_ptr<Tool> tool) {
    show_script_dock(e);
    e.view.use_tool(name, std::move(tool));
    e.window.setFocus();
}

/// Empty where no person is selected.
std::string selected_person(const Session& session) {
    const ActorView* actor = session.snapshot()->actor(session.selected());
    return actor != nullptr && actor->kind == "person" ? actor->id : "";
}

QList<QAction*> add_script_tools(Editor& e) {
    Workbench& bench = e.session.workbench();
    const auto add = [&e](const ActionSpec& spec, const char* label,
                          const std::function<std::unique_ptr<Tool>()>& make) {
        QAction* action = e.actions.add_switch(spec, [&e, make, id = spec.id](bool on) {
            on ? use_script_tool(e, id, make()) : e.view.use_select_tool();
        });
        action->setIconText(label);
        e.keep_up([&e, action, id = spec.id] { action->setChecked(e.view.tools().in_use() == id); }, e.view,
                  &ViewportLink::tools_changed);
        return action;
    };
    return {add({"script.path", "Draw a person's &path", "", "path", "Click a person, then each point to walk to"},
                "Draw a path", [&e, &bench] { return make_path_tool(bench, selected_person(e.session)); }),
            add({"script.sound", "Schedule a &sound", "", "sound", "Click where it is made, in every run"},
                "Add a sound", [&bench] { return make_schedule_sound_tool(bench); })};
}

QList<QAction*> add_script_entries(Editor& e) {
    Workbench& bench = e.session.workbench();
    const auto add = [&e, &bench](Action action) {
        show_script_dock(e);
        return add_entry(bench, script_time_now(bench), std::move(action));
    };
    const auto about_selected = [&e, &bench](const std::function<void(const Whereabouts&)>& then) {
        return [&e, &bench, then] {
            const auto snapshot = bench.snapshot();
            const auto at = whereabouts(*snapshot, e.session.selected());
            at ? then(*at) : bench.notice("First select the furniture, animal or person that it is about.");
        };
    };
    return {e.actions.add({"script.move", "Schedule a &move of the selection"},
                          about_selected([&e, &bench, add](const Whereabouts& at) {
                              const std::size_t index =
                                  add(Move{.id = at.id(), .pos = kNoSnapping.position(at.pose.pos), .seconds = 1});
                              use_script_tool(e, "script.place", make_entry_place_tool(bench, index));
                          })),
            e.actions.add({"script.remove", "Schedule the selection's &removal"},
                          about_selected([add](const Whereabouts& at) { add(Remove{at.id()}); })),
            e.actions.add({"script.fear", "Schedule &fear on or off"},
                          [&bench, add] { add(SetFear{!bench.snapshot()->fear_on}); })};
}

}  // namespace

void add_scripting(Editor& editor) {
    auto* panel = new ScriptPanel(editor.session, {[&editor](std::unique_ptr<Tool> tool) {
                                                       use_script_tool(editor, "script.place", std::move(tool));
                                                   },
                                                   [&editor] { editor.view.redraw_overlay(); }});
    auto* dock = new QDockWidget(QObject::tr("Script"), &editor.window);
    dock->setObjectName("script_dock");
    dock->setWidget(panel);
    const QList<QAction*> tools = add_script_tools(editor);
    panel->offer(tools, add_script_entries(editor));
    editor.actions.add({"script.pin", "P&in the population as actors", "", "", "The run stays the same"},
                       [&editor] { pin_population(editor.session.workbench()); });

    const QAction* always = editor.actions.add_switch(
        {"view.script", "S&cript's paths and sounds", "", "path", "They also show while the Script dock is in front"},
        [&editor](bool) { editor.view.redraw_overlay(); });
    const auto in_front = std::make_shared<bool>(false);
    QObject::connect(dock, &QDockWidget::visibilityChanged, &editor.view, [&editor, in_front](bool visible) {
        *in_front = visible;
        editor.view.redraw_overlay();
    });
    editor.view.add_overlay([&editor, panel, always, in_front](DrawList& list) {
        if (*in_front || always->isChecked()) draw_script(list, editor.session.workbench(), panel->chosen());
    });
}

}  // namespace scurry
