#include "ui/window/views/drawing_board.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QFileDialog>
#include <QMenu>
#include <QSplitter>
#include <QToolBar>
#include <QToolButton>

#include "core/edit/drawing/drawing_tools.h"
#include "core/edit/drawing/floors.h"
#include "core/edit/drawing/remodel.h"
#include "core/edit/drawing/structure.h"
#include "core/io/files/files.h"
#include "core/io/files/picture.h"
#include "ui/plan/plan_view.h"
#include "ui/theme/theme.h"
#include "ui/theme/to_qt.h"
#include "ui/window/shell/editor.h"
#include "ui/window/views/plan_link.h"

namespace scurry {
namespace {

constexpr QSize kStripIconSize{22, 20};
constexpr int kStripButtonWidth = 50;
/// Of the width, in per cent.
constexpr int kPlanShare = 58;

void add_layout_commands(Editor& e, PlanView& plan) {
    auto* layouts = new QActionGroup(&e.window);
    const auto add = [&](const ActionSpec& spec, bool with_plan, bool with_3d) {
        layouts->addAction(e.actions.add_switch(spec, [&e, &plan, with_plan, with_3d](bool) {
            plan.setVisible(with_plan);
            e.viewport.setVisible(with_3d);
            // At once, so that the next press finds the plan at its final size.
            static_cast<QSplitter*>(plan.parentWidget())->refresh();
            if (!with_3d) e.viewport.set_flying(false);
            e.window.setFocusProxy(with_plan ? static_cast<QWidget*>(&plan) : &e.viewport);
            e.window.setFocus();
        }));
    };
    add({"layout.3d", "&3D view alone", "", "view-3d", "P changes the view"}, false, true);
    add({"layout.both", "Plan &and 3D view", "", "view-both", "P changes the view"}, true, true);
    add({"layout.plan", "P&lan alone", "", "view-plan", "P changes the view"}, true, false);
    e.actions["layout.3d"]->setChecked(true);
    e.actions.add({"view.layout", "Plan, 3D or both", "P"}, [layouts] {
        const QList<QAction*> all = layouts->actions();
        all[(all.indexOf(layouts->checkedAction()) + 1) % all.size()]->trigger();
    });
    QObject::connect(e.actions["view.all"], &QAction::triggered, &plan, &PlanView::frame_all);
    QObject::connect(e.actions["view.frame"], &QAction::triggered, &e.view, [&e, &plan] {
        if (!plan.frame(e.session.selected())) plan.frame_all();
    });
    QObject::connect(&e.viewport, &Viewport::flying_changed, &e.view, [&e](bool flying) {
        if (!flying) return;
        if (e.viewport.isHidden()) e.actions["layout.both"]->trigger();
        e.viewport.setFocus();
    });
}

void add_drawing_tools(Editor& e, PlanView& plan) {
    const auto add = [&](const ActionSpec& spec, std::unique_ptr<Tool> (*make)(Workbench&)) {
        const std::string id = spec.id;
        QAction* action = e.actions.add_switch(spec, [&e, &plan, id, make](bool) {
            // The tape is as useful in 3D, but the rest want the plan.
            if (plan.isHidden() && id != "draw.tape") e.actions["layout.both"]->trigger();
            e.view.use_tool(id, make(e.session.workbench()));
            e.window.setFocus();
        });
        e.keep_up([&e, action, id] { action->setChecked(e.view.tools().in_use() == id); }, e.view,
                  &ViewportLink::tools_changed);
    };
    add({"draw.room", "Draw a &room", "B", "draw-room", "Drag a rectangle"}, make_room_tool);
    add({"draw.wall", "Draw &walls", "W", "draw-wall", "Click corner after corner, or type each length"},
        make_wall_tool);
    add({"draw.door", "Add &doors", "D", "draw-door", "Click on a wall"}, make_door_tool);
    add({"draw.window", "Add wi&ndows", "O", "draw-window", "Click on a wall"}, make_window_tool);
    add({"draw.raise", "R&aise or sink part of the floor", "Shift+B", "draw-raise", "Drag a rectangle"},
        make_raise_tool);
    add({"draw.hole", "C&ut a hole in the floor", "Shift+O", "draw-hole", "Drag a rectangle"}, make_hole_tool);
    add({"draw.rat_hole", "Add rat ho&les", "Shift+D", "draw-rat-hole", "Click on a wall"}, make_rat_hole_tool);
    add({"draw.split", "&Split a wall", "K", "draw-split", "Then drag either half"}, make_split_tool);
    add({"draw.tape", "&Measure", "M", "tape", "Drag between two points"}, make_tape_tool);
    add({"trace.scale", "&Scale the picture", "", "", "By two points and the length between them"}, make_scale_tool);
}

void trace_a_picture(Editor& e, PlanView& plan) {
    const QString path = QFileDialog::getOpenFileName(&e.window, QObject::tr("Trace over a picture"), {},
                                                      QObject::tr("Pictures (*.png *.jpg *.jpeg *.bmp *.gif)"));
    if (path.isEmpty()) return;
    const auto picture = read_regular_file(path_from_utf8(path.toStdString())).and_then(picture_from);
    const QImage image = picture ? QImage::fromData(QByteArray::fromStdString((*picture)->bytes)) : QImage();
    if (image.isNull()) {
        const QString cause = picture ? QObject::tr("it is damaged or too large") : qt_text(picture.error().cause);
        return emit e.session.notice(QObject::tr("%1 cannot be traced: %2").arg(QFileInfo(path).fileName(), cause));
    }
    set_tracing(e.session.workbench(), *picture, {image.width(), image.height()});
    e.actions["trace.scale"]->trigger();
    plan.frame_all();
}

void add_building_commands(Editor& e, PlanView& plan) {
    Workbench& bench = e.session.workbench();
    const auto add = [&](const ActionSpec& spec, void (*run)(Workbench&)) {
        e.actions.add(spec, [&bench, run] { run(bench); });
    };
    add({"draw.join", "&Join walls", "Shift+K", "", "Those that meet end to end in a line"}, join_selected_walls);
    add({"draw.hinge", "Flip the &hinge", "Y"}, flip_hinges);
    add({"draw.swing", "Flip the swin&g", "Shift+Y"}, flip_swings);
    add({"floor.add", "Add a &floor on top", "Ctrl+PgUp", "", "With the outer walls of the highest"}, add_floor_on_top);
    add({"floor.basement", "Add a &basement", "Ctrl+PgDown"}, add_basement);
    add({"floor.copy", "&Copy this floor to the top"}, copy_floor);
    add({"floor.remove", "Remo&ve this floor"}, remove_floor);
    add({"trace.remove", "R&emove the picture"}, remove_tracing);
    e.actions.add({"trace.add", "&Trace over a picture…"}, [&e, &plan] { trace_a_picture(e, plan); });
    e.actions.add({"floor.properties", "This floor's &properties"}, [&e, &bench] {
        e.session.select(floor_shown(bench).id);
        e.actions["edit.properties"]->trigger();
    });
    const auto refresh = [&e, &bench] {
        const Floor& floor = floor_shown(bench);
        const std::string id = e.session.selected();
        e.actions["draw.join"]->setEnabled(find_by_id(floor.walls, id) != nullptr);
        for (const char* flip : {"draw.hinge", "draw.swing"})
            e.actions[flip]->setEnabled(find_by_id(floor.doors, id) != nullptr);
        for (const char* trace : {"trace.scale", "trace.remove"})
            e.actions[trace]->setEnabled(floor.tracing.has_value());
        e.actions["floor.remove"]->setEnabled(bench.level().floors.size() > 1);
    };
    e.keep_up(refresh, e.session, &Session::level_changed, &Session::selection_changed, &Session::floor_changed);
}

void fill_floor_menu(const Actions& actions, QMenu& menu) {
    actions.fill(&menu, {"floor.add", "floor.basement", "floor.copy", "floor.remove", "floor.properties", "-",
                         "trace.add", "trace.scale", "trace.remove"});
}

void fill_heights_menu(const Actions& actions, QMenu& menu) {
    actions.fill(&menu, {"draw.raise", "draw.hole", "draw.rat_hole"});
}

void fill_zone_menu(const Actions& actions, QMenu& menu) {
    actions.fill(&menu, {"zone.area", "zone.nest", "zone.food", "zone.keep_out"});
}

/// Its buttons have words while there is room, since a first-time user should not have to guess at icons.
class ToolStrip final : public QToolBar {
protected:
    void resizeEvent(QResizeEvent* event) override {
        if (toolButtonStyle() == Qt::ToolButtonTextUnderIcon) height_with_words_ = sizeHint().height();
        setToolButtonStyle(height() >= height_with_words_ ? Qt::ToolButtonTextUnderIcon : Qt::ToolButtonIconOnly);
        QToolBar::resizeEvent(event);
    }

private:
    int height_with_words_ = 0;
};

QToolBar* make_tool_strip(const Actions& actions) {
    auto* strip = new ToolStrip;
    strip->setObjectName("tool_strip");
    strip->setOrientation(Qt::Vertical);
    strip->setIconSize(kStripIconSize);
    strip->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
    const auto add = [strip](QAction* action, const QString& word) {
        action->setIconText(word);
        strip->addAction(action);
        auto* button = static_cast<QToolButton*>(strip->widgetForAction(action));
        button->setFixedWidth(kStripButtonWidth);
        button->setPopupMode(QToolButton::InstantPopup);
    };
    const auto add_menu = [&](const char* icon, const QString& word, void (*fill)(const Actions&, QMenu&)) {
        auto* menu = new QMenu(word, strip);
        menu->setIcon(theme::icon(icon));
        fill(actions, *menu);
        add(menu->menuAction(), word);
    };
    for (const auto& [id, word] : {std::pair{"tool.select", "Select"},
                                   {"draw.room", "Room"},
                                   {"draw.wall", "Wall"},
                                   {"draw.door", "Door"},
                                   {"draw.window", "Window"},
                                   {"draw.split", "Split"},
                                   {"draw.tape", "Tape"}}) {
        add(actions[id], word);
    }
    strip->addSeparator();
    add_menu("heights", QObject::tr("Heights"), fill_heights_menu);
    add_menu("zone", QObject::tr("Zones"), fill_zone_menu);
    add_menu("floors", QObject::tr("Floors"), fill_floor_menu);
    strip->addSeparator();
    add(actions["run.walk"], QObject::tr("Play"));
    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Expanding);
    strip->addWidget(gap);
    for (const auto& [id, word] : {std::pair{"layout.plan", "Plan"}, {"layout.both", "Both"}, {"layout.3d", "3D"}})
        add(actions[id], word);
    return strip;
}

bool is_blank(const Level& level) {
    return std::ranges::all_of(level.floors, [](const Floor& floor) {
        return floor.walls.empty() && floor.rooms.empty() && floor.objects.empty() && floor.actors.empty();
    });
}

}  // namespace

void add_drawing_board(Editor& editor) {
    auto* plan = new PlanView;
    auto* views = new QSplitter;
    views->setChildrenCollapsible(false);
    views->addWidget(plan);
    views->addWidget(&editor.viewport);
    views->setSizes({kPlanShare * 100, (100 - kPlanShare) * 100});
    plan->hide();
    new PlanLink(editor, *plan);
    add_layout_commands(editor, *plan);
    add_drawing_tools(editor, *plan);
    add_building_commands(editor, *plan);

    auto* board = new QWidget;
    auto* layout = new QHBoxLayout(board);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    QToolBar* strip = make_tool_strip(editor.actions);
    layout->addWidget(strip);
    layout->addWidget(views, 1);
    editor.window.setCentralWidget(board);

    QObject::connect(&editor.session, &Session::opened, &editor.view, [&editor] {
        if (!is_blank(*editor.session.level())) return;
        editor.workspaces.show(Workspace::build);
        editor.actions["draw.room"]->trigger();
    });
}

void fill_draw_menu(Editor& editor, QMenu& menu) {
    editor.actions.fill(&menu, {"draw.room", "draw.wall", "draw.door", "draw.window", "draw.tape", "-", "draw.split",
                                "draw.join", "draw.hinge", "draw.swing", "-"});
    fill_heights_menu(editor.actions, menu);
    fill_zone_menu(editor.actions, *menu.addMenu("&Zones"));
    menu.addSeparator();
    fill_floor_menu(editor.actions, menu);
}

}  // namespace scurry
