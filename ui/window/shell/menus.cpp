#include <QDir>
#include <QDockWidget>
#include <QMenuBar>

#include "ui/window/docks/history.h"
#include "ui/window/scenes/scene_commands.h"
#include "ui/window/shell/editor.h"
#include "ui/window/views/drawing_board.h"

namespace scurry {
namespace {

void list_recent_files(Editor& editor, QMenu& menu) {
    menu.clear();
    for (const QString& path : editor.files.recent()) {
        menu.addAction(QDir::toNativeSeparators(path).replace('&', "&&"), &menu,
                       [&editor, path] { editor.files.open(path); });
    }
    const bool any = !menu.isEmpty();
    menu.addSeparator();
    menu.addAction(any ? "Clear the list" : "None yet", &menu, [&editor] { editor.files.clear_recent(); })
        ->setEnabled(any);
}

void add_file_menu(Editor& editor) {
    QMenu* file = editor.window.menuBar()->addMenu("&File");
    editor.actions.fill(file, {"file.new", "file.generate", "file.open"});
    QMenu* recent = file->addMenu("Open &recent");
    recent->setObjectName("recent_files");
    QObject::connect(file, &QMenu::aboutToShow, recent, [&editor, recent] { list_recent_files(editor, *recent); });
    QMenu* examples = file->addMenu("&Examples");
    examples->setObjectName("examples");
    editor.actions.fill(examples, {"example.table", "example.bed", "example.cornered", "example.snakes", "example.play",
                                   "example.scare", "example.fit", "-", "file.sample"});
    editor.actions.fill(file, {"file.attach", "-", "file.save", "file.save_as", "file.record"});
    editor.actions.fill(file->addMenu("Ex&port"),
                        {"export.glb", "export.animals", "-", "export.gif", "export.video", "export.trace"});
    editor.actions.fill(file, {"-", "file.import_model", "file.add_library", "file.relink", "-", "file.quit"});
}

}  // namespace

void add_menus(Editor& editor) {
    const auto add = [&editor](const QString& title, std::initializer_list<const char*> ids) {
        QMenu* menu = editor.window.menuBar()->addMenu(title);
        editor.actions.fill(menu, ids);
        return menu;
    };
    add_file_menu(editor);
    add("&Edit", {"edit.undo",
                  "edit.redo",
                  "-",
                  "edit.cut",
                  "edit.copy",
                  "edit.paste",
                  "edit.duplicate",
                  "edit.delete",
                  "-",
                  "edit.select_all",
                  "edit.find",
                  "edit.turn_left",
                  "edit.turn_right",
                  "edit.properties",
                  "edit.cancel",
                  "-",
                  "tool.select",
                  "tool.sound",
                  "tool.send",
                  "tool.work",
                  "tool.snap"});
    fill_draw_menu(editor, *editor.window.menuBar()->addMenu("&Draw"));
    fill_scene_menu(editor, *editor.window.menuBar()->addMenu("Sce&ne"));
    add("&Arrange", {"arrange.group", "arrange.ungroup", "-", "arrange.lock", "arrange.unlock_all", "arrange.hide",
                     "arrange.show_all", "-", "arrange.west", "arrange.east", "arrange.north", "arrange.south",
                     "arrange.row", "arrange.column", "-", "arrange.spread_x", "arrange.spread_y"});
    QMenu* script = add("&Script", {"script.go", "script.path", "script.sound", "script.move", "script.remove",
                                    "script.fear", "script.door", "script.switch", "script.kick", "script.spawn",
                                    "script.add", "script.tune", "script.edit_wall", "script.edit_door"});
    script->addMenu(editor.window.findChild<QMenu*>("script_player_menu"));
    script->addMenu(editor.window.findChild<QMenu*>("script_game_menu"));
    editor.actions.fill(script, {"-", "script.when", "-", "script.pin"});
    QMenu* view = add("&View", {"layout.3d",  "layout.both", "layout.plan",   "view.layout", "-",
                                "view.all",   "view.frame",  "view.top",      "view.follow", "view.fly",
                                "-",          "view.next",   "view.previous", "-",           "view.up",
                                "view.down",  "-",           "walls.cutaway", "walls.down",  "walls.up",
                                "walls.next", "-",           "view.gaps",     "view.zones",  "view.script"});
    auto* storeys = new QMenu("Whole &building", view);
    editor.actions.fill(storeys, {"storeys.cut_away", "storeys.ghosted", "storeys.exploded", "storeys.section",
                                  "storeys.next", "-", "storeys.raise", "storeys.lower"});
    view->insertMenu(editor.actions["view.up"], storeys);
    QMenu* run = add("&Run", {"run.play", "run.walk", "run.restart", "run.reload", "-", "run.forward", "run.back",
                              "run.forward_second", "run.back_second", "-", "run.slower", "run.faster", "-", "run.fear",
                              "run.tuning", "run.reseed", "run.copy_hash"});
    editor.actions.fill(run->addMenu("Attached &game"), {"game.follow", "game.pause", "game.step", "game.tune",
                                                         "game.break", "-", "game.detach", "game.again"});
    fill_time_menu(editor, *editor.window.menuBar()->addMenu("&Time"));
    add("Ana&lyse", {"baseline.keep", "baseline.open", "baseline.drop", "-", "export.html", "export.png", "export.csv",
                     "export.svg", "-", "tests.show", "tests.add", "tests.fit", "file.save_test"});
    QMenu* window = add("&Window", {"window.build", "window.debug", "window.analyse", "-"});
    for (QDockWidget* dock : editor.window.findChildren<QDockWidget*>()) {
        window->addAction(dock->toggleViewAction());
        QObject::connect(dock->toggleViewAction(), &QAction::triggered, dock, [dock](bool shown) {
            if (shown) dock->raise();
        });
    }
    editor.actions.fill(window, {"-", "window.light", "window.reset"});
    add("&Help", {"help.welcome", "help.search", "help.controls", "help.about"});

    auto* context = new QMenu(&editor.window);
    editor.actions.fill(context, {"view.frame", "view.follow", "-", "edit.cut", "edit.copy", "edit.paste",
                                  "edit.duplicate", "edit.delete", "-", "arrange.group", "arrange.ungroup",
                                  "arrange.lock", "arrange.hide", "-", "edit.properties"});
    QObject::connect(&editor.view, &ViewportLink::menu_requested, context,
                     [context](QPoint at) { context->popup(at); });
}

}  // namespace scurry
