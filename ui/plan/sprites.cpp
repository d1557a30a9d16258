#include "ui/plan/sprites.h"

#include <QPainter>
#include <array>
#include <bit>

#include "core/level/model.h"
#include "core/level/object_mesh.h"
#include "core/level/object_shape.h"

namespace scurry::plan {
namespace {

constexpr double kLargestSprite = 512;
constexpr std::size_t kMostFacets = 30'000;
constexpr qsizetype kSpriteBudget = 64 << 20;

struct Facet {
    std::array<QPointF, 3> corners;
    float top = 0;
    QColor color;
};

/// Lit from above and a little from one side, and darker toward the floor, so that shapes of one colour stand apart.
QColor shade(const Material& material, glm::vec3 normal, float height_share) {
    const Color base = material.texture ? Color::hex(0xB9A58A) : material.color;
    const float light =
        std::clamp(0.42F + 0.3F * normal.z + 0.12F * (normal.y - normal.x) + 0.2F * height_share, 0.0F, 1.0F);
    const auto lit = [light](std::uint8_t value) { return static_cast<int>(static_cast<float>(value) * light); };
    return {lit(base.r), lit(base.g), lit(base.b)};
}

std::vector<Facet> upward_facets(const Mesh& mesh, double height) {
    std::vector<Facet> facets;
    for (const Surface& surface : mesh.surfaces) {
        for (std::size_t i = 0; i + 2 < surface.indices.size() && facets.size() <= kMostFacets; i += 3) {
            const glm::vec3 a = surface.vertices[surface.indices[i]].position;
            const glm::vec3 b = surface.vertices[surface.indices[i + 1]].position;
            const glm::vec3 c = surface.vertices[surface.indices[i + 2]].position;
            const glm::vec3 normal = glm::cross(b - a, c - a);
            if (normal.z <= 1e-9F) continue;
            const float top = (a.z + b.z + c.z) / 3;
            facets.push_back({{QPointF(a.x, a.y), QPointF(b.x, b.y), QPointF(c.x, c.y)},
                              top,
                              shade(surface.material, glm::normalize(normal), top / static_cast<float>(height))});
        }
    }
    return facets;
}

QImage draw_sprite(const Object& object, int pixels) {
    const Vec3 size = size_of(object);
    const Vec3 span = object.model ? object.model->size() : size;
    std::vector<Facet> facets =
        object.model ? upward_facets(object.model->mesh(), span.z) : upward_facets(object_mesh(object), span.z);
    if (facets.empty() || facets.size() > kMostFacets) return {};
    std::ranges::stable_sort(facets, {}, &Facet::top);
    // Smoothing each facet would leave seams between them, so this draws at twice the size and scales down.
    const Vec2 fine = glm::max(glm::round(Vec2{size} / std::max(size.x, size.y) * double(pixels)), 1.0) * 2.0;
    QImage image(static_cast<int>(fine.x), static_cast<int>(fine.y), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setTransform({fine.x / span.x, 0, 0, fine.y / span.y, fine.x / 2, fine.y / 2});
    painter.setPen(Qt::NoPen);
    for (const Facet& facet : facets) {
        painter.setBrush(facet.color);
        painter.drawConvexPolygon(facet.corners.data(), 3);
    }
    painter.end();
    return image.scaled(image.size() / 2, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

}  // namespace

QImage Sprites::of(const Object& object, double pixels_per_metre) {
    const Vec3 size = size_of(object);
    const double wanted = std::clamp(std::max(size.x, size.y) * pixels_per_metre, 16.0, kLargestSprite);
    const int pixels = static_cast<int>(std::bit_ceil(static_cast<unsigned>(wanted)));
    Object look{.kind = object.kind, .size = size};
    look.parts = object.parts;
    look.model_path = object.model_path;
    look.model = object.model;
    look.color = object.color;
    if (bytes_ > kSpriteBudget) *this = {};
    std::vector<Sprite>& alike = sprites_[{object.kind, size.x}];
    for (const Sprite& sprite : alike) {
        if (sprite.pixels == pixels && sprite.look == look) return sprite.image;
    }
    alike.push_back({look, pixels, draw_sprite(look, pixels)});
    bytes_ += alike.back().image.sizeInBytes();
    return alike.back().image;
}

}  // namespace scurry::plan
