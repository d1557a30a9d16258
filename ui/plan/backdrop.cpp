#include "ui/plan/backdrop.h"

#include <QElapsedTimer>
#include <QtMath>
#include <utility>

#include "core/edit/arranging/footing.h"
#include "core/edit/drawing/floors.h"
#include "core/edit/drawing/stairways.h"
#include "core/level/object_shape.h"
#include "ui/plan/ink.h"
#include "ui/theme/theme.h"
#include "ui/theme/to_qt.h"

namespace scurry::plan {
namespace {

constexpr QRgb kPaper = 0x1A1D23;
constexpr QRgb kMasonry = 0xD5DAE3;
constexpr QRgb kGlass = 0x7CC4F5;
constexpr QRgb kStepEdge = 0xC9A26B;
constexpr Color kWayUp = Color::hex(0xFFFFFF);
constexpr int kSlowDrawingMilliseconds = 25;
// Detail appears as there is room for it, in pixels to a metre.
constexpr double kScaleForSwings = 12;
constexpr double kScaleForSprites = 16;
constexpr double kScaleForLengths = 24;

constexpr QColor kEdgeOfSprite{220, 226, 236, 60};
constexpr QColor kEdgeOfBox{220, 226, 236, 150};
constexpr QColor kFillOfBox{150, 160, 176, 110};

void draw_grid(QPainter& painter, const Camera& camera) {
    constexpr double kClosestLines = 9;
    const Bounds seen = camera.seen();
    double step = 0.1;
    while (step * camera.scale < kClosestLines) step *= 10;
    // The finest lines fade in as they part.
    const int fine = static_cast<int>(std::min(step * camera.scale / 2, 20.0));
    for (const auto& [spacing, alpha] : {std::pair{step, fine}, std::pair{step * 10, 20}}) {
        const QColor color(170, 195, 235, alpha);
        const Vec2 first = glm::ceil(seen.low / spacing) * spacing;
        for (int i = 0; first.x + i * spacing <= seen.high.x; ++i)
            painter.fillRect(QRectF(camera.project(first + i * spacing).x(), 0, 1, camera.size.y).toRect(), color);
        for (int i = 0; first.y + i * spacing <= seen.high.y; ++i)
            painter.fillRect(QRectF(0, camera.project(first + i * spacing).y(), camera.size.x, 1).toRect(), color);
    }
}

void draw_slabs(QPainter& painter, const Camera& camera, const std::vector<Footprint>& slabs, const QColor& fill,
                const QPen& pen = Qt::NoPen) {
    painter.setPen(pen);
    painter.setBrush(fill);
    for (Footprint slab : slabs) {
        slab.half.y = std::max(slab.half.y, 0.5 / camera.scale);
        if (camera.seen().overlaps(slab.bounds())) painter.drawConvexPolygon(project(camera, slab.outline()));
    }
}

void draw_rooms(QPainter& painter, const Camera& camera, const Sheet& sheet) {
    for (const Sheet::RoomShape& room : sheet.rooms) {
        if (!camera.seen().overlaps(room.bounds)) continue;
        painter.setPen(room.raise != 0 ? QPen(QColor(kStepEdge), 1.5) : QPen(Qt::NoPen));
        painter.setBrush(qt_color(room.color.with_opacity(0.2)));
        painter.drawPolygon(project(camera, room.polygon));
    }
}

void draw_walls(QPainter& painter, const Camera& camera, const Sheet& sheet) {
    draw_slabs(painter, camera, sheet.thresholds, QColor(255, 255, 255, 28));
    draw_slabs(painter, camera, sheet.masonry, QColor(kMasonry));
    draw_slabs(painter, camera, sheet.windows, QColor(0x24486A), QPen(QColor(kGlass), 1));
    if (camera.scale >= kScaleForSwings) paint_draw_list(painter, camera, sheet.swings);
}

/// Leaves out those that would lie on furniture.
void draw_lengths(QPainter& painter, const Camera& camera, const Sheet& sheet, const std::vector<Bounds>& furniture) {
    if (camera.scale < kScaleForLengths) return;
    painter.setPen(QColor(theme::kMuted.dark));
    for (const auto& [at, out, length] : sheet.dimensions) {
        if (length * camera.scale < 56 || !camera.seen().grown(1).contains(at)) continue;
        const Vec2 middle = at + out * (10 / camera.scale);
        const Bounds place = Footprint{middle, out, Vec2{6, 22} / camera.scale}.bounds();
        if (std::ranges::any_of(furniture, [&place](const Bounds& piece) { return piece.overlaps(place); })) continue;
        // Along the wall, and never upside down.
        const double yaw = yaw_of(out.y > 1e-6 || (out.y > -1e-6 && out.x < 0) ? out : -out) - 90;
        painter.save();
        painter.translate(camera.project(middle));
        painter.rotate(-yaw);
        painter.drawText(QRectF(-50, -10, 100, 20), Qt::AlignCenter, QString("%1 m").arg(length, 0, 'f', 2));
        painter.restore();
    }
}

void draw_room_names(QPainter& painter, const Camera& camera, const Sheet& sheet, const std::vector<Area>& taken) {
    const QFontMetrics metrics = painter.fontMetrics();
    for (const Sheet::RoomShape& room : sheet.rooms) {
        if (!camera.seen().overlaps(room.bounds)) continue;
        const Footprint clearing = room.clearing_beside(taken);
        const int width = static_cast<int>(std::min(2 * clearing.rounding * camera.scale, 400.0));
        if (width < 40) continue;
        const QString name = metrics.elidedText(qt_text(room.name).simplified(), Qt::ElideRight, width + 16);
        QString area = QString("%1 m²").arg(room.area, 0, 'f', 1);
        if (room.raise != 0) area += QString::asprintf(" · %+.2f m", room.raise);
        QRectF plate(0, 0, std::max(metrics.horizontalAdvance(name), metrics.horizontalAdvance(area)) + 10,
                     2 * metrics.height() + 2);
        plate.moveCenter(camera.project(clearing.centre));
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(26, 29, 35, 150));
        painter.drawRoundedRect(plate, 4, 4);
        painter.setPen(QColor(Qt::white));
        painter.drawText(plate.adjusted(0, 1, 0, 0), Qt::AlignHCenter | Qt::AlignTop, name);
        painter.setPen(QColor(0xB8C0CC));
        painter.drawText(plate.adjusted(0, 0, 0, -1), Qt::AlignHCenter | Qt::AlignBottom, area);
    }
}

bool same_furniture(const Snapshot& a, const Snapshot& b, std::size_t floor) {
    const auto same = [](const ObjectView& x, const ObjectView& y) {
        return x.pose == y.pose && x.present == y.present;
    };
    return floor >= a.objects.size() || std::ranges::equal(a.objects[floor], b.objects[floor], same);
}

}  // namespace

void Backdrop::show(std::shared_ptr<const Snapshot> snapshot, std::size_t floor) {
    stale_ = stale_ || !snapshot_ || floor != floor_ || snapshot->level != snapshot_->level ||
             !same_furniture(*snapshot, *snapshot_, floor);
    snapshot_ = std::move(snapshot);
    floor_ = floor;
}

const Floor& Backdrop::floor() const {
    static const Floor none;
    return snapshot_ && floor_ < snapshot_->level->floors.size() ? snapshot_->level->floors[floor_] : none;
}

void Backdrop::update_sheets() {
    if (!sheet_.shows(floor())) sheet_ = Sheet(floor());
    const Floor* under = snapshot_ ? floor_below(*snapshot_->level, floor_) : nullptr;
    if (snapshot_ && floor_ < snapshot_->level->floors.size()) voids_.update(*snapshot_->level, floor_);
    if (snapshot_) scene_.update(*snapshot_->level, floor_);
    if (under == nullptr) below_ = {};
    if (under != nullptr && !below_.shows(*under)) below_ = Sheet(*under);
}

Bounds Backdrop::bounds() {
    update_sheets();
    Bounds bounds = sheet_.bounds;
    bounds.add(below_.bounds);
    bounds.add(scene_.bounds());
    if (const auto& tracing = floor().tracing)
        bounds.add(Footprint{tracing->pos, direction_of(tracing->picture.angle), tracing->picture.size / 2.0}.bounds());
    return bounds;
}

void Backdrop::paint(QPainter& painter, const Camera& camera, bool hurry) {
    const double ratio = painter.device()->devicePixelRatio();
    if (stale_ || picture_.devicePixelRatio() != ratio || (camera != camera_ && !(hurry && slow_))) {
        camera_ = camera;
        draw(painter.font(), ratio);
    }
    if (camera == camera_) return painter.drawPixmap(0, 0, picture_);
    painter.fillRect(QRectF({}, to_point(camera.size)), QColor(kPaper));
    const QRectF place(camera.project(camera_.unproject({})),
                       camera.project(camera_.unproject(to_point(camera_.size))));
    painter.drawPixmap(place, picture_, picture_.rect());
}

void Backdrop::draw(const QFont& font, double pixel_ratio) {
    QElapsedTimer clock;
    clock.start();
    update_sheets();
    picture_ = QPixmap(qCeil(camera_.size.x * pixel_ratio), qCeil(camera_.size.y * pixel_ratio));
    picture_.setDevicePixelRatio(pixel_ratio);
    picture_.fill(QColor(kPaper));
    QPainter painter(&picture_);
    QFont small = font;
    small.setPointSizeF(font.pointSizeF() * 0.9);
    painter.setFont(small);
    draw_grid(painter, camera_);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    draw_tracing(painter);
    draw_rooms(painter, camera_, sheet_);
    draw_slabs(painter, camera_, below_.masonry, QColor(150, 180, 230, 56));
    scene_.paint_ground(painter, camera_);
    voids_.paint(painter, camera_);
    const std::vector<Bounds> furniture = draw_furniture(painter, pixel_ratio);
    scene_.paint_cut(painter, camera_, QColor(kMasonry));
    draw_walls(painter, camera_, sheet_);
    draw_lengths(painter, camera_, sheet_, furniture);
    std::vector<Area> taken = voids_.areas();
    std::ranges::move(draw_ways(painter), std::back_inserter(taken));
    draw_room_names(painter, camera_, sheet_, taken);
    stale_ = false;
    slow_ = clock.elapsed() > kSlowDrawingMilliseconds;
    ++drawings_;
}

std::vector<Area> Backdrop::draw_ways(QPainter& painter) const {
    if (camera_.scale < kScaleForSwings) return {};
    painter.setPen(QPen(QColor(0, 0, 0, 110), 1));
    painter.setBrush(Qt::NoBrush);
    std::vector<Area> covered;
    DrawList ways{.labels = voids_.labels()};
    for (std::size_t i = 0; i < floor().objects.size(); ++i) {
        const Object& object = floor().objects[i];
        const ObjectView& view = snapshot_->objects[floor_][i];
        const std::vector<Vec2> way = way_up(object, view.pose);
        if (!view.present || object.hidden || way.empty()) continue;
        const Object fitted = fitted_to_storey(*snapshot_->level, floor_, object).value_or(object);
        for (const Polygon& tread : treads_of(fitted, view.pose)) painter.drawPolygon(project(camera_, tread));
        covered.push_back({plan_of(object, view.pose).outline(), {}});
        draw_way(ways, way, 0, kWayUp);
        ways.labels.push_back({{way.front(), 0}, "Up", kWayUp});
    }
    paint_draw_list(painter, camera_, ways);
    return covered;
}

void Backdrop::draw_tracing(QPainter& painter) {
    const std::optional<Tracing>& tracing = floor().tracing;
    if (!tracing || !tracing->picture.texture) return;
    if (std::exchange(traced_, tracing->picture.texture) != tracing->picture.texture)
        tracing_ = QImage::fromData(QByteArrayView(traced_->bytes.data(), std::ssize(traced_->bytes)));
    const QPointF half = to_point(tracing->picture.size * (camera_.scale / 2));
    painter.save();
    painter.translate(camera_.project(tracing->pos));
    painter.rotate(-tracing->picture.angle);
    painter.setOpacity(0.4);
    painter.drawImage(QRectF(-half, half), tracing_);
    painter.restore();
}

std::vector<Bounds> Backdrop::draw_furniture(QPainter& painter, double pixel_ratio) {
    struct Piece {
        const Object* object;
        Pose pose;
        double top;
    };
    std::vector<Piece> pieces;
    for (std::size_t i = 0; i < floor().objects.size(); ++i) {
        const Object& object = floor().objects[i];
        const ObjectView& view = snapshot_->objects[floor_][i];
        const Vec3 size = size_of(object);
        if (is_on_plan(object, view) && camera_.seen().grown(size.x + size.y).contains(view.pose.pos))
            pieces.push_back({&object, view.pose, underside_of(floor(), object) + size.z});
    }
    std::ranges::stable_sort(pieces, {}, &Piece::top);
    std::vector<Bounds> covered;
    for (const auto& [object, pose, top] : pieces) {
        covered.push_back(plan_of(*object, pose).bounds());
        draw_piece(painter, *object, pose, pixel_ratio);
    }
    painter.resetTransform();
    return covered;
}

void Backdrop::draw_piece(QPainter& painter, const Object& object, const Pose& pose, double pixel_ratio) {
    const QPointF half = to_point(Vec2{size_of(object)} / 2.0);
    const QRectF box(-half, half);
    const bool detailed = camera_.scale >= kScaleForSprites;
    const QImage sprite = detailed ? sprites_.of(object, camera_.scale * pixel_ratio) : QImage();
    painter.setTransform(QTransform().translate(pose.pos.x, pose.pos.y).rotate(pose.yaw) * camera_.transform());
    if (sprite.isNull()) {
        painter.setPen(detailed ? QPen(kEdgeOfBox, 0) : Qt::NoPen);
        painter.setBrush(kFillOfBox);
    } else {
        painter.drawImage(box, sprite);
        painter.setPen(is_stairs(object.kind) ? Qt::NoPen : QPen(kEdgeOfSprite, 0));
        painter.setBrush(Qt::NoBrush);
    }
    painter.drawRect(box);
}

}  // namespace scurry::plan
