#include "ui/panels/tuning_line.h"

#include <QGridLayout>
#include <QLabel>
#include <QSlider>
#include <QToolButton>

#include "core/edit/document/tuning_rows.h"
#include "core/edit/document/workbench.h"
#include "core/sim/tuning/tunable.h"
#include "core/species/loaded.h"
#include "ui/panels/fields.h"
#include "ui/session/session.h"
#include "ui/theme/theme.h"
#include "ui/theme/to_qt.h"

namespace scurry {
namespace {

constexpr int kSliderSteps = 1000;
constexpr int kTuningTitleWidth = 118;
constexpr int kTuningFieldWidth = 76;

QString with_unit(const TuningRow& row, double value) {
    const QString unit = qt_text(row.unit);
    return QString::number(value, 'g', 10) + (unit.isEmpty() || unit.startsWith("°") ? "" : " ") + unit;
}

std::string tuning_step(const TuningRow& row) {
    return "Tune " + std::string{row.key};
}

}  // namespace

TuningLine::TuningLine(Session& session, const TuningRow& row)
    : session_(session), row_(row), title_(theme::label(qt_text(tuning_title(row)))), reset_(new QToolButton) {
    const std::string key{row.key};
    slider_ = new Field<QSlider>((key + ".slider").c_str());
    slider_->setOrientation(Qt::Horizontal);
    // The keyboard stays where it is, so a value can be dragged in the middle of a chase.
    slider_->setFocusPolicy(Qt::NoFocus);
    slider_->setRange(0, key.ends_with(".enabled") ? 1 : kSliderSteps);
    slider_->setPageStep(std::max(slider_->maximum() / 20, 1));
    field_ = new TextField(key.c_str());
    field_->setAccessibleName(qt_text(key));
    field_->setFixedWidth(kTuningFieldWidth);
    field_->setAlignment(Qt::AlignRight);
    title_->setFixedWidth(kTuningTitleWidth);
    reset_->setObjectName(qt_text(key + ".reset"));
    reset_->setIcon(theme::icon("restart", theme::kCaution));
    reset_->setIconSize({13, 13});
    reset_->setFocusPolicy(Qt::TabFocus);
    reset_->setToolTip(tr("Back to %1").arg(with_unit(row, row.standard)));
    QSizePolicy keeps_its_place = reset_->sizePolicy();
    keeps_its_place.setRetainSizeWhenHidden(true);
    reset_->setSizePolicy(keeps_its_place);

    const QString range = tr("%1 to %2").arg(row.least).arg(with_unit(row, row.most));
    QLabel* meaning = theme::label(qt_text(row.meaning) + " (" + range + ")", "muted");
    meaning->setObjectName("tuning_meaning");
    meaning->setWordWrap(true);
    setToolTip(theme::plain_tip(tr("%1\nDefault: %2").arg(qt_text(key), with_unit(row, row.standard))));

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(10, 2, 0, 4);
    grid->setHorizontalSpacing(4);
    grid->setVerticalSpacing(0);
    int column = 0;
    for (QWidget* cell : std::initializer_list<QWidget*>{title_, slider_, field_, reset_})
        grid->addWidget(cell, 0, column++);
    grid->addWidget(meaning, 1, 0, 1, column);

    connect(field_, &QLineEdit::editingFinished, this, &TuningLine::take_typing);
    connect(reset_, &QToolButton::clicked, this, [this] { set(row_.standard); });
    connect(slider_, &QSlider::valueChanged, this, &TuningLine::slide);
    connect(slider_, &QSlider::sliderPressed, this, [this] { session_.workbench().begin_gesture(tuning_step(row_)); });
    connect(slider_, &QSlider::sliderReleased, this, [this] {
        session_.workbench().finish_gesture();
        refresh();
    });
    refresh();
}

void TuningLine::refresh() {
    const double value = value_of(row_, session_.level()->tuning);
    const bool changed = value != row_.standard;
    show_text(*field_, with_unit(row_, value));
    reset_->setVisible(changed);
    QFont font = title_->font();
    font.setBold(changed);
    title_->setFont(font);
    const QSignalBlocker quiet(slider_);
    if (!slider_->isSliderDown()) slider_->setValue(qRound(slider_place(row_, value) * slider_->maximum()));
}

void TuningLine::set(double value) {
    session_.edit(tuning_step(row_), [&](Level& level) { set_tuning(level.tuning, std::string{row_.key}, value); });
}

void TuningLine::take_typing() {
    if (!field_->isModified()) return;
    field_->setModified(false);
    QString text = field_->text().trimmed().replace(',', '.');
    if (const QString unit = qt_text(row_.unit); text.endsWith(unit)) text.chop(unit.size());
    bool is_number = false;
    const double value = text.toDouble(&is_number);
    const Result<> valid = check_tuning(row_.key, value);
    if (is_number && valid) {
        set(value);
    } else {
        emit session_.notice(is_number ? qt_text(valid.error().cause)
                                       : tr("Type a number, such as %1.").arg(with_unit(row_, row_.standard)));
    }
    refresh();
}

void TuningLine::slide(int position) {
    const double value = slider_value(row_, static_cast<double>(position) / slider_->maximum());
    if (!slider_->isSliderDown()) return set(value);
    session_.workbench().reshape([&](Level& level) { set_tuning(level.tuning, std::string{row_.key}, value); });
}

}  // namespace scurry
