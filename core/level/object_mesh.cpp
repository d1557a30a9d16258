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

Mesh own_mesh(const Object& object) {
    const Vec3 size = size_of(object);
    if (!object.parts || std::ranges::equal(*object.parts, catalogue_parts(object.kind, size), nearly_same))
        return catalogue_mesh(object.kind, size, object.color);
    Material material = furniture::kOak.material();
    material.color = object.color.value_or(material.color);
    Mesh mesh;
    for (const Part& part : *object.parts) add(mesh, shape_of(part), material);
    return mesh;
}

/// What the animals meet, in a colour that no furniture has, inside a cage of the missing model's size.
Mesh placeholder_mesh(const Object& object) {
    constexpr double kBar = 0.012;
    Mesh mesh = own_mesh(object);
    for (Surface& surface : mesh.surfaces) surface.material = {.color = kMissingModelColor};
    const Vec3 high = size_of(object) * Vec3{0.5, 0.5, 1};
    const Vec3 low{-high.x, -high.y, 0};
    for (int axis = 0; axis < 3; ++axis) {
        for (int edge = 0; edge < 4; ++edge) {
            Vec3 from = low;
            if (edge % 2 == 1) from[(axis + 1) % 3] = high[(axis + 1) % 3];
            if (edge / 2 == 1) from[(axis + 2) % 3] = high[(axis + 2) % 3];
            Vec3 to = from;
            to[axis] = high[axis];
            add(mesh, box(from - kBar, to + kBar), {.color = Color::hex(0x26202A)});
        }
    }
    return mesh;
}

}  // namespace

bool lacks_its_model(const Object& object) {
    return !object.model && !object.model_path.empty();
}

Mesh object_mesh(const Object& object) {
    return lacks_its_model(object) ? placeholder_mesh(object) : own_mesh(object);
}

}  // namespace scurry
