#include "ui/inspect/history/timeline_dock.h"

#include <QAbstractButton>
#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>

#include "core/overlay/ghosts.h"
#include "core/overlay/topics/why.h"
#include "core/overlay/words.h"
#include "ui/inspect/history/lane_view.h"
#include "ui/session/session.h"
#include "ui/session/timeline.h"
#include "ui/theme/theme.h"
#include "ui/theme/to_qt.h"

namespace scurry {
namespace {

constexpr int kTimelinePace = 100;
constexpr Tick kHalfALoop = Tick{2} * kTickRate;
/// Someone who decides nothing, such as the player, is not looked for through the whole run on every frame.
constexpr Tick kRecentDecision = Tick{120} * kTickRate;

}  // namespace

TimelineDock::TimelineDock(Session& session, QWidget* parent)
    : FollowingDock(session, "timeline", tr("Timeline"), kTimelinePace, parent),
      controls_(add_line()),
      banner_(add(&column(), "banner", new QWidget)),
      lanes_(add(&column(), "lanes", new LaneView(session), 1)) {
    auto* line = new QHBoxLayout(banner_);
    line->setContentsMargins(0, 0, 5, 0);
    banner_text_ = add_label(line, "notice", "notice", 1);
    compare_ = add_button(line, "compare", tr("Run it again and compare"),
                          tr("Shows what this release does, with the recording as ghosts"),
                          [&session] { session.timeline().compare_with_today(); });
    banner_->hide();
    lanes_->go_to = [this](Tick tick, const std::string& actor) { go_to(tick, actor); };
    connect(&session.timeline(), &Timeline::changed, this, &TimelineDock::refresh_if_showing);
}

void TimelineDock::add_controls(const std::function<QAction*(const char*)>& action) {
    add_button(controls_, action("time.backward"));
    controls_->addSpacing(8);
    add_button(controls_, action("time.previous"));
    kind_ = add_picker(controls_, "kind", tr("What the arrows go to: the selected animal's, or with none anyone's"), 9);
    using enum MarkKind;
    for (const MarkKind kind : {decision, collision, fright, state, bite, anomaly, edit, trigger})
        kind_->addItem(qt_text(title_of(kind)), static_cast<int>(kind));
    kind_->addItem(tr("Bookmark"));
    add_button(controls_, action("time.next"));
    controls_->addSpacing(8);
    for (const char* id : {"time.bookmark", "time.loop", "time.zoom_out", "time.zoom_in"})
        add_button(controls_, action(id));
    latest_ = add_label(controls_, "latest", "", 1);
    add_button(controls_, action("why.show"), tr("Why?"));
}

QString TimelineDock::latest_decision() const {
    const Snapshot& snapshot = *session().snapshot();
    if (inspected().empty() || !snapshot.past) return tr("Click an animal, or its lane.");
    const Tick earliest = snapshot.tick - kRecentDecision;
    const auto mark = snapshot.past->mark_index.previous(snapshot.tick + 1, [&](const Mark& each) {
        return each.tick < earliest || (each.kind == MarkKind::decision && each.actor == inspected());
    });
    const std::string name = snapshot.name_of(inspected());
    return qt_text(mark && mark->tick >= earliest ? name + " " + phrase_of(*mark, why::names_in(snapshot)) : name);
}

void TimelineDock::refresh() {
    lanes_->refresh(inspected());
    latest_->setText(fontMetrics().elidedText(latest_decision().simplified(), Qt::ElideRight, latest_->width() - 8));
    const Timeline& timeline = session().timeline();
    const std::optional<Difference> departure = timeline.departure();
    const auto& past = session().snapshot()->past;
    banner_->setVisible(past && past->recorded && (departure || timeline.checking()));
    compare_->setVisible(departure.has_value());
    banner_text_->setText(departure ? tr("Playing as recorded: this release would not repeat the run from %1 on.")
                                          .arg(qt_text(words::clock(departure->tick)))
                                    : tr("Playing as recorded, while the run is repeated for the docks…"));
    banner_text_->setToolTip(departure ? theme::plain_tip(qt_text(departure->words())) : QString{});
}

void TimelineDock::jump(int way) {
    if (!kind_->currentData().isValid()) return jump_to_bookmark(way);
    const auto snapshot = session().snapshot();
    if (!snapshot->past) return;
    const auto kind = static_cast<MarkKind>(kind_->currentData().toInt());
    const std::string actor = kind == MarkKind::edit || kind == MarkKind::trigger ? "" : inspected();
    const auto wanted = [&](const Mark& mark) { return mark.kind == kind && (actor.empty() || mark.actor == actor); };
    const MarkIndex& mark_index = snapshot->past->mark_index;
    if (const auto mark =
            way > 0 ? mark_index.next(snapshot->tick, wanted) : mark_index.previous(snapshot->tick, wanted))
        return session().seek(mark->tick);
    emit session().notice(tr("%1 has no %2 %3.")
                              .arg(actor.empty() ? tr("The run") : qt_text(snapshot -> name_of(actor)),
                                   way > 0 ? tr("later") : tr("earlier"), kind_->currentText().toLower()));
}

void TimelineDock::jump_to_bookmark(int way) {
    const Tick now = session().snapshot()->tick;
    std::optional<Tick> nearest;
    for (const Bookmark& bookmark : session().timeline().bookmarks()) {
        if (way < 0 ? bookmark.tick < now : bookmark.tick > now && !nearest) nearest = bookmark.tick;
    }
    if (nearest) return session().seek(*nearest);
    emit session().notice(way > 0 ? tr("There is no later bookmark.") : tr("There is no earlier bookmark."));
}

void TimelineDock::add_bookmark() {
    lanes_->edit_note(session().snapshot()->tick);
}

void TimelineDock::set_looping(bool on) {
    const Tick now = session().snapshot()->tick;
    session().timeline().set_loop(on ? std::optional{TickRange{std::max<Tick>(now - kHalfALoop, 0), now + kHalfALoop}}
                                     : std::nullopt);
}

void TimelineDock::draw(DrawList& list) const {
    if (isVisible()) draw_ghosts(focus(), list);
}

}  // namespace scurry
