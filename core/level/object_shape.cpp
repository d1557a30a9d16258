#include "core/level/object_shape.h"

#include "core/level/catalogue.h"
#include "core/level/model.h"

namespace scurry {
namespace {

constexpr Vec3 kUnknownSize{0.5};

Vec3 size_around(const Parts& parts) {
    Vec3 reach{0};
    for (const Part& part : parts) reach = glm::max(reach, glm::max(glm::abs(part.min), glm::abs(part.max)));
    return {2 * reach.x, 2 * reach.y, reach.z};
}

}  // namespace

bool is_stairs(std::string_view kind) {
    return kind == "stairs" || kind.ends_with("_stairs");
}

bool is_walkway(std::string_view kind) {
    return is_stairs(kind) || kind == "platform" || kind == "ramp";
}

Vec3 size_of(const Object& object) {
    if (object.size) return *object.size;
    if (object.model) return object.model->size();
    if (object.parts && !object.parts->empty()) return size_around(*object.parts);
    const CatalogueEntry* entry = find_in_catalogue(object.kind);
    return entry != nullptr ? entry->size : kUnknownSize;
}

Footprint plan_of(const Object& object) {
    return plan_of(object, object.pose);
}

Footprint plan_of(const Object& object, const Pose& pose) {
    return {pose.pos, direction_of(pose.yaw), Vec2{size_of(object)} / 2.0};
}

std::shared_ptr<const Parts> parts_of(const Object& object) {
    if (object.parts) return std::make_shared<const Parts>(*object.parts);
    if (object.model)
        return object.model->parts(size_of(object),
                                   is_walkway(object.kind) ? Model::Detail::treads : Model::Detail::furniture);
    return std::make_shared<const Parts>(catalogue_parts(object.kind, size_of(object)));
}

Prism place_part(const Part& part, const Pose& pose, double elevation) {
    const Vec2 axis = direction_of(pose.yaw);
    const Vec2 centre = pose.pos + rotated(Vec2{part.min + part.max} / 2.0, axis);
    const Vec2 half = Vec2{part.max - part.min} / 2.0;
    return {part.round ? Footprint::disc(centre, std::min(half.x, half.y)) : Footprint{centre, axis, half},
            part.min.z + elevation, part.max.z + elevation};
}

}  // namespace scurry
