#pragma once

#include <QOpenGLWidget>
#include <QString>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "core/draw/draw_list.h"
#include "core/replay/snapshot.h"
#include "ui/scene/view/storey_mode.h"
#include "ui/scene/view/wall_mode.h"

namespace scurry {

namespace render {
class Building;
}

/// Where the pointer is in the scene.
struct ViewportPointer {
    QPointF position;  ///< In the widget.
    Vec3 ray_origin{0};
    Vec3 ray_direction{0, 0, -1};     ///< A unit vector.
    std::optional<Vec2> floor_point;  ///< On the plane of the floor in hand; none above the horizon.
    std::string picked;               ///< The actor or object under the pointer, or empty.
    Qt::KeyboardModifiers modifiers;
    double metres_per_pixel = 0.01;  ///< At `floor_point`.
};

struct ViewportLegendEntry {
    Color color;
    QString text;

    bool operator==(const ViewportLegendEntry&) const = default;
};

/// An actor to look through. What is unset follows that actor's own gaze.
struct ViewportEyes {
    std::string actor;
    std::optional<double> yaw;
    std::optional<double> pitch;  ///< Up is positive.
    bool x_ray = false;           ///< Whether overlays, and animals that are out of sight, still show.
    bool torch = false;

    bool operator==(const ViewportEyes&) const = default;
};

/// Shows a snapshot in 3D, and moves the camera. It repaints only when something has changed.
///
/// One floor is in hand: it is the one that is picked, and it is always drawn at its true height. World coordinates
/// have absolute heights. Positions and sizes on screen are in logical pixels.
class Viewport : public QOpenGLWidget {
    Q_OBJECT

public:
    static constexpr double kPickTolerance = 6;

    /// Call before the QApplication is made.
    static void choose_surface_format();
    /// What is missing, where this machine cannot draw a viewport; else empty. Needs a QApplication. Ask before making
    /// a Viewport: without OpenGL, Qt cannot paint any part of a window that holds one.
    static QString opengl_problem();

    explicit Viewport(QWidget* parent = nullptr);
    ~Viewport() override;

    /// `blend` runs from 0 (`actors_before`) to 1 (`actors`). The first snapshot is framed.
    void set_snapshot(std::shared_ptr<const Snapshot> snapshot, double blend = 1);
    /// Takes the meshes of the next snapshot, made on another thread, and takes that floor in hand.
    void adopt_building(render::Building&& building, std::size_t floor);
    /// Work for another thread. What it returns is for the UI thread.
    using Chore = std::function<std::function<void()>()>;
    /// From now on `start` is given the making of a storey's meshes, and the old ones show meanwhile.
    void remake_elsewhere(const std::function<void(Chore)>& start);
    void set_selected(std::vector<std::string> ids);
    void set_highlighted(std::vector<std::string> ids);
    void set_overlay(DrawList overlay);
    /// An index into the level's floors.
    void set_floor(std::size_t floor);
    std::size_t floor() const;
    void set_storey_mode(StoreyMode mode);
    StoreyMode storey_mode() const;
    /// The absolute height at which that mode slices, within `section_range`. The floor just under it is taken in hand.
    void set_section(double height);
    double section() const;
    std::pair<double, double> section_range() const;
    void set_wall_mode(WallMode mode);
    WallMode wall_mode() const;
    /// Plain text in the top left corner, beside a dot of that colour. Empty hides it.
    void set_badge(const QString& text, Color dot = {});
    void set_legend(std::vector<ViewportLegendEntry> legend);

    // The camera moves at once, so `project` is true straight after each of these.
    /// Goes back to the standard view of the floor in hand or, where those above it show, of the whole building.
    void frame_all();
    /// Frames an actor or an object, and shows its floor. False where nothing has that id.
    bool frame(const std::string& id);
    void top_view();
    /// Looks at `target` from `distance` metres, facing along `yaw`, and `pitch` degrees down.
    void look_at(Vec3 target, double distance, double yaw, double pitch);
    /// Keeps an actor in the middle and its floor in hand, until the user pans or the actor goes. Empty stops
    /// following.
    void follow(const std::string& id);
    const std::string& followed() const;
    /// W, A, S, D, Q and E move, Shift hurries, a right drag looks around, and Esc leaves.
    void set_flying(bool flying);
    bool flying() const;
    /// First person, which overrides every other move of the camera. With none, the camera is back where it was.
    void look_through(std::optional<ViewportEyes> eyes);
    bool is_first_person() const;

    /// Far outside the widget for a point behind the camera.
    QPointF project(Vec3 point) const;
    /// The actor or object at a point, or empty. Actors win over whatever covers them.
    std::string pick(QPointF position, double tolerance = kPickTolerance) const;
    /// Also for drops and context menus.
    ViewportPointer pointer_at(QPointF position, Qt::KeyboardModifiers modifiers = {}) const;
    /// Edges grow smooth over the frames after the picture comes to rest. This makes the next frame take them all at
    /// once, for a screenshot.
    void finish_next_frame();
    /// How many draw calls the scene took in the last frame.
    int draw_calls() const;

signals:
    /// The left button went down. Set `*taken` to get `dragged` and `released`; else a drag turns the camera.
    void pressed(const scurry::ViewportPointer& pointer, bool* taken);
    void dragged(const scurry::ViewportPointer& pointer);
    void released(const scurry::ViewportPointer& pointer);
    /// A press that was not taken ended without a drag.
    void clicked(const scurry::ViewportPointer& pointer);
    /// Comes in place of the second `pressed`.
    void double_clicked(const scurry::ViewportPointer& pointer);
    /// A right click without a drag.
    void context_requested(const scurry::ViewportPointer& pointer);
    /// The pointer moved with no button down.
    void hovered(const scurry::ViewportPointer& pointer);
    void pointer_left();

    /// For overlays whose size on screen is fixed.
    void camera_changed();
    void floor_changed(std::size_t floor);
    void followed_changed(const std::string& id);
    void flying_changed(bool flying);

protected:
    void initializeGL() override;
    void paintGL() override;
    bool event(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Inside;

    /// Nothing moves on screen.
    void take_in_hand(std::size_t floor);
    void take_in_hand_at(QPointF position);
    void camera_moved();
    void keep_following();
    void keep_looking();
    void release_gl();
    void move_camera(QPointF from, QPointF to);
    /// Whether the key belongs to fly mode.
    bool fly_key(QKeyEvent* key);
    void fly();
    void let_go();

    std::unique_ptr<Inside> inside_;
};

}  // namespace scurry
