#include "ui/render/overlay_pass.h"

namespace scurry::render {
namespace {

constexpr int kInset = 10;
constexpr int kLabelLift = 9;
constexpr std::size_t kMostLabels = 120;

}  // namespace

OverlayPass::Painted::Painted(Gl& gl, Plate what, double pixel_ratio)
    : plate(std::move(what)), pixel_ratio(pixel_ratio), texture(gl, GlName::Kind::texture) {
    const QImage image = plate.paint(pixel_ratio);
    size = Vec2{image.width(), image.height()} / pixel_ratio;
    gl.bind(Unit::texture, texture);
    gl.fill_texture(GL_RGBA8, {image.width(), image.height()}, GL_RGBA, image.constBits(), GL_NEAREST);
}

OverlayPass::OverlayPass(Gl& gl) : gl_(gl), layout_(gl, GlName::Kind::vertex_array), buffer_(gl, GlName::Kind::buffer) {
    gl.glBindVertexArray(layout_);
    gl.glBindBuffer(GL_ARRAY_BUFFER, buffer_);
    gl.attribute(0, 2, GL_FLOAT, sizeof(OverlayVertex), offsetof(OverlayVertex, pixel));
    gl.attribute(1, 4, GL_FLOAT, sizeof(OverlayVertex), offsetof(OverlayVertex, shape));
    gl.attribute(2, 4, GL_UNSIGNED_BYTE, sizeof(OverlayVertex), offsetof(OverlayVertex, color));
}

void OverlayPass::draw(const Overlay& overlay, const Camera& camera, double pixel_ratio) {
    pixel_ratio_ = pixel_ratio;
    gl_.glBindVertexArray(layout_);
    gl_.glDisable(GL_DEPTH_TEST);
    gl_.blend(GL_ONE);

    OverlayMesh mesh;
    mesh.add(overlay.drawing, camera);
    mesh.add(overlay.findings, camera);
    draw_vertices(mesh.fills, "FILL");
    draw_vertices(mesh.strokes, "");

    const QRect badge{{kInset, kInset}, overlay.badge.size()};
    QRect legend{{}, overlay.legend.size()};
    legend.moveBottomLeft({kInset, static_cast<int>(camera.size.y) - kInset});
    draw_labels(overlay.drawing.labels, camera, {badge, legend});
    draw_plate(overlay.legend, legend.topLeft());
    draw_plate(overlay.badge, badge.topLeft());

    painted_.remove_if([](const Painted& painted) { return !painted.used; });
    for (Painted& painted : painted_) painted.used = false;
}

void OverlayPass::draw_vertices(const std::vector<OverlayVertex>& vertices, const char* defines) {
    if (vertices.empty()) return;
    gl_.use_program("overlay", "overlay", defines);
    gl_.fill(GL_ARRAY_BUFFER, buffer_, vertices, GL_STREAM_DRAW);
    gl_.draw_arrays(GL_TRIANGLES, vertices.size());
}

void OverlayPass::draw_labels(const std::vector<DrawList::Label>& labels, const Camera& camera,
                              std::vector<QRect> taken) {
    std::vector<const DrawList::Label*> drawn;
    for (const DrawList::Label& label : labels) {
        if (taken.size() > kMostLabels) return;
        // Two docks may label one place alike, at different heights.
        const auto repeats = [&label](const DrawList::Label* other) {
            return other->text == label.text && Vec2{other->at} == Vec2{label.at};
        };
        if (std::ranges::any_of(drawn, repeats)) continue;
        if (label.text.empty() || !camera.sees(label.at, 0)) continue;
        const auto pixel = camera.project(label.at);
        if (!pixel) continue;
        const Plate plate{Plate::Style::label, {{label.color, QString::fromStdString(label.text)}}};
        QRect place{{}, plate.size()};
        place.moveCenter(QPointF{pixel->x, pixel->y - kLabelLift - place.height() / 2.0}.toPoint());
        place.moveLeft(std::max(std::min(place.left(), static_cast<int>(camera.size.x) - place.width()), 0));
        if (std::any_of(taken.begin(), taken.end(), [&](const QRect& other) { return other.intersects(place); }))
            continue;
        taken.push_back(place);
        drawn.push_back(&label);
        draw_plate(plate, place.topLeft());
    }
}

void OverlayPass::draw_plate(const Plate& plate, QPoint corner) {
    if (plate.rows.empty()) return;
    const auto found = std::find_if(painted_.begin(), painted_.end(), [&](const Painted& painted) {
        return painted.plate == plate && painted.pixel_ratio == pixel_ratio_;
    });
    Painted& painted = found != painted_.end() ? *found : painted_.emplace_back(gl_, plate, pixel_ratio_);
    painted.used = true;
    gl_.bind(Unit::texture, painted.texture);

    const Vec2 origin = glm::round(Vec2{corner.x(), corner.y()} * pixel_ratio_) / pixel_ratio_;
    std::vector<OverlayVertex> quad;
    for (const Vec2 uv : {Vec2{0, 0}, {1, 0}, {1, 1}, {0, 0}, {1, 1}, {0, 1}})
        quad.push_back({origin + uv * painted.size, {uv, 0, 0}});
    draw_vertices(quad, "PICTURE");
}

}  // namespace scurry::render
