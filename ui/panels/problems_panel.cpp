#include "ui/panels/problems_panel.h"

#include <QAction>
#include <QHeaderView>
#include <QScrollBar>

#include "core/level/lookup.h"
#include "ui/session/session.h"
#include "ui/theme/theme.h"
#include "ui/theme/to_qt.h"

namespace scurry {
namespace {

/// One fault in a big level can come up thousands of times. The summary still counts them all.
constexpr std::size_t kMostProblemRows = 500;
constexpr int kAnomalyRole = Qt::UserRole;
constexpr int kFindingRole = Qt::UserRole + 1;
constexpr int kFixColumn = 2;
constexpr int kWaiveColumn = 3;

bool same_anomaly(const Anomaly& a, const Anomaly& b) {
    return a.tick == b.tick && a.kind == b.kind && a.actor == b.actor;
}

std::optional<std::size_t> problem_in(const QTreeWidgetItem* item, int role) {
    const QVariant index = item != nullptr ? item->data(0, role) : QVariant{};
    return index.isValid() ? std::optional<std::size_t>{index.toULongLong()} : std::nullopt;
}

}  // namespace

ProblemsPanel::ProblemsPanel(Session& session)
    : session_(session), checks_(session), warning_icon_(theme::icon("warning", theme::kCaution)) {
    setObjectName("problems");
    setColumnCount(4);
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setFrameShape(NoFrame);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    header()->setSectionResizeMode(1, QHeaderView::Stretch);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    for (const auto& [text, column] : {std::pair{tr("&Fix"), kFixColumn}, {tr("&Waive or restore"), kWaiveColumn}}) {
        addAction(new QAction(text, this));
        connect(actions().back(), &QAction::triggered, this, [this, at = column] { act(currentItem(), at); });
    }
    connect(&session, &Session::snapshot_changed, this, &ProblemsPanel::follow_run);
    connect(&session, &Session::level_changed, this, &ProblemsPanel::show_verdict);
    connect(&checks_, &LiveChecks::changed, this, &ProblemsPanel::fill);
    connect(this, &QTreeWidget::itemActivated, this, &ProblemsPanel::choose);
    connect(this, &QTreeWidget::itemClicked, this, [this](const QTreeWidgetItem* item, int column) {
        column >= kFixColumn && !item->text(column).isEmpty() ? act(item, column) : choose(item);
    });
    fill();
}

void ProblemsPanel::set_file_warnings(Warnings warnings) {
    file_warnings_ = std::move(warnings);
    fill();
}

QString ProblemsPanel::summary() const {
    QStringList parts;
    const auto add = [&parts](std::size_t count, const QString& one, const QString& many) {
        if (count > 0) parts << QString("%1 %2").arg(count).arg(count == 1 ? one : many);
    };
    add(static_cast<std::size_t>(std::ranges::count(checks_.findings(), false, &Finding::waived)), tr("finding"),
        tr("findings"));
    add(file_warnings_.size() + run_warnings_.size(), tr("warning"), tr("warnings"));
    add(anomalies_.size(), tr("anomaly"), tr("anomalies"));
    return parts.join(", ");
}

const Finding* ProblemsPanel::chosen_finding() const {
    const auto index = problem_in(currentItem(), kFindingRole);
    return index && *index < checks_.findings().size() ? &checks_.findings()[*index] : nullptr;
}

void ProblemsPanel::choose(const QTreeWidgetItem* item) {
    // Copies, since whoever listens may change the lists.
    if (const auto index = problem_in(item, kAnomalyRole)) return emit anomaly_chosen(Anomaly{anomalies_[*index]});
    if (const auto index = problem_in(item, kFindingRole)) emit finding_chosen(Finding{checks_.findings()[*index]});
}

void ProblemsPanel::act(const QTreeWidgetItem* item, int column) {
    const auto index = problem_in(item, kFindingRole);
    if (!index) return;
    if (column == kWaiveColumn) return checks_.toggle_waiver(*index);
    const Finding finding = checks_.findings()[*index];
    emit finding_chosen(finding);
    if (finding.code == "missing_model") return emit relink_requested();
    const IdSet before = ids_in(*session_.level());
    checks_.fix(*index);
    // A finding may be about a whole room, and what mends it may stand in a far corner.
    const std::shared_ptr<const Level> after = session_.level();
    if (finding.floor >= after->floors.size()) return;
    for (const Object& object : after->floors[finding.floor].objects) {
        if (!before.contains(object.id))
            return emit finding_chosen({finding.code, object.id, finding.floor, object.pose.pos});
    }
}

void ProblemsPanel::follow_run() {
    const Snapshot& now = *session_.snapshot();
    if (now.warnings == run_warnings_ && std::ranges::equal(now.anomalies, anomalies_, same_anomaly)) return;
    run_warnings_ = now.warnings;
    anomalies_ = now.anomalies;
    fill();
}

void ProblemsPanel::fill() {
    const int scrolled = verticalScrollBar()->value();
    clear();
    all_clear_ = nullptr;
    for (std::size_t i = 0; i < std::min(anomalies_.size(), kMostProblemRows); ++i) add_anomaly(i);
    for (const std::string& warning : file_warnings_) add_row(tr("Loading"), qt_text(warning));
    for (const std::string& warning : run_warnings_) add_row(tr("Start"), qt_text(warning));
    for (const bool waived : {false, true}) {
        for (std::size_t i = 0, rows = 0; i < checks_.findings().size() && rows < kMostProblemRows; ++i) {
            if (checks_.findings()[i].waived != waived) continue;
            add_finding(i);
            ++rows;
        }
    }
    if (topLevelItemCount() == 0) {
        all_clear_ = new QTreeWidgetItem(this);
        all_clear_->setFlags(Qt::NoItemFlags);
        all_clear_->setForeground(0, palette().placeholderText());
    }
    doItemsLayout();
    verticalScrollBar()->setValue(scrolled);
    show_verdict();
}

void ProblemsPanel::show_verdict() {
    if (all_clear_ != nullptr) {
        const bool known = checks_.is_current();
        all_clear_->setText(0, known ? tr("No faults in the layout, and no anomalies so far in this run.")
                                     : tr("Checking the layout…"));
        all_clear_->setIcon(0, theme::icon(known ? "check" : "search", theme::kMuted));
    }
    emit summary_changed();
}

QTreeWidgetItem* ProblemsPanel::add_row(const QString& what, const QString& text) {
    auto* item = new QTreeWidgetItem(this, {what, text});
    item->setIcon(0, warning_icon_);
    item->setToolTip(1, theme::plain_tip(text));
    return item;
}

void ProblemsPanel::add_anomaly(std::size_t index) {
    const Anomaly& anomaly = anomalies_[index];
    const QString what = qt_text(readable(anomaly.kind) + ": " + session_.snapshot()->name_of(anomaly.actor));
    const QString where = tr(" at %1, %2").arg(anomaly.pos.x, 0, 'f', 2).arg(anomaly.pos.y, 0, 'f', 2);
    add_row(tr("Tick %1").arg(anomaly.tick), what + where)->setData(0, kAnomalyRole, qulonglong{index});
}

void ProblemsPanel::add_finding(std::size_t index) {
    const Finding& finding = checks_.findings()[index];
    QTreeWidgetItem* item = add_row(qt_text(readable(finding.code)), qt_text(finding.message));
    item->setData(0, kFindingRole, qulonglong{index});
    item->setText(kFixColumn, finding.code == "missing_model" ? tr("Relink…") : qt_text(finding.fix.label));
    item->setText(kWaiveColumn, finding.waived ? tr("Restore") : tr("Waive"));
    item->setToolTip(kWaiveColumn, tr("A waived finding is kept in the level, and scurry-cli check passes over it"));
    for (const int column : {kFixColumn, kWaiveColumn}) item->setForeground(column, QColor(theme::kAccent));
    if (!finding.waived) return;
    item->setIcon(0, theme::icon("check", theme::kFaint));
    for (const int column : {0, 1}) item->setForeground(column, QColor(theme::kFaint));
}

}  // namespace scurry
