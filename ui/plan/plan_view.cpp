#include "ui/plan/plan_view.h"

#include <QImage>
#include <QMouseEvent>
#include <utility>

#include "core/edit/arranging/footing.h"
#include "core/edit/document/whereabouts.h"
#include "core/level/object_shape.h"
#include "ui/plan/backdrop.h"
#include "ui/plan/ink.h"
#include "ui/theme/theme.h"

namespace scurry {
namespace {

constexpr double kActorPickPixels = 7;
/// Less than a wall's, so that a wall can still be picked beside what backs onto it.
constexpr double kSmallestTargetPixels = 5;
constexpr double kPanSlackPixels = 5;
constexpr double kPlanZoomPerNotch = 1.2;
constexpr int kStillMilliseconds = 150;
/// Room for a house, where there is nothing yet.
const Bounds kEmptySite{{-1.5, -1.5}, {11.5, 9.5}};

double distance_to_actor(const ActorView& actor, Vec2 point) {
    double distance = glm::distance(actor.pose.pos, point);
    for (std::size_t i = 1; i < actor.body.size(); ++i)
        distance = std::min(distance, distance_to_segment(point, actor.body[i - 1], actor.body[i]));
    return distance - actor.radius;
}

std::string actor_near(const Snapshot& snapshot, std::size_t floor, Vec2 point, double reach) {
    std::string id;
    for (const ActorView& actor : snapshot.actors) {
        if (actor.floor != floor || distance_to_actor(actor, point) > reach) continue;
        reach = distance_to_actor(actor, point);
        id = actor.id;
    }
    return id;
}

/// Each counts as reaching at least `least_half` from its middle.
std::string topmost_object_at(const Snapshot& snapshot, std::size_t floor, Vec2 point, double least_half) {
    const Floor& authored = snapshot.level->floors[floor];
    std::string id;
    double highest = -kInfinity;
    for (std::size_t i = 0; i < snapshot.objects[floor].size(); ++i) {
        const Object& object = authored.objects[i];
        const ObjectView& view = snapshot.objects[floor][i];
        if (!plan::is_on_plan(object, view)) continue;
        const Vec3 size = size_of(object);
        const Vec2 half = glm::max(Vec2{size} / 2.0, least_half);
        if (Footprint{view.pose.pos, direction_of(view.pose.yaw), half}.distance(point) > 0) continue;
        const double top = underside_of(authored, object) + size.z;
        if (top < highest) continue;
        highest = top;
        id = object.id;
    }
    return id;
}

}  // namespace

PlanView::PlanView(QWidget* parent) : QWidget(parent), backdrop_(std::make_unique<plan::Backdrop>()) {
    setObjectName("plan");
    setAccessibleName(tr("Plan"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setMinimumSize(160, 120);
    moving_.setSingleShot(true);
    connect(&moving_, &QTimer::timeout, this, [this] { update(); });
}

PlanView::~PlanView() = default;

void PlanView::set_snapshot(std::shared_ptr<const Snapshot> snapshot, std::size_t floor) {
    if (snapshot == snapshot_ && floor == floor_) return;
    snapshot_ = std::move(snapshot);
    floor_ = floor;
    backdrop_->show(snapshot_, floor);
    update();
}

void PlanView::set_selected(std::vector<std::string> ids) {
    selected_ = std::move(ids);
    update();
}

void PlanView::set_overlay(DrawList overlay) {
    if (overlay == overlay_) return;
    overlay_ = std::move(overlay);
    update();
}

void PlanView::frame_all() {
    framed_ = true;
    if (!isVisible()) return;
    const Bounds bounds = backdrop_->bounds();
    camera_.frame(bounds.empty() ? kEmptySite : bounds.grown(0.8 + 0.03 * glm::length(bounds.size())));
    update();
}

bool PlanView::frame(const std::string& id) {
    const auto at = snapshot_ ? whereabouts(*snapshot_, id) : std::nullopt;
    if (!at) return false;
    camera_.frame(at->footprint().bounds().grown(2.5));
    camera_moved();
    return true;
}

std::string PlanView::pick(QPointF position) const {
    if (!snapshot_ || floor_ >= snapshot_->objects.size()) return {};
    const Vec2 point = camera_.unproject(position);
    const std::string actor = actor_near(*snapshot_, floor_, point, kActorPickPixels / camera_.scale);
    return actor.empty() ? topmost_object_at(*snapshot_, floor_, point, kSmallestTargetPixels / camera_.scale) : actor;
}

PointerEvent PlanView::pointer_at(QPointF position, Qt::KeyboardModifiers modifiers) const {
    constexpr double kEyeHeight = 200;
    const bool has_floor = snapshot_ && floor_ < snapshot_->level->floors.size();
    const double z = has_floor ? snapshot_->level->floors[floor_].elevation : 0;
    return {.pixel = {position.x(), position.y()},
            .origin = {camera_.unproject(position), z + kEyeHeight},
            .picked = pick(position),
            .metres_per_pixel = 1 / camera_.scale,
            .extend = modifiers.testFlag(Qt::ShiftModifier),
            .invert_snap = modifiers.testFlag(Qt::ControlModifier),
            .on_plan = true};
}

int PlanView::backdrop_drawings() const {
    return backdrop_->drawings();
}

void PlanView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paint_backdrop(painter);
    if (!snapshot_) return;
    painter.setRenderHint(QPainter::Antialiasing);
    plan::paint_scenery(painter, camera_, snapshot_->scenery, floor_);
    const Bounds seen = camera_.seen();
    for (const ActorView& actor : snapshot_->actors) {
        if (actor.floor == floor_ && seen.grown(2 * actor.length).contains(actor.pose.pos))
            plan::paint_actor(painter, camera_, actor);
    }
    paint_selection(painter);
    plan::paint_draw_list(painter, camera_, overlay_);
    paint_scale_bar(painter);
}

void PlanView::paint_backdrop(QPainter& painter) {
    if (!overlay_.mutes_scene) return backdrop_->paint(painter, camera_, moving_.isActive());
    QImage picture(size() * devicePixelRatioF(), QImage::Format_RGB32);
    picture.setDevicePixelRatio(devicePixelRatioF());
    QPainter apart(&picture);
    backdrop_->paint(apart, camera_, moving_.isActive());
    apart.end();
    painter.drawImage(0, 0, picture.convertToFormat(QImage::Format_Grayscale8));
}

void PlanView::paint_selection(QPainter& painter) const {
    painter.setPen(QPen(QColor(theme::kAccent.dark), 2));
    painter.setBrush(Qt::NoBrush);
    for (const std::string& id : selected_) {
        const auto at = whereabouts(*snapshot_, id);
        if (!at || at->floor != floor_) continue;
        const double margin = (at->actor != nullptr ? 10 : 2) / camera_.scale;
        painter.drawPolygon(plan::project(camera_, at->footprint().grown(margin).outline()));
    }
}

void PlanView::paint_scale_bar(QPainter& painter) const {
    double length = 0.01;
    for (int step = 0; length * camera_.scale < 40; ++step) length *= step % 3 == 1 ? 2.5 : 2;
    const QPointF start(14.5, height() - 14.5);
    const QPointF end = start + QPointF(std::round(length * camera_.scale), 0);
    painter.setPen(QColor(theme::kMuted.dark));
    painter.drawPolyline(QPolygonF({start - QPointF(0, 5), start, end, end - QPointF(0, 5)}));
    painter.drawText(end + QPointF(7, 1), QString("%1 m").arg(length));
}

void PlanView::resizeEvent(QResizeEvent* /*event*/) {
    camera_.size = {width(), height()};
    if (framed_) frame_all();
}

void PlanView::showEvent(QShowEvent* /*event*/) {
    if (framed_) frame_all();
}

void PlanView::mousePressEvent(QMouseEvent* event) {
    if ((event->buttons() & ~event->button()) != 0) return;
    // A release never comes when a dialog opens in the middle of a drag.
    if (press_.taken) emit released();
    framed_ = false;
    press_ = {event->button(), event->position(), camera_.unproject(event->position())};
    if (event->button() == Qt::LeftButton)
        emit pressed(pointer_at(event->position(), event->modifiers()), &press_.taken);
}

void PlanView::mouseMoveEvent(QMouseEvent* event) {
    if (press_.button == Qt::NoButton) return emit hovered(pointer_at(event->position(), event->modifiers()));
    if (press_.taken) return emit dragged(pointer_at(event->position(), event->modifiers()));
    press_.moved = press_.moved || (event->position() - press_.pixel).manhattanLength() > kPanSlackPixels;
    if (!press_.moved) return;
    camera_.hold(press_.point, event->position());
    camera_moved();
}

void PlanView::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() != press_.button) return;
    const Press press = std::exchange(press_, {});
    if (press.taken) {
        emit released();
    } else if (!press.moved && press.button == Qt::LeftButton) {
        emit clicked();
    } else if (!press.moved && press.button == Qt::RightButton) {
        emit context_requested(pointer_at(event->position(), event->modifiers()));
    }
    emit hovered(pointer_at(event->position(), event->modifiers()));
}

void PlanView::wheelEvent(QWheelEvent* event) {
    camera_.zoom(std::pow(kPlanZoomPerNotch, event->angleDelta().y() / 120.0), event->position());
    camera_moved();
    if (press_.button == Qt::NoButton) emit hovered(pointer_at(event->position(), event->modifiers()));
}

void PlanView::leaveEvent(QEvent* /*event*/) {
    emit pointer_left();
}

void PlanView::camera_moved() {
    framed_ = false;
    moving_.start(kStillMilliseconds);
    update();
}

}  // namespace scurry
