#include "ui/plan/voids.h"

#include <QPainterPath>

#include "core/edit/drawing/stairways.h"
#include "core/level/structure/stairs.h"
#include "ui/plan/ink.h"
#include "ui/theme/to_qt.h"

namespace scurry::plan {
namespace {

constexpr QRgb kVoid = 0x0B0C0F;
constexpr Color kBrink = Color::hex(0xB8C0CC);

std::vector<RisingStairs> stairs_up_to(const Level& level, std::size_t floor) {
    std::vector<RisingStairs> rising;
    const double elevation = level.floors[floor].elevation;
    for (std::size_t lower = 0; lower < level.floors.size(); ++lower) {
        if (level.floors[lower].elevation >= elevation) continue;
        for (const Object& object : level.floors[lower].objects) {
            const std::optional<std::size_t> reached = floor_reached(level, lower, object);
            if (!reached || level.floors[*reached].elevation < elevation) continue;
            rising.push_back(
                {fitted_to_storey(level, lower, object).value_or(object), elevation - level.floors[lower].elevation});
        }
    }
    return rising;
}

QPainterPath path_round(const Camera& camera, const Area& area) {
    QPainterPath path;
    const auto add = [&](const Polygon& ring) {
        path.addPolygon(project(camera, ring));
        path.closeSubpath();
    };
    add(area.outline);
    std::ranges::for_each(area.holes, add);
    return path;
}

}  // namespace

void Voids::update(const Level& level, std::size_t floor) {
    if (std::vector<RisingStairs> stairs = stairs_up_to(level, floor); stairs != stairs_) {
        *this = {};
        for (const RisingStairs& flight : stairs) add_well(flight);
        stairs_ = std::move(stairs);
    }
    holes_ = level.floors[floor].holes;
}

void Voids::add_well(const RisingStairs& stairs) {
    const Object& object = stairs.object;
    std::ranges::copy(well_of(object, stairs.rise), std::back_inserter(wells_));
    std::vector<Vec2> way = way_up(object, object.pose);
    std::ranges::reverse(way);
    draw_way(ways_, way, 0, kBrink);
    if (!way.empty()) labels_.push_back({{way.front(), 0}, "Down", kBrink});
    std::ranges::move(treads_of(object, object.pose), std::back_inserter(treads_));
}

std::vector<Area> Voids::areas() const {
    std::vector<Area> all = wells_;
    for (const Hole& hole : holes_) all.push_back({hole.polygon, {}});
    return all;
}

void Voids::paint(QPainter& painter, const Camera& camera) const {
    painter.setPen(QPen(qt_color(kBrink), 1, Qt::DashLine));
    painter.setBrush(QColor(kVoid));
    for (const Area& well : wells_) painter.drawPath(path_round(camera, well));
    for (const Hole& hole : holes_) {
        const QPainterPath path = path_round(camera, {hole.polygon, {}});
        painter.drawPath(path);
        painter.fillPath(path, QBrush(qt_color(kBrink.with_opacity(0.3)), Qt::BDiagPattern));
    }
    painter.setPen(QPen(qt_color(kBrink.with_opacity(0.3)), 1));
    painter.setBrush(Qt::NoBrush);
    for (const Polygon& tread : treads_) painter.drawPolygon(project(camera, tread));
    paint_draw_list(painter, camera, ways_);
}

}  // namespace scurry::plan
