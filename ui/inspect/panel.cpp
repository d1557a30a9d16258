#include "ui/inspect/panel.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QRadioButton>

#include "core/overlay/topics/fear.h"
#include "core/overlay/topics/hiding.h"
#include "ui/inspect/displays.h"
#include "ui/inspect/row_list.h"
#include "ui/inspect/row_painter.h"
#include "ui/theme/to_qt.h"

namespace scurry {

Panel::Panel(Topic topic, QWidget* parent)
    : QDockWidget(qt_text(topic.title), parent),
      topic_(std::move(topic)),
      column_(new QVBoxLayout),
      summary_(new RowCard(1, this)),
      list_(new RowList(RowList::Shape::rows, this)),
      legend_(new LegendView(topic_.legend, this)) {
    setObjectName(name_for("dock"));
    setWidget(new QWidget(this));
    widget()->setLayout(column_);
    column_->setContentsMargins(0, 0, 0, 0);
    column_->setSpacing(1);
    column_->addLayout(make_switches());
    insert(summary_, "summary", nullptr);
    insert(list_, "list", nullptr, 4);
    insert(legend_, "legend", nullptr);

    connect(this, &QDockWidget::visibilityChanged, this, [this](bool visible) {
        showing_ = visible;
        emit changed();
    });
}

Panel::~Panel() {
    // QWidget's destructor hides the dock, by which time the members are gone.
    disconnect(this, &QDockWidget::visibilityChanged, nullptr, nullptr);
}

QLayout* Panel::make_switches() {
    auto* line = new QHBoxLayout;
    line->setContentsMargins(kRowMargin, 2, kRowMargin, 3);
    line->setSpacing(6);
    const auto add = [&](QAbstractButton* button, const char* part, const QString& tip, bool checked) {
        button->setObjectName(name_for(part));
        button->setToolTip(tip);
        button->setChecked(checked);
        // Space and the arrows stay with the run and the viewport after a click.
        button->setFocusPolicy(Qt::TabFocus);
        line->addWidget(button);
        connect(button, &QAbstractButton::clicked, this, &Panel::changed);
        return button;
    };
    overlay_ = add(new QCheckBox("Overlay"), "overlay", "Draw this in the viewport while the dock is showing", true);
    pin_ = add(new QCheckBox("Pin"), "pin", "Keep the overlay on while the dock is hidden", false);
    line->addStretch();
    add(new QRadioButton("Selected"), "selected", "Draw the overlay for the selected animal", true);
    all_ = add(new QRadioButton("All"), "all", "Draw the overlay for every animal on this floor", false);
    connect(overlay_, &QAbstractButton::toggled, pin_, &QWidget::setEnabled);
    return line;
}

QString Panel::name_for(const char* part) const {
    return qt_text(std::string{topic_.name} + '_' + part);
}

void Panel::insert(QWidget* widget, const char* part, QWidget* before, int stretch) {
    widget->setObjectName(name_for(part));
    column_->insertWidget(before != nullptr ? column_->indexOf(before) : -1, widget, stretch);
}

QWidget* Panel::summary() const {
    return summary_;
}

bool Panel::overlay_on() const {
    return overlay_->isChecked() && (showing_ || pin_->isChecked());
}

bool Panel::overlay_for_all() const {
    return all_->isChecked();
}

void Panel::show_focus(const Focus& focus) {
    summary_->set_row(topic_.summary(focus));
    list_->show_table(topic_.table(focus));
}

FearPanel::FearPanel(QWidget* parent)
    : Panel(fear_topic(), parent), levels_(new RowList(RowList::Shape::tiles, this)), plot_(new FearPlot(this)) {
    insert(levels_, "levels", summary(), 3);
    insert(plot_, "plot", &list(), 2);
}

void FearPanel::show_focus(const Focus& focus) {
    Panel::show_focus(focus);
    levels_->show_table(fear::levels(focus));
    plot_->show_focus(focus);
}

HidingPanel::HidingPanel(QWidget* parent) : Panel(hiding_topic(), parent), shelter_(new RowCard(2, this)) {
    insert(shelter_, "shelter", legend());
    shelter_->hide();
}

void HidingPanel::show_focus(const Focus& focus) {
    Panel::show_focus(focus);
    shelter_->setVisible(focus.shelter.has_value());
    shelter_->set_row(focus.shelter ? hiding::shelter_row(*focus.snapshot, *focus.shelter) : Row{});
}

}  // namespace scurry
