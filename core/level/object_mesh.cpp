#include "core/level/object_mesh.h"

#include "core/draw/solids.h"
#include "core/level/catalogue.h"
#include "core/level/furniture/palette.h"
#include "core/level/object_shape.h"

namespace scurry {
namespace {

/// A baked level spells out every object's parts, perhaps rounded, and must still look like the level it came from.
bool nearly_same(const Part& a, const Part& b) {
    constexpr double kSlack = 0.002;
    return a.round == b.round && glm::distance(a.min, b.min) < kSlack && glm::distance(a.max, b.max) < kSlack;
}

Shape shape_of(const Part& part) {
    const Vec3 size = part.max - part.min;
    const double bevel = std::min(0.008, std::min({size.x, size.y, size.z}) / 4);
    if (!part.round) return rounded_box(part.min, part.max, bevel);
    const double r = std::min(size.x, size.y) / 2;
    const double h = size.z;
    // Steep enough to be a crease against the ends, which would otherwise be shaded like domes.
    const double inner = r - bevel / 2;
    return lathe({{0, 0}, {inner, 0}, {r, bevel}, {r, h - bevel}, {inner, h}, {0, h}}, r < 0.05 ? 12 : 32)
        .moved({Vec2{part.min + part.max} / 2.0, part.min.z});
}

}  // namespace

Mesh object_mesh(const Object& object) {
    const Vec3 size = size_of(object);
    if (!object.parts || std::ranges::equal(*object.parts, catalogue_parts(object.kind, size), nearly_same))
        return catalogue_mesh(object.kind, size, object.color);
    Material material = furniture::kOak.material();
    material.color = object.color.value_or(material.color);
    Mesh mesh;
    for (const Part& part : *object.parts) add(mesh, shape_of(part), material);
    return mesh;
}

}  // namespace scurry
