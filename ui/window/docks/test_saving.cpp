#include <QFileInfo>

#include "core/analysis/run_as_level.h"
#include "core/soak/expectations.h"
#include "ui/panels/analyse/job.h"
#include "ui/panels/tests/expectation_dialog.h"
#include "ui/theme/to_qt.h"
#include "ui/window/docks/analysing.h"
#include "ui/window/shell/editor.h"

namespace scurry {
namespace {

/// Says how the test fares on its first seed; many would keep the user waiting.
Result<QString> save_run_as_test(ScriptedRun run, const Expectation& expectation, const QString& path,
                                 const QString& origin) {
    Level trial = run.level;
    trial.expect = {expectation};
    trial.expect.front().seeds = 1;
    const Result<std::vector<Verdict>> verdicts = judge_expectations(trial, 0);
    if (!verdicts) return failure(verdicts.error());
    run.level.expect.push_back(expectation);
    return save_level(run.level, native_path(path), native_path(origin)).map([&] {
        const Verdict& verdict = verdicts->front();
        return QObject::tr("Saved %1. On this seed it %2.%3")
            .arg(QFileInfo(path).fileName(),
                 verdict.passed ? QObject::tr("passes") : QObject::tr("fails: ") + qt_text(verdict.message),
                 run.repeats ? "" : QObject::tr(" A script cannot say all of this run's edits, so it runs otherwise."));
    });
}

void ask_and_save_test(Editor& e, Job& job, const Snapshot& now, const ScriptedRun& run) {
    ExpectationDialog dialog{QObject::tr("Save as test"), run.level, expectation_from(now, e.session.selected()),
                             &e.window};
    QString path;
    // A name that is refused or cancelled leads back to what was typed.
    while (path.isEmpty()) {
        if (dialog.exec() != QDialog::Accepted) return;
        path = e.files.ask_where_to_save(QObject::tr("Save as test"), QObject::tr("Scurry levels"), ".scurry");
    }
    job.start([&e, run, path, expectation = dialog.expectation(),
               origin = e.files.provenance().origin](WorkProgress& /*progress*/) -> std::function<void()> {
        return [&e, said = save_run_as_test(run, expectation, path, origin)] {
            said ? emit e.session.notice(*said) : e.files.report(QObject::tr("The test was not saved."), said.error());
        };
    });
}

/// The dialog checks what is typed against the level that will be saved, so that is made first.
void script_run_and_ask(Editor& e, Job& job) {
    e.session.set_playing(false);
    const auto now = e.session.snapshot();
    if (!now->past) return;
    job.start([&e, &job, now](WorkProgress& /*progress*/) -> std::function<void()> {
        return [&e, &job, now, run = run_as_level(*now->past, now->tick)] { ask_and_save_test(e, job, *now, run); };
    });
}

}  // namespace

void add_test_saving(Editor& editor) {
    auto* job = new Job;
    job->setParent(&editor.view);
    editor.actions.add(
        {"file.save_test", "Save as &test…", "", "", "This run, with its edits as a script, for scurry-cli test"},
        [&editor, job] { script_run_and_ask(editor, *job); });
}

}  // namespace scurry
