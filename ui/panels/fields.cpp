#include "ui/panels/fields.h"

#include <QToolTip>

namespace scurry {

QCheckBox* make_check_box(const char* name, const QString& text) {
    auto* box = new QCheckBox(text);
    box->setObjectName(name);
    box->setToolTip(text);
    box->setFocusPolicy(Qt::TabFocus);
    return box;
}

QPushButton* make_push_button(const char* name, const QString& text, const std::function<void()>& press,
                              const QString& tip) {
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->setToolTip(tip.isEmpty() ? text : tip);
    button->setFocusPolicy(Qt::TabFocus);
    QObject::connect(button, &QPushButton::clicked, button, press);
    return button;
}

void show_text(QLineEdit& field, const QString& text) {
    if (field.text() == text || (field.hasFocus() && field.isModified())) return;
    field.setText(text);
    field.setCursorPosition(0);
}

QuantityField::QuantityField(const char* name, Measure measure, double least, double most)
    : Field(name), measure_(measure) {
    const bool length = measure == Measure::length;
    setDecimals(measure == Measure::angle ? 1 : 3);
    setSingleStep(length ? 0.01 : 1);
    setRange(least, most);
    setKeyboardTracking(false);
    setButtonSymbols(NoButtons);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setMinimumWidth(56);
}

void QuantityField::show_value(double value) {
    if (hasFocus() && lineEdit()->isModified()) return;
    if (std::abs(value - this->value()) < 1e-9) return;
    const QSignalBlocker quiet(this);
    setValue(value);
}

QValidator::State QuantityField::validate(QString& text, int& /*position*/) const {
    const auto value = parse_quantity(text.toStdString(), measure_);
    return value && *value >= minimum() && *value <= maximum() ? QValidator::Acceptable : QValidator::Intermediate;
}

/// Qt calls this for what `validate` did not accept, and then goes back to the old value without a word.
void QuantityField::fixup(QString& text) const {
    const QString advice = parse_quantity(text.toStdString(), measure_)
                               ? tr("It must be from %1 to %2.").arg(textFromValue(minimum()), textFromValue(maximum()))
                           : measure_ == Measure::length ? tr("Type a length, such as 0.5 or 50cm.")
                           : measure_ == Measure::angle  ? tr("Type an angle in degrees.")
                                                         : tr("Type a number.");
    QToolTip::showText(mapToGlobal(rect().bottomLeft()), advice);
}

double QuantityField::valueFromText(const QString& text) const {
    return parse_quantity(text.toStdString(), measure_).value_or(value());
}

QString QuantityField::textFromValue(double value) const {
    constexpr std::array kUnits{" m", "°", ""};
    return QString::number(value + 0.0, 'g', 8) + kUnits.at(static_cast<std::size_t>(measure_));
}

}  // namespace scurry
