#include <QMenu>
#include <QMouseEvent>
#include <QScrollBar>
#include <QToolTip>

#include "core/overlay/topics/why.h"
#include "core/overlay/words.h"
#include "ui/inspect/following_dock.h"
#include "ui/inspect/history/lane_view.h"
#include "ui/session/session.h"
#include "ui/session/timeline.h"
#include "ui/theme/theme.h"
#include "ui/theme/to_qt.h"

namespace scurry {
namespace {

constexpr double kNearAMark = 4;
constexpr double kFlagReach = 40;

}  // namespace

Tick LaneView::tick_at(QPoint point) const {
    return std::clamp<Tick>(scale().tick_at(point.x()), start(), end());
}

std::string LaneView::actor_at(QPoint point) const {
    const int row = point.y() / row_height() - 2;
    return row >= 0 && row < std::ssize(actors_) ? actors_[static_cast<std::size_t>(row)] : "";
}

const Mark* LaneView::mark_at(QPoint point) const {
    const int lane = point.y() / row_height() - 1;
    if (lane < 0 || lane >= std::ssize(lanes_)) return nullptr;
    const Mark* found = nullptr;
    double nearest = kNearAMark;
    const TimeScale now = scale();
    for (const Mark& mark : lanes_[static_cast<std::size_t>(lane)].marks) {
        // A decision is drawn smaller, and so gives way.
        const double distance = std::abs(now.x_of(mark.tick) - point.x()) + (mark.kind == MarkKind::decision ? 1 : 0);
        if (distance >= nearest) continue;
        nearest = distance;
        found = &mark;
    }
    return found;
}

const Bookmark* LaneView::bookmark_at(QPoint point) const {
    const Bookmark* found = nullptr;
    for (const Bookmark& bookmark : session_.timeline().bookmarks()) {
        const double beyond = point.x() - scale().x_of(bookmark.tick);
        const double reach = std::min<double>(fontMetrics().horizontalAdvance(qt_text(bookmark.note)) + 7, kFlagReach);
        if (point.y() < row_height() && beyond > -kNearAMark && beyond < reach) found = &bookmark;
    }
    return found;
}

void LaneView::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton) return;
    const QPoint point = event->pos();
    const std::string actor = actor_at(point);
    if (point.x() < row_area(0).left()) return actor.empty() ? void() : session_.select(actor);
    if (event->modifiers().testFlag(Qt::ShiftModifier)) {
        loop_from_ = tick_at(point);
        return session_.timeline().set_loop(std::nullopt);
    }
    scrubbing_ = true;
    if (const Bookmark* bookmark = bookmark_at(point)) return session_.seek(bookmark->tick);
    if (const Mark* mark = mark_at(point)) return go_to(mark->tick, std::string{mark->actor});
    go_to(tick_at(point), actor);
}

void LaneView::mouseMoveEvent(QMouseEvent* event) {
    const Tick tick = tick_at(event->pos());
    if (loop_from_) session_.timeline().set_loop(TickRange{std::min(*loop_from_, tick), std::max(*loop_from_, tick)});
    if (scrubbing_) session_.seek(tick);
}

void LaneView::mouseReleaseEvent(QMouseEvent* /*event*/) {
    scrubbing_ = false;
    loop_from_.reset();
}

void LaneView::mouseDoubleClickEvent(QMouseEvent* event) {
    if (const Bookmark* bookmark = bookmark_at(event->pos())) return edit_note(bookmark->tick);
    mousePressEvent(event);
}

void LaneView::contextMenuEvent(QContextMenuEvent* event) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    Timeline& timeline = session_.timeline();
    const Bookmark* bookmark = bookmark_at(event->pos());
    const Tick tick = bookmark != nullptr ? bookmark->tick : tick_at(event->pos());
    menu->addAction(bookmark != nullptr ? tr("Edit the note") : tr("Add a bookmark here"), this,
                    [this, tick] { edit_note(tick); });
    if (bookmark != nullptr)
        menu->addAction(tr("Remove the bookmark"), this, [&timeline, tick] { timeline.remove_bookmark(tick); });
    const TickRange loop = timeline.loop().value_or(TickRange{start(), end()});
    menu->addAction(tr("Loop from here"), this,
                    [&timeline, range = TickRange{tick, loop.last}] { timeline.set_loop(range); });
    menu->addAction(tr("Loop to here"), this,
                    [&timeline, range = TickRange{loop.first, tick}] { timeline.set_loop(range); });
    menu->addAction(tr("Show the whole run"), this, [this] { zoom(1e-9); });
    menu->popup(event->globalPos());
}

void LaneView::wheelEvent(QWheelEvent* event) {
    const QPoint point = event->position().toPoint();
    if (event->modifiers().testFlag(Qt::ControlModifier) || point.y() < row_height())
        return zoom_about(std::pow(1.4, event->angleDelta().y() / 120.0), scale().tick_at(point.x()));
    QAbstractScrollArea::wheelEvent(event);
}

QString LaneView::tip_at(QPoint point) const {
    const Snapshot& snapshot = *session_.snapshot();
    if (const Bookmark* bookmark = bookmark_at(point))
        return qt_text(words::clock(bookmark->tick) + "  " + bookmark->note);
    if (const Mark* mark = mark_at(point)) {
        return qt_text(words::clock(mark->tick) + "  " +
                       (mark->actor.empty() ? "" : snapshot.name_of(mark->actor) + " ") +
                       phrase_of(*mark, why::names_in(snapshot)));
    }
    return tr("Drag to scrub. Shift+drag sets a loop, and Ctrl+wheel zooms.");
}

bool LaneView::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip) return QAbstractScrollArea::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QToolTip::showText(help->globalPos(), theme::plain_tip(tip_at(help->pos())), this);
    return true;
}

}  // namespace scurry
