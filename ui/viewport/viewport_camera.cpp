#include "ui/viewport/viewport_inside.h"

namespace scurry {
namespace {

constexpr double kFollowDistance = 3;
constexpr double kFramingMargin = 0.45;
constexpr double kFlyingReach = 1.5;  ///< How far ahead the target is in fly mode, which sets the near plane.
constexpr double kAboveWalls = 2.6;
constexpr double kPitchOfAllStoreys = 30;
constexpr double kEyesFieldOfView = 64;
constexpr double kEyesReach = 0.6;  ///< Brings the near plane close enough for a face against a wall.

}  // namespace

void Viewport::Inside::fit(QSize size) {
    camera().size = glm::max(Vec2{size.width(), size.height()}, 1.0);
    if (framing == Framing::free) return;
    fit_is_due = scene.awaits_building();
    camera() = {.size = camera().size};
    if (scene.view.storeys == StoreyMode::exploded) camera().pitch = kPitchOfAllStoreys;
    if (framing == Framing::top) {
        camera().yaw = 90;
        camera().pitch = render::Camera::kStraightDown;
    }
    // Which walls are cut depends on where the camera is, so it finds its place with all of them up first.
    render::View view{.floor = scene.view.floor, .storeys = scene.view.storeys};
    for (const WallMode mode : {WallMode::up, wall_mode}) {
        view.camera = camera();
        view.walls = mode;
        camera().frame(render::extremes_of(scene.building(), view));
    }
    if (view.storeys == StoreyMode::cut_away) camera().land(floor_z());
}

void Viewport::resizeEvent(QResizeEvent* event) {
    inside_->fit(size());
    camera_moved();
    QOpenGLWidget::resizeEvent(event);
}

void Viewport::camera_moved() {
    const bool indoors = flying() && inside_->camera().eye().z < inside_->floor_z() + kAboveWalls;
    inside_->scene.view.walls = indoors && wall_mode() == WallMode::cutaway ? WallMode::up : wall_mode();
    keep_looking();
    update();
    emit camera_changed();
}

void Viewport::look_through(std::optional<ViewportEyes> eyes) {
    Inside& in = *inside_;
    if (eyes == in.eyes) return;
    if (!in.eyes) {
        set_flying(false);
        follow({});
        in.parked = in.camera();
        in.parked.target.z -= in.floor_z();
        in.parked_framing = in.framing;
    }
    in.eyes = std::move(eyes);
    in.scene.view.seer = in.eyes ? in.eyes->actor : "";
    in.scene.view.x_ray = !in.eyes || in.eyes->x_ray;
    in.scene.view.torch = in.eyes && in.eyes->torch;
    in.framing = in.eyes ? Inside::Framing::free : in.parked_framing;
    if (!in.eyes) {
        in.camera() = in.parked;
        in.camera().target.z += in.floor_z();
        in.fit(size());
    }
    camera_moved();
}

bool Viewport::is_first_person() const {
    return inside_->eyes.has_value();
}

void Viewport::keep_looking() {
    const render::Figure* figure = inside_->eyes ? inside_->scene.figure(inside_->eyes->actor) : nullptr;
    if (figure == nullptr) return;
    render::Camera& camera = inside_->camera();
    camera.field_of_view = kEyesFieldOfView;
    camera.distance = kEyesReach;
    camera.yaw = inside_->eyes->yaw.value_or(figure->pose.yaw);
    camera.pitch = -inside_->eyes->pitch.value_or(figure->pitch);
    camera.target = Vec3{figure->pose.pos, figure->z + figure->eye} + camera.forward() * kEyesReach;
    inside_->scene.view.walls = WallMode::up;
    inside_->framing = Inside::Framing::free;
}

void Viewport::frame_all() {
    set_flying(false);
    follow({});
    inside_->framing = Inside::Framing::standard;
    inside_->fit(size());
    camera_moved();
}

void Viewport::top_view() {
    set_flying(false);
    inside_->camera().yaw = 90;
    inside_->camera().pitch = render::Camera::kStraightDown;
    if (followed().empty()) inside_->framing = Inside::Framing::top;
    inside_->fit(size());
    camera_moved();
}

bool Viewport::frame(const std::string& id) {
    const auto floor = inside_->scene.floor_of(id);
    if (!floor) return false;
    set_floor(*floor);
    const auto box = inside_->scene.box_of(id);
    if (!box) return false;
    set_flying(false);
    if (id != followed()) follow({});
    inside_->framing = Inside::Framing::free;
    inside_->fit(size());
    const double margin = std::max(0.15, kFramingMargin * render::longest_side(*box) / 2);
    inside_->camera().frame(render::Box{box->low - margin, box->high + margin}.corners());
    inside_->camera().target = box->centre();
    camera_moved();
    return true;
}

void Viewport::look_at(Vec3 target, double distance, double yaw, double pitch) {
    set_flying(false);
    follow({});
    inside_->framing = Inside::Framing::free;
    inside_->camera() = {target, distance, yaw, pitch};
    inside_->fit(size());
    camera_moved();
}

void Viewport::follow(const std::string& id) {
    if (id == followed()) return;
    if (const auto floor = inside_->scene.floor_of(id)) set_floor(*floor);
    const render::Figure* figure = inside_->scene.figure(id);
    if (figure == nullptr && followed().empty()) return;
    if (figure != nullptr) {
        set_flying(false);
        inside_->framing = Inside::Framing::free;
        inside_->camera().distance =
            std::min(inside_->camera().distance, kFollowDistance * std::max(1.0, figure->extent() * 1.2));
    }
    inside_->followed = figure != nullptr ? id : "";
    keep_following();
    emit followed_changed(followed());
}

void Viewport::keep_following() {
    if (followed().empty()) return;
    const render::Figure* figure = inside_->scene.figure(followed());
    if (figure == nullptr) {
        follow({});
        return;
    }
    // That makes the figures again.
    if (figure->floor != floor()) {
        set_floor(figure->floor);
        figure = inside_->scene.figure(followed());
        if (figure == nullptr) return;
    }
    // A snake's head weaves, and a camera that copied that would be sickening.
    Vec2 middle = figure->pose.pos;
    if (figure->build == Build::serpent) {
        for (const Vec2 point : figure->spine)
            middle += (point - figure->pose.pos) / static_cast<double>(figure->spine.size());
    }
    inside_->camera().target = {middle, figure->z + figure->height / 2};
    camera_moved();
}

const std::string& Viewport::followed() const {
    return inside_->followed;
}

void Viewport::set_flying(bool flying) {
    if (flying == inside_->flying) return;
    inside_->flying = flying;
    inside_->keys_down.clear();
    render::Camera& camera = inside_->camera();
    if (flying) {
        follow({});
        inside_->framing = Inside::Framing::free;
        camera.target = camera.eye() + camera.forward() * kFlyingReach;
        camera.distance = kFlyingReach;
        setFocus();
    } else {
        camera.land(inside_->floor_z());
    }
    camera_moved();
    emit flying_changed(flying);
}

bool Viewport::flying() const {
    return inside_->flying;
}

QPointF Viewport::project(Vec3 point) const {
    const Vec2 pixel = inside_->camera().project(point).value_or(Vec2{-1e6});
    return {pixel.x, pixel.y};
}

std::string Viewport::pick(QPointF position, double tolerance) const {
    return inside_->scene.pick(to_vec(position), tolerance);
}

ViewportPointer Viewport::pointer_at(QPointF position, Qt::KeyboardModifiers modifiers) const {
    const render::Camera& camera = inside_->camera();
    const render::Ray ray = camera.ray_through(to_vec(position));
    const auto on_floor = ray.on_plane(inside_->floor_z());
    return {.position = position,
            .ray_origin = ray.origin,
            .ray_direction = ray.direction,
            .floor_point = on_floor ? std::optional{Vec2{*on_floor}} : std::nullopt,
            .picked = pick(position),
            .modifiers = modifiers,
            .metres_per_pixel = camera.metres_per_pixel(camera.depth_of(on_floor.value_or(camera.target)))};
}

}  // namespace scurry
