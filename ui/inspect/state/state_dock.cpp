#include "ui/inspect/state/state_dock.h"

#include <QAbstractButton>
#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QTreeWidget>

#include "ui/inspect/state/field_plot.h"
#include "ui/session/session.h"
#include "ui/theme/theme.h"
#include "ui/theme/to_qt.h"

namespace scurry {
namespace {

constexpr int kStatePace = 200;

/// Seventeen digits would hide the ones that matter. The tooltip has them all.
QString short_value(const ActorField& field) {
    const QString text = qt_text(field.text);
    return text.contains('.') && text.toDouble() == field.number ? QString::number(field.number, 'g', 6) : text;
}

}  // namespace

StateDock::StateDock(Session& session, QWidget* parent)
    : FollowingDock(session, "state", tr("State"), kStatePace, parent), errand_(session) {
    QBoxLayout* line = add_line();
    who_ = add_label(line, "who", "heading", 1);
    who_->setIndent(0);
    filter_ = add(line, "filter", new QLineEdit, 1);
    filter_->setToolTip(tr("List only the fields with this in their name"));
    filter_->setPlaceholderText(tr("Find a field"));
    connect(filter_, &QLineEdit::textChanged, this, &StateDock::refresh);
    only_changed_ =
        add_button(line, "changed", tr("Changed"), tr("List only what changed in this tick"), [this] { refresh(); });
    only_changed_->setCheckable(true);

    fields_ = add(&column(), "fields", new QTreeWidget, 1);
    fields_->setColumnCount(2);
    fields_->setColumnWidth(0, 30 * fontMetrics().averageCharWidth());
    fields_->setHeaderHidden(true);
    fields_->setRootIsDecorated(false);
    fields_->setUniformRowHeights(true);
    fields_->setFrameShape(QFrame::NoFrame);
    fields_->setMinimumHeight(3 * fontMetrics().height());
    connect(fields_, &QTreeWidget::itemSelectionChanged, this, [this] {
        if (fields_->selectedItems().empty()) return;
        plotted_ = fields_->selectedItems().front()->text(0).toStdString();
        refresh();
    });
    plot_ = add(&column(), "plot", new FieldPlot);
}

void StateDock::refresh() {
    const auto snapshot = session().snapshot();
    who_->setText(inspected().empty() ? tr("Click an animal.") : qt_text(snapshot->name_of(inspected())));
    if (inspected().empty() || !snapshot->past) {
        errand_.cancel();
        return show_reading({}, {});
    }
    errand_.start([this, history = history_, snapshot, actor = inspected(), plotted = plotted_](const Cancelled&) {
        return [this, plotted, reading = history->read(*snapshot->past, actor, snapshot->tick, plotted)] {
            show_reading(reading, plotted);
        };
    });
}

void StateDock::show_reading(const FieldReading& reading, const std::string& plotted) {
    // Rows are reused, so that the list keeps its place.
    const QSignalBlocker quiet(fields_);
    const auto count = static_cast<int>(reading.fields.size());
    while (fields_->topLevelItemCount() > count) delete fields_->takeTopLevelItem(count);
    while (fields_->topLevelItemCount() < count) fields_->addTopLevelItem(new QTreeWidgetItem);
    for (std::size_t i = 0; i < reading.fields.size(); ++i) {
        const ActorField& field = reading.fields[i];
        const bool changed = reading.changed[i];
        QTreeWidgetItem& row = *fields_->topLevelItem(static_cast<int>(i));
        row.setText(0, qt_text(field.path));
        row.setText(1, short_value(field).simplified() + (changed ? "  ●" : ""));
        row.setToolTip(1, theme::plain_tip(qt_text(field.text) + (changed ? tr(", changed in this tick") : "")));
        row.setForeground(1, QColor(changed ? theme::kCaution : theme::kText));
        row.setHidden(!row.text(0).contains(filter_->text().trimmed(), Qt::CaseInsensitive) ||
                      (only_changed_->isChecked() && !changed));
        row.setSelected(field.path == plotted_);
    }
    plot_->set_values(qt_text(plotted), reading.plot);
}

}  // namespace scurry
