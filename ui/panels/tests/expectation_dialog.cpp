#include "ui/panels/tests/expectation_dialog.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <array>
#include <cmath>

#include "core/edit/document/references.h"
#include "core/level/lookup.h"
#include "core/soak/expectations.h"
#include "core/species/loaded.h"
#include "ui/panels/analyse/controls.h"
#include "ui/panels/fields.h"
#include "ui/theme/theme.h"
#include "ui/theme/to_qt.h"

namespace scurry {
namespace {

constexpr std::array kExpectationModes{&Expectation::eventually, &Expectation::always, &Expectation::never};

void list_subjects(QComboBox& box, const Level& level) {
    box.addItem(QObject::tr("Every animal"), "");
    for (const Species* species : listed_species()) {
        const QString kind = qt_text(species->kind);
        box.addItem(QObject::tr("Every %1").arg(kind), kind);
    }
    for (const ScriptSubject& subject : subjects_of(level)) {
        if (suits(Go{}, subject.sort)) box.addItem(qt_text(subject.name), qt_text(subject.id));
    }
}

/// A field shows a few decimals, and must not round off what nobody has touched.
double edited(const QDoubleSpinBox& field, double was, double scale = 1) {
    const bool touched = std::abs(field.value() - was * scale) > 0.5 * std::pow(10, -field.decimals());
    return touched ? rounded(field.value() / scale, 1e6) : was;
}

}  // namespace

Expectation expectation_from(const Snapshot& now, const std::string& selected) {
    const double by = now.tick > 0 ? std::ceil(seconds_in(now.tick)) : kUsualTestSeconds;
    const ActorView* actor = now.actor(selected);
    if (actor == nullptr) return {.never = "anomaly", .by = by};
    return {.eventually = "state == " + in_quotes(std::string{actor->state}), .actor = selected, .by = by};
}

ExpectationDialog::ExpectationDialog(const QString& title, const Level& level, Expectation start, QWidget* parent)
    : QDialog(parent),
      start_(std::move(start)),
      name_(new QLineEdit),
      actor_(make_choice("test_actor", tr("Each of these must meet it"))),
      any_(new QCheckBox(tr("One is enough"))),
      mode_(make_choice("test_mode", tr("In some tick, in every tick, or in none"))),
      condition_(new QLineEdit),
      from_(new QuantityField("test_from", Measure::plain, 0, 1e7)),
      by_(new QuantityField("test_by", Measure::plain, 0, 1e7)),
      seeds_(new QSpinBox),
      share_(new QDoubleSpinBox) {
    setWindowTitle(title);
    setMinimumWidth(480);
    auto* form = new QFormLayout(this);
    lay_out(*form, level);
    QLabel* complaint = theme::label({}, "notice");
    complaint->setWordWrap(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
    form->addRow(complaint);
    form->addRow(buttons);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    const auto check = [this, &level, complaint, buttons] {
        const Result<> sound = condition_->text().isEmpty()
                                   ? Result<>{failure({.cause = "the condition is empty"})}
                                   : check_expectation(expectation(), level, kUsualTestSeconds);
        complaint->setText(sound ? "" : qt_text(sound.error().cause));
        buttons->button(QDialogButtonBox::Save)->setEnabled(sound.has_value());
    };
    show_start();
    check();
    connect(condition_, &QLineEdit::textChanged, this, check);
    connect(actor_, &QComboBox::currentIndexChanged, this, check);
    for (QDoubleSpinBox* field : {from_, by_}) {
        field->setKeyboardTracking(true);
        connect(field, &QDoubleSpinBox::valueChanged, this, check);
    }
}

void ExpectationDialog::lay_out(QFormLayout& form, const Level& level) {
    name_->setObjectName("test_name");
    name_->setPlaceholderText(tr("For reports; optional"));
    list_subjects(*actor_, level);
    actor_->setStyleSheet("combobox-popup: 0");
    any_->setObjectName("test_any");
    mode_->addItems({tr("Eventually"), tr("Always"), tr("Never")});
    condition_->setObjectName("test_condition");
    for (QWidget* field : {from_, by_}) field->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    seeds_->setObjectName("test_seeds");
    seeds_->setRange(1, 1'000'000);
    share_->setObjectName("test_share");
    share_->setRange(0, 100);
    share_->setDecimals(1);
    share_->setButtonSymbols(QAbstractSpinBox::NoButtons);
    share_->setSuffix(tr("% must pass"));
    form.addRow(tr("&Name"), name_);
    form.addRow(tr("Who"), side_by_side({actor_, any_}, 0));
    form.addRow(mode_, side_by_side({condition_, make_suggestions(level)}, 0));
    form.addRow(tr("From second"), side_by_side({from_, theme::label(tr("to"), "muted"), by_}, -1));
    form.addRow(tr("Seeds"), side_by_side({seeds_, share_}, 1));
}

QWidget* ExpectationDialog::make_suggestions(const Level& level) {
    auto* button = new QPushButton(tr("Common"));
    auto* menu = new QMenu(button);
    button->setObjectName("test_common");
    button->setToolTip(tr("Conditions that a scene often needs"));
    button->setAutoDefault(false);
    button->setMenu(menu);
    menu->setStyleSheet("QMenu { menu-scrollable: 1; }");
    const auto offer = [this, menu](const std::string& text, int mode, const std::string& condition) {
        menu->addAction(qt_text(text).simplified().replace('&', "&&"), this, [this, mode, condition] {
            mode_->setCurrentIndex(mode);
            condition_->setText(qt_text(condition));
        });
    };
    offer("Arrives where it was sent", 0, "arrived");
    offer("Is seen by the player", 0, R"(seen_by("player"))");
    offer("Hides", 0, R"(state == "hidden")");
    offer("Never gives up", 2, "gave_up");
    offer("Never has an anomaly", 2, "anomaly");
    for (const Floor& floor : level.floors) {
        for (const Zone& zone : floor.zones)
            offer("Enters " + display_name(level, zone.id), 0, "inside(" + in_quotes(zone.id) + ")");
    }
    return button;
}

void ExpectationDialog::show_start() {
    name_->setText(qt_text(start_.name));
    const QString actor = qt_text(start_.actor);
    if (actor_->findData(actor) < 0) actor_->addItem(actor, actor);
    actor_->setCurrentIndex(actor_->findData(actor));
    any_->setChecked(start_.any);
    for (std::size_t mode = 0; mode < kExpectationModes.size(); ++mode) {
        const std::string& condition = start_.*kExpectationModes.at(mode);
        if (condition.empty()) continue;
        mode_->setCurrentIndex(static_cast<int>(mode));
        condition_->setText(qt_text(condition));
    }
    from_->setValue(start_.from);
    by_->setValue(start_.by.value_or(kUsualTestSeconds));
    seeds_->setValue(static_cast<int>(std::min<std::uint64_t>(start_.seeds, 1'000'000)));
    share_->setValue(start_.share * 100);
}

Expectation ExpectationDialog::expectation() const {
    const double by = edited(*by_, start_.by.value_or(kUsualTestSeconds));
    Expectation expectation{.name = name_->text().toStdString(),
                            .actor = actor_->currentData().toString().toStdString(),
                            .any = any_->isChecked(),
                            .from = edited(*from_, start_.from),
                            .by = start_.by || by != kUsualTestSeconds ? std::optional{by} : std::nullopt,
                            .seeds = static_cast<std::uint64_t>(seeds_->value()),
                            .share = edited(*share_, start_.share, 100),
                            .extras = start_.extras};
    expectation.*kExpectationModes.at(static_cast<std::size_t>(mode_->currentIndex())) =
        condition_->text().toStdString();
    return expectation;
}

}  // namespace scurry
