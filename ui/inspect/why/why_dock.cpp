#include "ui/inspect/why/why_dock.h"

#include <QAbstractButton>
#include <QBoxLayout>
#include <QTabBar>

#include "core/explain/explain.h"
#include "core/overlay/topic.h"
#include "core/overlay/topics/why.h"
#include "core/overlay/words.h"
#include "core/species/loaded.h"
#include "ui/inspect/paragraph.h"
#include "ui/inspect/row_list.h"
#include "ui/inspect/row_painter.h"
#include "ui/inspect/why/trigger_list.h"
#include "ui/session/session.h"
#include "ui/theme/to_qt.h"

namespace scurry {
namespace {

constexpr int kWhyPace = 250;
constexpr int kTriggersTab = 3;

}  // namespace

WhyDock::WhyDock(Session& session, QWidget* parent)
    : FollowingDock(session, "why", tr("Why"), kWhyPace, parent),
      controls_(add_line()),
      explaining_(session),
      flipping_(session),
      answering_(session) {
    sentence_ = add(&column(), "sentence", new Paragraph);
    answer_ = add(&column(), "answer", new Paragraph("notice"));
    flip_line_ = add(&column(), "flip_line", new QWidget);
    auto* flip_line = new QHBoxLayout(flip_line_);
    flip_line->setContentsMargins(0, 0, kRowMargin, 0);
    flip_ = add(flip_line, "flip", new Paragraph("muted"), 1);
    flip_->setFont(small_font(*this));
    add_button(flip_line, "try", tr("Try it"),
               tr("Go back to just before this decision, and fork the run with that weight"), [this] { try_flip(); });

    QBoxLayout* line = add_line();
    line->setContentsMargins(0, 0, kRowMargin, 0);
    tabs_ = add(line, "tabs", new QTabBar);
    tabs_->setFocusPolicy(Qt::TabFocus);
    for (const QString& title : {tr("Options"), tr("Sensed"), tr("Draws"), tr("Triggers")}) tabs_->addTab(title);
    connect(tabs_, &QTabBar::currentChanged, this, [this](int tab) {
        list_->setVisible(tab != kTriggersTab);
        triggers_->setVisible(tab == kTriggersTab);
        if (tab == kTriggersTab) triggers_->refresh();
        show_table();
    });
    line->addStretch();
    go_ = add_button(line, "when", {}, tr("Go to the tick of this decision"), [this] {
        if (explanation_) go_to(explanation_->decided_at, explanation_->actor);
    });

    list_ = add(&column(), "list", new RowList(RowList::Shape::rows, this), 1);
    list_->setMinimumHeight(row_height(*this, 2));
    triggers_ = add(&column(), "triggers", new TriggerList(session), 1);
    triggers_->hide();
    connect(list_, &RowList::chosen, this, [this](const Row* row) {
        chosen_row_ = row != nullptr ? std::optional{*row} : std::nullopt;
        redraw_overlay();
    });
    connect(&session, &Session::opened, this, [this] { points_.clear(); });
}

void WhyDock::add_controls(const std::function<QAction*(const char*)>& action) {
    add_button(controls_, action("why.not"), tr("Why not there?"));
    add_button(controls_, action("why.probe"), tr("Probe"));
    add_button(controls_, action("why.segment"), tr("Line"));
    controls_->addStretch();
    add_button(controls_, action("why.reach"), tr("Reach"));
    add_button(controls_, action("why.walkable"), tr("People"));
}

void WhyDock::show_triggers() {
    tabs_->setCurrentIndex(kTriggersTab);
}

const Explanation* WhyDock::shown() const {
    if (tabs_->currentIndex() == kTriggersTab) return nullptr;
    const std::optional<Explanation>& explanation = question_ == Question::probe ? probed_ : explanation_;
    return explanation ? &*explanation : nullptr;
}

void WhyDock::refresh() {
    explain_latest();
    if (tabs_->currentIndex() == kTriggersTab) triggers_->refresh();
    if (question_ == Question::probe || question_ == Question::segment) answer();
}

void WhyDock::explain_latest() {
    const auto snapshot = session().snapshot();
    if (inspected().empty() || !snapshot->past) {
        explaining_.cancel();
        return show_explanation(std::nullopt);
    }
    const bool same_story = explanation_ && explanation_->actor == inspected() && branch_ == snapshot->past->branch;
    explaining_.start([this, past = snapshot->past, actor = inspected(), tick = snapshot->tick,
                       known = same_story ? explanation_ : std::nullopt](const Cancelled& /*cancelled*/) {
        const std::optional<Mark> mark = latest_decision(*past, actor, tick);
        const bool is_known = mark && known && mark->tick == known->decided_at;
        return [this, past, is_known, found = is_known ? known : explain(*past, actor, tick)] {
            const bool still_shown = is_known && explanation_ && explanation_->actor == found->actor &&
                                     explanation_->decided_at == found->decided_at && branch_ == past->branch;
            branch_ = past->branch;
            if (!still_shown) show_explanation(found);
            look_for_flip(past);
        };
    });
}

void WhyDock::show_explanation(std::optional<Explanation> explanation) {
    explanation_ = std::move(explanation);
    flipping_.cancel();
    flip_sought_ = false;
    show_table();
    if (question_ == Question::why_not) answer();
}

void WhyDock::look_for_flip(const std::shared_ptr<const BranchHistory>& past) {
    // It runs a tick some hundred times, which is too much for each of the decisions that go by.
    if (!explanation_ || session().playing() || std::exchange(flip_sought_, true)) return;
    flipping_.start([this, past, explanation = *explanation_](const Cancelled& cancelled) {
        return [this, flip = find_flip(*past, explanation, cancelled)] {
            if (explanation_) explanation_->flip = flip;
            show_table();
        };
    });
}

void WhyDock::try_flip() {
    if (!explanation_ || !explanation_->flip) return;
    session().seek(explanation_->decided_at - 1);
    session().when_arrived([&session = session(), flip = *explanation_->flip] {
        const std::string key{flip.key};
        session.edit("Change " + key, [&](Level& level) { set_tuning(level.tuning, key, flip.value); });
        session.step(1);
    });
}

void WhyDock::show_table() {
    const Snapshot& snapshot = *session().snapshot();
    const Explanation* explanation = shown();
    const bool is_real = explanation != nullptr && question_ != Question::probe;
    chosen_row_.reset();
    list_->mark(std::nullopt);
    go_->setVisible(is_real);
    flip_line_->setVisible(is_real && explanation->flip && question_ == Question::none);
    redraw_overlay();
    if (explanation == nullptr) {
        sentence_->show_text({});
        const std::string advice = inspected().empty() ? "Click an animal to see what it last decided, and why."
                                                       : snapshot.name_of(inspected()) + " has decided nothing yet.";
        return list_->show_table({.advice = question_ == Question::probe ? "" : advice});
    }
    sentence_->show_text(qt_text(words::sentence(sentence_of(*explanation, why::names_in(snapshot)))));
    go_->setText(tr("at %1").arg(qt_text(words::clock(explanation->decided_at))));
    if (explanation->flip) flip_->show_text(qt_text(sentence_of(*explanation->flip, why::names_in(snapshot))));
    Table table = tabs_->currentIndex() == 0   ? why::considered(snapshot, *explanation)
                  : tabs_->currentIndex() == 1 ? why::sensed(snapshot, *explanation)
                                               : why::drawn(*explanation);
    list_->show_table({});
    list_->show_table(std::move(table));
}

void WhyDock::draw(DrawList& list) const {
    if (!showing()) return;
    draw_question(list);
    const Explanation* explanation = shown();
    if (explanation == nullptr || explanation->floor != session().floor() || question_ == Question::segment) return;
    why::draw(Pen(focus(), list), *explanation);
    if (chosen_row_) draw_highlight(*chosen_row_, list);
}

}  // namespace scurry
