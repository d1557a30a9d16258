#include <QFileDialog>
#include <QProgressBar>
#include <QProgressDialog>

#include "core/io/export/exports.h"
#include "core/io/trace/trace_writer.h"
#include "core/replay/branch_history.h"
#include "ui/session/timeline.h"
#include "ui/window/files/film.h"
#include "ui/window/shell/editor.h"

// File ▸ Export.
namespace scurry {
namespace {

constexpr Tick kUsualFilm = Tick{10} * kTickRate;

void report_export(Editor& e, const QString& path, const Result<>& written) {
    if (!written) return e.files.report(QObject::tr("The export failed."), written.error());
    emit e.session.notice(QObject::tr("Exported to %1").arg(QDir::toNativeSeparators(path)));
}

/// Closing the window waits for the file.
void export_in_background(Editor& e, const QString& path,
                          const std::function<Result<>(const std::filesystem::path&)>& write) {
    if (path.isEmpty()) return;
    emit e.session.notice(QObject::tr("Exporting to %1…").arg(QDir::toNativeSeparators(path)));
    auto* errand = new Errand(e.session);
    errand->setParent(&e.view);
    errand->start([&e, errand, path, write](const Cancelled& /*cancelled*/) {
        return [&e, errand, path, written = write(native_path(path))] {
            errand->deleteLater();
            report_export(e, path, written);
        };
    });
}

Result<> export_animals(const std::filesystem::path& folder) {
    for (const std::string& kind : exportable_animals()) {
        if (Result<> written = export_animal(kind, folder / (kind + ".glb")); !written) return written;
    }
    return {};
}

void ask_and_export_animals(Editor& e) {
    const QString folder = QFileDialog::getExistingDirectory(&e.window, QObject::tr("Export into"), e.files.folder());
    if (folder.isEmpty()) return;
    Outputs outputs;
    for (const std::string& kind : exportable_animals())
        outputs.push_back({native_path(folder) / (kind + ".glb"), FileKind::glb});
    if (e.files.may_write_unnamed(outputs)) export_in_background(e, folder, export_animals);
}

Result<> export_trace(const BranchHistory& past, TickRange ticks, const std::filesystem::path& file) {
    std::optional<TraceWriter> trace;
    past.first_where(ticks.first, ticks.last, [&](const Moment& moment) {
        trace ? trace->record(moment) : static_cast<void>(trace.emplace(file, moment, 1));
        return !trace->status();
    });
    return trace ? trace->finish() : failure({to_utf8(file), "", "the run has no tick in that range"});
}

void ask_and_film(Editor& e, const QString& kind, const QString& suffix) {
    const Tick now = e.session.snapshot()->tick;
    const TickRange ticks = e.session.timeline().loop().value_or(TickRange{now, now + kUsualFilm});
    e.session.set_playing(false);
    const QString path = e.files.ask_where_to_save(QObject::tr("Export a film"), kind, suffix);
    if (path.isEmpty()) return;
    if (!e.viewport.isVisible()) e.actions["layout.3d"]->trigger();
    auto* film = new Film(e.session, e.viewport, ticks, path,
                          [&e, path](const Result<>& made) { report_export(e, path, made); });
    auto* progress = new QProgressDialog(QObject::tr("Filming the run…"), QObject::tr("Cancel"), 0,
                                         static_cast<int>(ticks.last - ticks.first) + 1, &e.window);
    progress->open();
    film->on_progress = [progress, ticks](Tick tick) {
        progress->findChild<QProgressBar*>()->setValue(static_cast<int>(tick - ticks.first));
    };
    QObject::connect(progress, &QProgressDialog::canceled, film, &QObject::deleteLater);
    QObject::connect(film, &QObject::destroyed, progress, &QObject::deleteLater);
}

}  // namespace

void add_exporting(Editor& e) {
    e.actions.add(
        {"export.glb", "The &building as glTF…", "Ctrl+Shift+E", "",
         "For a game engine, with spawn points and hiding spots"},
        [&e] {
            export_in_background(
                e, e.files.ask_where_to_save(QObject::tr("Export the building"), QObject::tr("Binary glTF"), ".glb"),
                [level = e.session.level()](const auto& file) { return export_level(*level, file); });
        });
    e.actions.add({"export.animals", "The &animals' meshes as glTF…", "", "",
                   "The rat, the mouse and both snakes, into a folder"},
                  [&e] { ask_and_export_animals(e); });
    const QString stretch = "The Timeline's loop, or else the next 10 seconds. It needs ffmpeg.";
    e.actions.add({"export.gif", "The run as a &GIF…", "", "", stretch},
                  [&e] { ask_and_film(e, QObject::tr("GIF"), ".gif"); });
    e.actions.add({"export.video", "The run as a &video…", "", "", stretch},
                  [&e] { ask_and_film(e, QObject::tr("Video"), ".mp4"); });
    e.actions.add(
        {"export.trace", "The run's &trace as CSV…", "", "", "The Timeline's loop, or else the whole run"}, [&e] {
            const std::shared_ptr<const BranchHistory> past = e.session.snapshot()->past;
            if (!past) return;
            const TickRange ticks = e.session.timeline().loop().value_or(TickRange{0, past->end});
            export_in_background(e,
                                 e.files.ask_where_to_save(QObject::tr("Export the trace"), QObject::tr("CSV"), ".csv"),
                                 [past, ticks](const auto& file) { return export_trace(*past, ticks, file); });
        });
}

}  // namespace scurry
