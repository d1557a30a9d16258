#pragma once

#include "core/base/random.h"
#include "core/sim/agent/heading.h"
#include "core/sim/report/watch.h"
#include "core/world/solids/physique.h"

namespace scurry {

enum class Aloft : std::uint8_t { no, hopping, falling };

/// What has the say over an agent in place of its own whims. Each but `none` has an `Order` in the run's state.
enum class Bidding : std::uint8_t {
    none,
    homing,    ///< On its way to a nest, of its own accord.
    foraging,  ///< Likewise to food.
    sent,      ///< From here on, it is shown in place of the species' own state.
    stay,
    feed,
    nesting,  ///< It waits in its nest, and is shown as staying.
};

/// What every animal and person has. A species derives its own state from it.
struct Agent {
    Name name = 0;
    std::uint32_t floor = 0;  ///< Its storey, which follows from where it is. Behaviour asks a `Probe` instead.
    std::uint32_t slot = 0;   ///< Its place in the crowd, which follows from the order of the herds.
    std::uint8_t state = 0;   ///< An index into its species' states.
    bool just_placed = true;  ///< Put here by the author or a script, so it may overlap anything.
    std::uint8_t hider = 0;   ///< Which of a form's covers is for its body. It follows from the layout.
    Aloft aloft = Aloft::no;
    Name shoved_by = 0;  ///< What it is getting out from under, or 0.
    Vec2 pos{0};
    double z = 0;  ///< The absolute height of its feet.
    double speed = 0;
    double travelled = 0;
    double fear = 0;
    double length = 0;
    double radius = 0;
    double berth = 0;  ///< The radius that other animals keep away from.
    double height = 0;
    double headroom = 0;  ///< The lowest gap that it gets through.
    Random random;
    std::uint64_t looks = 0;
    Heading heading;
    Watch watch;
    double rising = 0;  ///< In metres a second, while it is aloft.
    double lag = 0;     ///< How far its body is over its feet while it takes a stair, which its feet do at once.
    bool strides_stairs = false;
    bool is_person = false;  ///< It opens doors, and minds no keep-out.
    bool hops = false;
    bool keeps_storey = false;
    /// Held, in the air, up a wall or a ghost: others neither meet nor see it. `Crowd::update` passes this on.
    bool absent = false;
    Bidding bidding = Bidding::none;
    std::uint16_t tuned = 0;  ///< Which of its herd's tunings it follows; 0 is the level's.
    bool driven = false;      ///< A game says where it is, and owns its health.
    float sag = 0;            ///< How far any of a long body lies below its head. `Crowd::lift` passes this on.
    float climb = 0;          ///< And above it.
    double menace = 1;        ///< Scales the fright of seeing it and of hearing its steps.

    /// Low enough to see out from under anything that it fits beneath.
    double eye_height() const {
        constexpr double kEyeShare = 0.6;
        return kEyeShare * headroom;
    }

    Vec3 feet() const { return {pos, z}; }
    Vec3 eye() const { return {pos, z + eye_height()}; }
    Physique physique() const {
        return {radius,
                headroom,
                Physique::foot_for(radius),
                kLowStep,
                strides_stairs ? kHighStep : kLowStep,
                hops ? kHighStep : 0,
                keeps_storey};
    }

    void move_by(Vec2 direction, double distance) {
        pos += direction * distance;
        travelled += distance;
        speed = distance * kTickRate;
    }

    /// True once in `period` ticks, and not in the same tick for everyone.
    bool is_turn(Tick tick, Tick period) const {
        // Dividing 32 bits is much quicker.
        return (static_cast<std::uint32_t>(tick) + static_cast<std::uint16_t>(looks)) %
                   static_cast<std::uint32_t>(period) ==
               0;
    }

    void describe(FieldVisitor& visit) {
        visit("name", name)("floor", floor)("state", state)("just_placed", just_placed)("shoved_by", shoved_by);
        visit("pos", pos)("speed", speed)("travelled", travelled)("fear", fear)("length", length)("radius", radius);
        visit("berth", berth)("height", height)("headroom", headroom)("random", random.state)("looks", looks);
        visit("heading", heading)("watch", watch)("z", z)("absent", absent)("rising", rising);
        visit("keeps_storey", keeps_storey)("lag", lag)("tuned", tuned)("driven", driven)("menace", menace);
        visit("strides_stairs", strides_stairs)("is_person", is_person)("hops", hops)("sag", sag)("climb", climb);
        visit.up_to("aloft", aloft, Aloft::falling).up_to("bidding", bidding, Bidding::nesting);
        constexpr double kLargest = 1000;
        for (const double size : {length, radius, berth, height, headroom})
            visit.require("size", size > 0 && size < kLargest);
    }
};

}  // namespace scurry
