#include "ui/window/views/viewport_link.h"

#include <QDropEvent>
#include <QMimeData>
#include <array>

#include "core/edit/document/commands.h"
#include "core/edit/tools/place_tool.h"
#include "core/edit/tools/sound_tool.h"
#include "core/edit/tools/vantage.h"
#include "core/level/lookup.h"
#include "core/replay/branch_history.h"
#include "core/replay/branching.h"
#include "core/species/loaded.h"
#include "ui/inspect/inspector.h"
#include "ui/panels/catalogue_panel.h"
#include "ui/session/session.h"
#include "ui/theme/theme.h"
#include "ui/theme/to_qt.h"
#include "ui/viewport/viewport.h"

namespace scurry {
namespace {

constexpr int kSlowMotionFrameMilliseconds = 16;
/// Near enough to see what an animal does, and far enough to see the furniture and the overlays around it.
constexpr double kDistanceToInspect = 3.5;
constexpr double kLeastPitchToInspect = 40;

PointerEvent event_of(const ViewportPointer& pointer) {
    return {.pixel = {pointer.position.x(), pointer.position.y()},
            .origin = pointer.ray_origin,
            .direction = pointer.ray_direction,
            .picked = pointer.picked,
            .metres_per_pixel = pointer.metres_per_pixel,
            .extend = pointer.modifiers.testFlag(Qt::ShiftModifier),
            .invert_snap = pointer.modifiers.testFlag(Qt::ControlModifier)};
}

Qt::CursorShape cursor_of(PointerShape shape) {
    constexpr std::array kCursors{Qt::ArrowCursor, Qt::PointingHandCursor, Qt::OpenHandCursor, Qt::CrossCursor,
                                  Qt::ForbiddenCursor};
    return kCursors.at(static_cast<std::size_t>(shape));
}

bool is_animal(const ActorView* actor) {
    return actor != nullptr && !is_human(actor->kind);
}

QString motion_in_words(const Session& session) {
    if (!session.playing()) return QObject::tr("Paused");
    const Snapshot& now = *session.snapshot();
    if (!now.past || now.tick >= now.past->end) return QObject::tr("Live");
    return session.backward() ? QObject::tr("Backward") : QObject::tr("Replay");
}

}  // namespace

ViewportLink::ViewportLink(Session& session, Viewport& viewport, Inspector& inspector)
    : session_(session), viewport_(viewport), inspector_(inspector), tools_(session.workbench()), remaking_(session) {
    slow_motion_.setInterval(kSlowMotionFrameMilliseconds);
    connect(&slow_motion_, &QTimer::timeout, this, &ViewportLink::show_scene);
    // One edit raises several signals, and the overlays need drawing only once.
    overlay_due_.setSingleShot(true);
    connect(&overlay_due_, &QTimer::timeout, this, &ViewportLink::show_overlay);
    connect(&inspector, &Inspector::overlay_changed, this, [this] { overlay_due_.start(); });
    viewport.remake_elsewhere([this](const Viewport::Chore& chore) {
        remaking_.start([chore](const std::function<bool()>& /*cancelled*/) { return chore(); });
    });
    viewport.setAcceptDrops(true);
    viewport.installEventFilter(this);
    listen_to_session();
    listen_to_pointer();
    show_scene();
    show_badge();
}

void ViewportLink::listen_to_session() {
    connect(&session_, &Session::snapshot_changed, this, [this] {
        show_scene();
        show_badge();
        overlay_due_.start();
    });
    connect(&session_, &Session::opened, this, [this] {
        use_select_tool();
        viewport_.follow({});
        viewport_.set_floor(session_.floor());
        viewport_.frame_all();
    });
    connect(&session_, &Session::selection_changed, this, [this] {
        viewport_.set_selected(session_.selection());
        show_tools();
    });
    connect(&session_, &Session::highlight_changed, this, [this] {
        const std::string& id = session_.highlight().id;
        viewport_.set_highlighted(id.empty() ? std::vector<std::string>{} : std::vector{id});
    });
    connect(&session_, &Session::floor_changed, this, [this] {
        viewport_.set_floor(session_.floor());
        overlay_due_.start();
    });
    connect(&session_, &Session::controls_changed, this, [this] {
        slow_motion_.stop();
        if (session_.playing() && session_.speed() < 1) slow_motion_.start();
        show_scene();
        show_badge();
    });
    connect(&viewport_, &Viewport::floor_changed, &session_, &Session::set_floor);
    connect(&viewport_, &Viewport::followed_changed, this, &ViewportLink::show_badge);
    connect(&viewport_, &Viewport::flying_changed, this, &ViewportLink::show_badge);
}

void ViewportLink::listen_to_pointer() {
    connect(&viewport_, &Viewport::pressed, this, [this](const ViewportPointer& pointer, bool* taken) {
        pressed_ = event_of(pointer);
        pressed_.right = screen_right();
        *taken = tools_.press(pressed_);
    });
    connect(&viewport_, &Viewport::dragged, this, [this](const ViewportPointer& pointer) {
        // A camera that followed what is being dragged would chase it away from the pointer.
        if (tools_.dragging() && viewport_.followed() == pressed_.picked) viewport_.follow({});
        tools_.drag(event_of(pointer));
        show_tools();
    });
    connect(&viewport_, &Viewport::released, this, [this] {
        if (tools_.release()) click(pressed_);
        show_tools();
    });
    connect(&viewport_, &Viewport::clicked, this, [this] { click(pressed_); });
    connect(&viewport_, &Viewport::double_clicked, this, [this](const ViewportPointer& pointer) {
        if (!tools_.in_use().empty()) return click(event_of(pointer));
        if (!pointer.picked.empty()) viewport_.frame(pointer.picked);
    });
    connect(&viewport_, &Viewport::hovered, this, [this](const ViewportPointer& pointer) {
        tools_.hover(event_of(pointer));
        show_tools();
    });
    connect(&viewport_, &Viewport::pointer_left, this, [this] {
        tools_.hover(std::nullopt);
        show_tools();
    });
    connect(&viewport_, &Viewport::context_requested, this, [this](const ViewportPointer& pointer) {
        if (!tools_.in_use().empty() || tools_.dragging()) return escape();
        if (std::ranges::count(session_.selection(), pointer.picked) == 0) session_.select(pointer.picked);
        emit menu_requested(viewport_.mapToGlobal(pointer.position.toPoint()));
    });
}

void ViewportLink::click(const PointerEvent& event) {
    const bool selecting = tools_.in_use().empty() && !event.extend;
    const ActorView* actor = session_.snapshot()->actor(event.picked);
    const bool on_animal = is_animal(actor);
    const auto project = [this](Vec3 point) { return viewport_.project(point); };
    // A hidden rat sits on the mark of its spot, so the first click means the rat and the next the mark.
    const bool marks_first = actor == nullptr || event.picked == session_.selected();
    if (!selecting || !marks_first || !inspector_.pick({event.pixel.x, event.pixel.y}, project)) tools_.click(event);
    show_tools();
    if (selecting && on_animal) emit animal_clicked();
}

bool ViewportLink::eventFilter(QObject* /*watched*/, QEvent* event) {
    switch (event->type()) {
        case QEvent::DragEnter:
        case QEvent::DragMove:
        case QEvent::Drop: {
            auto& drop = *static_cast<QDropEvent*>(event);
            return take_drop(drop, event_of(viewport_.pointer_at(drop.position(), drop.modifiers())));
        }
        case QEvent::DragLeave:
            use_select_tool();
            return false;
        case QEvent::KeyPress: {
            const auto* key = static_cast<QKeyEvent*>(event);
            return !viewport_.flying() && nudge(key->key(), key->modifiers().testFlag(Qt::ShiftModifier));
        }
        default:
            return false;
    }
}

bool ViewportLink::take_drop(QDropEvent& event, const PointerEvent& pointer) {
    if (!event.mimeData()->hasFormat(kKindMimeType)) return false;
    if (event.type() == QEvent::DragEnter) use_place_tool(QString::fromUtf8(event.mimeData()->data(kKindMimeType)));
    tools_.hover(pointer);
    if (event.type() == QEvent::Drop) {
        tools_.click(pointer);
        tools_.put_away();
    }
    show_tools();
    event.setDropAction(Qt::CopyAction);
    event.accept();
    return true;
}

bool ViewportLink::nudge(int key, bool far) {
    if (key < Qt::Key_Left || key > Qt::Key_Down || session_.selection().empty()) return false;
    // Along whichever axis of the level looks most like that arrow from here.
    const double yaw = std::round(yaw_of(screen_right()) / 90) * 90 + 180 - 90 * (key - Qt::Key_Left);
    nudge_selection(session_.workbench(), direction_of(yaw) * (far ? 0.1 : 0.01));
    return true;
}

Vec2 ViewportLink::screen_right() const {
    const QPointF middle = QRectF(viewport_.rect()).center();
    const Vec3 across = viewport_.pointer_at(middle + QPointF(10, 0)).ray_direction -
                        viewport_.pointer_at(middle - QPointF(10, 0)).ray_direction;
    return unit_or(Vec2{across}, {1, 0});
}

void ViewportLink::use_tool(std::string name, std::unique_ptr<Tool> tool) {
    tools_.use(std::move(name), std::move(tool));
    show_tools();
}

void ViewportLink::use_select_tool() {
    tools_.put_away();
    show_tools();
}

void ViewportLink::use_sound_tool() {
    tools_.use("sound", make_sound_tool(session_.workbench()));
    show_tools();
}

void ViewportLink::use_place_tool(const QString& kind) {
    if (!is_own_key(kind)) {
        tools_.use(kind.toStdString(), make_place_tool(session_.workbench(), kind.toStdString()));
    } else if (std::optional<Object> piece = own_pieces_(kind)) {
        tools_.use(kind.toStdString(), make_place_tool(session_.workbench(), std::move(*piece)));
    } else {
        tools_.put_away();
    }
    viewport_.setFocus();
    show_tools();
}

void ViewportLink::turn(double degrees) {
    tools_.turn(degrees);
    show_tools();
}

void ViewportLink::escape() {
    if (viewport_.flying()) return viewport_.set_flying(false);
    tools_.escape();
    show_tools();
}

void ViewportLink::reveal(const std::string& id) {
    session_.select(id);
    const bool following = !viewport_.followed().empty();
    const auto snapshot = session_.snapshot();
    const ActorView* actor = snapshot->actor(id);
    viewport_.frame(id);
    if (is_animal(actor)) {
        const Vec3 gaze = viewport_.pointer_at(QRectF(viewport_.rect()).center()).ray_direction;
        const Vec3 target{actor->pose.pos, session_.workbench().floor_elevation() + actor->z};
        const double pitch = std::max(to_degrees(std::asin(std::clamp(-gaze.z, -1.0, 1.0))), kLeastPitchToInspect);
        viewport_.look_at(target, kDistanceToInspect,
                          clearest_yaw(*snapshot, *actor, kDistanceToInspect, yaw_of(Vec2{gaze}), pitch), pitch);
    }
    if (following && actor != nullptr) viewport_.follow(id);
}

void ViewportLink::reveal_next_animal(int step) {
    std::vector<std::string> ids;
    for (const ActorView& actor : session_.snapshot()->actors) {
        if (is_animal(&actor)) ids.push_back(actor.id);
    }
    if (ids.empty()) return;
    if (step < 0) std::ranges::reverse(ids);
    const auto after = static_cast<std::size_t>(std::ranges::find(ids, session_.selected()) - ids.begin()) + 1;
    reveal(ids[after < ids.size() ? after : 0]);
    emit animal_clicked();
}

void ViewportLink::show_scene() {
    viewport_.set_snapshot(tools_.scene(), slow_motion_.isActive() ? session_.blend() : 1);
}

void ViewportLink::show_tools() {
    show_scene();
    overlay_due_.start();
    viewport_.setCursor(tools_.dragging() ? Qt::ClosedHandCursor : cursor_of(tools_.shape()));
    emit tools_changed();
}

void ViewportLink::show_overlay() {
    DrawList list = inspector_.overlay();
    for (const auto& paint : painters_) paint(list);
    tools_.draw(list);
    emit overlay_shown(list);
    viewport_.set_overlay(std::move(list));
    std::vector<ViewportLegendEntry> legend;
    for (const LegendEntry& entry : inspector_.legend()) {
        legend.push_back({entry.color, qt_text(entry.text)});
    }
    viewport_.set_legend(std::move(legend));
}

void ViewportLink::show_badge() {
    const Snapshot& now = *session_.snapshot();
    QStringList parts{motion_in_words(session_)};
    if (now.branching) parts << qt_text(now.branching->branches[now.branching->shown].name);
    if (session_.playing() && session_.speed() != 1) parts << QString("%1×").arg(session_.speed());
    if (now.past && now.past->level->seed != session_.level()->seed) parts << tr("seed %1").arg(now.past->level->seed);
    if (!now.fear_on) parts << tr("fear is off");
    if (!viewport_.followed().empty()) parts << tr("following %1").arg(qt_text(now.name_of(viewport_.followed())));
    if (viewport_.flying()) parts << tr("flying (WASD, Q, E; Esc leaves)");
    viewport_.set_badge(parts.join(" · "), Color::hex(session_.playing() ? theme::kLive.dark : theme::kCaution.dark));
}

}  // namespace scurry
