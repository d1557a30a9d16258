#pragma once

#include <QPixmap>

#include "core/replay/snapshot.h"
#include "ui/plan/plan_camera.h"
#include "ui/plan/scene_sheet.h"
#include "ui/plan/sheet.h"
#include "ui/plan/sprites.h"
#include "ui/plan/voids.h"

namespace scurry::plan {

/// All of the plan that holds still while animals run: the grid, the building and the furniture. It is kept as a
/// picture, and drawn again only when one of those or the camera has changed.
class Backdrop {
public:
    void show(std::shared_ptr<const Snapshot> snapshot, std::size_t floor);
    /// The building, its picture and the floor below. Empty where there are none.
    Bounds bounds();

    /// In a `hurry`, a picture that is slow to draw is only slid and stretched to the camera.
    void paint(QPainter& painter, const Camera& camera, bool hurry);
    /// How often the picture has been drawn.
    int drawings() const { return drawings_; }

private:
    const Floor& floor() const;
    void update_sheets();
    void draw(const QFont& font, double pixel_ratio);
    void draw_tracing(QPainter& painter);
    /// Returns where it drew.
    std::vector<Bounds> draw_furniture(QPainter& painter, double pixel_ratio);
    void draw_piece(QPainter& painter, const Object& object, const Pose& pose, double pixel_ratio);
    /// The treads and arrows of stairs and ramps. Returns where they are.
    std::vector<Area> draw_ways(QPainter& painter) const;

    std::shared_ptr<const Snapshot> snapshot_;
    std::size_t floor_ = 0;
    Sheet sheet_;
    Sheet below_;
    SceneSheet scene_;
    Voids voids_;
    Sprites sprites_;
    std::shared_ptr<const Texture> traced_;
    QImage tracing_;

    QPixmap picture_;
    Camera camera_;  ///< Of the picture.
    bool stale_ = true;
    bool slow_ = false;
    int drawings_ = 0;
};

}  // namespace scurry::plan
