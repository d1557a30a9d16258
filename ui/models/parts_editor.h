#pragma once

#include <QWidget>
#include <functional>

#include "core/level/level.h"

class QCheckBox;
class QListWidget;
class QPushButton;

namespace scurry {

class QuantityField;

/// A list of a model's parts, with the numbers of the chosen one.
class PartsEditor : public QWidget {
public:
    /// `changed` hears of the user's edits and of another part being chosen.
    explicit PartsEditor(std::function<void()> changed);

    /// Shows the corrected parts if there are any, and else the derived ones.
    void start(Parts derived, std::optional<Parts> corrected);
    const Parts& parts() const { return corrected_ ? *corrected_ : derived_; }
    const std::optional<Parts>& corrected() const { return corrected_; }
    /// An index, or -1.
    int chosen() const;

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QLayout* make_buttons();
    QLayout* make_fields();
    /// `row` is chosen afterwards.
    void correct(int row, const std::function<void(Parts&)>& change);
    void set_bound(int index, double value);
    void refresh(int row);
    void show_chosen();

    std::function<void()> changed_;
    Parts derived_;
    std::optional<Parts> corrected_;
    QListWidget* list_;
    std::array<QuantityField*, 6> bounds_{};  ///< The least x, y and z, and then the most.
    QCheckBox* round_ = nullptr;
    QPushButton* remove_ = nullptr;
    QPushButton* reset_ = nullptr;
};

}  // namespace scurry
