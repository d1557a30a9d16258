#include "ui/generator/plan_picture.h"

#include <QPainter>

#include "core/level/object_shape.h"
#include "core/level/walls.h"

namespace scurry {
namespace {

constexpr QColor kInk{0x33, 0x37, 0x3d};
constexpr QColor kMasonry{0x6b, 0x72, 0x7c};
constexpr QColor kPaper{0xfa, 0xf7, 0xf0};
constexpr QColor kGlass{0x8c, 0xc8, 0xec};
constexpr QColor kTimber{0x9a, 0x6b, 0x3f};
constexpr QColor kFoliage{0x7f, 0xa8, 0x6c};
constexpr double kLeastScaleForDetail = 7;  ///< Pixels a metre.

QColor colour_or(const std::optional<Color>& color, QColor otherwise) {
    return color ? QColor{color->r, color->g, color->b} : otherwise;
}

class PlanPainter {
public:
    PlanPainter(QImage& image, const Bounds& bounds)
        : painter_(&image),
          middle_(bounds.centre()),
          origin_(image.width() / 2.0, image.height() / 2.0),
          scale_(std::min(image.width() / bounds.size().x, image.height() / bounds.size().y)) {
        painter_.setRenderHint(QPainter::Antialiasing);
    }

    void draw(const Floor& floor) {
        for (const Room& room : floor.rooms) fill(room.polygon, colour_or(room.floor.color, kPaper), Qt::NoPen);
        for (const Object& object : floor.objects) draw_object(object);
        draw_walls(floor);
        for (const Room& room : floor.rooms) draw_name(room);
    }

private:
    QPointF pixel(Vec2 point) const { return origin_ + QPointF{point.x - middle_.x, middle_.y - point.y} * scale_; }

    void fill(const Polygon& polygon, QColor colour, const QPen& pen) {
        QPolygonF pixels;
        for (const Vec2 corner : polygon) pixels.append(pixel(corner));
        painter_.setPen(pen);
        painter_.setBrush(colour);
        painter_.drawPolygon(pixels);
    }

    void stroke(Vec2 from, Vec2 to, double width, QColor colour, Qt::PenCapStyle cap = Qt::FlatCap) {
        painter_.setPen(QPen{colour, std::max(width * scale_, 0.6), Qt::SolidLine, cap});
        painter_.drawLine(pixel(from), pixel(to));
    }

    void draw_object(const Object& object) {
        const Vec3 size = size_of(object);
        const bool plant = object.kind == "plant";
        const bool round =
            plant || object.kind == "ball" || object.kind == "round_table" || object.kind.ends_with("lamp");
        const Footprint footprint = round ? Footprint::disc(object.pose.pos, size.x / 2)
                                          : Footprint{object.pose.pos, direction_of(object.pose.yaw), Vec2{size} / 2.0};
        const bool outlined = scale_ >= kLeastScaleForDetail && object.kind != "rug";
        fill(footprint.outline(), colour_or(object.color, plant ? kFoliage : kPaper),
             outlined ? QPen{kMasonry, 0.7} : QPen{Qt::NoPen});
        if (object.kind != "stairs" || !outlined) return;
        constexpr int kTreads = 14;
        for (int i = 1; i < kTreads; ++i) {
            const double y = size.y * i / kTreads - size.y / 2;
            stroke(object.pose.to_world({-size.x / 2, y}), object.pose.to_world({size.x / 2, y}), 0, kMasonry);
        }
    }

    void draw_walls(const Floor& floor) {
        std::map<std::string, const Wall*> walls;
        for (const Wall& wall : floor.walls) {
            walls[wall.id] = &wall;
            stroke(wall.from, wall.to, wall.thickness, kMasonry, Qt::SquareCap);
        }
        const auto cut = [&](const auto& opening, QColor colour) {
            const Wall& wall = *walls.at(opening.wall);
            stroke(point_along(wall, opening.offset - opening.width / 2),
                   point_along(wall, opening.offset + opening.width / 2), wall.thickness + 0.02, colour);
        };
        for (const Window& window : floor.windows) cut(window, kGlass);
        for (const Door& door : floor.doors) {
            cut(door, colour_or(door.color, kPaper));
            if (!door.open) continue;
            for (const Footprint& leaf : leaves_of(door, *walls.at(door.wall)))
                fill(leaf.outline(), kTimber, Qt::NoPen);
        }
    }

    void draw_name(const Room& room) {
        const Bounds bounds = bounds_of(room.polygon);
        QFont font = painter_.font();
        font.setPixelSize(std::max(10, painter_.device()->height() / 52));
        const QString name = QString::fromStdString(room.name);
        QRectF plate = QFontMetricsF{font}.boundingRect(name).adjusted(-4, -1, 4, 1);
        const bool fits = plate.width() < bounds.size().x * scale_ && 2 * plate.height() < bounds.size().y * scale_;
        if (!fits || !contains(room.polygon, bounds.centre())) return;
        plate.moveCenter(pixel(bounds.centre()));
        painter_.setPen(Qt::NoPen);
        painter_.setBrush(QColor{255, 255, 255, 190});
        painter_.drawRoundedRect(plate, 3, 3);
        painter_.setFont(font);
        painter_.setPen(kInk);
        painter_.drawText(plate, Qt::AlignCenter, name);
    }

    QPainter painter_;
    Vec2 middle_;
    QPointF origin_;
    double scale_;
};

}  // namespace

QImage plan_picture(const Floor& floor, QSize size) {
    QImage image{size, QImage::Format_ARGB32_Premultiplied};
    image.fill(Qt::transparent);
    Bounds bounds;
    for (const Wall& wall : floor.walls) bounds.add(Bounds::of(wall.from, wall.to));
    if (!bounds.empty() && !image.isNull()) PlanPainter{image, bounds.grown(0.4)}.draw(floor);
    return image;
}

}  // namespace scurry
