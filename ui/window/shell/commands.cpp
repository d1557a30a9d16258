#include "core/edit/document/commands.h"

#include <QActionGroup>
#include <QClipboard>
#include <QGuiApplication>
#include <numeric>

#include "core/edit/tools/work_tool.h"
#include "ui/theme/theme.h"
#include "ui/theme/to_qt.h"
#include "ui/window/shell/editor.h"
#include "ui/window/views/storey_commands.h"

namespace scurry {
namespace {

QString step_text(const QString& verb, const std::string& step) {
    return step.empty() ? verb : verb + " " + qt_text(step).replace('&', "&&").simplified();
}

void add_file_commands(Editor& e) {
    e.actions.add({"file.new", "&New", "Ctrl+N", "new", "Start with an empty plan"}, [&e] { e.files.start_new(); });
    e.actions.add({"file.open", "&Open…", "Ctrl+O", "open", "A Scurry level, a Sweet Home 3D home or a scene"},
                  [&e] { e.files.ask_and_open(); });
    e.actions.add({"file.generate", "&Generate…", "Ctrl+Shift+N", "", "A furnished house or office, from a seed"},
                  [&e] { ask_and_generate(e); });
    e.actions.add({"file.sample", "Open the sample &house"}, [&e] { e.files.open_sample(); });
    const auto add_example = [&e](const char* id, const QString& text, const QString& name) {
        e.actions.add({id, text}, [&e, name] {
            if (e.files.open_example(name)) e.session.set_playing(true);
        });
    };
    add_example("example.table", "Hiding under a &table", "under-the-table");
    add_example("example.bed", "Past the &bed", "past-the-bed");
    add_example("example.cornered", "The &cornered rat", "cornered");
    add_example("example.snakes", "&Snakes among chair legs", "chair-legs");
    add_example("example.play", "A house to &play in (F5)", "playhouse");
    // These two are there to be looked over before they are run.
    e.actions.add({"example.scare", "The pantr&y scare"}, [&e] {
        if (!e.files.open_example("pantry-scare")) return;
        e.workspaces.show(Workspace::build);
        e.workspaces.raise("script_dock");
    });
    e.actions.add({"example.fit", "&Make it so"}, [&e] {
        if (e.files.open_example("make-it-so")) e.actions["tests.show"]->trigger();
    });
    e.actions.add({"file.save", "&Save", "Ctrl+S", "save"}, [&e] { e.files.save(); });
    e.actions.add({"file.save_as", "Save &as…", "Ctrl+Shift+S"}, [&e] { e.files.save_as(); });
    e.actions.add({"file.quit", "&Quit", "Ctrl+Q"}, [&e] { e.window.close(); });
}

void add_edit_commands(Editor& e) {
    Workbench& bench = e.session.workbench();
    e.actions.add({"edit.undo", "&Undo", "Ctrl+Z", "undo"}, [&bench] { bench.undo(); });
    e.actions.add({"edit.redo", "&Redo", "Ctrl+Shift+Z; Ctrl+Y", "redo"}, [&bench] { bench.redo(); });
    e.actions.add({"edit.duplicate", "&Duplicate", "Ctrl+D", "duplicate"}, [&bench] { duplicate_selection(bench); });
    e.actions.add({"edit.delete", "De&lete", "Del; Backspace", "delete"}, [&bench] { delete_selection(bench); });
    e.actions.add({"edit.turn_left", "Turn left", "R"}, [&e, &bench] { e.view.turn(bench.snapping.angle); });
    e.actions.add({"edit.turn_right", "Turn right", "Shift+R"}, [&e, &bench] { e.view.turn(-bench.snapping.angle); });
    e.actions.add({"edit.cancel", "Cancel or deselect", "Esc"}, [&e] { e.view.escape(); });
    e.actions.add({"edit.properties", "&Properties", "Ctrl+E"}, [&e] {
        e.workspaces.show(Workspace::build);
        e.workspaces.raise("properties_dock");
    });
    e.keep_up(
        [&e, &bench] {
            e.actions.rename("edit.undo", step_text("&Undo", bench.document().undo_name()));
            e.actions.rename("edit.redo", step_text("&Redo", bench.document().redo_name()));
            e.actions["edit.undo"]->setEnabled(bench.document().can_undo() || bench.in_gesture());
            e.actions["edit.redo"]->setEnabled(bench.document().can_redo());
            for (const char* id : {"edit.duplicate", "edit.delete"})
                e.actions[id]->setEnabled(!bench.selection().empty());
        },
        e.session, &Session::level_changed, &Session::selection_changed);
}

void add_tool_commands(Editor& e) {
    e.actions.add_switch({"tool.select", "Se&lect and move", "V", "select"}, [&e](bool) { e.view.use_select_tool(); });
    e.actions.add_switch({"tool.sound", "Make a s&ound", "N", "sound", "Click in the level to startle the rats nearby"},
                         [&e](bool on) { on ? e.view.use_sound_tool() : e.view.use_select_tool(); });
    e.actions.add_switch(
        {"tool.work", "&Work doors, switches, balls", "E", "hand", "Open or close, switch or kick, in this run only"},
        [&e](bool on) {
            on ? e.view.use_tool("work", make_work_tool(e.session.workbench())) : e.view.use_select_tool();
        });
    e.actions
        .add_switch({"tool.snap", "&Snap", "G", "snap", "To 5 cm and 15°. Ctrl does the opposite during a drag."},
                    [&e](bool on) { e.session.workbench().snapping.on = on; })
        ->setChecked(e.session.workbench().snapping.on);
    e.keep_up(
        [&e] {
            e.actions["tool.select"]->setChecked(e.view.tools().in_use().empty());
            e.actions["tool.sound"]->setChecked(e.view.tools().in_use() == "sound");
            e.actions["tool.work"]->setChecked(e.view.tools().in_use() == "work");
        },
        e.view, &ViewportLink::tools_changed);
}

void change_speed(Session& session, int by) {
    const auto now = std::ranges::lower_bound(kRunSpeeds, session.speed()) - kRunSpeeds.begin();
    session.set_speed(
        kRunSpeeds.at(static_cast<std::size_t>(std::clamp<std::ptrdiff_t>(now + by, 0, kRunSpeeds.size() - 1))));
}

void add_run_commands(Editor& e) {
    Session& s = e.session;
    e.actions.add({"run.play", "Play or pause", "Space"}, [&s] { s.set_playing(!s.playing()); })->setAutoRepeat(false);
    e.actions.add({"run.forward", "Step &forward", ".", "step-forward", "One tick"}, [&s] { s.step(1); });
    e.actions.add({"run.back", "Step &back", ",", "step-back", "One tick"}, [&s] { s.step(-1); });
    e.actions.add({"run.forward_second", "Forward a second", "Ctrl+."}, [&s] { s.step(kTickRate); });
    e.actions.add({"run.back_second", "Back a second", "Ctrl+,"}, [&s] { s.step(-kTickRate); });
    e.actions.add({"run.restart", "&Restart", "Ctrl+R", "restart", "Run the edited level from tick 0"},
                  [&s] { s.restart(); });
    e.actions.add({"run.slower", "Slower", "["}, [&s] { change_speed(s, -1); });
    e.actions.add({"run.faster", "Faster", "]"}, [&s] { change_speed(s, 1); });
    e.actions.add_switch({"run.fear", "F&ear", "X", "fear", "With fear off, rats ignore people and sounds"},
                         [&s](bool on) { s.set_fear(on); });
    e.actions.add({"run.reseed", "&Next seed", "Ctrl+Shift+R", "dice", "Another run of the same level"},
                  [&s] { s.edit("Change the seed", [](Level& level) { ++level.seed; }); });
    e.actions.add({"run.copy_hash", "&Copy the hash", "Ctrl+Shift+C"}, [&s] {
        QGuiApplication::clipboard()->setText(qt_text(s.snapshot()->hash));
        emit s.notice(QObject::tr("Copied the hash of tick %1.").arg(s.snapshot()->tick));
    });
    e.keep_up(
        [&e, &s] {
            e.actions.rename("run.play", s.playing() ? "&Pause" : "&Play");
            e.actions["run.play"]->setIcon(theme::icon(s.playing() ? "pause" : "play"));
        },
        s, &Session::controls_changed);
    // The script and the tuning work the switch too.
    e.keep_up([&e, &s] { e.actions["run.fear"]->setChecked(s.snapshot()->fear_on); }, s, &Session::snapshot_changed);
}

/// The floor above or, with -1, below. A level may list its floors in any order.
void change_floor(Session& session, int by) {
    const std::vector<std::size_t> order = floors_from_lowest(*session.level());
    const auto next = std::ranges::find(order, session.floor()) - order.begin() + by;
    if (next >= 0 && next < std::ssize(order)) session.set_floor(order[static_cast<std::size_t>(next)]);
}

void add_camera_commands(Editor& e) {
    e.actions.add({"view.all", "Whole &floor", "Home", "home"}, [&e] { e.viewport.frame_all(); });
    e.actions.add({"view.frame", "Frame the &selection", "F", "frame"}, [&e] {
        if (!e.viewport.frame(e.session.selected())) e.viewport.frame_all();
    });
    e.actions.add({"view.top", "&Top view", "T", "top"}, [&e] { e.viewport.top_view(); });
    e.actions.add_switch({"view.follow", "Fo&llow", "L", "follow", "Keep the selected animal or person in the middle"},
                         [&e](bool on) { e.viewport.follow(on ? e.session.selected() : ""); });
    e.actions.add_switch({"view.fly", "Fl&y", "Shift+F", "fly", "W, A, S, D, Q and E move; a right drag looks around"},
                         [&e](bool on) {
                             e.viewport.setFocus();
                             e.viewport.set_flying(on);
                         });
    e.actions.add({"view.next", "&Next animal", "J"}, [&e] { e.view.reveal_next_animal(1); });
    e.actions.add({"view.previous", "&Previous animal", "Shift+J"}, [&e] { e.view.reveal_next_animal(-1); });
    e.actions.add({"view.up", "Floor above", "PgUp"}, [&e] { change_floor(e.session, 1); });
    e.actions.add({"view.down", "Floor below", "PgDown"}, [&e] { change_floor(e.session, -1); });
    const auto refresh = [&e] {
        const bool following = !e.viewport.followed().empty();
        e.actions["view.follow"]->setChecked(following);
        e.actions["view.follow"]->setEnabled(following || e.session.snapshot()->actor(e.session.selected()) != nullptr);
        e.actions["view.fly"]->setChecked(e.viewport.flying());
    };
    e.keep_up(refresh, e.viewport, &Viewport::followed_changed, &Viewport::flying_changed);
    e.keep_up(refresh, e.session, &Session::selection_changed);
}

void add_wall_commands(Editor& e) {
    auto* modes = new QActionGroup(&e.window);
    const auto add = [&](const ActionSpec& spec, WallMode mode) {
        QAction* action = e.actions.add_switch(spec, [&e, mode](bool) { e.viewport.set_wall_mode(mode); });
        modes->addAction(action)->setChecked(mode == e.viewport.wall_mode());
    };
    add({"walls.cutaway", "Walls cut away"}, WallMode::cutaway);
    add({"walls.down", "Walls down"}, WallMode::down);
    add({"walls.up", "Walls up"}, WallMode::up);
    e.actions.add({"walls.next", "Change the &walls", "C", "walls", "Cut away, down or up"}, [modes] {
        const QList<QAction*> all = modes->actions();
        all[(all.indexOf(modes->checkedAction()) + 1) % all.size()]->trigger();
    });
}

void add_window_commands(Editor& e) {
    auto* group = new QActionGroup(&e.window);
    group->addAction(
        e.actions.add_switch({"window.build", "&Build", "Ctrl+1", "build", "The catalogue and the properties"},
                             [&e](bool) { e.workspaces.show(Workspace::build); }));
    group->addAction(
        e.actions.add_switch({"window.debug", "&Debug", "Ctrl+2", "debug", "Fear, paths, collisions and hiding spots"},
                             [&e](bool) { e.workspaces.show(Workspace::debug); }));
    group->addAction(
        e.actions.add_switch({"window.analyse", "&Analyse", "Ctrl+3", "analyse", "Problems, maps, figures and soaks"},
                             [&e](bool) { e.workspaces.show(Workspace::analyse); }));
    e.actions.add({"window.reset", "&Reset the layout"}, [&e] { e.workspaces.reset(); });
    e.actions.add({"help.controls", "&Controls", "F1"}, [&e] { show_controls(e); });
    e.actions.add({"help.about", "&About Scurry"}, [&e] { show_about(e); });
    e.keep_up([&e, group] { group->actions()[static_cast<int>(e.workspaces.current())]->setChecked(true); },
              e.workspaces, &Workspaces::changed);
}

}  // namespace

void add_commands(Editor& editor) {
    add_file_commands(editor);
    add_edit_commands(editor);
    add_tool_commands(editor);
    add_run_commands(editor);
    add_camera_commands(editor);
    add_wall_commands(editor);
    add_storey_commands(editor);
    add_window_commands(editor);
}

std::vector<std::size_t> floors_from_lowest(const Level& level) {
    std::vector<std::size_t> order(level.floors.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&level](std::size_t i) { return std::pair{level.floors[i].elevation, i}; });
    return order;
}

}  // namespace scurry
