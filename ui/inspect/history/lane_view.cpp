#include "ui/inspect/history/lane_view.h"

#include <QLineEdit>
#include <QPainter>
#include <QScrollBar>

#include "core/replay/branch_history.h"
#include "core/replay/branching.h"
#include "ui/inspect/following_dock.h"
#include "ui/inspect/row_painter.h"
#include "ui/session/session.h"
#include "ui/session/timeline.h"
#include "ui/theme/theme.h"
#include "ui/theme/to_qt.h"

// Laying out and painting. The pointer is in lane_view_input.cpp.
namespace scurry {
namespace {

constexpr int kNameWidth = 104;
constexpr Tick kShortestSpan = 30;
constexpr std::size_t kFixedRows = 2;

}  // namespace

LaneView::LaneView(Session& session) : session_(session), note_(new QLineEdit(viewport())) {
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setFont(small_font(*this));
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setAccessibleName("Timeline");
    setMinimumHeight(4 * row_height());
    note_->setObjectName("bookmark_note");
    note_->setToolTip(tr("What this bookmark is about"));
    note_->setPlaceholderText(tr("A note, and Enter"));
    note_->hide();
    connect(note_, &QLineEdit::editingFinished, &session, [this] {
        if (note_->isHidden()) return;
        window()->setFocus();
        note_->hide();
        session_.timeline().set_bookmark({note_tick_, note_->text().toStdString()});
    });
}

Tick LaneView::start() const {
    const Snapshot& snapshot = *session_.snapshot();
    return snapshot.past ? snapshot.past->start() : 0;
}

Tick LaneView::end() const {
    const Snapshot& snapshot = *session_.snapshot();
    return snapshot.past ? snapshot.past->end : 0;
}

Tick LaneView::whole_span() const {
    constexpr Tick kStep = Tick{5} * kTickRate;
    Tick needed = end();
    if (const auto& branching = session_.snapshot()->branching; branching && branching->compared)
        needed = std::max(needed, branching->branches[*branching->compared].past->end);
    Tick span = 2 * kStep;
    while (span < needed - start()) span += std::max(span / 2 / kStep, Tick{1}) * kStep;
    return span;
}

TimeScale LaneView::scale() const {
    const Tick first = span_ ? horizontalScrollBar()->value() : start();
    return {{first, first + span_.value_or(whole_span())},
            kNameWidth + 4,
            std::max(viewport()->width() - kNameWidth - 8.0, 1.0)};
}

int LaneView::row_height() const {
    return fontMetrics().height() + 2;
}

QRect LaneView::row_area(std::size_t row) const {
    return {kNameWidth, static_cast<int>(row) * row_height(), viewport()->width() - kNameWidth, row_height()};
}

void LaneView::refresh(const std::string& inspected) {
    const Snapshot& snapshot = *session_.snapshot();
    fit_scroll_bars();
    const TickRange range = scale().range;
    if (std::exchange(tick_shown_, snapshot.tick) != snapshot.tick &&
        (snapshot.tick < range.first || snapshot.tick > range.last))
        horizontalScrollBar()->setValue(static_cast<int>(snapshot.tick - (range.last - range.first) / 2));
    if (const ActorView* actor = snapshot.actor(inspected);
        std::exchange(inspected_, inspected) != inspected && actor) {
        const auto row = static_cast<int>(actor - snapshot.actors.data());
        QScrollBar& bar = *verticalScrollBar();
        bar.setValue(std::clamp(bar.value(), row - bar.pageStep() + 1, row));
    }
    read_lanes();
}

void LaneView::fit_scroll_bars() {
    const int rows = std::max(viewport()->height() / row_height() - static_cast<int>(kFixedRows), 1);
    verticalScrollBar()->setPageStep(rows);
    verticalScrollBar()->setRange(0, std::max(static_cast<int>(session_.snapshot()->actors.size()) - rows, 0));
    if (span_ >= whole_span()) span_.reset();
    const auto span = static_cast<int>(span_.value_or(whole_span()));
    horizontalScrollBar()->setPageStep(span);
    horizontalScrollBar()->setSingleStep(std::max(span / 20, 1));
    horizontalScrollBar()->setRange(static_cast<int>(start()), static_cast<int>(start() + whole_span()) - span);
}

void LaneView::read_lanes() {
    const Snapshot& snapshot = *session_.snapshot();
    const auto first = static_cast<std::size_t>(verticalScrollBar()->value());
    const std::size_t last = first + static_cast<std::size_t>(verticalScrollBar()->pageStep()) + 1;
    actors_.clear();
    for (std::size_t i = first; i < std::min(last, snapshot.actors.size()); ++i)
        actors_.push_back(snapshot.actors[i].id);
    const TimeScale now = scale();
    lanes_ = lanes_of(snapshot.past ? snapshot.past->mark_index : MarkIndex{}, actors_, now.range,
                      static_cast<Tick>(2 * now.ticks_a_pixel()));
    std::rotate(lanes_.begin(), lanes_.end() - 1, lanes_.end());
    viewport()->update();
}

void LaneView::zoom(double factor) {
    zoom_about(factor, session_.snapshot()->tick);
}

void LaneView::zoom_about(double factor, Tick tick) {
    const TickRange before = scale().range;
    const auto old_span = static_cast<double>(before.last - before.first);
    const double share = std::clamp(static_cast<double>(tick - before.first) / old_span, 0.0, 1.0);
    const double span = std::max<double>(old_span / factor, kShortestSpan);
    span_ = std::llround(span);
    fit_scroll_bars();
    horizontalScrollBar()->setValue(static_cast<int>(tick - std::llround(share * span)));
    read_lanes();
}

void LaneView::edit_note(Tick tick) {
    constexpr int kNoteWidth = 220;
    const std::vector<Bookmark>& all = session_.timeline().bookmarks();
    const auto found = std::ranges::find(all, tick, &Bookmark::tick);
    note_tick_ = tick;
    note_->setText(found != all.end() ? qt_text(found->note) : QString{});
    const int x = std::min(static_cast<int>(scale().x_of(tick)), viewport()->width() - kNoteWidth);
    note_->setGeometry(std::max(x, 0), 0, kNoteWidth, note_->sizeHint().height());
    note_->show();
    note_->selectAll();
    note_->setFocus();
}

void LaneView::resizeEvent(QResizeEvent* /*event*/) {
    fit_scroll_bars();
    read_lanes();
}

void LaneView::scrollContentsBy(int /*dx*/, int /*dy*/) {
    read_lanes();
}

void LaneView::paint_names(QPainter& painter) const {
    const auto name = [&](std::size_t row, const QString& text, QRgb color) {
        const QRect area(kRowMargin, row_area(row).top(), kNameWidth - kRowMargin, row_height());
        painter.setPen(QColor(color));
        painter.drawText(area, Qt::AlignVCenter,
                         fontMetrics().elidedText(text.simplified(), Qt::ElideMiddle, area.width()));
    };
    name(1, tr("Events"), theme::kMuted);
    for (std::size_t i = 0; i < actors_.size(); ++i) {
        const bool chosen = actors_[i] == inspected_;
        if (chosen) painter.fillRect(row_area(i + kFixedRows).adjusted(-kNameWidth, 0, 0, 0), QColor(theme::kChosen));
        name(i + kFixedRows, qt_text(session_.snapshot()->name_of(actors_[i])), chosen ? theme::kText : theme::kMuted);
    }
}

void LaneView::paint_marks_of_user(QPainter& painter) const {
    const TimeScale now = scale();
    const auto upright = [&](Tick tick, QRgb color, double width) {
        painter.fillRect(QRectF(now.x_of(tick) - width / 2, 0, width, viewport()->height()), QColor(color));
    };
    if (const auto& loop = session_.timeline().loop()) {
        QColor tint(theme::kAccent);
        tint.setAlphaF(0.3F);
        painter.fillRect(QRectF(QPointF(now.x_of(loop->first), 0), QPointF(now.x_of(loop->last), row_area(2).top())),
                         tint);
        upright(loop->first, theme::kAccent, 1);
        upright(loop->last, theme::kAccent, 1);
    }
    if (const auto& branching = session_.snapshot()->branching; branching && branching->shown > 0) {
        const Branching::Branch& branch = branching->branches[branching->shown];
        upright(branch.forked_at, theme::kLive, 1);
        paint_flag(painter, now.x_of(branch.forked_at), row_area(0), qt_text(branch.name), QColor(theme::kLive),
                   width());
    }
    const std::vector<Bookmark>& all = session_.timeline().bookmarks();
    for (std::size_t i = 0; i < all.size(); ++i) {
        const double x = now.x_of(all[i].tick);
        upright(all[i].tick, theme::kText, 1);
        paint_flag(painter, x, row_area(0), qt_text(all[i].note), QColor(theme::kText),
                   std::min(i + 1 < all.size() ? now.x_of(all[i + 1].tick) : width(), x + 180));
    }
    upright(session_.snapshot()->tick, theme::kCaution, 2);
}

void LaneView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    painter.setFont(font());
    const QRect field(QPoint(kNameWidth, 0), viewport()->rect().bottomRight());
    painter.fillRect(viewport()->rect(), QColor(theme::kPanel));
    painter.fillRect(field.adjusted(0, row_height(), 0, 0), QColor(theme::kField));
    paint_names(painter);
    painter.setClipRect(field);
    paint_ruler(painter, scale(), row_area(0));
    for (std::size_t i = 0; i < lanes_.size(); ++i) paint_lane(painter, scale(), row_area(i + 1), lanes_[i]);
    paint_marks_of_user(painter);
}

}  // namespace scurry
