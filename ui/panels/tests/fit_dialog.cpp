#include "ui/panels/tests/fit_dialog.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTreeWidget>

#include "core/analysis/survey.h"
#include "core/edit/document/outline.h"
#include "core/edit/scripting/scripting.h"
#include "core/level/lookup.h"
#include "core/species/loaded.h"
#include "ui/panels/analyse/controls.h"
#include "ui/panels/fields.h"
#include "ui/panels/tests/expectation_dialog.h"
#include "ui/session/session.h"
#include "ui/theme/theme.h"
#include "ui/theme/to_qt.h"

namespace scurry {
namespace {

/// What is ticked stays in view, so that nothing changes unseen.
void show_matching_knobs(QTreeWidget& list, const std::string& query) {
    for (int i = 0; i < list.topLevelItemCount(); ++i) {
        QTreeWidgetItem* group = list.topLevelItem(i);
        for (int k = 0; k < group->childCount(); ++k) {
            QTreeWidgetItem* row = group->child(k);
            row->setHidden(row->checkState(0) != Qt::Checked && !matches_words(row->text(0).toStdString(), query));
        }
        if (!query.empty()) group->setExpanded(true);
    }
}

}  // namespace

FitDialog::FitDialog(Session& session, std::size_t expectation, const QString& title, QWidget* parent)
    : QDialog(parent),
      session_(session),
      level_(session.level()),
      expectation_(expectation),
      list_(make_text_table("fit_knobs")),
      share_(new QDoubleSpinBox),
      reach_(new QuantityField("fit_reach", Measure::length, 0.05, 50)),
      shares_(theme::label({}, "heading")),
      result_(theme::label(tr("Tick what may change. Scurry tries many seeds, and checks its answer on others."))) {
    setWindowTitle(tr("Make it so"));
    resize(560, 520);
    share_->setObjectName("fit_share");
    share_->setToolTip(tr("The share of seeds in which it should hold"));
    share_->setRange(1, 100);
    share_->setDecimals(1);
    share_->setButtonSymbols(QAbstractSpinBox::NoButtons);
    share_->setSuffix("%");
    share_->setValue(level_->expect[expectation].share * 100);
    reach_->setToolTip(tr("How far a piece of furniture may move"));
    reach_->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    reach_->setValue(Knob{}.reach);
    shares_->setObjectName("fit_shares");
    result_->setObjectName("fit_result");
    QLabel* heading = theme::label(title, "heading");
    for (QLabel* label : {heading, result_}) label->setWordWrap(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Apply | QDialogButtonBox::Close);
    apply_ = buttons->button(QDialogButtonBox::Apply);
    apply_->setEnabled(false);
    connect(apply_, &QPushButton::clicked, this, &FitDialog::apply);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* column = new QVBoxLayout(this);
    column->addWidget(heading);
    column->addWidget(make_knob_list(), 1);
    column->addWidget(side_by_side({theme::label(tr("Hold in"), "muted"), share_,
                                    theme::label(tr("of seeds, moving furniture up to"), "muted"), reach_, new QWidget},
                                   4));
    column->addWidget(new JobBar("fit_search", tr("Search"), [this] { return prepare(); }));
    for (QWidget* row : std::initializer_list<QWidget*>{shares_, result_, buttons}) column->addWidget(row);
}

QWidget* FitDialog::make_knob_list() {
    auto* search = new QLineEdit;
    search->setObjectName("fit_filter");
    search->setPlaceholderText(tr("Search for what may change"));
    connect(search, &QLineEdit::textChanged, this,
            [this](const QString& text) { show_matching_knobs(*list_, text.toStdString()); });
    list_->setRootIsDecorated(true);
    list_->header()->setStretchLastSection(true);
    list_knobs();
    auto* holder = new QWidget;
    auto* column = new QVBoxLayout(holder);
    column->setContentsMargins({});
    column->addWidget(search);
    column->addWidget(list_);
    return holder;
}

void FitDialog::list_knobs() {
    const auto offer = [this](QTreeWidgetItem* group, Knob knob, const std::string& text, bool ticked) {
        auto* row = new QTreeWidgetItem(group, {qt_text(text).simplified()});
        row->setData(0, Qt::UserRole, QVariant::fromValue(knobs_.size()));
        row->setCheckState(0, ticked ? Qt::Checked : Qt::Unchecked);
        if (ticked) group->setExpanded(true);
        knobs_.push_back(std::move(knob));
    };
    auto* timing = new QTreeWidgetItem(list_, {tr("Delays and times")});
    for (const std::size_t entry : entries_by_time(*level_)) {
        const ScriptEntry& it = level_->script[entry];
        offer(timing, {.kind = Knob::Kind::delay, .name = describe(*level_, it.action), .entry = entry},
              describe(*level_, it), false);
    }
    timing->setExpanded(true);

    auto* furniture = new QTreeWidgetItem(list_, {tr("Where furniture stands")});
    const IdSet selected{session_.selection().begin(), session_.selection().end()};
    for (const Floor& floor : level_->floors) {
        for (const Object& object : floor.objects) {
            if (object.locked) continue;
            offer(furniture, {.kind = Knob::Kind::place, .name = object.id}, display_name(object),
                  selected.contains(object.id));
        }
    }

    auto* tuning = new QTreeWidgetItem(list_, {tr("Tuning values")});
    for (const TuningRow& row : tuning_table()) {
        const std::string key{row.key};
        offer(tuning, {.kind = Knob::Kind::tuning, .name = key}, key + ": " + std::string{row.meaning}, false);
    }
}

Job::Work FitDialog::prepare() {
    FitRequest request{.expectation = expectation_, .seconds = kUsualTestSeconds, .share = share_->value() / 100};
    for (QTreeWidgetItemIterator row{list_, QTreeWidgetItemIterator::Checked}; *row != nullptr; ++row) {
        request.knobs.push_back(knobs_.at((*row)->data(0, Qt::UserRole).value<std::size_t>()));
        request.knobs.back().reach = reach_->value();
    }
    apply_->setEnabled(false);
    shares_->clear();
    result_->setText(request.knobs.empty() ? tr("First tick something that may change.") : tr("Searching…"));
    if (request.knobs.empty()) return {};
    return [this, request, level = level_](WorkProgress& progress) -> std::function<void()> {
        constexpr std::uint64_t kSteps = 1000;
        progress.total = kSteps;
        const auto report = [&progress](double done) { progress.done = static_cast<std::uint64_t>(done * kSteps); };
        const auto cancelled = [&progress] { return progress.stop.load(); };
        return [this, found = fit(*level, request, report, cancelled)] { show_fit(found); };
    };
}

void FitDialog::show_fit(const Result<Fit>& fit) {
    result_->setText(qt_text(fit ? fit->summary : fit.error().cause));
    if (!fit || fit->outcome != Fit::Outcome::found) return;
    shares_->setText(tr("From %1 to %2 of %3 seeds").arg(fit->held_before).arg(fit->held_after).arg(fit->seeds));
    changes_ = fit->changes;
    apply_->setEnabled(true);
}

void FitDialog::apply() {
    if (session_.level()->script != level_->script)
        return result_->setText(tr("The level has changed since the search. Close this, and search again."));
    session_.edit("Make it so", [this](Level& level) { apply_changes(level, changes_); });
    accept();
}

}  // namespace scurry
