#include "ui/plan/ink.h"

#include <map>

#include "core/level/scene/baked.h"
#include "core/species/loaded.h"
#include "ui/theme/theme.h"
#include "ui/theme/to_qt.h"

namespace scurry::plan {
namespace {

constexpr double kSmallestAnimalPixels = 9;
/// An animal that is shorter than this on the screen has no shape to show.
constexpr double kShapelessPixels = 6;
constexpr int kDotPixels = 12;

void paint_marker(QPainter& painter, QPointF at, const DrawList::Marker& marker) {
    const double r = marker.size / 2;
    const QColor color = qt_color(marker.color);
    const bool solid = marker.symbol == DrawList::Symbol::dot || marker.symbol == DrawList::Symbol::diamond;
    painter.setPen(solid ? QPen(QColor(theme::kEdge.dark), 1) : QPen(color, 2));
    painter.setBrush(solid ? QBrush(color) : QBrush());
    if (marker.symbol == DrawList::Symbol::cross) {
        painter.drawLine(at + QPointF(-r, -r) * 0.7, at + QPointF(r, r) * 0.7);
        painter.drawLine(at + QPointF(-r, r) * 0.7, at + QPointF(r, -r) * 0.7);
    } else if (marker.symbol == DrawList::Symbol::diamond) {
        painter.drawPolygon(
            QPolygonF({at + QPointF(r, 0), at + QPointF(0, r), at - QPointF(r, 0), at - QPointF(0, r)}));
    } else {
        painter.drawEllipse(at, r, r);
    }
}

void paint_labels(QPainter& painter, const Camera& camera, const std::vector<DrawList::Label>& labels) {
    std::vector<QRectF> taken;
    for (const DrawList::Label& label : labels) {
        if (!camera.seen().contains(Vec2{label.at})) continue;
        const QString text = qt_text(label.text);
        QRectF plate({}, painter.fontMetrics().size(0, text) + QSize(12, 4));
        plate.moveCenter(camera.project(Vec2{label.at}) - QPointF(0, plate.height() / 2 + 9));
        plate.moveLeft(std::max(2.0, std::min(plate.left(), camera.size.x - plate.width() - 2)));
        if (std::ranges::any_of(taken, [&plate](const QRectF& other) { return other.intersects(plate); })) continue;
        taken.push_back(plate);
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(12, 14, 17, 225));
        painter.drawRoundedRect(plate, 4, 4);
        painter.setPen(qt_color(label.color));
        painter.drawText(plate, Qt::AlignCenter, text);
    }
}

void stroke(QPainter& painter, const QPolygonF& line, const QColor& color, double width) {
    painter.setPen(QPen(color, std::max(width, 1.0), Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(line);
}

void paint_person(QPainter& painter, const Camera& camera, const ActorView& actor) {
    const double r = std::max(actor.radius * camera.scale, 4.0);
    painter.save();
    painter.translate(camera.project(actor.pose.pos));
    painter.rotate(-actor.pose.yaw);
    painter.setPen(QPen(QColor(theme::kEdge.dark), 1));
    const Costume costume = look_of(actor.kind).costume;
    painter.setBrush(QColor(costume == Costume::bright ? 0xFFD23F : costume == Costume::ragged ? 0x5E6B4A : 0xE8836B));
    painter.drawEllipse(QPointF(), r * 0.55, r);
    painter.setBrush(QColor(costume == Costume::ragged ? 0x8DB072 : 0xF2D3B3));
    painter.drawEllipse(QPointF(r * 0.2, 0), r * 0.45, r * 0.42);
    painter.restore();
}

void paint_spider(QPainter& painter, const Camera& camera, const ActorView& actor) {
    const QColor color(0xD98CE0);
    const double reach = std::max(actor.radius * camera.scale, 7.0);
    const QPointF at = camera.project(actor.pose.pos);
    painter.setPen(QPen(color, std::max(reach / 9, 1.0)));
    for (const double leg : {30, 70, 110, 150}) {
        const Vec2 span = direction_of(leg - actor.pose.yaw) * reach;
        painter.drawLine(at - to_point(span), at + to_point(span));
    }
    painter.setBrush(color);
    painter.drawEllipse(at, reach / 3, reach / 3);
}

QImage dot_of(QColor color, double ratio) {
    QImage dot(QSize(kDotPixels, kDotPixels) * ratio, QImage::Format_ARGB32_Premultiplied);
    dot.setDevicePixelRatio(ratio);
    dot.fill(Qt::transparent);
    QPainter painter(&dot);
    painter.setRenderHint(QPainter::Antialiasing);
    const QPointF middle(kDotPixels / 2.0, kDotPixels / 2.0);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(color.red(), color.green(), color.blue(), 60));
    painter.drawEllipse(middle, middle.x(), middle.y());
    painter.setPen(QPen(QColor(theme::kEdge.dark), 1));
    painter.setBrush(color);
    painter.drawEllipse(middle, 2.5, 2.5);
    return dot;
}

/// Copying a picture is many times quicker than stroking a body, which counts with thousands in view.
void paint_dot(QPainter& painter, QPointF at, QColor color) {
    static std::map<QRgb, QImage> dots;
    const double ratio = painter.device()->devicePixelRatio();
    QImage& dot = dots[color.rgb()];
    if (dot.isNull() || dot.devicePixelRatio() != ratio) dot = dot_of(color, ratio);
    painter.drawImage(at.toPoint() - QPoint(kDotPixels / 2, kDotPixels / 2), dot);
}

}  // namespace

void paint_scenery(QPainter& painter, const Camera& camera, const Scenery& scenery, std::size_t floor) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(4, 8, 28, 130));
    for (const DarkRoom& room : scenery.dark_rooms) {
        if (room.floor == floor) painter.drawPolygon(project(camera, room.outline));
    }
    if (floor >= scenery.doors.size()) return;
    painter.setBrush(QColor(0xC79C6A));
    const Bounds seen = camera.seen().grown(2);
    for (const DoorView& door : scenery.doors[floor]) {
        for (const Footprint& leaf : door.leaves) {
            if (seen.contains(leaf.centre)) painter.drawConvexPolygon(project(camera, leaf.outline()));
        }
    }
}

bool is_on_plan(const Object& object, const ObjectView& view) {
    return view.present && !object.hidden && object.kind != kRecessKind;
}

QPolygonF project(const Camera& camera, const Polygon& polygon) {
    QPolygonF points;
    points.reserve(std::ssize(polygon));
    for (const Vec2 point : polygon) points << camera.project(point);
    return points;
}

void paint_draw_list(QPainter& painter, const Camera& camera, const DrawList& list) {
    const Bounds seen = camera.seen().grown(20 / camera.scale);
    painter.setPen(Qt::NoPen);
    // Smoothing would show the seams between triangles.
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (const auto& [corners, color] : list.triangles) {
        const Polygon flat{Vec2{corners[0]}, Vec2{corners[1]}, Vec2{corners[2]}};
        if (!seen.overlaps(bounds_of(flat))) continue;
        painter.setBrush(qt_color(color));
        painter.drawConvexPolygon(project(camera, flat));
    }
    painter.setRenderHint(QPainter::Antialiasing);
    for (const DrawList::Line& line : list.lines) {
        if (!seen.overlaps(Bounds::of(Vec2{line.from}, Vec2{line.to}))) continue;
        painter.setPen(QPen(qt_color(line.color), line.width, line.dashed ? Qt::DashLine : Qt::SolidLine, Qt::FlatCap));
        painter.drawLine(camera.project(Vec2{line.from}), camera.project(Vec2{line.to}));
    }
    for (const DrawList::Marker& marker : list.markers) {
        if (seen.contains(Vec2{marker.at})) paint_marker(painter, camera.project(Vec2{marker.at}), marker);
    }
    paint_labels(painter, camera, list.labels);
}

void paint_actor(QPainter& painter, const Camera& camera, const ActorView& actor) {
    const Build build = look_of(actor.kind).build;
    if (build == Build::arachnid) return paint_spider(painter, camera, actor);
    if (actor.body.size() < 2) return paint_person(painter, camera, actor);
    const bool rat = build != Build::serpent;
    const QColor color(rat ? 0xF4E9DC : 0x9BD36A);
    if (actor.length * camera.scale < kShapelessPixels)
        return paint_dot(painter, camera.project(actor.pose.pos), color);
    const double girth = 2 * actor.radius * camera.scale;
    QPolygonF body = project(camera, actor.body);
    if (girth < kSmallestAnimalPixels) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(color.red(), color.green(), color.blue(), 60));
        painter.drawEllipse(camera.project(actor.pose.pos), kSmallestAnimalPixels, kSmallestAnimalPixels);
    }
    stroke(painter, project(camera, actor.tail), QColor(0xF0A9A0), girth / 5);
    // A rat narrows to its nose.
    const QPolygonF trunk = rat && body.size() > 4 ? QPolygonF(body.mid(2, body.size() - 3)) : body;
    stroke(painter, trunk, QColor(theme::kEdge.dark), std::max(girth, 3.0) + 2);
    stroke(painter, body, color, girth * 0.45);
    stroke(painter, trunk, color, std::max(girth, 3.0));
}

}  // namespace scurry::plan
