#include "ui/inspect/profiler/profiler_dock.h"

#include <QBoxLayout>
#include <QLabel>
#include <utility>

#include "core/overlay/costs.h"
#include "ui/inspect/row_list.h"
#include "ui/session/session.h"
#include "ui/theme/to_qt.h"

namespace scurry {
namespace {

constexpr int kProfilerPace = 1000;
constexpr Tick kProfiledTicks = Tick{2} * kTickRate;

}  // namespace

ProfilerDock::ProfilerDock(Session& session, QWidget* parent)
    : FollowingDock(session, "profiler", tr("Profiler"), kProfilerPace, parent),
      summary_(add_label(&column(), "summary", "heading")),
      errand_(session) {
    QBoxLayout* line = add_line();
    column().setStretchFactor(line, 1);
    systems_ = add(line, "systems", new RowList(RowList::Shape::lines, this), 1);
    actors_ = add(line, "actors", new RowList(RowList::Shape::lines, this), 1);
    actors_->stay_put();
    systems_->setToolTip(tr("What an average tick spends on each system"));
    actors_->setToolTip(tr("The costliest animals and people. Click one to select it."));
    connect(actors_, &RowList::chosen, this,
            [&session](const Row* row) { session.select(row != nullptr ? row->id : ""); });
}

void ProfilerDock::refresh() {
    const auto snapshot = session().snapshot();
    actors_->mark(actors_->listing().find_id(session().selected()));
    if (!snapshot->past) return;
    // Measuring the same ticks again would only shuffle the rows.
    const std::pair moment{snapshot->past->branch, snapshot->tick};
    if (std::exchange(asked_for_, moment) == moment) return;
    errand_.start([this, past = snapshot->past, tick = snapshot->tick](const Cancelled& cancelled) {
        return [this, profile = profile_ticks(*past, std::max<Tick>(tick - kProfiledTicks, 0), tick, cancelled)] {
            show_profile(profile);
        };
    });
}

void ProfilerDock::show_profile(const Profile& profile) {
    summary_->setText(qt_text(costs::summary(profile)));
    systems_->show_table(costs::systems(profile));
    actors_->show_table(costs::actors(profile, session().snapshot()));
    actors_->mark(actors_->listing().find_id(session().selected()));
}

}  // namespace scurry
