#include "ui/panels/analyse/survey_panel.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QHeaderView>
#include <QLabel>
#include <QMenu>
#include <QPainter>
#include <QToolButton>

#include "core/edit/document/workbench.h"
#include "ui/panels/analyse/controls.h"
#include "ui/session/session.h"
#include "ui/theme/theme.h"
#include "ui/theme/to_qt.h"

namespace scurry {
namespace {

constexpr QSize kHeatScaleSize{340, 34};

QToolButton* make_menu_button(const char* name, const QString& tip, QMenu* menu) {
    auto* button = new QToolButton;
    button->setObjectName(name);
    button->setToolTip(tip);
    button->setMenu(menu);
    button->setPopupMode(QToolButton::InstantPopup);
    return button;
}

QPixmap heat_scale_picture(const HeatMap& map, const QWidget& on) {
    constexpr int kSwatches = 25;
    constexpr int kSwatchWidth = 8;
    QPixmap picture{kHeatScaleSize * on.devicePixelRatioF()};
    picture.setDevicePixelRatio(on.devicePixelRatioF());
    picture.fill(Qt::transparent);
    QPainter painter{&picture};
    painter.setFont(on.font());
    painter.setPen(QColor(theme::kMuted));
    const QRect bar{0, 2, kSwatches * kSwatchWidth, 12};
    painter.fillRect(bar, QColor(0xd8d2c8));
    const HeatScale scale{map};
    const std::vector<double> stops = scale.stops(kSwatches);
    for (int i = 0; i < kSwatches; ++i) {
        const Color color = scale.color_of(stops[static_cast<std::size_t>(i)]);
        painter.fillRect(i * kSwatchWidth, bar.top(), kSwatchWidth, bar.height(), qt_color(color));
    }
    const QRect below{0, bar.bottom() + 2, bar.width(), 18};
    const bool marks_unused = map.kind == MapKind::cover_use && !map.is_difference;
    painter.drawText(below, Qt::AlignLeft, marks_unused ? QObject::tr("never") : qt_text(short_number(stops.front())));
    painter.drawText(below, Qt::AlignHCenter, qt_text(short_number(stops[kSwatches / 2])));
    painter.drawText(below, Qt::AlignRight, qt_text(short_number(stops.back())));
    painter.drawText(bar.right() + 10, bar.bottom(), qt_text(info_of(map.kind).unit));
    return picture;
}

std::vector<DrawList::Triangle> heat_triangles(const HeatMap& map, double elevation) {
    std::vector<DrawList::Triangle> triangles;
    for (const auto& [box, color, rise] : strips_of(map)) {
        const double z = elevation + rise;
        triangles.push_back({{Vec3{box.low, z}, Vec3{box.high.x, box.low.y, z}, Vec3{box.high, z}}, color});
        triangles.push_back({{Vec3{box.low, z}, Vec3{box.high, z}, Vec3{box.low.x, box.high.y, z}}, color});
    }
    return triangles;
}

}  // namespace

SurveyPanel::SurveyPanel(Session& session, QMenu* baselines, QMenu* exports)
    : session_(session),
      status_(theme::label({}, "muted")),
      left_out_(theme::label({}, "muted")),
      scale_(new QLabel),
      figures_(make_text_table("survey_figures")),
      cover_(make_text_table("survey_cover")) {
    status_->setObjectName("survey_status");
    status_->setWordWrap(true);
    left_out_->setWordWrap(true);
    scale_->setObjectName("survey_scale");
    scale_->setFixedHeight(kHeatScaleSize.height());
    scale_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    figures_->setSelectionMode(QAbstractItemView::NoSelection);
    auto* column = new QVBoxLayout(this);
    column->addWidget(make_controls(baselines));
    column->addWidget(status_);
    column->addWidget(make_map_controls(exports));
    column->addWidget(scale_);
    column->addWidget(figures_, 1);
    column->addWidget(left_out_);
    column->addWidget(cover_, 1);
    connect(cover_, &QTreeWidget::currentItemChanged, this, [this](QTreeWidgetItem* item) {
        if (item != nullptr)
            emit cover_chosen(study_->survey.cover[static_cast<std::size_t>(cover_->indexOfTopLevelItem(item))].id);
    });
    connect(&session, &Session::opened, this, [this] {
        bar_->cancel();
        show_study(nullptr, nullptr);
    });
    connect(&session, &Session::level_changed, this, &SurveyPanel::show_status);
    connect(&session, &Session::floor_changed, this, &SurveyPanel::show_map);
    set_baseline(nullptr, {});
    show_study(nullptr, nullptr);
}

QWidget* SurveyPanel::make_controls(QMenu* baselines) {
    source_ = make_choice("survey_source", tr("Run the level afresh on many seeds, or go over the run in the window"));
    source_->addItems({tr("Many seeds"), tr("This run")});
    plan_ = new PlanFields("survey", 20, 60);
    bar_ = new JobBar("survey_run", tr("Survey"), [this] { return prepare(); });
    baseline_button_ = make_menu_button("survey_baseline",
                                        tr("Another layout or tuning, to compare with over the same seeds"), baselines);
    connect(source_, &QComboBox::currentIndexChanged, this, [this](int index) {
        plan_->setEnabled(index == 0);
        baseline_button_->setEnabled(index == 0);
    });
    auto* holder = new QWidget;
    auto* column = new QVBoxLayout(holder);
    column->setContentsMargins({});
    column->addWidget(side_by_side({source_, plan_}, 1));
    column->addWidget(side_by_side({bar_, baseline_button_}, 0));
    return holder;
}

QWidget* SurveyPanel::make_map_controls(QMenu* exports) {
    map_ = make_choice("survey_map", tr("What the floor shows"));
    for (const MapInfo& info : kMaps) map_->addItem(qt_text(info.title));
    map_->addItem(tr("No map"));
    as_change_ = new QCheckBox(tr("Change"));
    as_change_->setObjectName("survey_change");
    as_change_->setToolTip(tr("Show this level less the baseline: orange for more, blue for less"));
    as_change_->setChecked(true);
    export_button_ = make_menu_button("survey_export", tr("Save the maps and figures"), exports);
    export_button_->setText(tr("Export ▾"));
    connect(map_, &QComboBox::currentIndexChanged, this, &SurveyPanel::show_map);
    connect(as_change_, &QCheckBox::toggled, this, &SurveyPanel::show_map);
    return side_by_side({map_, as_change_, export_button_}, 0);
}

void SurveyPanel::set_baseline(std::shared_ptr<const Level> level, const QString& name) {
    baseline_ = std::move(level);
    const QString shown = fontMetrics().elidedText(name, Qt::ElideMiddle, 110).replace('&', "&&");
    baseline_button_->setText(baseline_ ? tr("Baseline: %1 ▾").arg(shown) : tr("No baseline ▾"));
}

Job::Work SurveyPanel::prepare() {
    const auto level = session_.level();
    const auto now = source_->currentIndex() == 1 ? session_.snapshot() : nullptr;
    if (now && (now->tick == 0 || !now->past)) {
        emit session_.notice(tr("This run has not started. Play it for a while first."));
        return {};
    }
    return [this, level, now,
            plan = StudyPlan{plan_->plan_for(*level), baseline_}](WorkProgress& progress) -> std::function<void()> {
        std::optional<Study> study =
            now ? study_run(*now->past, now->tick, progress) : study_level(*level, plan, progress);
        if (!study) return [] {};
        return [this, level, done = std::make_shared<const Study>(std::move(*study))] { show_study(done, level); };
    };
}

void SurveyPanel::show_study(std::shared_ptr<const Study> study, std::shared_ptr<const Level> of) {
    fill_text_table(*cover_, {});
    study_ = std::move(study);
    surveyed_ = std::move(of);
    fill_text_table(*figures_, study_ ? figure_table(*study_) : TextTable{});
    for (int i = 0; i < figures_->topLevelItemCount(); ++i)
        figures_->topLevelItem(i)->setToolTip(0, qt_text(kFigures.at(static_cast<std::size_t>(i)).meaning));
    if (study_) {
        figures_->headerItem()->setToolTip(3, study_->baseline ? kChangeNote : "");
        figures_->setFixedHeight(figures_->header()->sizeHint().height() +
                                 figures_->topLevelItemCount() * figures_->sizeHintForRow(0) + 2);
        fill_text_table(*cover_, cover_table(study_->survey));
    }
    for (QWidget* widget : std::initializer_list<QWidget*>{map_, export_button_}) widget->setEnabled(study_ != nullptr);
    left_out_->setText(study_ ? qt_text(seeds_left_out(*study_)) : QString{});
    left_out_->setVisible(!left_out_->text().isEmpty());
    as_change_->setVisible(study_ && study_->baseline);
    show_status();
    show_map();
    if (study_) emit surveyed();
}

void SurveyPanel::show_status() {
    if (!study_) return status_->setText(tr("A survey runs the level on many seeds, and maps where the animals go."));
    const bool stale = surveyed_ != session_.level();
    status_->setText(qt_text(extent_in_words(study_->survey.plan)) +
                     (stale ? tr(". The level has changed since.") : ""));
}

void SurveyPanel::show_map() {
    const std::size_t floor = session_.floor();
    const auto index = static_cast<std::size_t>(map_->currentIndex());
    std::optional<HeatMap> map;
    if (study_ && index < kMaps.size() && floor < study_->survey.floors.size()) {
        const MapKind kind = kMaps.at(index).kind;
        map = study_->baseline && as_change_->isChecked() ? study_->change_on(floor, kind)
                                                          : study_->survey.floors[floor].map(kind);
    }
    triangles_ = map ? heat_triangles(*map, session_.workbench().floor_elevation()) : std::vector<DrawList::Triangle>{};
    scale_->setPixmap(triangles_.empty() ? QPixmap{} : heat_scale_picture(*map, *this));
    if (map && triangles_.empty()) {
        const bool has_any = !strips_of(study_->survey.floors[floor].map(map->kind)).empty();
        scale_->setText(has_any ? tr("No change from the baseline on this floor.")
                                : tr("There is nothing of this on this floor."));
    }
    emit map_changed();
}

void SurveyPanel::draw(DrawList& list) const {
    list.triangles.insert(list.triangles.begin(), triangles_.begin(), triangles_.end());
    if (!triangles_.empty()) list.mutes_scene = true;
}

}  // namespace scurry
