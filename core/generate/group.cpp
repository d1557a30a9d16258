#include "core/generate/group.h"

#include "core/generate/layout.h"
#include "core/level/catalogue.h"
#include "core/level/object_shape.h"

namespace scurry::generator {

Group& Group::add(std::string_view kind, Vec2 pos, double yaw, Vec3 size) {
    Object object{.kind = std::string{kind}, .pose = {pos, yaw}};
    if (const CatalogueEntry* entry = find_in_catalogue(kind)) object.name = entry->name;
    if (size.x > 0) object.size = size;
    objects.push_back(std::move(object));
    return *this;
}

Group& Group::line_up(std::string_view kind, Vec3 size) {
    const Vec3 taken = size_of(add(kind, {0, 0}, 0, size).objects.back());
    objects.back().pose.pos = {lined_up + taken.x / 2, -taken.y / 2};
    lined_up += taken.x;
    return *this;
}

Group& Group::topped_with(std::string_view kind, Vec3 size) {
    const Object below = objects.back();
    return add(kind, below.pose.pos, below.pose.yaw, size).raised(below.elevation + size_of(below).z);
}

Group& Group::raised(double elevation) {
    objects.back().elevation = rounded(elevation, 1000);
    return *this;
}

Group& Group::coloured(Color color) {
    objects.back().color = color;
    return *this;
}

Group& Group::named(std::string_view name) {
    objects.back().name = name;
    return *this;
}

Group& Group::used() {
    const Vec2 half = Vec2{size_of(objects.back())} / 2.0;
    access.push_back(placed({{-half.x, -half.y - 0.6}, {half.x, -half.y}}, objects.back().pose));
    return *this;
}

Group& Group::with_access(Vec2 corner, Vec2 opposite) {
    access.push_back(Bounds::of(corner, opposite));
    return *this;
}

Bounds Group::bounds() const {
    Bounds all;
    for (const Object& object : objects) all.add(plan_of(object).bounds());
    return all;
}

}  // namespace scurry::generator
