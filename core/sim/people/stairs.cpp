#include "core/sim/people/stairs.h"

namespace scurry {
namespace {

constexpr double kLandingStep = 0.1;
constexpr int kLandingSteps = 10;

/// A flight's line in the world, with a landing at each end.
struct Rail {
    const Flight& flight;
    const Pose& pose;
    const Climb& climb;

    std::size_t links() const { return flight.line.size() + 1; }
    Vec3 point(std::size_t i) const {
        if (i == 0) return {climb.foot, 0};
        if (i == links()) return {climb.head, flight.rise()};
        return {pose.to_world(Vec2{flight.line[i - 1]}), flight.line[i - 1].z};
    }
    double run(std::size_t link) const { return glm::distance(Vec2{point(link)}, Vec2{point(link + 1)}); }
    double length() const {
        double sum = 0;
        for (std::size_t link = 0; link < links(); ++link) sum += run(link);
        return sum;
    }
    Vec3 at(double along) const {
        for (std::size_t link = 0; link < links(); ++link) {
            if (along < run(link)) return glm::mix(point(link), point(link + 1), along / run(link));
            along -= run(link);
        }
        return point(links());
    }
};

Rail rail_of(const Flight& flight, const Climb& climb, const Surroundings& around) {
    return {flight, around.placements[flight.furnishing].pose, climb};
}

}  // namespace

const Flight* flight_named(Name stairs, const Surroundings& around) {
    for (const Flight& flight : around.world.layout()->flights) {
        if (name_of(flight, around) == stairs && around.placements[flight.furnishing].present) return &flight;
    }
    return nullptr;
}

Name name_of(const Flight& flight, const Surroundings& around) {
    return around.world.layout()->furnishings[flight.furnishing].name;
}

std::optional<Landing> landing_of(const Flight& flight, std::size_t floor, const Agent& walker,
                                  const Surroundings& around) {
    const Placement& placement = around.placements[flight.furnishing];
    if (!placement.present || (floor != flight.lower && floor != flight.upper)) return std::nullopt;
    const bool at_top = floor == flight.upper;
    const Vec2 end = placement.pose.to_world(Vec2{at_top ? flight.line.back() : flight.line.front()});
    const Vec2 outward = rotated(flight.outward(at_top), direction_of(placement.pose.yaw));
    Agent standing = walker;
    standing.floor = static_cast<std::uint32_t>(floor);
    const Probe probe = around.probe_for(standing);
    for (int step = 0; step < kLandingSteps; ++step) {
        const double distance = walker.radius + kLandingStep * (step + 0.5);
        // Stairs that end at a wall are left sideways.
        for (const double aside : {0, 45, -45, 90, -90, 110, -110}) {
            const Vec2 way = rotated(outward, direction_of(aside));
            const Vec2 pos = end + way * distance;
            if (probe.nearest_solid(pos, walker.radius).owner != 0 || probe.storey.is_over_well(pos, walker.radius / 2))
                continue;
            if (!probe.storey.occluder({end, 1}, {pos, 1}, true)) return Landing{pos, -way};
        }
    }
    return std::nullopt;
}

bool begin_climb(Agent& walker, Climb& climb, const Flight& flight, const Surroundings& around) {
    const bool down = walker.floor == flight.upper;
    const std::optional<Landing> far = landing_of(flight, down ? flight.lower : flight.upper, walker, around);
    if (!far) return false;
    climb = {name_of(flight, around), down ? far->pos : walker.pos, down ? walker.pos : far->pos};
    if (down) climb.along = rail_of(flight, climb, around).length();
    return true;
}

Vec2 upward(const Climb& climb, const Surroundings& around) {
    constexpr double kAhead = 0.3;
    const Flight* flight = flight_named(climb.stairs, around);
    if (flight == nullptr) return {1, 0};
    const Rail rail = rail_of(*flight, climb, around);
    return unit_or(Vec2{rail.at(climb.along + kAhead) - rail.at(std::max(0.0, climb.along - kAhead))}, {1, 0});
}

void climb_by(Agent& walker, Climb& climb, double distance, const Surroundings& around) {
    const Flight* flight = flight_named(climb.stairs, around);
    walker.z = 0;
    if (flight == nullptr) {
        climb = {};
        return;
    }
    const Rail rail = rail_of(*flight, climb, around);
    const double length = rail.length();
    climb.along = std::clamp(climb.along + distance, 0.0, length);
    const Vec3 feet = rail.at(climb.along);
    walker.pos = Vec2{feet};
    walker.travelled += std::abs(distance);
    walker.speed = std::abs(distance) * kTickRate;
    walker.floor = static_cast<std::uint32_t>(climb.along == length ? flight->upper : flight->lower);
    if (climb.along == 0 || climb.along == length) {
        climb = {};
        return;
    }
    walker.z = feet.z;
}

}  // namespace scurry
