#include "ui/panels/analyse/sweep_panel.h"

#include <QBoxLayout>
#include <QLabel>

#include "core/analysis/export/pictures.h"
#include "core/species/loaded.h"
#include "ui/panels/analyse/controls.h"
#include "ui/session/session.h"
#include "ui/theme/theme.h"
#include "ui/theme/to_qt.h"

namespace scurry {
namespace {

constexpr int kChartHeight = 230;

void list_keys(QComboBox& keys, const QString& chosen) {
    const QSignalBlocker quiet(keys);
    keys.clear();
    for (const TuningRow& row : tuning_table()) {
        keys.addItem(qt_text(row.key));
        keys.setItemData(keys.count() - 1, qt_text(row.meaning), Qt::ToolTipRole);
    }
    keys.setCurrentText(chosen);
}

}  // namespace

SweepPanel::SweepPanel(Session& session)
    : session_(session),
      key_(make_choice("sweep_key", tr("The tuning value to vary"))),
      from_(new QuantityField("sweep_from", Measure::plain, 0, 1)),
      to_(new QuantityField("sweep_to", Measure::plain, 0, 1)),
      steps_(new Field<QSpinBox>("sweep_steps")),
      plan_(new PlanFields("sweep", 10, 60)),
      figure_(make_choice("sweep_figure", tr("The figure to plot"))),
      chart_(theme::label({}, "muted")),
      table_(make_text_table("sweep_table")) {
    list_keys(*key_, "rat.sight.range");
    for (const FigureInfo& figure : kFigures) figure_->addItem(qt_text(heading_of(figure)));
    from_->setToolTip(tr("The lowest value"));
    to_->setToolTip(tr("The highest value"));
    steps_->setToolTip(tr("How many values to run"));
    for (QWidget* field : {from_, to_}) field->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    steps_->setRange(2, 100);
    steps_->setValue(SweepPlan{}.steps);
    steps_->setSuffix(tr(" steps"));
    chart_->setFixedHeight(kChartHeight);
    chart_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    chart_->setWordWrap(true);
    chart_->setAlignment(Qt::AlignTop);
    auto* bar = new JobBar("sweep_run", tr("Sweep"), [this] { return prepare(); });
    auto* column = new QVBoxLayout(this);
    for (QWidget* row :
         std::initializer_list<QWidget*>{key_, side_by_side({from_, theme::label(tr("to"), "muted"), to_, steps_}, -1),
                                         plan_, bar, figure_, chart_})
        column->addWidget(row);
    column->addWidget(table_, 1);
    connect(key_, &QComboBox::currentIndexChanged, this, &SweepPanel::suggest_range);
    connect(figure_, &QComboBox::currentIndexChanged, this, &SweepPanel::show_sweep);
    connect(&session, &Session::opened, this, [this, bar] {
        bar->cancel();
        sweep_.reset();
        show_sweep();
    });
    connect(&session, &Session::species_changed, this, [this] {
        list_keys(*key_, key_->currentText());
        suggest_range();
    });
    suggest_range();
    show_sweep();
}

void SweepPanel::resizeEvent(QResizeEvent* /*event*/) {
    show_sweep();
}

void SweepPanel::suggest_range() {
    const TuningRow& row = tuning_table()[static_cast<std::size_t>(key_->currentIndex())];
    for (QDoubleSpinBox* field : {from_, to_}) field->setRange(row.least, row.most);
    from_->setValue(row.standard > 0 ? row.standard / 2 : row.least);
    to_->setValue(row.standard > 0 ? row.standard * 1.5 : row.most);
}

Job::Work SweepPanel::prepare() {
    const SweepPlan plan{key_->currentText().toStdString(), from_->value(), to_->value(), steps_->value()};
    if (plan.from >= plan.to) {
        emit session_.notice(tr("The first value of a sweep must be below the last."));
        return {};
    }
    return [this, plan, level = session_.level(),
            each = plan_->plan_for(*session_.level())](WorkProgress& progress) -> std::function<void()> {
        progress.total = each.runs() * static_cast<std::uint64_t>(ticks_in(each.seconds) * plan.steps);
        Sweep sweep = sweep_tuning(*level, plan, each, progress);
        if (progress.stop) return [] {};
        return [this, sweep = std::move(sweep)] {
            sweep_ = sweep;
            show_sweep();
        };
    };
}

void SweepPanel::show_sweep() {
    const auto figure = static_cast<std::size_t>(figure_->currentIndex());
    TextTable table = sweep_ ? sweep_table(*sweep_) : TextTable{};
    for (std::vector<std::string>& row : table) row = {row.front(), row[figure + 1]};
    fill_text_table(*table_, table);
    if (!sweep_)
        return chart_->setText(
            tr("A sweep runs the same seeds at each value, and plots the mean with its 95% confidence interval."));
    const Vec2 size{std::max(chart_->width(), 200), kChartHeight};
    QPixmap picture;
    picture.loadFromData(QByteArray::fromStdString(sweep_png(
        *sweep_, figure, size, {Color::hex(theme::kField), Color::hex(theme::kText), Color::hex(theme::kAccent)})));
    picture = picture.scaledToHeight(static_cast<int>(kChartHeight * devicePixelRatioF()), Qt::SmoothTransformation);
    picture.setDevicePixelRatio(devicePixelRatioF());
    chart_->setPixmap(picture);
}

}  // namespace scurry
