#include "core/analysis/checks/climb.h"

#include <algorithm>
#include <set>

#include "core/level/object_shape.h"

namespace scurry::checks {
namespace {

std::set<Regions::Region> regions_on(const Building& building, const Furnishing& item, const Traveller& traveller,
                                     Regions& regions) {
    constexpr int kSamplesAcross = 5;
    const Ground ground = building.world().ground();
    std::set<Regions::Region> found;
    for (const Part& part : item.form->parts) {
        const Prism top = place_part(part, item.authored, item.z);
        std::vector<Vec2> points = samples_in({top.footprint.outline(1), {}}, kSamplesAcross);
        points.insert(points.begin(), top.footprint.centre);
        const auto place_at = [&](Vec2 point) { return Vec3{point, ground.under({point, top.top}, traveller.body).z}; };
        const auto fits = std::ranges::find_if(
            points, [&](Vec2 point) { return ground.can_stand(place_at(point), traveller.body, traveller.passes()); });
        if (fits == points.end()) continue;
        if (const auto region = regions.explore(place_at(*fits))) found.insert(*region);
    }
    return found;
}

/// A pocket at the end of a flight leads nowhere.
bool is_clear_away(const Building& building, const Footprint& hull, Vec3 place) {
    constexpr double kAway = 1;
    bool is_at_door = false;
    building.world().spaces().visit_doors_near(place, [&](const HungDoor& door) {
        is_at_door = is_at_door || glm::distance(door.centre, Vec2{place}) < door.door.width;
    });
    return is_at_door || hull.distance(Vec2{place}) >= kAway;
}

}  // namespace

Climb climb_of(const Building& building, const Furnishing& item, const Traveller& traveller) {
    constexpr double kAroundIt = 3;
    const Ground ground = building.world().ground();
    const Stairway* stairway = building.stairway_of(item);
    const double around = stairway != nullptr ? std::max(stairway->landing, kAroundIt) : kAroundIt;
    const Prism whole = item.hull_at({item.authored});
    const Footprint& hull = whole.footprint;
    const Shell& upper = building.shell(stairway != nullptr ? stairway->upper : item.floor);
    // In a stair tower every flight would otherwise flood them all.
    const Heights heights{std::min(whole.bottom, building.shell(item.floor).lowest()) - 1,
                          std::max(whole.top, upper.heights().high) + 1};
    Regions regions(building.world(), traveller, hull.bounds().grown(around), heights);
    const auto owner_at = [&](const Waypoint& place) { return ground.under(place.at, traveller.body).owner; };
    const auto gets_off_on = [&](const std::vector<Waypoint>& places, std::size_t floor) {
        return std::ranges::any_of(places, [&](const Waypoint& place) {
            return place.is_open && ground.storey_at(place.at) == floor && is_clear_away(building, hull, place.at);
        });
    };
    Climb climb;
    for (const Regions::Region region : regions_on(building, item, traveller, regions)) {
        const std::vector<Waypoint> places = regions.places_in(region);
        const bool foot = gets_off_on(places, item.floor);
        const bool head = stairway != nullptr && gets_off_on(places, stairway->upper);
        climb.reaches_foot = climb.reaches_foot || foot;
        climb.reaches_head = climb.reaches_head || head;
        climb.is_unbroken = climb.is_unbroken || (foot && head);
        for (const Waypoint& place : places) {
            if (foot && owner_at(place) == item.name) climb.places.push_back(place.at);
        }
    }
    return climb;
}

}  // namespace scurry::checks
