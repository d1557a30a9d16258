#include "core/level/structure/stairs.h"

#include "core/level/object_shape.h"
#include "core/level/structure/staircase.h"
#include "core/level/structure/storey_plan.h"

namespace scurry {
namespace {

constexpr double kLeastRise = 1;
constexpr double kFurthestFitted = 0.6;
/// A model of stairs keeps its shape if the floor is one more step up from it.
constexpr double kLastRiser = 0.22;
constexpr double kSlotsClosed = 0.1;
constexpr double kThickestMarker = 0.05;
constexpr double kTallestStorey = 12;
constexpr double kLandingReach = 0.9;
/// A floor leaves room to walk on a tread that is this far below it.
constexpr double kClearOfFloor = 2;

/// Stairs that wind right round end over their own lowest treads, and need the floor there to arrive on.
bool lies_under_landing(const Prism& part, const Prism& top_tread) {
    return part.top < top_tread.top - kClearOfFloor &&
           top_tread.footprint.distance(part.footprint.centre) < kLandingReach;
}

bool stands_over_a_flight(const Level& level, std::size_t floor, const Object& stairs) {
    for (std::size_t lower = 0; lower < level.floors.size(); ++lower) {
        const double rise = level.floors[floor].elevation - level.floors[lower].elevation;
        if (rise < kLeastRise || rise > kTallestStorey) continue;
        const auto arrives_beneath = [&](const Object& other) {
            return is_stairs(other.kind) && overlap_depth(plan_of(other), plan_of(stairs)) > kSlotsClosed &&
                   floor_reached(level, lower, other) == floor;
        };
        if (std::ranges::any_of(level.floors[lower].objects, arrives_beneath)) return true;
    }
    return false;
}

/// Solid stairs would stop up the well of the flight beneath them. A flat piece there only marks that well.
std::optional<Object> opened_over_well(const Level& level, std::size_t floor, const Object& object) {
    if (object.kind != "stairs" || object.model) return std::nullopt;
    const bool is_marker = size_of(object).z <= kThickestMarker;
    const bool is_changeable = !object.parts || (is_marker && !object.parts->empty());
    if (!is_changeable || !stands_over_a_flight(level, floor, object)) return std::nullopt;
    Object opened = object;
    opened.size = size_of(object);
    if (is_marker) {
        opened.parts = Parts{};
    } else {
        opened.kind = "open_stairs";
    }
    return opened;
}

std::optional<Object> stretched_to_floor(const Level& level, std::size_t floor, const Object& object) {
    const std::optional<std::size_t> upper = floor_reached(level, floor, object);
    if (!upper) return std::nullopt;
    const Vec3 size = size_of(object);
    const double height =
        rounded(rise_to(level.floors[*upper], level.floors[floor], object.pose.pos) - object.elevation, 1e6);
    // What a model has above the floor is its handrail.
    const bool has_own_shape = object.model || object.parts;
    const bool fits =
        has_own_shape ? height - size.z <= kLastRiser : height == size.z || size.z - height > kFurthestFitted;
    if (fits) return std::nullopt;
    Object fitted = object;
    fitted.size = Vec3{size.x, size.y, height};
    if (!fitted.parts) return fitted;
    for (Part& part : *fitted.parts) {
        part.min.z *= height / size.z;
        part.max.z *= height / size.z;
    }
    return fitted;
}

}  // namespace

double rise_to(const Floor& upper, const Floor& lower, Vec2 point) {
    return upper.elevation + raise_at(upper, point) - lower.elevation;
}

double underside_of(const Floor& floor, const Object& object) {
    return object.elevation != 0 ? object.elevation : raise_at(floor, object.pose.pos);
}

std::optional<std::size_t> floor_reached(const Level& level, std::size_t from, const Object& stairs) {
    if (!is_stairs(stairs.kind)) return std::nullopt;
    const double top = underside_of(level.floors[from], stairs) + size_of(stairs).z;
    std::optional<std::size_t> reached;
    for (std::size_t i = 0; i < level.floors.size(); ++i) {
        const Floor& floor = level.floors[i];
        if (floor.elevation - level.floors[from].elevation < kLeastRise) continue;
        const double rise = rise_to(floor, level.floors[from], stairs.pose.pos);
        if (rise <= stairs.elevation || rise > top + kFurthestFitted + 1e-9) continue;
        if (floor.walls.empty() && floor.rooms.empty()) continue;
        if (!reached || floor.elevation > level.floors[*reached].elevation) reached = i;
    }
    return reached;
}

std::optional<Object> fitted_to_storey(const Level& level, std::size_t floor, const Object& object) {
    std::optional<Object> fitted;
    if (const double elevation = underside_of(level.floors[floor], object); elevation != object.elevation)
        fitted.emplace(object).elevation = elevation;
    for (const auto fit : {stretched_to_floor, opened_over_well}) {
        if (std::optional<Object> changed = fit(level, floor, fitted ? *fitted : object)) fitted = std::move(changed);
    }
    return fitted;
}

std::shared_ptr<const Level> with_stairs_fitted(std::shared_ptr<const Level> level) {
    std::shared_ptr<Level> changed;
    for (std::size_t floor = 0; floor < level->floors.size(); ++floor) {
        for (std::size_t i = 0; i < level->floors[floor].objects.size(); ++i) {
            std::optional<Object> fitted = fitted_to_storey(*level, floor, level->floors[floor].objects[i]);
            if (!fitted) continue;
            if (!changed) changed = std::make_shared<Level>(*level);
            changed->floors[floor].objects[i] = std::move(*fitted);
        }
    }
    if (changed) return changed;
    return level;
}

std::vector<Area> well_of(const Object& stairs, double rise) {
    Polygon outline = stairs.well;
    if (outline.empty() && !stairs.model && is_turning_stairs(stairs.kind))
        outline = staircase_of(stairs.kind, size_of(stairs)).well;
    if (!outline.empty()) {
        for (Vec2& corner : outline) corner = stairs.pose.to_world(corner);
        return unite({outline});
    }
    std::vector<Prism> parts;
    Prism top_tread{.top = -kInfinity};
    const std::shared_ptr<const Parts> shape = parts_of(stairs);
    for (const Part& part : *shape) {
        const Prism& placed = parts.emplace_back(place_part(part, stairs.pose, stairs.elevation));
        if (placed.top > top_tread.top && placed.top <= rise + 1e-3) top_tread = placed;
    }
    std::vector<Polygon> outlines;
    for (Prism& part : parts) {
        part.footprint.half += kSlotsClosed / 2;
        if (!lies_under_landing(part, top_tread)) outlines.push_back(part.footprint.outline());
    }
    return offset(unite(outlines), -kSlotsClosed / 2);
}

}  // namespace scurry
