#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "core/base/maths.h"
#include "core/base/time.h"

namespace scurry {

struct MakeSound {
    Vec2 pos{0};
    double volume = 1;
    std::string floor;  ///< The ground floor, if empty.

    bool operator==(const MakeSound&) const = default;
};

/// Moves an object or an actor. What is unset stays as it is.
struct Move {
    std::string id;
    std::optional<Vec2> pos;
    std::optional<double> yaw;
    double seconds = 0;

    bool operator==(const Move&) const = default;
};

/// Takes away an object or an actor.
struct Remove {
    std::string id;

    bool operator==(const Remove&) const = default;
};

/// Sends a person along a path, at whose end they stand still.
struct Walk {
    std::string id;
    std::vector<Vec2> path;
    double speed = 1.2;

    bool operator==(const Walk&) const = default;
};

struct SetFear {
    bool on = true;

    bool operator==(const SetFear&) const = default;
};

using Action = std::variant<MakeSound, Move, Remove, Walk, SetFear>;

struct ScriptEntry {
    double time = 0;
    Action action;
    std::string extras;

    /// The tick in which it takes effect.
    Tick tick() const { return ticks_in(time) + 1; }
    bool operator==(const ScriptEntry&) const = default;
};

}  // namespace scurry
