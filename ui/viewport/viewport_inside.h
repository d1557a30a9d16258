#pragma once

#include <QElapsedTimer>
#include <QTimer>
#include <set>

#include "ui/render/renderer.h"
#include "ui/scene/view/scene.h"
#include "ui/viewport/viewport.h"

namespace scurry {

struct Viewport::Inside {
    /// What the button that is down does.
    enum class Drag : std::uint8_t { none, tool, turn, pan };
    /// A framing of the whole floor, which is kept through resizes until the camera is moved.
    enum class Framing : std::uint8_t { free, standard, top };

    render::Camera& camera() { return scene.view.camera; }
    double floor_z() const { return scene.stage().floor_z(); }
    void fit(QSize size);

    render::Scene scene;
    render::Overlay overlay;
    std::unique_ptr<render::Renderer> renderer;
    QMetaObject::Connection context_watch;
    QTimer smoothing;
    bool finish = false;
    int adoptions = 0;        ///< A building that was begun before the latest is out of date.
    bool fit_is_due = false;  ///< The camera was fitted while a building was awaited.

    WallMode wall_mode = WallMode::cutaway;
    Framing framing = Framing::standard;
    std::string followed;
    std::optional<ViewportEyes> eyes;
    render::Camera parked;  ///< While there are `eyes`.
    Framing parked_framing = Framing::standard;

    Drag drag = Drag::none;
    Qt::MouseButton button = Qt::NoButton;
    QPointF last_position;
    bool moved = false;  ///< Whether the press has gone too far to be a click.

    bool flying = false;
    std::set<int> keys_down;
    QTimer flight;
    QElapsedTimer flight_clock;
};

inline Vec2 to_vec(QPointF point) {
    return {point.x(), point.y()};
}

}  // namespace scurry
