#include "ui/window/files/recordings.h"

#include <QApplication>
#include <QDir>

#include "ui/session/timeline.h"
#include "ui/theme/to_qt.h"
#include "ui/window/shell/editor.h"
#include "ui/window/shell/main_window.h"

namespace scurry {
namespace {

void save_run(Editor& editor, Errand& errand) {
    if (errand.busy()) return emit editor.session.notice(QObject::tr("A recording is still being saved."));
    const std::shared_ptr<const BranchHistory> past = editor.session.snapshot()->past;
    const Viewpoint viewpoint = editor.session.timeline().viewpoint();
    const QString path = past ? editor.files.ask_where_to_save(QObject::tr("Save the run"),
                                                               QObject::tr("Scurry recordings"), ".scurryrec")
                              : QString{};
    if (path.isEmpty()) return;
    const QString shown = QDir::toNativeSeparators(path);
    emit editor.session.notice(QObject::tr("Saving %1…").arg(shown));
    // It pays no heed to being cancelled, so that closing the window waits for the file.
    errand.start([&editor, past, viewpoint, shown, file = native_path(path),
                  release = QApplication::applicationVersion().toStdString()](const Cancelled& /*cancelled*/) {
        return [&editor, shown, saved = save_recording(*past, file, viewpoint, release)] {
            if (!saved) return editor.files.report(QObject::tr("The recording was not saved."), saved.error());
            emit editor.session.notice(QObject::tr("Saved %1").arg(shown));
        };
    });
}

void go_to_opening(Editor& editor, const OpeningMoment& moment) {
    editor.workspaces.show(Workspace::debug);
    editor.session.seek(ticks_in(moment.time));
    editor.session.when_arrived([&editor, id = moment.select] {
        if (id.empty() || static_cast<MainWindow&>(editor.window).present(id)) return;
        emit editor.session.notice(QObject::tr("The run has nothing with the id \"%1\" to select.").arg(qt_text(id)));
    });
}

}  // namespace

void add_recordings(Editor& editor) {
    auto* errand = new Errand(editor.session);
    errand->setParent(&editor.view);
    editor.actions.add({"file.record", "Save the r&un…", "Ctrl+Alt+S", "",
                        "One file with the level, its models and all that has happened. It opens at this tick."},
                       [&editor, errand] { save_run(editor, *errand); });
    QObject::connect(&editor.files, &Files::moment_offered, &editor.view,
                     [&editor](const OpeningMoment& moment) { go_to_opening(editor, moment); });
}

}  // namespace scurry
