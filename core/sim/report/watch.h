#pragma once

#include <array>

#include "core/base/time.h"
#include "core/sim/agent/fields.h"

namespace scurry {

enum class Fault : std::uint8_t { stuck, penetration, jitter, spin, self_crossing, escaped, afloat };

/// What the anomaly detectors remember about one animal. Behaviour never reads it.
struct Watch {
    Vec3 anchor{0};  ///< Where it has been since `anchored_at`.
    Tick anchored_at = 0;
    Vec3 pivot{0};  ///< Where it has been while it turned by `turned`.
    double turned = 0;
    Vec2 pos{0};  ///< These two are of the tick before.
    double yaw = 0;
    double last_turn = 0;
    std::array<Tick, 8> reversals{};  ///< The oldest first; 0 where there was none.
    std::uint8_t faults = 0;          ///< A bit for each that is going on, so that it is reported once.
    bool was_indoors = false;
    Tick started_at = 0;
    Tick borne_at = 0;  ///< When it was last seen on something, or on its way down.
    Tick fell_at = 0;
    Vec2 shape{0};  ///< The sum of a long body's points when it was last looked at, which tells whether it has moved.

    void describe(FieldVisitor& visit) {
        visit("anchor", anchor)("anchored_at", anchored_at)("pivot", pivot)("turned", turned)("yaw", yaw);
        visit("last_turn", last_turn)("reversals", reversals)("faults", faults)("was_indoors", was_indoors);
        visit("pos", pos)("started_at", started_at)("borne_at", borne_at)("fell_at", fell_at)("shape", shape);
    }
};

}  // namespace scurry
