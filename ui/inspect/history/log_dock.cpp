#include "ui/inspect/history/log_dock.h"

#include <QAbstractTableModel>
#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QScrollBar>
#include <QTreeView>

#include "core/overlay/words.h"
#include "ui/session/session.h"
#include "ui/theme/theme.h"
#include "ui/theme/to_qt.h"

namespace scurry {
namespace {

constexpr int kLogPace = 400;
constexpr std::size_t kLinesEachWay = 1000;

}  // namespace

class LogModel : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    const Log& log() const { return log_; }
    const LogLine& line(const QModelIndex& index) const { return log_.lines[static_cast<std::size_t>(index.row())]; }
    void set_log(Log log) {
        beginResetModel();
        log_ = std::move(log);
        endResetModel();
    }

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(log_.lines.size());
    }
    int columnCount(const QModelIndex& /*parent*/) const override { return 4; }

    QVariant data(const QModelIndex& index, int role) const override {
        const LogLine& entry = line(index);
        if (role == Qt::ForegroundRole && entry.mark.tick > present) return QColor(theme::kFaint);
        if (role == Qt::ForegroundRole && entry.mark.kind == MarkKind::anomaly) return QColor(theme::kCaution);
        if (role != Qt::DisplayRole) return {};
        const std::array cells{words::clock(entry.mark.tick), std::string{title_of(entry.mark.kind)}, entry.who,
                               entry.what};
        return qt_text(cells.at(static_cast<std::size_t>(index.column()))).simplified();
    }

    Tick present = 0;  ///< Later lines are faint.

private:
    Log log_;
};

LogDock::LogDock(Session& session, QWidget* parent)
    : FollowingDock(session, "log", tr("Log"), kLogPace, parent), model_(new LogModel(this)), errand_(session) {
    QBoxLayout* line = add_line();
    words_ = add(line, "search", new QLineEdit, 1);
    words_->setToolTip(tr("List only the lines with these words"));
    words_->setPlaceholderText(tr("Search the log"));
    words_->setClearButtonEnabled(true);
    actor_ = add_picker(line, "actor", tr("Only the lines about one animal"), 14);
    kind_ = add_picker(line, "kind", tr("Only one category"), 13);
    kind_->addItem(tr("All categories"));
    for (std::size_t kind = 1; kind < kMarkKinds; ++kind)
        kind_->addItem(qt_text(title_of(static_cast<MarkKind>(kind))));
    count_ = add_label(line, "count", "muted", 1);

    view_ = add(&column(), "lines", new QTreeView, 1);
    view_->setModel(model_);
    view_->setFrameShape(QFrame::NoFrame);
    view_->setHeaderHidden(true);
    view_->setRootIsDecorated(false);
    view_->setUniformRowHeights(true);
    view_->setAutoScroll(false);
    view_->setMinimumHeight(3 * fontMetrics().height());
    for (const auto& [column, letters] : {std::pair{0, 10}, {1, 11}, {2, 18}})
        view_->setColumnWidth(column, letters * fontMetrics().averageCharWidth());

    connect(words_, &QLineEdit::textChanged, this, &LogDock::refresh);
    for (const QComboBox* picker : {actor_, kind_}) connect(picker, &QComboBox::activated, this, &LogDock::refresh);
    for (const auto chosen : {&QTreeView::clicked, &QTreeView::activated}) {
        connect(view_, chosen, this, [this](const QModelIndex& index) {
            const Mark mark = model_->line(index).mark;
            go_to(mark.tick, std::string{mark.actor});
        });
    }
}

void LogDock::refresh() {
    list_actors(*actor_, tr("All animals"));
    const auto snapshot = session().snapshot();
    if (!snapshot->past) return;
    Search search{snapshot->past->branch,
                  snapshot->past->end,
                  {actor_->currentData().toString().toStdString(), std::nullopt, words_->text().toStdString()}};
    if (kind_->currentIndex() > 0) search.filter.kind = static_cast<MarkKind>(kind_->currentIndex());
    const TickRange& searched = model_->log().searched;
    mark_present();
    if (search.filter != shown_.filter) errand_.cancel();
    if (search == shown_ && snapshot->tick >= searched.first && snapshot->tick <= searched.last)
        return errand_.cancel();
    errand_.start([this, snapshot, search](const Cancelled& cancelled) {
        return [this, search, log = search_log(*snapshot, search.filter, kLinesEachWay, cancelled)] {
            show_log(log, search);
        };
    });
}

void LogDock::show_log(Log log, const Search& search) {
    const QModelIndex top = view_->indexAt({0, 0});
    const Mark at_top = top.isValid() ? model_->line(top).mark : Mark{};
    const bool whole = log.searched.first == 0 && log.searched.last >= search.end;
    const QString count = log.lines.size() == 1 ? tr("1 line") : tr("%1 lines").arg(log.lines.size());
    count_->setText(
        whole ? count
              : tr("%1, from %2 to %3")
                    .arg(count, qt_text(words::clock(log.searched.first)), qt_text(words::clock(log.searched.last))));
    shown_ = search;
    model_->set_log(std::move(log));
    const std::vector<LogLine>& lines = model_->log().lines;
    const auto kept = std::ranges::find(lines, at_top, &LogLine::mark);
    if (kept != lines.end())
        view_->scrollTo(model_->index(static_cast<int>(kept - lines.begin()), 0), QTreeView::PositionAtTop);
    mark_present();
}

void LogDock::mark_present() {
    model_->present = session().snapshot()->tick;
    view_->viewport()->update();
    if (view_->currentIndex().isValid() && model_->line(view_->currentIndex()).mark.tick == model_->present) return;
    const std::vector<LogLine>& lines = model_->log().lines;
    const auto after =
        std::ranges::upper_bound(lines, model_->present, {}, [](const LogLine& line) { return line.mark.tick; });
    view_->setCurrentIndex(model_->index(static_cast<int>(after - lines.begin()) - 1, 0));
    // Lines must not move from under a click.
    if (!view_->underMouse()) view_->scrollTo(view_->currentIndex());
}

}  // namespace scurry
