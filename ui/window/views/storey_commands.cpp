#include "ui/window/views/storey_commands.h"

#include <QActionGroup>
#include <QHBoxLayout>
#include <QLabel>
#include <QSlider>
#include <QVBoxLayout>
#include <cmath>

#include "ui/window/shell/editor.h"

namespace scurry {
namespace {

constexpr double kSectionStep = 0.25;
constexpr double kSliderUnit = 0.05;

/// It lies over the right edge of the viewport while that shows a section.
void add_section_slider(Editor& e) {
    auto* panel = new QWidget(&e.viewport);
    panel->setAutoFillBackground(true);
    auto* height = new QLabel;
    height->setAlignment(Qt::AlignCenter);
    height->setMinimumWidth(height->fontMetrics().horizontalAdvance("-00.00 m"));
    auto* slider = new QSlider(Qt::Vertical);
    slider->setObjectName("section_slider");
    slider->setAccessibleName(QObject::tr("Height of the section"));
    slider->setToolTip(QObject::tr("The height of the section (Shift+PgUp and Shift+PgDown)"));
    slider->setFocusPolicy(Qt::TabFocus);
    slider->setMinimumHeight(160);
    auto* column = new QVBoxLayout(panel);
    column->setContentsMargins(4, 6, 4, 6);
    column->addWidget(height);
    column->addWidget(slider, 1, Qt::AlignHCenter);
    auto* corner = new QHBoxLayout(&e.viewport);
    corner->setSizeConstraint(QLayout::SetNoConstraint);
    corner->addWidget(panel, 0, Qt::AlignRight | Qt::AlignVCenter);

    QObject::connect(slider, &QSlider::valueChanged, &e.viewport,
                     [&e](int value) { e.viewport.set_section(value * kSliderUnit); });
    const auto refresh = [&e, panel, height, slider] {
        panel->setVisible(e.viewport.storey_mode() == StoreyMode::section && !e.viewport.is_first_person());
        if (panel->isHidden()) return;
        const auto units = [](double metres) { return static_cast<int>(std::lround(metres / kSliderUnit)); };
        const QSignalBlocker quiet(slider);
        const auto [lowest, highest] = e.viewport.section_range();
        slider->setRange(units(lowest), units(highest));
        slider->setValue(units(e.viewport.section()));
        height->setText(QString("%1 m").arg(e.viewport.section(), 0, 'f', 2));
    };
    e.keep_up(refresh, e.viewport, &Viewport::camera_changed);
    e.keep_up(refresh, e.session, &Session::level_changed);
}

}  // namespace

void add_storey_commands(Editor& e) {
    auto* modes = new QActionGroup(&e.window);
    const auto add = [&](const ActionSpec& spec, StoreyMode mode) {
        QAction* action = e.actions.add_switch(spec, [&e, mode](bool) { e.viewport.set_storey_mode(mode); });
        modes->addAction(action)->setChecked(mode == e.viewport.storey_mode());
    };
    add({"storeys.cut_away", "Floors above cut away", "Alt+1"}, StoreyMode::cut_away);
    add({"storeys.ghosted", "Floors above ghosted", "Alt+2"}, StoreyMode::ghosted);
    add({"storeys.exploded", "Exploded view", "Alt+3", "", "Every floor, drawn apart. Click one to work on it"},
        StoreyMode::exploded);
    add({"storeys.section", "Section by height", "Alt+4", "", "The whole building, sliced at one height"},
        StoreyMode::section);
    e.actions.add({"storeys.next", "See the whole building", "Shift+C", "storeys",
                   "Floors above cut away or ghosted, an exploded view, or a section"},
                  [modes] {
                      const QList<QAction*> all = modes->actions();
                      all[(all.indexOf(modes->checkedAction()) + 1) % all.size()]->trigger();
                  });
    const auto move_section = [&e](double by) {
        if (e.viewport.storey_mode() != StoreyMode::section) e.actions["storeys.section"]->trigger();
        e.viewport.set_section(e.viewport.section() + by);
    };
    e.actions.add({"storeys.raise", "Raise the section", "Shift+PgUp"}, [move_section] { move_section(kSectionStep); });
    e.actions.add({"storeys.lower", "Lower the section", "Shift+PgDown"},
                  [move_section] { move_section(-kSectionStep); });
    add_section_slider(e);
}

}  // namespace scurry
