#include "ui/panels/analyse/controls.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>

#include "ui/theme/theme.h"
#include "ui/theme/to_qt.h"

namespace scurry {
namespace {

QSpinBox* make_count(const QString& name, int value, int most, const QString& suffix, const QString& tip) {
    auto* field = new Field<QSpinBox>("");
    field->setObjectName(name);
    field->setRange(1, most);
    field->setValue(value);
    field->setSuffix(suffix);
    field->setToolTip(tip);
    return field;
}

QStringList as_list(const std::vector<std::string>& cells) {
    QStringList list;
    for (const std::string& cell : cells) list << qt_text(cell);
    return list;
}

}  // namespace

PlanFields::PlanFields(const QString& prefix, int seeds, int seconds)
    : seeds_(
          make_count(prefix + "_seeds", seeds, 100'000, tr(" seeds"), tr("How many runs, from the level's seed up"))),
      seconds_(make_count(prefix + "_seconds", seconds, 86'400, tr(" s"), tr("How long each run is"))) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(seeds_, 1);
    row->addWidget(theme::label(tr("of"), "muted"));
    row->addWidget(seconds_, 1);
}

SurveyPlan PlanFields::plan_for(const Level& level) const {
    const auto more = static_cast<std::uint64_t>(seeds_->value() - 1);
    const std::uint64_t first = std::min(level.seed, std::numeric_limits<std::uint64_t>::max() - more);
    return {{first, first + more}, static_cast<double>(seconds_->value())};
}

QComboBox* make_choice(const char* name, const QString& tip) {
    auto* choice = new Field<QComboBox>(name);
    choice->setToolTip(tip);
    choice->setFocusPolicy(Qt::TabFocus);
    choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    choice->setMinimumContentsLength(8);
    return choice;
}

QTreeWidget* make_text_table(const char* name) {
    auto* view = new QTreeWidget;
    view->setObjectName(name);
    view->setRootIsDecorated(false);
    view->setUniformRowHeights(true);
    view->setFrameShape(QFrame::NoFrame);
    view->setHeaderHidden(true);
    view->header()->setStretchLastSection(false);
    return view;
}

void fill_text_table(QTreeWidget& view, const TextTable& table) {
    view.clear();
    view.setHeaderHidden(table.empty());
    if (table.empty()) return;
    view.setColumnCount(static_cast<int>(table.front().size()));
    view.setHeaderLabels(as_list(table.front()));
    for (std::size_t i = 1; i < table.size(); ++i) {
        auto* item = new QTreeWidgetItem(&view, as_list(table[i]));
        item->setToolTip(0, theme::plain_tip(item->text(0)));
    }
    view.header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    view.header()->setSectionResizeMode(0, QHeaderView::Stretch);
}

QWidget* side_by_side(std::initializer_list<QWidget*> widgets, int stretched) {
    auto* holder = new QWidget;
    auto* row = new QHBoxLayout(holder);
    row->setContentsMargins({});
    for (QWidget* widget : widgets) row->addWidget(widget, row->count() == stretched ? 1 : 0);
    return holder;
}

}  // namespace scurry
