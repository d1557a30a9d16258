#include "ui/plan/scene_sheet.h"

#include <algorithm>

#include "core/level/scene/cuts.h"
#include "ui/plan/ink.h"
#include "ui/theme/to_qt.h"

namespace scurry::plan {
namespace {

constexpr Color kLeakColor = Color::hex(0xFF6B6B);
constexpr Color kOpeningEdge = Color::hex(0xB8C0CC);
constexpr QRgb kOpening = 0x0B0C0F;
constexpr QRgb kLowBlock = 0x596170;
constexpr QRgb kLowestTread = 0x4A4236;
constexpr double kLowestBlockShown = 0.04;

QPainterPath path_of_area(const Area& area) {
    QPainterPath path;
    const auto add_ring = [&path](const Polygon& ring) {
        QPolygonF points;
        for (const Vec2 point : ring) points << to_point(point);
        path.addPolygon(points);
        path.closeSubpath();
    };
    add_ring(area.outline);
    std::ranges::for_each(area.holes, add_ring);
    return path;
}

/// Treads grow lighter as they rise, which shows the way up.
QColor color_of_block(const SceneBlock& block, const SceneStorey& storey) {
    if (block.kind != BlockKind::stair && block.kind != BlockKind::ramp) return {kLowBlock};
    const double share = std::clamp((block.top - storey.lowest) / (storey.ceiling - storey.lowest), 0.0, 1.0);
    return QColor(kLowestTread).lighter(100 + static_cast<int>(140 * share));
}

}  // namespace

void SceneSheet::update(const Level& level, std::size_t floor) {
    const std::shared_ptr<const SceneStorey> storey = scene_storey_of(level, floor);
    const std::shared_ptr<const BakedScene> scene = storey && level.scene ? level.scene->baked : nullptr;
    if (scene == scene_ && storey == storey_) return;
    *this = {};
    scene_ = scene;
    storey_ = storey;
    if (!scene) return;
    for (const Area& area : section_of(*scene, cut_height_of(*storey))) cut_.push_back(path_of_area(area));
    bounds_ = lived_bounds_of(*scene);
}

void SceneSheet::paint_openings(QPainter& painter, const Camera& camera) const {
    painter.save();
    painter.setTransform(camera.transform());
    painter.setPen(QPen(qt_color(kOpeningEdge), 0, Qt::DashLine));
    painter.setBrush(QColor(kOpening));
    for (const Area& opening : storey_->openings) painter.drawPath(path_of_area(opening));
    painter.restore();
}

void SceneSheet::paint_ground(QPainter& painter, const Camera& camera) const {
    if (!storey_) return;
    const double cut = cut_height_of(*storey_);
    std::vector<const SceneBlock*> blocks;
    for (const SceneBlock& block : storey_->blocks) {
        const bool is_way = block.kind == BlockKind::stair || block.kind == BlockKind::ramp;
        const bool is_low = block.kind == BlockKind::wall || block.kind == BlockKind::ledge;
        if ((is_way || (is_low && block.bottom < cut)) && block.top > storey_->elevation + kLowestBlockShown &&
            camera.seen().overlaps(block.footprint.bounds()))
            blocks.push_back(&block);
    }
    std::ranges::stable_sort(blocks, {}, [](const SceneBlock* block) { return block->top; });
    paint_openings(painter, camera);
    painter.save();
    // Smoothing would show the seams between blocks.
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setPen(Qt::NoPen);
    for (const SceneBlock* block : blocks) {
        painter.setBrush(color_of_block(*block, *storey_));
        painter.drawConvexPolygon(project(camera, block->footprint.outline()));
    }
    painter.restore();
}

void SceneSheet::paint_cut(QPainter& painter, const Camera& camera, const QColor& color) const {
    if (!storey_) return;
    painter.save();
    painter.setTransform(camera.transform());
    painter.setPen(QPen(color, 0));
    painter.setBrush(color);
    for (const QPainterPath& path : cut_) painter.drawPath(path);
    painter.restore();
    DrawList notes;
    for (const SceneFlight& flight : scene_->flights) {
        if (scene_->storeys[flight.upper] == storey_)
            notes.labels.push_back({{Vec2{flight.head}, 0}, "Down", kOpeningEdge});
    }
    for (const SceneGap& gap : storey_->gaps) {
        notes.markers.push_back({{gap.middle, 0}, kLeakColor, DrawList::Symbol::ring, 16});
        notes.labels.push_back(
            {{gap.middle, 0}, QString("Gap, %1 cm").arg(std::round(gap.width * 100)).toStdString(), kLeakColor});
    }
    paint_draw_list(painter, camera, notes);
}

}  // namespace scurry::plan
