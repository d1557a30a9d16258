#include "core/edit/scripting/scripting.h"

#include <QDockWidget>
#include <QMenu>

#include "core/condition/subjects.h"
#include "core/edit/directing/causes.h"
#include "core/edit/document/whereabouts.h"
#include "core/edit/drawing/remodel.h"
#include "core/level/lookup.h"
#include "core/species/loaded.h"
#include "ui/panels/script/script_panel.h"
#include "ui/window/docks/arranging.h"
#include "ui/window/docks/route_preview.h"
#include "ui/window/shell/editor.h"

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
    return actor != nullptr && is_human(actor->kind) ? actor->id : "";
}

RoutePainter painter_for(RoutePreview& routes, const std::string& when = {}) {
    return [&routes, when](DrawList& list, const Go& order) { routes.draw(list, order, when); };
}

QList<QAction*> add_script_tools(Editor& e, RoutePreview& routes) {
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
    return {
        add({"script.go", "Schedule an o&rder", "Shift+S", "send", "Click where the selected animals go, in every run"},
            "Send", [&bench, &routes] { return make_order_tool(bench, {.scripted = true}, painter_for(routes)); }),
        add({"script.path", "Draw a person's &path", "", "path", "Click a person, then each point to walk to"}, "Path",
            [&e, &bench] { return make_path_tool(bench, selected_person(e.session)); }),
        add({"script.sound", "Schedule a &sound", "", "sound", "Click where it is made, in every run"}, "Sound",
            [&bench] { return make_schedule_sound_tool(bench); })};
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

/// `blank` is given a subject, if it needs one.
QAction* add_script_deed(Editor& e, const char* id, const QString& text, const Action& blank) {
    return e.actions.add({id, text}, [&e, blank] {
        Workbench& bench = e.session.workbench();
        const std::optional<Action> action = subject_of(blank).empty() ? blank : with_subject(bench, blank);
        if (!action)
            return bench.notice("That needs " + std::string{subject_wanted_by(blank)} + ", and the level has none.");
        show_script_dock(e);
        add_entry(bench, script_time_now(bench), *action);
    });
}

QAction* add_script_newcomer(Editor& e, const char* id, const QString& text, bool is_actor) {
    return e.actions.add({id, text}, [&e, is_actor] {
        Workbench& bench = e.session.workbench();
        IdSet taken = ids_in(bench.level());
        for (const ScriptSubject& subject : subjects_of(bench.level())) taken.insert(subject.id);
        const std::string name = claim_id(taken, "newcomer");
        const Action action = is_actor ? Action{Spawn{{.id = name}}} : Action{AddObject{{.id = name, .kind = "crate"}}};
        const std::size_t index = add_entry(bench, script_time_now(bench), action);
        use_script_tool(e, "script.place", make_entry_place_tool(bench, index));
    });
}

/// About the selected wall, door, zone or room, or else the first on the floor shown. It starts as one that changes
/// nothing.
QList<QAction*> add_script_remodelling(Editor& e) {
    Workbench& bench = e.session.workbench();
    const auto add = [&e, &bench](const auto& list, const auto& make) {
        const auto* chosen = find_by_id(list, e.session.selected());
        if (list.empty()) return bench.notice("This floor has none of those.");
        show_script_dock(e);
        add_entry(bench, script_time_now(bench), make(chosen != nullptr ? *chosen : list[0]));
    };
    return {e.actions.add({"script.edit_wall", "Schedule a change to a &wall"},
                          [&bench, add] {
                              const Floor& floor = floor_shown(bench);
                              add(floor.walls, [&floor](const Wall& wall) { return EditWall{wall, floor.id}; });
                          }),
            e.actions.add(
                {"script.edit_door", "Schedule a &change to a doorway"},
                [&bench, add] { add(floor_shown(bench).doors, [](const Door& door) { return EditDoor{door}; }); }),
            e.actions.add({"script.edit_zone", "Change a &zone"},
                          [&bench, add] {
                              const Floor& floor = floor_shown(bench);
                              add(floor.zones, [&floor](const Zone& zone) { return EditZone{zone, floor.id}; });
                          }),
            e.actions.add({"script.light", "Set a room's &light"}, [&bench, add] {
                const Floor& floor = floor_shown(bench);
                add(floor.rooms, [&floor](const Room& room) {
                    return SetLight{bounds_of(room.polygon).centre(), room.lit, floor.id};
                });
            })};
}

void add_directing_commands(Editor& e, const ScriptPanel& panel, RoutePreview& routes) {
    Workbench& bench = e.session.workbench();
    QAction* send = e.actions.add_switch(
        {"tool.send", "Send animals &now", "S", "send", "Click where the selected animals go, in this run only"},
        [&e, &bench, &routes](bool on) {
            on ? e.view.use_tool("send", make_order_tool(bench, {}, painter_for(routes))) : e.view.use_select_tool();
        });
    e.keep_up([&e, send] { send->setChecked(e.view.tools().in_use() == "send"); }, e.view,
              &ViewportLink::tools_changed);
    e.actions.add({"script.when", "Point at the entry's ca&use", "Shift+T", "", "A door, light, zone, room or animal"},
                  [&e, &bench, &panel] {
                      const std::optional<std::size_t> chosen = panel.chosen();
                      if (!chosen) return bench.notice("First add or choose the entry of the script that it sets off.");
                      use_script_tool(e, "script.place", make_cause_tool(bench, *chosen));
                  });
}

/// While the run plays or a tool is at work, they would be out of date or in the way.
void draw_chosen_routes(DrawList& list, Editor& e, std::optional<std::size_t> chosen, RoutePreview& routes) {
    const std::vector<ScriptEntry>& script = e.session.level()->script;
    if (!chosen || *chosen >= script.size() || e.session.playing() || !e.view.tools().in_use().empty()) return;
    if (const auto* order = std::get_if<Go>(&script[*chosen].action)) routes.draw(list, *order, script[*chosen].when);
}

QList<QAction*> add_script_deeds(Editor& e) {
    const std::string some = "?";
    const QList<QAction*> remodelling = add_script_remodelling(e);
    auto* player = new QMenu(QObject::tr("Have the pla&yer"), &e.window);
    player->setObjectName("script_player_menu");
    player->addActions({add_script_deed(e, "script.steer", "&Walk, turn or crouch", Steer{.move = {1, 0}}),
                        add_script_deed(e, "script.interact", "Use what is in &front", Interact{}),
                        add_script_deed(e, "script.take", "&Take an object or a rat", Take{some}),
                        add_script_deed(e, "script.throw", "Th&row the rat", Throw{{5, 0, 1}}),
                        add_script_deed(e, "script.drop", "&Put something down", Drop{}),
                        add_script_deed(e, "script.search", "&Search for medicine", Search{some}),
                        add_script_deed(e, "script.use", "Use &medicine", UseItem{}),
                        add_script_deed(e, "script.ghost", "Become a &ghost, or stop being one", SetGhost{some})});
    auto* game = new QMenu(QObject::tr("Do as a game does"), &e.window);
    game->setObjectName("script_game_menu");
    game->addActions({remodelling[2], remodelling[3],
                      add_script_deed(e, "script.drive", "&Take over a person or an object", Drive{some}),
                      add_script_deed(e, "script.watch", "&Watch for a condition",
                                      SetTrigger{{.when = "fear > 0.5", .id = "fright"}})});
    return {add_script_deed(e, "script.door", "Schedule a &door", SetDoor{some}),
            add_script_deed(e, "script.switch", "Schedule a &light switch", FlipSwitch{some}),
            add_script_deed(e, "script.kick", "Schedule a &kick", Kick{some, {3, 0}}),
            add_script_newcomer(e, "script.spawn", "Schedule a new &animal or person", true),
            add_script_newcomer(e, "script.add", "Schedule a new &object", false),
            add_script_deed(e, "script.tune", "Schedule a &tuning value", Tune{"person.speed", 2}),
            remodelling[0],
            remodelling[1],
            player->menuAction(),
            game->menuAction()};
}

}  // namespace

void add_scripting(Editor& editor) {
    const auto redraw = [&editor] { editor.view.redraw_overlay(); };
    auto* routes = new RoutePreview(editor.session, redraw, &editor.view);
    QObject::connect(&editor.session, &Session::controls_changed, &editor.view, redraw);
    auto* panel = new ScriptPanel(
        editor.session,
        {.use_tool =
             [&editor](std::unique_ptr<Tool> tool) { use_script_tool(editor, "script.place", std::move(tool)); },
         .redraw = redraw,
         .route_painter = [routes](const std::string& when) { return painter_for(*routes, when); },
         .ask_why = [&editor] { editor.actions["why.triggers"]->trigger(); }});
    auto* dock = add_dock(editor, "script_dock", QObject::tr("Script"), panel);
    const QList<QAction*> tools = add_script_tools(editor, *routes);
    add_directing_commands(editor, *panel, *routes);
    const QList<QAction*> entries = add_script_entries(editor);
    panel->offer(tools, entries + add_script_deeds(editor));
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
    editor.view.add_overlay([&editor, panel, routes, always, in_front](DrawList& list) {
        if (*in_front || always->isChecked()) draw_script(list, editor.session.workbench(), panel->chosen());
        if (*in_front) draw_chosen_routes(list, editor, panel->chosen(), *routes);
    });
}

}  // namespace scurry
