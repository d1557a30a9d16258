#include <fmt/core.h>

#include <QApplication>
#include <QBuffer>
#include <QDir>
#include <QMessageBox>
#include <QScreen>
#include <QSettings>
#include <QStandardPaths>
#include <cstdlib>

#include "app/editor/options.h"
#include "core/extension/loading.h"
#include "core/io/files/drafts.h"
#include "core/io/files/files.h"
#include "core/io/files/outputs.h"
#include "core/species/loaded.h"
#include "ui/panels/problems_panel.h"
#include "ui/session/attachment.h"
#include "ui/session/timeline.h"
#include "ui/theme/theme.h"
#include "ui/theme/to_qt.h"
#include "ui/window/files/film.h"
#include "ui/window/shell/editor.h"
#include "ui/window/shell/main_window.h"

namespace scurry {
namespace {

constexpr QSize kSmallestPicture{1366, 768};
constexpr QSize kLargestWindow{1600, 900};
/// Leaves room for the frame around the window.
constexpr double kShareOfScreen = 0.94;

int complain(const Error& error) {
    fmt::print(stderr, "scurry: {}\n", error.message());
    return kBadInput;
}

/// Qt aborts, with advice to reinstall the program, when it finds no display.
void explain_missing_display(QtMsgType type, const QMessageLogContext& /*context*/, const QString& /*text*/) {
    if (type != QtFatalMsg) return;
    std::_Exit(complain({.cause = "cannot open a display. Start it from a desktop, or under xvfb-run -a for a "
                                  "--screenshot; scurry-cli needs no display."}));
}

/// Calls `then` once the run has done all that it was asked, and the level has been checked.
void when_settled(Editor& editor, const std::function<void()>& then) {
    Session& session = editor.session;
    const LiveChecks& checks = editor.window.findChild<ProblemsPanel*>()->checks();
    auto* poll = new QTimer(&session);
    QObject::connect(poll, &QTimer::timeout, &session, [&session, &checks, poll, then] {
        if (!session.settled() || !checks.is_current()) return;
        poll->stop();
        poll->deleteLater();
        then();
    });
    poll->start(10);
}

Error nothing_to_select(const EditorOptions& options) {
    return {options.level, "--select", fmt::format("no animal, person or object has the id \"{}\"", options.select)};
}

int save_picture(QWidget& window, const std::string& path) {
    QBuffer png;
    if (!window.grab().save(&png, "PNG")) return complain({.file = path, .cause = "the window gave no picture"});
    const Result<> written = write_file(path_from_utf8(path), png.data().toStdString());
    return written ? 0 : complain(written.error());
}

SceneOptions scene_options_of(const EditorOptions& options) {
    SceneOptions scene{.unit = options.unit};
    if (!options.up.empty()) scene.up = options.up == "z" ? UpAxis::z : UpAxis::y;
    return scene;
}

/// The command line wins over the moment that the file asks for.
Result<OpenedFile> open_file(EditorOptions& options, const Progress& progress) {
    if (options.level.empty())
        return load_sample_house().map([](const LoadedLevel& house) { return OpenedFile{house}; });
    SceneOptions scene = scene_options_of(options);
    scene.progress = progress;
    Result<OpenedFile> file = load_file(options.level, scene);
    if (!file || !file->moment) return file;
    if (options.at) file->moment->time = *options.at;
    if (!options.select.empty()) file->moment->select.clear();
    options.at = file->moment->time;
    return file;
}

void make_film(Editor& editor, const EditorOptions& options) {
    const Tick first = editor.session.snapshot()->tick;
    new Film(editor.session, editor.viewport, {first, first + ticks_in(options.seconds)}, qt_text(options.film),
             [](const Result<>& made) { QApplication::exit(made ? 0 : complain(made.error())); });
}

void warn_about(const std::string& file, const Warnings& warnings) {
    for (const std::string& warning : warnings) fmt::print(stderr, "scurry: warning: {}: {}\n", file, warning);
}

/// A variant is only data, so those in the user's own folder need no asking. A plug-in always does.
Result<> add_species(const EditorOptions& options) {
    add_stock_species();
    expect_reloads();
    const QDir own(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/Scurry/species");
    for (const std::string& file : options.species) {
        Warnings warnings;
        if (Result<> loaded = load_species(path_from_utf8(file), &warnings); !loaded) return loaded;
        warn_about(file, warnings);
    }
    for (const QFileInfo& file : own.entryInfoList({"*.scurryspecies"}, QDir::Files, QDir::Name)) {
        Warnings warnings;
        if (const Result<> loaded = load_variant(file.filesystemAbsoluteFilePath(), &warnings); !loaded)
            complain(loaded.error());
        warn_about(file.filePath().toStdString(), warnings);
    }
    return {};
}

/// `then` follows once the editor is keeping up with the game.
void attach_editor(Editor& editor, const std::string& socket, const std::function<void()>& then,
                   const std::function<void(const Error&)>& otherwise) {
    auto* game = editor.session.findChild<Attachment*>();
    QObject::connect(game, &Attachment::joined, game, then, Qt::SingleShotConnection);
    QObject::connect(game, &Attachment::failed, game, otherwise, Qt::SingleShotConnection);
    QTimer::singleShot(0, game, [game, socket] { game->attach(path_from_utf8(socket)); });
}

void shoot(MainWindow& window, const EditorOptions& options, Tick tick) {
    Editor& editor = window.editor();
    editor.session.seek(options.at ? ticks_in(*options.at) : tick);
    when_settled(editor, [&] {
        if (editor.session.selected().empty()) editor.viewport.frame_all();
        if (!options.select.empty() && !window.present(options.select)) {
            return QApplication::exit(complain(nothing_to_select(options)));
        }
        // Another turn of the event loop lays out the docks and draws their overlays.
        when_settled(editor, [&] {
            if (!options.film.empty()) return make_film(editor, options);
            editor.viewport.finish_next_frame();
            QApplication::exit(save_picture(window, options.screenshot));
        });
    });
}

int take_screenshot(const EditorOptions& options, OpenedFile level) {
    const QSize screen = QApplication::primaryScreen()->availableSize();
    MainWindow window(nullptr, screen.expandedTo(kSmallestPicture).boundedTo(kLargestWindow));
    Editor& editor = window.editor();
    window.show();
    if (options.attach.empty()) {
        editor.files.adopt_file(std::move(level), qt_text(options.level));
        shoot(window, options, 0);
    } else {
        attach_editor(
            editor, options.attach, [&] { shoot(window, options, editor.session.timeline().game()->end); },
            [](const Error& error) { QApplication::exit(complain(error)); });
    }
    return QApplication::exec();
}

void start_run(MainWindow& window, const EditorOptions& options) {
    Editor& editor = window.editor();
    if (options.level.empty() && options.attach.empty() && options.select.empty()) show_welcome(editor);
    if (const std::optional<OpeningMoment>& moment = editor.session.level()->open_at;
        options.at || (moment && options.attach.empty())) {
        editor.session.seek(ticks_in(options.at.value_or(moment.value_or(OpeningMoment{}).time)));
    } else {
        editor.session.set_playing(true);
    }
    editor.session.when_arrived([&] {
        if (options.select.empty() || window.present(options.select)) return;
        emit editor.session.notice(qt_text(nothing_to_select(options).cause));
    });
}

/// A scene takes a while, so it is read again once the window is there to show the progress.
int edit(const EditorOptions& options, Result<OpenedFile> level, bool has_scene) {
    QSettings settings;
    const QSize screen = QApplication::primaryScreen()->availableSize();
    MainWindow window(&settings, (screen * kShareOfScreen).boundedTo(kLargestWindow));
    Editor& editor = window.editor();
    if (!editor.workspaces.has_stored_geometry() && window.size() != kLargestWindow)
        window.setWindowState(Qt::WindowMaximized);
    window.show();
    QTimer::singleShot(0, &window, [&editor] { editor.autosave.offer_recovery(); });
    const QString path = qt_text(options.level);
    if (!options.attach.empty()) {
        attach_editor(editor, options.attach, [&] { start_run(window, options); }, complain);
    } else if (has_scene) {
        QObject::connect(&editor.files, &Files::load_failed, &window, complain, Qt::SingleShotConnection);
        editor.files.load(path, scene_options_of(options), [&] { start_run(window, options); });
    } else if (level) {
        editor.files.adopt_file(std::move(*level), path);
        start_run(window, options);
    } else {
        editor.files.report(QObject::tr("The level could not be opened."), level.error());
    }
    return QApplication::exec();
}

void name_application() {
    QApplication::setOrganizationName("Scurry");
    QApplication::setApplicationName("Scurry");
    QApplication::setApplicationVersion(SCURRY_VERSION);
    QApplication::setDesktopFileName("scurry");
}

/// Says why not, and in a dialog too if somebody may be there to read it.
bool can_draw(bool attended) {
    const QString problem = Viewport::opengl_problem();
    if (problem.isEmpty()) return true;
    complain({.cause = problem.toStdString()});
    if (attended && QApplication::platformName() != "offscreen") QMessageBox::critical(nullptr, "Scurry", problem);
    return false;
}

int run(EditorOptions options, char** argv) {
    const bool picture = !options.screenshot.empty() || !options.film.empty();
    if (const Result<> added = add_species(options); !added) return complain(added.error());
    bool has_scene = false;
    const Progress put_off = [&has_scene](double /*share*/) {
        has_scene = true;
        return false;
    };
    auto level = open_file(options, picture || is_stream(options.level) ? Progress{} : put_off);
    if (!level && !has_scene) complain(level.error());
    if (level && level->recording) warn_about(options.level, level->loaded.warnings);
    if (!level && picture) return kBadInput;
    const Outputs outputs{{path_from_utf8(options.screenshot), FileKind::png},
                          film_output(path_from_utf8(options.film))};
    if (const Result<> safe = check_outputs(outputs, files_read()); !safe) return complain(safe.error());

    Viewport::choose_surface_format();
    const QtMessageHandler usual = qInstallMessageHandler(explain_missing_display);
    int argc = 1;  // The rest are ours, not Qt's.
    const QApplication application(argc, argv);
    qInstallMessageHandler(usual);
    name_application();
    theme::apply();
    if (!can_draw(!picture)) return kBadInput;
    return picture ? take_screenshot(options, std::move(*level)) : edit(options, std::move(level), has_scene);
}

}  // namespace
}  // namespace scurry

int main(int argc, char** argv) {
    scurry::remove_drafts_on_signals();
    const auto parsed = scurry::parse_options(argc, argv);
    if (const int* status = std::get_if<int>(&parsed)) return *status;
    return scurry::run(std::get<scurry::EditorOptions>(parsed), argv);
}
