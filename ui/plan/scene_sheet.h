#pragma once

#include <QPainter>
#include <QPainterPath>
#include <memory>

#include "core/level/scene/baked.h"
#include "ui/plan/plan_camera.h"

namespace scurry::plan {

/// A section through one storey of a scene, with what lies under the cut.
class SceneSheet {
public:
    /// It cuts again only where the scene or the storey is another.
    void update(const Level& level, std::size_t floor);

    /// Empty for a floor that no scene gives.
    const Bounds& bounds() const { return bounds_; }
    /// Under the furniture: the openings in the floor, and whatever is too low to be cut.
    void paint_ground(QPainter& painter, const Camera& camera) const;
    /// Over it: what is cut, the ways down, and the gaps through which animals would get out.
    void paint_cut(QPainter& painter, const Camera& camera, const QColor& color) const;

private:
    void paint_openings(QPainter& painter, const Camera& camera) const;

    std::shared_ptr<const BakedScene> scene_;
    std::shared_ptr<const SceneStorey> storey_;
    std::vector<QPainterPath> cut_;
    Bounds bounds_;
};

}  // namespace scurry::plan
