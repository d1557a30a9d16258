#include "core/edit/arranging/footing.h"

#include <map>

#include "core/edit/arranging/settling.h"
#include "core/level/object_shape.h"
#include "core/level/structure/storey_plan.h"

namespace scurry {
namespace {

/// What is this near the ground rests on it, perhaps on a rug.
constexpr double kRestingGap = 0.05;
constexpr double kMillimetre = 0.001;

double plan_area(const Object& object) {
    return size_of(object).x * size_of(object).y;
}

bool is_flat(const Floor& floor) {
    return std::ranges::none_of(floor.objects, is_platform) &&
           std::ranges::all_of(floor.rooms, [](const Room& room) { return room.raise == 0; });
}

class Terrain {
public:
    explicit Terrain(const Floor& floor) : floor_(floor) {
        for (const Object& object : floor.objects) {
            if (is_platform(object)) platforms_.push_back(&object);
        }
    }

    /// The floor under its middle, or the highest platform there that it does not fit beneath.
    double under(const Object& object) const {
        const double top = underside_of(floor_, object) + size_of(object).z;
        double ground = raise_at(floor_, object.pose.pos);
        for (const Object* platform : platforms_) {
            if (is_platform(object) && plan_area(*platform) <= plan_area(object)) continue;
            if (plan_of(*platform).distance(object.pose.pos) > 0) continue;
            const double underside = underside_of(floor_, *platform);
            if (underside < top) ground = std::max(ground, underside + size_of(*platform).z);
        }
        return ground;
    }

private:
    const Floor& floor_;
    std::vector<const Object*> platforms_;
};

/// The objects that have kept their elevation, each with what it was. What may carry another comes before it.
std::vector<std::pair<Object*, const Object*>> at_same_elevation(Floor& floor, const Floor& before) {
    std::map<std::string_view, const Object*> old;
    for (const Object& object : before.objects) old[object.id] = &object;
    std::vector<std::pair<Object*, const Object*>> pairs;
    for (Object& object : floor.objects) {
        const auto found = old.find(object.id);
        if (found != old.end() && found->second->elevation == object.elevation)
            pairs.emplace_back(&object, found->second);
    }
    std::ranges::stable_sort(pairs, {}, [&before](const auto& pair) {
        const Object& was = *pair.second;
        return std::pair{!is_platform(was), is_platform(was) ? -plan_area(was) : underside_of(before, was)};
    });
    return pairs;
}

}  // namespace

double clearance_of(const Floor& floor, const Object& object) {
    return object.elevation == 0 ? 0 : rounded(object.elevation - Terrain(floor).under(object), 1e6);
}

double elevation_for(const Floor& floor, Vec2 pos, double z) {
    if (std::abs(z - raise_at(floor, pos)) < kMillimetre / 2) return 0;
    // An elevation of 0 would mean the room's floor.
    return std::abs(z) < kMillimetre / 2 ? kMillimetre : rounded(z, 1e6);
}

bool is_platform(const Object& object) {
    return object.kind == "platform";
}

void follow_ground(Floor& floor, const Floor& before) {
    if (is_flat(floor) && is_flat(before)) return;
    const Terrain old_terrain(before);
    const Terrain terrain(floor);
    std::map<std::string, double> carried_by;
    for (const auto& [object, was] : at_same_elevation(floor, before)) {
        const double z = underside_of(before, *was);
        const double old_ground = old_terrain.under(*was);
        double lift = raise_at(floor, object->pose.pos) - raise_at(before, was->pose.pos);
        if (std::abs(z - old_ground) <= kRestingGap) lift = terrain.under(*object) - old_ground;
        if (const auto carried = carried_by.find(object->id); carried != carried_by.end()) lift = carried->second;
        if (lift == 0 && underside_of(floor, *object) == z) continue;
        object->elevation = elevation_for(floor, object->pose.pos, z + lift);
        if (is_platform(*object)) continue;
        for (const std::string& rider : riders_of(before, {object->id})) carried_by[rider] = lift;
    }
}

void follow_ground(Level& level, const Level& before) {
    for (Floor& floor : level.floors) {
        const Floor* old = find_by_id(before.floors, floor.id);
        if (old != nullptr && (floor.rooms != old->rooms || floor.objects != old->objects)) follow_ground(floor, *old);
    }
}

}  // namespace scurry
