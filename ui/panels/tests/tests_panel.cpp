#include "ui/panels/tests/tests_panel.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTreeWidget>
#include <algorithm>

#include "ui/panels/analyse/controls.h"
#include "ui/panels/fields.h"
#include "ui/panels/tests/expectation_dialog.h"
#include "ui/panels/tests/fit_dialog.h"
#include "ui/session/session.h"
#include "ui/theme/theme.h"
#include "ui/theme/to_qt.h"

namespace scurry {
namespace {

constexpr std::size_t kMostMissesListed = 100;
constexpr std::uint64_t kSeedsOfANewTest = 20;

const Verdict* verdict_of(const LiveTests::Trial& trial) {
    return trial.outcome && trial.outcome->has_value() ? &trial.outcome->value() : nullptr;
}

bool has_failed(const LiveTests::Trial& trial) {
    return trial.outcome && (verdict_of(trial) == nullptr || !verdict_of(trial)->passed);
}

QString title_of_trial(const LiveTests::Trial& trial) {
    const Expectation& it = trial.expectation;
    if (!it.name.empty()) return qt_text(it.name).simplified();
    const char* mode = !it.eventually.empty() ? ": eventually " : !it.always.empty() ? ": always " : ": never ";
    return qt_text((it.actor.empty() ? "animals" : it.actor) + mode + it.eventually + it.always + it.never)
        .simplified();
}

/// Who and when are what differs from seed to seed, and the dock is too narrow for the whole message.
QString title_of_miss(const Miss& miss) {
    const QString what =
        miss.actor.empty()
            ? qt_text(miss.message)
            : QObject::tr("%1 at %2 s").arg(qt_text(miss.actor), QString::number(seconds_in(miss.tick), 'f', 2));
    return QObject::tr("Seed %1: %2").arg(miss.seed).arg(what);
}

void add_test_line(QTreeWidgetItem& parent, const QString& text, const QString& tip) {
    auto* line = new QTreeWidgetItem(&parent, {text});
    line->setToolTip(0, theme::plain_tip(tip));
    line->setForeground(0, QColor(theme::kMuted));
    line->setFirstColumnSpanned(true);
}

void show_trial(QTreeWidgetItem& item, const LiveTests::Trial& trial) {
    const Verdict* verdict = verdict_of(trial);
    const theme::Shade color = !trial.is_current ? theme::kFaint : has_failed(trial) ? theme::kCaution : theme::kLive;
    item.setText(0, title_of_trial(trial));
    item.setToolTip(0, theme::plain_tip(item.text(0)));
    item.setIcon(0, theme::icon(!trial.is_current ? "restart" : has_failed(trial) ? "warning" : "check", color));
    item.setText(1, verdict != nullptr ? QObject::tr("%1 of %2").arg(verdict->held).arg(verdict->seeds) : "");
    item.setToolTip(1, QObject::tr("The seeds in which it held. It needs %1%.").arg(trial.expectation.share * 100));
    item.setForeground(1, QColor(color));
    qDeleteAll(item.takeChildren());
    if (trial.outcome && verdict == nullptr) {
        const QString cause = qt_text(trial.outcome->error().cause);
        add_test_line(item, cause, cause);
    }
    for (std::size_t i = 0; verdict != nullptr && i < std::min(verdict->misses.size(), kMostMissesListed); ++i) {
        const Miss& miss = verdict->misses[i];
        add_test_line(item, title_of_miss(miss), qt_text(miss.message));
    }
}

}  // namespace

TestsPanel::TestsPanel(Session& session)
    : session_(session), tests_(session), list_(make_text_table("tests_list")), status_(theme::label({}, "muted")) {
    list_->setColumnCount(2);
    list_->setRootIsDecorated(true);
    list_->setIndentation(14);
    list_->setExpandsOnDoubleClick(false);
    list_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    list_->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    status_->setObjectName("tests_status");
    status_->setWordWrap(true);
    auto* column = new QVBoxLayout(this);
    column->addWidget(make_buttons());
    column->addWidget(list_, 1);
    column->addWidget(status_);
    connect(&tests_, &LiveTests::changed, this, &TestsPanel::show_trials);
    connect(list_, &QTreeWidget::currentItemChanged, this, &TestsPanel::show_chosen);
    connect(list_, &QTreeWidget::itemClicked, this, [this](QTreeWidgetItem* item) {
        item->setExpanded(true);
        open_miss(item);
    });
    connect(list_, &QTreeWidget::itemActivated, this,
            [this](QTreeWidgetItem* item) { item->parent() != nullptr ? open_miss(item) : edit_chosen(); });
    show_trials();
}

QWidget* TestsPanel::make_buttons() {
    const auto make = [this](const char* name, const QString& text, const QString& tip, void (TestsPanel::*press)()) {
        return make_push_button(name, text, [this, press] { (this->*press)(); }, tip);
    };
    need_a_choice_ = {
        make("tests_edit", tr("Edit…"), tr("Change the chosen expectation"), &TestsPanel::edit_chosen),
        make("tests_remove", tr("Remove"), tr("Remove the chosen expectation"), &TestsPanel::remove_chosen),
        make("tests_fit", tr("Make it so…"), tr("Search for the smallest change that makes it hold"),
             &TestsPanel::make_it_so)};
    return side_by_side(
        {make("tests_add", tr("Add…"), tr("Say what must happen in a run"), &TestsPanel::add_expectation),
         need_a_choice_[0], need_a_choice_[1], need_a_choice_[2]},
        3);
}

std::optional<std::size_t> TestsPanel::chosen() const {
    QTreeWidgetItem* item = list_->currentItem();
    if (item == nullptr) return std::nullopt;
    const auto index =
        static_cast<std::size_t>(list_->indexOfTopLevelItem(item->parent() != nullptr ? item->parent() : item));
    return index < session_.level()->expect.size() ? std::optional{index} : std::nullopt;
}

void TestsPanel::add_expectation() {
    const auto level = session_.level();
    Expectation start = expectation_from(*session_.snapshot(), session_.selected());
    start.seeds = kSeedsOfANewTest;
    ExpectationDialog dialog{tr("Add an expectation"), *level, start, this};
    if (dialog.exec() != QDialog::Accepted) return;
    session_.edit("Add an expectation", [&dialog](Level& next) { next.expect.push_back(dialog.expectation()); });
    list_->setCurrentItem(list_->topLevelItem(list_->topLevelItemCount() - 1));
}

void TestsPanel::edit_chosen() {
    const auto level = session_.level();
    const auto index = chosen();
    if (!index) return;
    ExpectationDialog dialog{tr("Edit the expectation"), *level, level->expect[*index], this};
    if (dialog.exec() != QDialog::Accepted || session_.level()->expect != level->expect) return;
    session_.edit("Change an expectation", [&](Level& next) { next.expect[*index] = dialog.expectation(); });
}

void TestsPanel::remove_chosen() {
    const auto index = chosen();
    if (!index) return;
    session_.edit("Remove an expectation", [&index](Level& next) {
        next.expect.erase(next.expect.begin() + static_cast<std::ptrdiff_t>(*index));
    });
}

void TestsPanel::make_it_so() {
    const std::vector<LiveTests::Trial>& trials = tests_.trials();
    if (trials.empty()) return emit session_.notice(tr("First add an expectation, in the Tests dock."));
    const auto failing = std::ranges::find_if(trials, has_failed);
    const std::size_t index =
        chosen().value_or(failing != trials.end() ? static_cast<std::size_t>(failing - trials.begin()) : 0);
    FitDialog{session_, index, title_of_trial(trials[index]), this}.exec();
}

void TestsPanel::open_miss(QTreeWidgetItem* item) {
    const auto index = chosen();
    const Verdict* verdict = index && item->parent() != nullptr ? verdict_of(tests_.trials()[*index]) : nullptr;
    if (verdict != nullptr)
        emit miss_chosen(verdict->misses[static_cast<std::size_t>(item->parent()->indexOfChild(item))]);
}

void TestsPanel::show_trials() {
    const std::vector<LiveTests::Trial>& trials = tests_.trials();
    // The items stay, and with them the choice and what is open.
    while (list_->topLevelItemCount() > std::ssize(trials)) delete list_->topLevelItem(list_->topLevelItemCount() - 1);
    while (list_->topLevelItemCount() < std::ssize(trials)) list_->addTopLevelItem(new QTreeWidgetItem);
    for (std::size_t i = 0; i < trials.size(); ++i) {
        QTreeWidgetItem* item = list_->topLevelItem(static_cast<int>(i));
        if (list_->currentItem() != nullptr && list_->currentItem()->parent() == item) list_->setCurrentItem(item);
        show_trial(*item, trials[i]);
    }
    const auto waiting = std::ranges::count(trials, false, &LiveTests::Trial::is_current);
    const auto failed = std::ranges::count_if(trials, has_failed);
    if (trials.empty()) {
        status_->setText(
            tr("An expectation says what must happen, and in what share of seeds. Each is run again "
               "whenever the level changes."));
    } else if (waiting > 0) {
        status_->setText(tr("Running: %1 of %2 to go.").arg(waiting).arg(trials.size()));
    } else {
        status_->setText(failed == 0
                             ? tr("All hold.")
                             : tr("Failing: %1 of %2. Click a seed to watch it.").arg(failed).arg(trials.size()));
    }
    show_chosen();
}

void TestsPanel::show_chosen() {
    for (QWidget* button : need_a_choice_) button->setEnabled(chosen().has_value());
}

}  // namespace scurry
