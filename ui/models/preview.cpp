#include "ui/models/preview.h"

#include <QMouseEvent>
#include <QPainter>

#include "core/draw/solids.h"
#include "core/level/model.h"
#include "ui/render/resources.h"
#include "ui/render/thumbnail.h"
#include "ui/theme/theme.h"

namespace scurry {
namespace {

constexpr double kRatLength = Hider{}.length;

/// A sketch has no textures, so each vertex takes the colour that its texture has there.
render::Shape painted_shape(const Mesh& mesh) {
    render::Shape shape{mesh, render::Shape::Source::building};
    shape.two_sided = true;
    for (const render::Batch& batch : shape.batches) {
        const QImage image =
            batch.texture ? QImage::fromData(QByteArray::fromStdString(batch.texture->bytes)) : QImage{};
        if (image.isNull()) continue;
        for (const std::uint32_t index : shape.indices_of(batch.ranges[0])) {
            render::ShapeVertex& vertex = shape.vertices[index];
            if (!std::isfinite(vertex.uv.x + vertex.uv.y)) continue;
            const Vec2 at = glm::fract(Vec2{vertex.uv.x, -vertex.uv.y}) * Vec2{image.width() - 1, image.height() - 1};
            vertex.color = Color::hex(image.pixel(static_cast<int>(at.x), static_cast<int>(at.y)));
        }
    }
    return shape;
}

Shape shape_of_part(const Part& part) {
    if (!part.round) return box(part.min, part.max);
    const Vec3 size = part.max - part.min;
    return cylinder(std::min(size.x, size.y) / 2, size.z, 24).moved({Vec2{part.min + part.max} / 2.0, part.min.z});
}

/// Adds a rat in front of something of that size, and a floor under both.
render::Shape staged_with_rat(Mesh mesh, Vec3 size) {
    const render::Shape model = render::load_rat().shape;
    Shape rat;
    for (const render::ShapeVertex& vertex : model.vertices) rat.vertices.push_back({vertex.position, vertex.normal});
    for (const render::Batch& batch : model.batches) {
        const auto indices = model.indices_of(batch.ranges[0]);
        rat.indices.insert(rat.indices.end(), indices.begin(), indices.end());
    }
    add(mesh, rat.scaled(Vec3{kRatLength}).moved({kRatLength, -size.y / 2 - 0.12, 0}), {.color = Color::hex(0xB59A82)});
    const Vec2 half = glm::max(Vec2{size} / 2.0, kRatLength) + 0.06;
    add(mesh, box({-half.x, -half.y - 0.16, -0.01}, {half, -0.001}), {.color = Color::hex(theme::kLine)});
    return painted_shape(mesh);
}

}  // namespace

ModelPreview::ModelPreview() {
    setObjectName("model_preview");
    setMinimumSize(640, 320);
    setCursor(Qt::OpenHandCursor);
    setToolTip(tr("Drag to turn it"));
}

void ModelPreview::show_model(const Model& model, Vec3 size) {
    Mesh mesh = model.mesh();
    for (Surface& surface : mesh.surfaces) {
        for (Vertex& vertex : surface.vertices) vertex.position *= glm::vec3{size / model.size()};
    }
    views_[0] = staged_with_rat(std::move(mesh), size);
    update();
}

void ModelPreview::show_parts(const Parts& parts, int chosen, const Cover& cover, Vec3 size) {
    constexpr std::array kGreys{0xAAB2C0U, 0x8C95A5U, 0xC3C9D3U};
    Mesh mesh;
    for (std::size_t i = 0; i < parts.size(); ++i) {
        const QRgb color = std::cmp_equal(i, chosen) ? theme::kAccent : kGreys.at(i % kGreys.size());
        add(mesh, shape_of_part(parts[i]), {.color = Color::hex(color)});
    }
    for (const CoverSpot& spot : cover.spots) {
        add(mesh, cylinder(0.045, 0.012).moved({spot.pos, 0}), {.color = Color::hex(theme::kLive)});
    }
    views_[1] = staged_with_rat(std::move(mesh), size);
    update();
}

void ModelPreview::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setPen(QColor(theme::kMuted));
    const std::array captions{tr("The model, beside a rat"), tr("Its parts, and hiding spots in green")};
    const int half = width() / 2;
    for (int i = 0; i < 2; ++i) {
        const QRect pane(i * (half + 2), 0, half - 2, height());
        painter.fillRect(pane, QColor(theme::kField));
        if (const auto& view = views_.at(i)) {
            QRect square(0, 0, std::min(pane.width(), pane.height()), std::min(pane.width(), pane.height()));
            square.moveCenter(pane.center());
            painter.drawImage(
                square, render_sketch(*view, yaw_, pitch_, static_cast<int>(square.width() * devicePixelRatioF())));
        }
        painter.drawText(pane.adjusted(8, 6, 0, 0), Qt::AlignLeft | Qt::AlignTop, captions.at(i));
    }
}

void ModelPreview::mousePressEvent(QMouseEvent* event) {
    held_at_ = event->position();
}

void ModelPreview::mouseMoveEvent(QMouseEvent* event) {
    const QPointF moved = event->position() - std::exchange(held_at_, event->position());
    yaw_ -= moved.x() / 2;
    pitch_ = std::clamp(pitch_ + moved.y() / 2, 0.0, 85.0);
    update();
}

QImage model_thumbnail(const Model& model, int pixels) {
    return render_sketch(painted_shape(model.mesh()), 62, 26, pixels);
}

}  // namespace scurry
