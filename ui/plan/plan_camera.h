#pragma once

#include <QPointF>
#include <QTransform>

#include "core/geometry/shapes.h"

namespace scurry::plan {

inline QPointF to_point(Vec2 v) {
    return {v.x, v.y};
}

/// Which part of a floor the plan shows. North is up, and pixels are logical ones.
struct Camera {
    static constexpr double kFewestPixelsPerMetre = 0.5;
    static constexpr double kMostPixelsPerMetre = 2000;
    /// Keeps the pointer within the 10 km that a level's file takes.
    static constexpr double kFurthestCentre = 5000;

    Vec2 centre{0};
    double scale = 50;  ///< Pixels to a metre.
    Vec2 size{1};       ///< Of the widget.

    QPointF project(Vec2 point) const { return to_point(size / 2.0 + (point - centre) * Vec2{scale, -scale}); }
    Vec2 unproject(QPointF pixel) const {
        return centre + (Vec2{pixel.x(), pixel.y()} - size / 2.0) / Vec2{scale, -scale};
    }
    /// From metres to pixels.
    QTransform transform() const { return {scale, 0, 0, -scale, project({0, 0}).x(), project({0, 0}).y()}; }
    Bounds seen() const { return {centre - size / (2 * scale), centre + size / (2 * scale)}; }

    /// Brings a point of the floor to a pixel.
    void hold(Vec2 point, QPointF pixel) {
        centre = glm::clamp(centre + point - unproject(pixel), -kFurthestCentre, kFurthestCentre);
    }
    void zoom(double factor, QPointF pixel) {
        const Vec2 point = unproject(pixel);
        scale = std::clamp(scale * factor, kFewestPixelsPerMetre, kMostPixelsPerMetre);
        hold(point, pixel);
    }
    void frame(const Bounds& bounds) {
        const Vec2 fit = size / bounds.size();
        centre = bounds.centre();
        scale = std::clamp(std::min(fit.x, fit.y), kFewestPixelsPerMetre, kMostPixelsPerMetre);
    }

    bool operator==(const Camera&) const = default;
};

}  // namespace scurry::plan
