#include "ui/window/scenes/scene_commands.h"

#include <QFileDialog>
#include <QMenu>
#include <QStatusBar>
#include <array>

#include "core/edit/scene/node_tools.h"
#include "core/edit/scene/nodes.h"
#include "ui/theme/to_qt.h"
#include "ui/window/scenes/scene_dialog.h"
#include "ui/window/scenes/scene_keeper.h"
#include "ui/window/shell/editor.h"

namespace scurry {
namespace {

struct RoleCommand {
    const char* id;
    NodeRole role;
    const char* text;
    const char* help;
};

constexpr std::array kRoleCommands{
    RoleCommand{"scene.ignore", NodeRole::ignored, "&Ignore the node", "It is neither drawn nor in the way"},
    RoleCommand{"scene.door", NodeRole::door, "Mark as a &door", "It opens and shuts"},
    RoleCommand{"scene.collision", NodeRole::collision_only, "Mark as &collision only", "In the way, but not drawn"},
    RoleCommand{"scene.looks", NodeRole::looks_only, "Mark as &looks only", "Drawn, but in nobody's way"},
    RoleCommand{"scene.structure", NodeRole::structure, "Mark as s&tructure",
                "Part of the building, whatever its size"},
    RoleCommand{"scene.automatic", NodeRole::automatic, "Clea&r the mark", "Its name and its shape decide again"},
};

void ask_about_scene(Editor& e, const QString& path) {
    auto* dialog = new SceneDialog(e.session, path, std::nullopt, &e.window);
    QObject::connect(dialog, &SceneDialog::chosen, &e.files, [&e, path](const LoadedLevel& level) {
        // Later, since a question about unsaved work must not run inside the dialog that is closing.
        QTimer::singleShot(0, &e.files, [&e, path, level] { e.files.open_loaded(level, path); });
    });
    dialog->open();
}

void ask_about_frame(Editor& e) {
    const std::optional<SceneLink>& link = e.session.level()->scene;
    if (!link) return;
    auto* dialog = new SceneDialog(e.session, qt_text(link->source->path), SceneFrame{link->unit, link->up}, &e.window);
    QObject::connect(dialog, &SceneDialog::chosen, &e.files, [&e](const LoadedLevel& loaded) {
        e.session.workbench().edit_scene("Change the unit and up axis", [taken = loaded.level.scene](Level& level) {
            if (!level.scene || !taken) return;
            level.scene->unit = taken->unit;
            level.scene->up = taken->up;
            level.scene->source = taken->source;
        });
    });
    dialog->open();
}

void enable_scene_commands(Editor& e) {
    const std::optional<SceneLink>& link = e.session.level()->scene;
    e.actions["scene.frame"]->setEnabled(link && !link->source->path.empty());
    e.actions["scene.start"]->setEnabled(link.has_value());
    const bool has_nodes = !selected_nodes(e.session.workbench()).empty();
    for (const RoleCommand& command : kRoleCommands) e.actions[command.id]->setEnabled(has_nodes);
}

void add_scene_commands(Editor& e) {
    Workbench& bench = e.session.workbench();
    e.actions.add({"scene.open", "&Open a scene…", "", "", "A whole building as glTF, GLB, FBX, OBJ or IFC"}, [&e] {
        const QString path = QFileDialog::getOpenFileName(&e.window, QObject::tr("Open a scene"), e.files.folder(),
                                                          QObject::tr("Scenes (%1)").arg(kScenePatterns));
        if (!path.isEmpty()) ask_about_scene(e, path);
    });
    e.actions.add({"scene.frame", "&Unit and up axis…", "", "", "What you added stays where it is, in metres"},
                  [&e] { ask_about_frame(e); });
    e.actions.add({"scene.start", "Mark where animals &start", "", "", "Then click on the ground"},
                  [&e, &bench] { e.view.use_tool("start", make_start_tool(bench)); });
    for (const RoleCommand& command : kRoleCommands)
        e.actions.add({command.id, command.text, "", "", command.help},
                      [&bench, &command] { mark_selection_as(bench, command.role); });
    e.keep_up([&e] { enable_scene_commands(e); }, e.session, &Session::level_changed, &Session::selection_changed);
}

}  // namespace

void add_scenes(Editor& editor) {
    auto* bar = new GaugeBar("scene_progress");
    editor.window.statusBar()->addPermanentWidget(bar);
    bar->hide();
    QObject::connect(&editor.files, &Files::gauged, bar, &GaugeBar::watch);
    QObject::connect(&editor.files, &Files::scene_offered, &editor.view,
                     [&editor](const QString& path) { ask_about_scene(editor, path); });
    new SceneKeeper(editor, *bar);
    add_scene_commands(editor);
    editor.view.add_overlay([&editor](DrawList& list) { draw_scene_marks(list, editor.session.workbench()); });
}

void fill_scene_menu(Editor& editor, QMenu& menu) {
    editor.actions.fill(&menu, {"scene.open", "scene.frame", "-", "scene.start", "-"});
    for (const RoleCommand& command : kRoleCommands) menu.addAction(editor.actions[command.id]);
}

}  // namespace scurry
