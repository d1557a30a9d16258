#include "ui/panels/problems_panel.h"

#include <QHeaderView>

#include "core/level/lookup.h"
#include "ui/session/session.h"
#include "ui/theme/theme.h"

namespace scurry {
namespace {

/// One fault in a big level can come up thousands of times. The summary still counts them all.
constexpr int kMostAnomalyRows = 500;

bool same_anomaly(const Anomaly& a, const Anomaly& b) {
    return a.tick == b.tick && a.kind == b.kind && a.actor == b.actor;
}

}  // namespace

ProblemsPanel::ProblemsPanel(Session& session) : session_(session) {
    setObjectName("problems");
    setColumnCount(2);
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setFrameShape(NoFrame);
    header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    connect(&session, &Session::snapshot_changed, this, &ProblemsPanel::follow_run);
    connect(this, &QTreeWidget::itemActivated, this, [this](const QTreeWidgetItem* item) {
        const int index = item->data(0, Qt::UserRole).toInt();
        if (index >= 0) emit anomaly_chosen(Anomaly{anomalies_[static_cast<std::size_t>(index)]});
    });
    fill();
}

void ProblemsPanel::set_file_warnings(Warnings warnings) {
    file_warnings_ = std::move(warnings);
    fill();
}

QString ProblemsPanel::summary() const {
    QStringList parts;
    const std::size_t warnings = file_warnings_.size() + run_warnings_.size();
    if (warnings > 0) parts << (warnings == 1 ? tr("1 warning") : tr("%1 warnings").arg(warnings));
    if (!anomalies_.empty())
        parts << (anomalies_.size() == 1 ? tr("1 anomaly") : tr("%1 anomalies").arg(anomalies_.size()));
    return parts.join(", ");
}

void ProblemsPanel::follow_run() {
    const Snapshot& now = *session_.snapshot();
    if (now.warnings == run_warnings_ && std::ranges::equal(now.anomalies, anomalies_, same_anomaly)) return;
    run_warnings_ = now.warnings;
    anomalies_ = now.anomalies;
    fill();
}

void ProblemsPanel::fill() {
    clear();
    for (const std::string& warning : file_warnings_) add_row(tr("Loading"), QString::fromStdString(warning));
    for (const std::string& warning : run_warnings_) add_row(tr("Start"), QString::fromStdString(warning));
    for (int i = 0; i < std::min(static_cast<int>(anomalies_.size()), kMostAnomalyRows); ++i) {
        const Anomaly& anomaly = anomalies_[static_cast<std::size_t>(i)];
        const QString who = QString::fromStdString(session_.snapshot()->name_of(anomaly.actor));
        const QString where = tr(" at %1, %2").arg(anomaly.pos.x, 0, 'f', 2).arg(anomaly.pos.y, 0, 'f', 2);
        add_row(tr("Tick %1").arg(anomaly.tick), QString::fromStdString(readable(anomaly.kind)) + ": " + who + where,
                i);
    }
    if (topLevelItemCount() == 0) {
        auto* item = new QTreeWidgetItem(this, QStringList{tr("No warnings, and no anomalies so far in this run.")});
        item->setFlags(Qt::NoItemFlags);
    }
    emit summary_changed();
}

void ProblemsPanel::add_row(const QString& when, const QString& text, int anomaly) {
    auto* item = new QTreeWidgetItem(this, {when, text});
    item->setIcon(0, topLevelItemCount() > 1 ? topLevelItem(0)->icon(0) : theme::icon("warning", theme::kCaution));
    item->setData(0, Qt::UserRole, anomaly);
    item->setToolTip(1, theme::plain_tip(anomaly >= 0 ? text + tr("\nDouble-click to go back to it.") : text));
}

}  // namespace scurry
