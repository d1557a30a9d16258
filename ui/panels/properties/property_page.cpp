#include "ui/panels/properties/property_page.h"

#include <QGridLayout>
#include <QLabel>

#include "core/edit/document/commands.h"
#include "ui/panels/fields.h"
#include "ui/session/session.h"
#include "ui/theme/theme.h"

namespace scurry {
namespace {

constexpr int kPageColumns = 3;
constexpr int kGapBetweenRows = 5;
/// A level's file takes nothing beyond 10 km.
constexpr double kFurthestCoordinate = 9999;

}  // namespace

PropertyPage::PropertyPage(Session& session) : session_(session), grid_(new QGridLayout) {
    grid_->setHorizontalSpacing(8);
    grid_->setVerticalSpacing(2);
    for (int column = 0; column < kPageColumns; ++column) grid_->setColumnStretch(column, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 6, 10, 4);
    layout->addLayout(grid_);
    layout->addStretch();
}

void PropertyPage::add_row(const std::vector<Cell>& cells) {
    int row = grid_->rowCount();
    int column = 0;
    for (const auto& [caption, widget] : cells) {
        if (column == kPageColumns) {
            grid_->setRowMinimumHeight(row + 2, kGapBetweenRows);
            row += 3;
            column = 0;
        }
        if (widget->toolTip().isEmpty()) widget->setToolTip(theme::plain_tip(caption));
        QLabel* label = theme::label(caption, "muted");
        label->setBuddy(widget);
        widget->setAccessibleName(caption);
        grid_->addWidget(label, row, column);
        grid_->addWidget(widget, row + 1, column++);
    }
    grid_->setRowMinimumHeight(row + 2, kGapBetweenRows);
}

void PropertyPage::set_caption(QWidget& widget, const QString& caption) {
    widget.setAccessibleName(caption);
    widget.setToolTip(theme::plain_tip(caption));
    for (QLabel* label : findChildren<QLabel*>()) {
        if (label->buddy() == &widget) label->setText(caption);
    }
}

void PropertyPage::show_cell(QWidget& widget, bool shown) {
    widget.setVisible(shown);
    for (QLabel* label : findChildren<QLabel*>()) {
        if (label->buddy() == &widget) label->setVisible(shown);
    }
}

void PropertyPage::add_wide(QWidget* widget) {
    const int row = grid_->rowCount();
    grid_->addWidget(widget, row, 0, 1, kPageColumns);
    grid_->setRowMinimumHeight(row + 1, kGapBetweenRows);
}

QLabel* PropertyPage::add_note(const char* name) {
    QLabel* note = theme::label({}, "muted");
    note->setObjectName(name);
    note->setWordWrap(true);
    note->setMinimumWidth(1);
    add_wide(note);
    return note;
}

QLineEdit* PropertyPage::add_name(const char* name, const std::function<void(const std::string&)>& rename) {
    auto* field = new TextField(name);
    field->setToolTip(tr("Name"));
    field->setStyleSheet("font-weight: bold");
    connect(field, &QLineEdit::editingFinished, this, [this, field, rename] {
        if (!field->isModified()) return;
        field->setModified(false);
        rename(field->text().trimmed().toStdString());
        refresh();
    });
    add_wide(field);
    return field;
}

QuantityField* PropertyPage::quantity(const char* name, Measure measure, double least, double most,
                                      const std::function<void(double)>& apply) {
    auto* field = new QuantityField(name, measure, least, most);
    field->setToolTip(measure == Measure::length ? tr("Metres, or with a unit: 0.5, 0,5 and 50cm are the same")
                                                 : tr("Degrees, counter-clockwise from east"));
    connect(field, &QDoubleSpinBox::valueChanged, this, apply);
    return field;
}

void PropertyPage::add_pose(const std::function<Pose()>& current) {
    const auto coordinate = [&](const char* name, int axis) {
        return quantity(name, Measure::length, -kFurthestCoordinate, kFurthestCoordinate,
                        [this, current, axis](double value) {
                            Pose pose = current();
                            pose.pos[axis] = rounded(value, 1000);
                            put(session_.workbench(), session_.selected(), pose);
                        });
    };
    x_ = coordinate("x", 0);
    y_ = coordinate("y", 1);
    yaw_ = quantity("yaw", Measure::angle, -360, 360, [this, current](double value) {
        put(session_.workbench(), session_.selected(), {current().pos, kNoSnapping.yaw(value)});
    });
    add_row({{tr("X (east)"), x_}, {tr("Y (north)"), y_}, {tr("Turn"), yaw_}});
}

void PropertyPage::show_pose(const Pose& pose) {
    x_->show_value(pose.pos.x);
    y_->show_value(pose.pos.y);
    yaw_->show_value(pose.yaw);
}

}  // namespace scurry
