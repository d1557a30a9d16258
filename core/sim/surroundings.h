#pragma once

#include <span>
#include <vector>

#include "core/sim/observer.h"
#include "core/sim/probe.h"
#include "core/sim/views.h"
#include "core/world/navigator.h"

namespace scurry {

struct Event {
    EventType type = EventType::sound;
    std::uint32_t floor = 0;
    Vec2 pos{0};
    Name actor = 0;
    Name with = 0;
    Vec2 normal{0};
    double volume = 0;
    std::string_view state;
};

struct Sound {
    std::uint32_t floor = 0;
    Vec2 pos{0};
    double volume = 0;
    Name source = 0;
};

/// All that a species may know and touch during one tick.
struct Surroundings {
    Tick tick;
    bool fear_on;
    const World& world;
    Crowd& crowd;
    Navigator& navigator;
    std::span<const Placement> placements;
    std::span<const Sound> sounds;
    std::span<const Bounds> disturbed;  ///< For each floor, around the solids that changed in this tick.
    std::vector<Event>& events;
    Observer* observer;

    Probe probe_for(const Agent& agent) const { return {world, crowd, agent}; }
    bool changed_near(const Agent& agent, double reach) const {
        return disturbed[agent.floor].overlaps(Bounds::around(agent.pos, reach));
    }

    void report(const Agent& agent, const PathReport& path) const {
        if (observer != nullptr) observer->path(agent.name, path);
    }
    void report(const Agent& agent, const Contact& contact) const {
        events.push_back({EventType::collision, agent.floor, contact.point, agent.name, contact.with, contact.normal});
        if (observer != nullptr) observer->contact(agent.name, contact);
    }
    /// A path from `from` to `to` that ran into something.
    void report_blocked(const Agent& agent, Vec2 from, Vec2 to, std::string_view goal, const Hit& hit) const {
        if (observer == nullptr) return;
        const Vec2 stop = from + unit_or(to - from, {1, 0}) * hit.distance;
        observer->path(agent.name, {from, to, 0, goal, "blocked by", hit.owner, stop - hit.normal * agent.radius});
    }
};

}  // namespace scurry
