#include "ui/window/docks/analysing.h"

#include <QDockWidget>
#include <QFileDialog>
#include <QMenu>

#include "core/analysis/export/exports.h"
#include "core/edit/document/workbench.h"
#include "core/io/files/files.h"
#include "core/overlay/palette.h"
#include "ui/panels/analyse/soak_panel.h"
#include "ui/panels/analyse/survey_panel.h"
#include "ui/panels/analyse/sweep_panel.h"
#include "ui/panels/problems_panel.h"
#include "ui/window/shell/editor.h"

namespace scurry {
namespace {

void frame_finding(Editor& e, const Finding& finding) {
    constexpr double kDistance = 5;
    constexpr double kPitch = 62;
    if (finding.floor >= e.session.level()->floors.size()) return;
    e.session.select(finding.id);
    e.session.set_floor(finding.floor);
    const Vec3 gaze = e.viewport.pointer_at(QRectF(e.viewport.rect()).center()).ray_direction;
    e.viewport.follow({});
    e.viewport.look_at({finding.pos, e.session.workbench().floor_elevation()}, kDistance, yaw_of(Vec2{gaze}), kPitch);
    e.view.redraw_overlay();
}

/// While their dock shows, findings are marked in the level.
void link_findings(Editor& e) {
    auto* problems = e.window.findChild<ProblemsPanel*>();
    QObject::connect(problems, &ProblemsPanel::finding_chosen, &e.view,
                     [&e](const Finding& it) { frame_finding(e, it); });
    QObject::connect(
        problems, &ProblemsPanel::relink_requested, &e.view, [&e] { e.actions["file.relink"]->trigger(); },
        Qt::QueuedConnection);
    QObject::connect(problems, &ProblemsPanel::summary_changed, &e.view, &ViewportLink::redraw_overlay);
    QObject::connect(e.window.findChild<QDockWidget*>("problems_dock"), &QDockWidget::visibilityChanged, &e.view,
                     &ViewportLink::redraw_overlay);
    e.view.add_overlay([&e, problems](DrawList& list) {
        for (const Finding& finding : problems->checks().findings()) {
            if (!problems->isVisible() || finding.waived || finding.floor != e.session.floor()) continue;
            const Vec3 at{finding.pos, e.session.workbench().floor_elevation()};
            const bool chosen = &finding == problems->chosen_finding();
            list.markers.push_back({at, palette::kPurple, DrawList::Symbol::cross, chosen ? 20.0F : 13.0F});
            if (chosen) list.labels.push_back({at, finding.message, palette::kPurple});
        }
    });
}

void ask_for_baseline(Editor& e, SurveyPanel& panel, Job& loader) {
    const QString path = QFileDialog::getOpenFileName(&e.window, QObject::tr("Compare with"), e.files.folder(),
                                                      QObject::tr("Levels and homes (*.scurry *.sh3d *.sh3x)"));
    if (path.isEmpty()) return;
    loader.start([&e, &panel, path](WorkProgress& /*progress*/) -> std::function<void()> {
        return [&e, &panel, path, loaded = load_level(native_path(path))] {
            if (!loaded) return e.files.report(QObject::tr("The baseline cannot be opened."), loaded.error());
            panel.set_baseline(std::make_shared<const Level>(loaded->level), QFileInfo(path).completeBaseName());
        };
    });
}

using StudyWriter = std::function<Result<>(const Study&, const std::filesystem::path&)>;

/// Maps and tables go into a folder.
void ask_and_export(Editor& e, Job& writer, const QString& suffix, const StudyWriter& write) {
    const auto& surveyed = e.window.findChild<SurveyPanel*>()->study();
    if (!surveyed)
        return emit e.session.notice(
            QObject::tr("There is nothing to export yet. Run a survey in the Analyse workspace."));
    Study study = *surveyed;
    study.sweep = static_cast<SweepPanel*>(e.window.findChild<QDockWidget*>("sweep_dock")->widget())->sweep();
    const bool into_folder = suffix == ".png" || suffix == ".csv";
    const QString path =
        into_folder ? QFileDialog::getExistingDirectory(&e.window, QObject::tr("Export into"), e.files.folder())
                    : e.files.ask_where_to_save(QObject::tr("Export"), suffix.mid(1).toUpper(), suffix);
    if (path.isEmpty()) return;
    if (suffix == ".png" && !e.files.may_write_unnamed(png_outputs(native_path(path), *e.session.level()))) return;
    if (suffix == ".csv" && !e.files.may_write_unnamed(csv_outputs(native_path(path)))) return;
    writer.start([&e, study = std::move(study), path, write](WorkProgress& /*progress*/) -> std::function<void()> {
        return [&e, path, written = write(study, native_path(path))] {
            written ? emit e.session.notice(QObject::tr("Exported to %1").arg(path))
                    : e.files.report(QObject::tr("The export failed."), written.error());
        };
    });
}

void add_exports(Editor& e, QMenu& menu) {
    const auto add = [&](const ActionSpec& spec, const char* suffix, const StudyWriter& write) {
        auto* writer = new Job;
        writer->setParent(&e.view);
        menu.addAction(e.actions.add(spec, [&e, writer, suffix, write] { ask_and_export(e, *writer, suffix, write); }));
    };
    using Path = std::filesystem::path;
    add({"export.html", "Export a &report as HTML…"}, ".html",
        [](const Study& it, const Path& to) { return write_file(to, study_html(it)); });
    add({"export.png", "Export the &maps as PNG…"}, ".png",
        [](const Study& it, const Path& to) { return write_into(to, study_pngs(it)); });
    add({"export.csv", "Export the &figures as CSV…"}, ".csv",
        [](const Study& it, const Path& to) { return write_into(to, study_csvs(it)); });
    add({"export.svg", "Export the &paths as SVG…"}, ".svg",
        [](const Study& it, const Path& to) { return write_file(to, paths_svg(it.survey)); });
}

void add_baselines(Editor& e, SurveyPanel& panel, QMenu& menu) {
    auto* loader = new Job;
    loader->setParent(&e.view);
    menu.addAction(
        e.actions.add({"baseline.keep", "&Keep this level as the baseline", "", "", "Then edit or tune it, and survey"},
                      [&e, &panel] { panel.set_baseline(e.session.level(), QObject::tr("as kept")); }));
    menu.addAction(e.actions.add({"baseline.open", "Take the &baseline from a file…"},
                                 [&e, &panel, loader] { ask_for_baseline(e, panel, *loader); }));
    menu.addAction(
        e.actions.add({"baseline.drop", "&Drop the baseline"}, [&panel] { panel.set_baseline(nullptr, {}); }));
}

void add_survey(Editor& e) {
    auto* baselines = new QMenu(&e.window);
    auto* exports = new QMenu(&e.window);
    auto* panel = new SurveyPanel(e.session, baselines, exports);
    add_baselines(e, *panel, *baselines);
    add_exports(e, *exports);
    const auto in_front = std::make_shared<bool>(false);
    QObject::connect(add_dock(e, "survey_dock", QObject::tr("Survey"), panel), &QDockWidget::visibilityChanged, &e.view,
                     [&e, in_front](bool visible) {
                         *in_front = visible;
                         e.view.redraw_overlay();
                     });
    e.view.add_overlay([panel, in_front](DrawList& list) {
        if (*in_front) panel->draw(list);
    });
    // From the side, furniture would stand in front of the part of the map that lies under something else.
    QObject::connect(panel, &SurveyPanel::surveyed, &e.viewport, [&e] {
        e.viewport.frame_all();
        e.viewport.top_view();
    });
    QObject::connect(panel, &SurveyPanel::map_changed, &e.view, &ViewportLink::redraw_overlay);
    QObject::connect(panel, &SurveyPanel::cover_chosen, &e.session, &Session::select);
}

}  // namespace

void add_analysing(Editor& editor) {
    link_findings(editor);
    add_survey(editor);
    add_dock(editor, "sweep_dock", QObject::tr("Sweep"), new SweepPanel(editor.session));
    auto* soak = new SoakPanel(editor.session);
    add_dock(editor, "soak_dock", QObject::tr("Soak"), soak);
    QObject::connect(soak, &SoakPanel::shrunk, &editor.view, [&editor](const Level& level) {
        if (!editor.files.may_discard()) return;
        editor.files.adopt_file({.loaded = {level}, .moment = level.open_at}, {});
        editor.files.mark_unsaved();
    });
    add_test_saving(editor);
}

}  // namespace scurry
