#include "ui/inspect/history/what_if_dock.h"

#include <QAbstractButton>
#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QPlainTextEdit>

#include "core/overlay/topics/why.h"
#include "core/overlay/words.h"
#include "core/replay/branching.h"
#include "ui/session/session.h"
#include "ui/session/timeline.h"
#include "ui/theme/theme.h"
#include "ui/theme/to_qt.h"

namespace scurry {
namespace {

constexpr int kWhatIfPace = 300;

QString story_of(const Snapshot& snapshot, const std::string& branch, const std::optional<Explanation>& explanation,
                 Tick tick) {
    if (!explanation) return qt_text(branch + ": it has decided nothing.");
    const std::string when =
        explanation->decided_at == tick ? "" : ", going on with its choice of " + words::clock(explanation->decided_at);
    return qt_text(branch + when + ": " + why::as_text(snapshot, *explanation));
}

void list_in(QComboBox& picker, const QStringList& items, std::size_t chosen) {
    if (picker.property("items") != items) {
        picker.setProperty("items", items);
        picker.clear();
        picker.addItems(items);
    }
    picker.setCurrentIndex(static_cast<int>(chosen));
}

}  // namespace

WhatIfDock::WhatIfDock(Session& session, QWidget* parent)
    : FollowingDock(session, "what_if", tr("What if"), kWhatIfPace, parent), errand_(session) {
    Timeline& timeline = session.timeline();
    QBoxLayout* line = add_line();
    line->addWidget(theme::label(tr("Show"), "muted"));
    shown_ = add_picker(line, "shown", tr("The branch that runs, and that the docks show"), 16);
    line->addWidget(theme::label(tr(" Ghosts"), "muted"));
    ghost_ = add_picker(line, "ghost", tr("The branch to compare it with"), 16);
    drop_ = add_button(line, "drop", tr("Keep only this"), tr("Forget every branch but the one that is shown"),
                       [&timeline] { timeline.drop_other_branches(); });
    verdict_ = add_label(line, "parting", "", 1);
    go_ = add_button(line, "go", tr("Go there"), tr("Go to that decision, and select the animal"), [this] {
        if (parting_) go_to(parting_->tick, parting_->actor);
    });
    connect(shown_, &QComboBox::activated, this,
            [&timeline](int row) { timeline.show_branch(static_cast<std::size_t>(row)); });
    connect(ghost_, &QComboBox::activated, this, [this, &timeline](int row) {
        const bool none = row == 0 || row - 1 == shown_->currentIndex();
        timeline.compare_with(none ? std::nullopt : std::optional{static_cast<std::size_t>(row - 1)});
    });

    QBoxLayout* sides = add_line();
    for (std::size_t i = 0; i < stories_.size(); ++i) {
        QPlainTextEdit* story = stories_.at(i) =
            add(sides, i == 0 ? "compared_story" : "shown_story", new QPlainTextEdit, 1);
        story->setReadOnly(true);
        story->setFrameShape(QFrame::NoFrame);
        story->setFocusPolicy(Qt::TabFocus);
        story->setMinimumHeight(2 * fontMetrics().height());
    }
    stories_[0]->setPlaceholderText(
        tr("Go back in time, change anything, and play. The run forks, and the original is kept."));
}

void WhatIfDock::list_branches(const Branching* branching) {
    QStringList names{tr("Original")};
    if (branching != nullptr) {
        names.clear();
        for (const Branching::Branch& branch : branching->branches) names << qt_text(branch.name);
    }
    list_in(*shown_, names, branching != nullptr ? branching->shown : 0);
    names.prepend(tr("None"));
    list_in(*ghost_, names, branching != nullptr && branching->compared ? *branching->compared + 1 : 0);
    for (QWidget* control : std::array<QWidget*, 3>{shown_, ghost_, drop_}) control->setEnabled(branching != nullptr);
}

void WhatIfDock::refresh() {
    const std::shared_ptr<const Branching> branching = session().snapshot()->branching;
    list_branches(branching.get());
    const auto compared = branching && branching->compared ? branching->branches[*branching->compared].past : nullptr;
    const auto shown = compared ? branching->branches[branching->shown].past : nullptr;
    const std::array<std::uint64_t, 2> pair{compared ? compared->branch : 0, compared ? shown->branch : 0};
    if (std::exchange(pair_, pair) != pair || !compared) {
        errand_.cancel();
        parting_.reset();
        searched_ = -1;
        show_parting();
    }
    if (!compared || parting_ || searched_ >= std::min(compared->end, shown->end)) return;
    errand_.start(
        [this, compared, shown, from = searched_ + 1, favourite = inspected()](const Cancelled& /*cancelled*/) {
            return [this, end = std::min(compared->end, shown->end),
                    found = first_differing_decision(*compared, *shown, from, favourite)] {
                searched_ = end;
                parting_ = found;
                show_parting();
            };
        });
}

void WhatIfDock::show_parting() {
    const Snapshot& snapshot = *session().snapshot();
    go_->setVisible(parting_.has_value());
    if (!parting_) {
        verdict_->setText(searched_ < 0 ? QString{}
                                        : tr("No decision differs up to %1.").arg(qt_text(words::clock(searched_))));
        for (QPlainTextEdit* story : stories_) story->clear();
        return;
    }
    verdict_->setText(tr("First differing decision: %1, at %2")
                          .arg(qt_text(snapshot.name_of(parting_->actor)), qt_text(words::clock(parting_->tick))));
    // Only the other branch knows the name of what an edit has removed.
    const Snapshot& other = snapshot.branching && snapshot.branching->ghost ? *snapshot.branching->ghost : snapshot;
    stories_[0]->setPlainText(story_of(other, ghost_->currentText().toStdString(), parting_->first, parting_->tick));
    stories_[1]->setPlainText(
        story_of(snapshot, shown_->currentText().toStdString(), parting_->second, parting_->tick));
}

}  // namespace scurry
