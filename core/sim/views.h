#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/maths.h"
#include "core/base/time.h"

// What a run looks like from outside, for traces and for drawing.
namespace scurry {

struct ActorView {
    std::string id;
    std::string_view kind;
    std::string_view state;
    std::size_t floor = 0;  ///< An index into the level's floors.
    Pose pose;              ///< Of a snake's head, and of the middle of anything else.
    double speed = 0;
    double length = 0;
    double radius = 0;
    double height = 0;     ///< Standing.
    double crouch = 1;     ///< The share of that height which it has now.
    double travelled = 0;  ///< Metres so far. Gaits follow it, so they stop when the actor does.
    double fear = 0;       ///< Only where `fearful`.
    bool fearful = false;  ///< Whether its species knows fear and cover.
    bool rattle = false;
    std::uint64_t looks = 0;  ///< Random bits that never change, for tints and patterns.
    std::string cover;        ///< The object that it is hidden under, or empty.
    /// The centre line, evenly spaced. A rat's has 7 points from nose to rump, and bends and hunches to fit where it
    /// is. A snake's has 19 from `pose.pos` to the tip of the tail. A person has none.
    std::vector<Vec2> body;
    std::vector<Vec2> tail;  ///< A rat's tail, 6 points from rump to tip. Only snapshots have it: it touches nothing.
};

enum class EventType : std::uint8_t { sound, collision, state, spawn };

struct EventView {
    Tick tick = 0;
    EventType type = EventType::sound;
    std::size_t floor = 0;
    Vec2 pos{0};
    std::string actor;       ///< All but `sound`.
    std::string with;        ///< `collision`: an id, or "bounds" for the edge of the building.
    Vec2 normal{0};          ///< `collision`.
    double volume = 0;       ///< `sound`.
    std::string_view state;  ///< `state`: the one that it entered.
};

struct Anomaly {
    std::string_view kind;  ///< "stuck", "penetration", "jitter", "spin", "self_crossing" or "escaped".
    std::string actor;
    Tick tick = 0;
    Vec2 pos{0};
};

}  // namespace scurry
