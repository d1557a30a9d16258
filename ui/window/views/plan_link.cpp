#include "ui/window/views/plan_link.h"

#include <QDropEvent>

#include "core/edit/document/commands.h"
#include "core/edit/drawing/remodel.h"
#include "core/species/loaded.h"
#include "ui/plan/plan_view.h"
#include "ui/window/shell/editor.h"

namespace scurry {
namespace {

/// 0 for a key that no tool could want.
char typed_by(const QKeyEvent& event) {
    if ((event.modifiers() & (Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier)) != 0) return 0;
    if (event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter) return '\n';
    if (event.key() == Qt::Key_Backspace) return '\b';
    const QString text = event.text();
    return text.size() == 1 && text[0] >= QChar(' ') && text[0] <= QChar('~') ? text[0].toLatin1() : '\0';
}

}  // namespace

PlanLink::PlanLink(Editor& editor, PlanView& plan) : QObject(&editor.view), editor_(editor), plan_(plan) {
    plan.setAcceptDrops(true);
    plan.installEventFilter(this);
    editor.viewport.installEventFilter(this);
    listen_to_session();
    listen_to_pointer();
    show_scene();
}

void PlanLink::listen_to_session() {
    Session* session = &editor_.session;
    connect(session, &Session::snapshot_changed, this, &PlanLink::show_scene);
    connect(session, &Session::floor_changed, this, &PlanLink::show_scene);
    connect(session, &Session::level_changed, this, &PlanLink::keep_building_in_view);
    connect(session, &Session::selection_changed, this, [this, session] { plan_.set_selected(session->selection()); });
    connect(session, &Session::opened, this, [this] {
        show_scene();
        plan_.frame_all();
    });
    connect(&editor_.view, &ViewportLink::overlay_shown, &plan_, &PlanView::set_overlay);
    connect(&editor_.view, &ViewportLink::tools_changed, this, [this] {
        show_scene();
        plan_.setCursor(editor_.viewport.cursor());
    });
}

void PlanLink::listen_to_pointer() {
    ViewportLink& view = editor_.view;
    connect(&plan_, &PlanView::pressed, this, [this, &view](const PointerEvent& event, bool* taken) {
        pressed_ = event;
        *taken = view.tools().press(event);
    });
    connect(&plan_, &PlanView::dragged, this, [&view](const PointerEvent& event) {
        view.tools().drag(event);
        view.show_tools();
    });
    connect(&plan_, &PlanView::released, this, [this, &view] {
        if (view.tools().release()) click();
        view.show_tools();
    });
    connect(&plan_, &PlanView::clicked, this, &PlanLink::click);
    connect(&plan_, &PlanView::hovered, this, [&view](const PointerEvent& event) {
        view.tools().hover(event);
        view.show_tools();
    });
    connect(&plan_, &PlanView::pointer_left, this, [&view] {
        view.tools().hover(std::nullopt);
        view.show_tools();
    });
    connect(&plan_, &PlanView::context_requested, this, [this, &view](const PointerEvent& event) {
        if (!view.tools().in_use().empty()) return view.escape();
        if (std::ranges::count(editor_.session.selection(), event.picked) == 0) view.tools().click(event);
        emit view.menu_requested(plan_.mapToGlobal(QPointF(event.pixel.x, event.pixel.y).toPoint()));
    });
}

void PlanLink::click() {
    Toolbox& tools = editor_.view.tools();
    const bool selecting = tools.in_use().empty() && !pressed_.extend;
    const ActorView* actor = editor_.session.snapshot()->actor(pressed_.picked);
    const bool on_animal = actor != nullptr && !is_human(actor->kind);
    const bool marks_first = selecting && (actor == nullptr || pressed_.picked == editor_.session.selected());
    const auto project = [this](Vec3 point) { return plan_.project(Vec2{point}); };
    if (!marks_first || !editor_.inspector.pick({pressed_.pixel.x, pressed_.pixel.y}, project)) tools.click(pressed_);
    editor_.view.show_tools();
    if (selecting && on_animal) emit editor_.view.animal_clicked();
}

bool PlanLink::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    const bool key = type == QEvent::ShortcutOverride || type == QEvent::KeyPress;
    if (key && take_typing(*static_cast<QKeyEvent*>(event))) return true;
    if (watched != &plan_) return false;
    if (type == QEvent::KeyPress) return take_arrow(*static_cast<QKeyEvent*>(event));
    if (type == QEvent::Show) show_scene();
    if (type == QEvent::DragLeave) editor_.view.use_select_tool();
    const bool drop = type == QEvent::DragEnter || type == QEvent::DragMove || type == QEvent::Drop;
    return drop && take_drop(*static_cast<QDropEvent*>(event));
}

bool PlanLink::take_drop(QDropEvent& event) {
    if (!editor_.view.take_drop(event, plan_.pointer_at(event.position(), event.modifiers()))) return false;
    if (event.type() == QEvent::Drop) plan_.setFocus();
    return true;
}

bool PlanLink::take_typing(QKeyEvent& event) {
    const char key = typed_by(event);
    if (key == 0 || !editor_.view.tools().takes_key(key)) return false;
    event.accept();
    if (event.type() == QEvent::KeyPress) {
        editor_.view.tools().type(key);
        editor_.view.show_tools();
    }
    return true;
}

bool PlanLink::take_arrow(const QKeyEvent& event) {
    if (event.key() < Qt::Key_Left || event.key() > Qt::Key_Down) return false;
    const double distance = event.modifiers().testFlag(Qt::ShiftModifier) ? 0.1 : 0.01;
    nudge_selection(editor_.session.workbench(), direction_of(180 - 90 * (event.key() - Qt::Key_Left)) * distance);
    return true;
}

void PlanLink::show_scene() {
    if (!plan_.isHidden()) plan_.set_snapshot(editor_.view.tools().scene(), editor_.session.floor());
}

/// Whoever draws on the plan has no hand free for the camera beside it.
void PlanLink::keep_building_in_view() {
    Bounds built;
    for (const Wall& wall : floor_shown(editor_.session.workbench()).walls) built.add(Bounds::of(wall.from, wall.to));
    if (plan_.hasFocus() && (built.low != built_.low || built.high != built_.high)) editor_.viewport.frame_all();
    built_ = built;
}

}  // namespace scurry
