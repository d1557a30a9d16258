#include "ui/window/shell/main_window.h"

#include <QCloseEvent>
#include <QDockWidget>
#include <QMimeData>
#include <QUrl>

#include "core/edit/document/commands.h"
#include "core/edit/document/whereabouts.h"
#include "ui/panels/catalogue_panel.h"
#include "ui/panels/problems_panel.h"
#include "ui/panels/properties/properties_panel.h"
#include "ui/theme/to_qt.h"
#include "ui/window/attach/attaching.h"
#include "ui/window/docks/analysing.h"
#include "ui/window/docks/arranging.h"
#include "ui/window/docks/directing.h"
#include "ui/window/docks/history.h"
#include "ui/window/docks/tuning_dock.h"
#include "ui/window/files/model_files.h"
#include "ui/window/files/reloading.h"
#include "ui/window/play/play_mode.h"
#include "ui/window/scenes/scene_commands.h"
#include "ui/window/shell/dock_titles.h"
#include "ui/window/shell/editor.h"
#include "ui/window/views/drawing_board.h"

namespace scurry {
namespace {

void show_inspection(Editor& editor, const std::string& id) {
    editor.workspaces.show(Workspace::debug);
    const auto snapshot = editor.session.snapshot();
    const ActorView* actor = snapshot->actor(id);
    if (actor != nullptr && !actor->body.empty()) editor.workspaces.suit_tabs_to(actor->fearful);
}

QString dropped_file(const QDropEvent& event) {
    const QList<QUrl> urls = event.mimeData()->urls();
    return urls.empty() ? QString{} : urls.front().toLocalFile();
}

void add_docks(Editor& editor) {
    auto* catalogue = new CataloguePanel;
    add_dock(editor, "catalogue_dock", QObject::tr("Catalogue"), catalogue);
    QObject::connect(catalogue, &CataloguePanel::chosen, &editor.view, &ViewportLink::use_place_tool);
    QObject::connect(&editor.view, &ViewportLink::tools_changed, catalogue,
                     [&editor, catalogue] { catalogue->mark(qt_text(editor.view.tools().in_use())); });

    const auto inspect = [&editor] { show_inspection(editor, editor.session.selected()); };
    add_dock(editor, "properties_dock", QObject::tr("Properties"), new PropertiesPanel(editor.session, inspect));
    // At tick 0 there is nothing to inspect yet, and whoever clicks an animal is placing it.
    QObject::connect(&editor.view, &ViewportLink::animal_clicked, &editor.view, [&editor, inspect] {
        if (editor.session.snapshot()->tick > 0) inspect();
    });

    auto* problems = new ProblemsPanel(editor.session);
    add_dock(editor, "problems_dock", QObject::tr("Problems"), problems);
    QObject::connect(&editor.files, &Files::loaded, problems, &ProblemsPanel::set_file_warnings);
    QObject::connect(problems, &ProblemsPanel::anomaly_chosen, &editor.view, [&editor](const Anomaly& anomaly) {
        editor.session.seek(anomaly.tick);
        editor.view.reveal(anomaly.actor);
        editor.viewport.follow(anomaly.actor);
    });
}

}  // namespace

QDockWidget* add_dock(Editor& editor, const char* name, const QString& title, QWidget* content) {
    auto* dock = new QDockWidget(title, &editor.window);
    dock->setObjectName(name);
    dock->setWidget(content);
    return dock;
}

Editor::Editor(QMainWindow& owner, QSettings* settings)
    : window(owner),
      session(std::make_shared<const Level>(empty_room())),
      inspector(session, &owner),
      view(session, viewport, inspector),
      files(session, &owner, settings),
      autosave(session, files, data_folder(settings)),
      workspaces(owner, settings),
      actions(&owner) {}

MainWindow::MainWindow(QSettings* settings, QSize size) : editor_(std::make_unique<Editor>(*this, settings)) {
    Editor& editor = *editor_;
    resize(size);
    setAcceptDrops(true);
    setDockOptions(AllowTabbedDocks | AllowNestedDocks);
    setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    setFocusProxy(&editor.viewport);
    connect(&editor.files, &Files::staged, this, [&editor](render::Building* building, std::size_t floor) {
        editor.viewport.adopt_building(std::move(*building), floor);
    });
    add_docks(editor);
    add_commands(editor);
    add_play_mode(editor);
    add_zones(editor);
    add_drawing_board(editor);
    add_arranging(editor);
    add_scripting(editor);
    add_tuning_dock(editor);
    add_history(editor);
    add_analysing(editor);
    add_tests_dock(editor);
    add_exporting(editor);
    add_welcome(editor);
    add_theme_switch(editor, settings);
    add_dock_titles(*this);
    add_own_models(editor, data_folder(settings));
    add_relinking(editor);
    watch_model_files(editor);
    add_scenes(editor);
    watch_species_files(editor);
    add_attaching(editor);
    add_menus(editor);
    add_tool_bar(editor);
    add_status_bar(editor);
    const auto show_title = [this, &editor] {
        setWindowTitle(editor.files.title().replace("[*]", "[*][*]") + "[*] – Scurry");
        setWindowModified(editor.files.modified());
    };
    editor.keep_up(show_title, editor.session, &Session::level_changed);
    editor.keep_up(show_title, editor.files, &Files::title_changed);
    editor.workspaces.restore();
}

MainWindow::~MainWindow() {
    // Docks and bars call into the editor as they hide or lose the focus, so that must happen while it is whole.
    if (QWidget* focused = focusWidget()) focused->clearFocus();
    hide();
}

bool MainWindow::present(const std::string& id) {
    const auto at = whereabouts(*editor_->session.snapshot(), id);
    if (!at) return false;
    if (at->actor != nullptr) show_inspection(*editor_, id);
    editor_->view.reveal(id);
    return true;
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(editor_->files.may_discard());
    if (!event->isAccepted()) return;
    editor_->workspaces.store();
    editor_->autosave.finish();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (dropped_file(*event).isEmpty()) return;
    // Accepting a move would have the file manager delete the file.
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

void MainWindow::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    // Later, so that the program it came from is not kept waiting on a prompt.
    QTimer::singleShot(0, this, [this, urls = event->mimeData()->urls()] {
        for (const QUrl& url : urls) {
            if (is_furniture_file(url.toLocalFile())) {
                emit editor_->files.furniture_offered(url.toLocalFile());
            } else if (url == urls.front()) {
                editor_->files.open(url.toLocalFile());
            }
        }
    });
}

}  // namespace scurry
