#pragma once

#include <QCheckBox>
#include <QDoubleSpinBox>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPushButton>
#include <QWheelEvent>
#include <functional>

#include "core/edit/document/quantity.h"

namespace scurry {

/// Enter hands the keyboard back, so that Space plays and Ctrl+Z undoes the edit rather than the typing.
template <class Base>
class Field : public Base {
public:
    explicit Field(const char* name) {
        this->setObjectName(name);
        this->setFocusPolicy(Qt::StrongFocus);
    }

protected:
    void keyPressEvent(QKeyEvent* event) override {
        Base::keyPressEvent(event);
        if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) this->window()->setFocus();
    }

    /// Scrolling a dock must not change whatever passes under the pointer.
    void wheelEvent(QWheelEvent* event) override {
        if (this->hasFocus()) {
            Base::wheelEvent(event);
        } else {
            event->ignore();
        }
    }
};

using TextField = Field<QLineEdit>;

// A click leaves the keyboard where it was. The tooltip is the text, which a narrow dock may cut, unless one is given.
QCheckBox* make_check_box(const char* name, const QString& text);
QPushButton* make_push_button(const char* name, const QString& text, const std::function<void()>& press,
                              const QString& tip = {});

/// Leaves a field alone while the user is typing in it.
void show_text(QLineEdit& field, const QString& text);

/// A length, an angle or a plain number, typed in any form that `parse_quantity` reads.
class QuantityField final : public Field<QDoubleSpinBox> {
public:
    QuantityField(const char* name, Measure measure, double least, double most);

    /// Emits nothing, and leaves what the user is typing alone.
    void show_value(double value);

    QValidator::State validate(QString& text, int& position) const override;
    double valueFromText(const QString& text) const override;
    QString textFromValue(double value) const override;
    void fixup(QString& text) const override;

private:
    Measure measure_;
};

}  // namespace scurry
