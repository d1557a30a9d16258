#pragma once

#include <array>

#include "core/sim/agent/species.h"
#include "core/species/spider/spider_tuning.h"

namespace scurry {

enum class SpiderState : std::uint8_t { walk, climb, rest, drop, hunt, bite };
inline constexpr std::array<std::string_view, 6> kSpiderStates{"walk", "climb", "rest", "drop", "hunt", "bite"};

inline constexpr Vec3 kSkyward{0, 0, 1};
/// A surface whose normal rises or falls by less than this is a side; beyond it, a top or an underside.
inline constexpr double kLevelFace = 0.5;

/// Where a spider is on a surface. It takes up an upright cylinder, whichever way it faces.
struct Foothold {
    Vec3 at{0};  ///< The middle of that cylinder's base.
    Vec3 normal = kSkyward;
    Vec3 way{1, 0, 0};     ///< Along the surface.
    Name on = 0;           ///< 0 is the ground.
    bool slender = false;  ///< Such as the leg of a table.
    double floor = 0;      ///< The height of the ground beneath it.

    double height() const { return at.z - floor; }

    bool is_upright() const { return std::abs(normal.z) < kLevelFace; }
    /// Turns a direction along the surface to the left.
    Vec3 turned(Vec3 direction, double degrees) const {
        const Vec2 by = direction_of(degrees);
        return direction * by.x + glm::cross(normal, direction) * by.y;
    }
    double turn_to(Vec3 direction) const {
        return yaw_of({glm::dot(direction, way), glm::dot(direction, glm::cross(normal, way))});
    }

    void describe(FieldVisitor& visit) {
        visit("at", at)("normal", normal)("way", way)("on", on)("slender", slender)("floor", floor);
        visit.require("way", glm::length(glm::cross(normal, way)) > 1e-3);
    }
};

struct Spider : Agent {
    Foothold hold;
    Vec3 up = kSkyward;  ///< These two are the body's, which rounds the corners that `hold` takes at once.
    Vec3 forward{1, 0, 0};
    double to_turn = 0;  ///< It turns this far on the spot, and then runs.
    double to_run = 0;
    double pace = 0;
    Tick waits_until = 0;
    Tick climbs_until = 0;  ///< Until then it takes to what it meets, and afterwards it heads down.
    Tick bit_at = 0;
    Name bitten = 0;
    double bite_phase = 0;
    Vec2 haunt{0};  ///< Where it has been since `haunted_since`.
    Tick haunted_since = 0;
    double circled = 0;  ///< How far it has turned there, on the plan.

    SpiderState mode() const { return static_cast<SpiderState>(state); }
    bool is_on_floor() const { return hold.on == 0 && hold.height() == 0; }

    void describe(FieldVisitor& visit) {
        Agent::describe(visit);
        visit("hold", hold)("up", up)("forward", forward)("to_turn", to_turn)("to_run", to_run)("pace", pace);
        visit("waits_until", waits_until)("climbs_until", climbs_until)("bit_at", bit_at)("bitten", bitten);
        visit("bite_phase", bite_phase)("haunt", haunt)("haunted_since", haunted_since)("circled", circled);
    }
};

/// A spider in a list that runs from west to east. The crowd holds only those that are near the floor.
struct SpiderEntry {
    double x = 0;
    std::size_t index = 0;

    auto operator<=>(const SpiderEntry&) const = default;
};

/// One spider's turn, and all that it may consult.
struct SpiderTurn {
    Spider& spider;
    const SpiderTuning& tuning;
    std::span<const Spider> herd;
    std::span<const SpiderEntry> west_to_east;  ///< As they stood when the tick began.
    const Surroundings& around;
    Probe probe;
    Reporter why;

    void become(SpiderState state) const { enter(spider, state, kSpiderStates, around); }
    double seconds_here() const { return seconds_in(around.tick - spider.haunted_since); }
    bool is_restless() const { return seconds_here() > tuning.patience; }
};

}  // namespace scurry
