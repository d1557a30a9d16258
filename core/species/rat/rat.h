#pragma once

#include <array>
#include <optional>

#include "core/sim/agent/species.h"
#include "core/species/rat/claims.h"
#include "core/species/rat/rat_memory.h"
#include "core/species/rat/rat_tuning.h"

namespace scurry {

enum class RatState : std::uint8_t { explore, rest, seek_cover, hidden, flee, cornered, attack, held, thrown };
inline constexpr std::array<std::string_view, 9> kRatStates{"explore",  "rest",   "seek_cover", "hidden", "flee",
                                                            "cornered", "attack", "held",       "thrown"};

enum class RatGoal : std::uint8_t {
    wander,
    wall,
    cover,
    door,
    way_out,
    hide,
    away,
    dash,
    dodge,
    prey,
    back_off,
    down,
    stairs,
    level,
    feet
};

inline std::string_view words_for(RatGoal goal) {
    constexpr std::array<std::string_view, 15> kWords{
        "wandering",           "along the wall",     "under cover",           "to the next room",
        "out of a tight spot", "to its hiding spot", "away from the threat",  "past the threat",
        "out of the way",      "at its prey",        "out of reach",          "down to the floor",
        "to the next storey",  "to other ground",    "between someone's feet"};
    return kWords[static_cast<std::size_t>(goal)];
}

/// One straight segment, two where there is a corner to go round, or a path where that is not enough.
struct Route {
    Vec2 to{0};
    std::optional<Vec2> via;
    std::optional<Path> path;
};

/// The segment that it is on. It has been tested against everything that stands still.
struct Segment {
    Vec2 direction{1, 0};
    double yaw = 0;
    double remaining = 0;
    double speed = 0;
    RatGoal goal = RatGoal::wander;
    bool shuffles = false;  ///< It is too short to turn for.
    bool hops = false;
    Tick waited = 0;  ///< For another animal to get out of it.

    void describe(FieldVisitor& visit) {
        visit("direction", direction)("yaw", yaw)("remaining", remaining)("speed", speed);
        visit("shuffles", shuffles)("hops", hops)("waited", waited).up_to("goal", goal, RatGoal::feet);
    }
};

/// What it has run up against, until it has chosen where to go from there.
struct Bump {
    Name with = 0;
    Vec2 point{0};
    Vec2 normal{0};

    void describe(FieldVisitor& visit) { visit("with", with)("point", point)("normal", normal); }
};

/// What a rat in a group knows of the player.
struct Quarry {
    Name name = 0;      ///< 0 unless it saw someone to bite at its latest look.
    int group = 0;      ///< How many it counted then, itself included.
    Tick bites_at = 0;  ///< The earliest tick for its next bite.
    Tick biting = 0;    ///< For how many ticks it has been at this one.

    void describe(FieldVisitor& visit) { visit("name", name)("group", group)("bites_at", bites_at)("biting", biting); }
};

/// From being caught until it is on the floor again.
struct Toss {
    Name holder = 0;
    Name struck = 0;  ///< Whom it has flown into.
    Vec2 velocity{0};
    bool scrambling = false;  ///< It has come down on something, and its segment leads off that.

    void describe(FieldVisitor& visit) {
        visit("holder", holder)("struck", struck)("velocity", velocity)("scrambling", scrambling);
    }
};

/// Whatever made a sound is taken to be as tall as a person.
inline constexpr double kUnknownHeight = 1.7;

/// Someone whom it fears, where it last saw or heard them.
struct Menace {
    Vec3 feet{0};
    double height = 0;

    void describe(FieldVisitor& visit) { visit("feet", feet)("height", height); }
};

enum class Pastime : std::uint8_t { sniff, rear, groom };
inline constexpr std::array<std::string_view, 3> kPastimes{"sniff", "rear", "groom"};

/// What keeps a still rat looking alive. The first three are as in `ActorView`.
struct Manner {
    Pastime pastime = Pastime::sniff;
    double engrossed = 0;
    double gaze = 0;
    double sees_at = 0;        ///< The angle from its heading to the threat, while it hides.
    bool has_settled = false;  ///< It has faced the threat since it hid.

    void describe(FieldVisitor& visit) {
        visit.up_to("pastime", pastime, Pastime::groom);
        visit("engrossed", engrossed)("gaze", gaze)("sees_at", sees_at)("has_settled", has_settled);
    }
};

inline constexpr int kMostCurl = 20;

/// What every turn reads comes first, so that the rest can stay out of the processor's cache.
struct Rat : Agent {
    Segment segment;
    Tick waits_until = 0;

    int front_curl = 0;
    int rear_curl = 0;
    double crouch = 1;
    double pitch = 0;
    bool holds_pose = false;  ///< Fitting it to its place last changed nothing.
    std::uint8_t seen_count = 0;
    Name slips_past = 0;  ///< Between whose feet it is passing.

    double alarm = 0;            ///< The fear that what it sees adds each second.
    double threat_strength = 0;  ///< What a stimulus must add to take its place. It falls as fear does.
    Tick frightened_at = 0;      ///< 0 until its first fright.
    Name threat_source = 0;
    Name cover = 0;  ///< What it is under or heading for.
    Manner manner;
    Quarry quarry;
    Path path;  ///< The segments after the one that it is on.

    Vec2 threat{0};
    double threat_z = 0;
    double threat_height = kUnknownHeight;
    std::array<Menace, 3> seen{};  ///< The nearest at its latest look.
    Vec2 spot{0};
    double spot_z = 0;
    Pose cover_pose;  ///< Where the cover stood when it chose it.
    Name flushed_from = 0;
    Bump bump;
    Vec2 rested_at{0};
    RatMemory memory;
    Toss toss;

    RatState mode() const { return static_cast<RatState>(state); }
    bool is_calm() const { return mode() == RatState::explore || mode() == RatState::rest; }
    Vec3 threat_place() const { return {threat, threat_z}; }
    /// Whether that holds for the threat, or for anyone else whom it sees.
    template <class Test>
    bool any_menace(Test test) const {
        return test(Menace{threat_place(), threat_height}) ||
               std::any_of(seen.begin(), seen.begin() + seen_count, test);
    }
    bool is_dodging() const { return segment.goal == RatGoal::dodge && segment.remaining > 0; }
    bool remembers_fright(Tick tick, const RatTuning& tuning) const {
        return frightened_at > 0 && seconds_in(tick - frightened_at) < tuning.memory;
    }

    void describe(FieldVisitor& visit) {
        Agent::describe(visit);
        visit("segment", segment)("bump", bump)("waits_until", waits_until)("rested_at", rested_at);
        visit("front_curl", front_curl)("rear_curl", rear_curl)("crouch", crouch)("alarm", alarm)("threat", threat);
        visit("frightened_at", frightened_at)("cover", cover)("spot", spot)("cover_pose", cover_pose)("memory", memory);
        visit("threat_source", threat_source)("threat_strength", threat_strength)("quarry", quarry)("toss", toss);
        visit("holds_pose", holds_pose)("threat_z", threat_z)("spot_z", spot_z)("pitch", pitch);
        visit("slips_past", slips_past)("path", path)("flushed_from", flushed_from)("manner", manner);
        visit("threat_height", threat_height).first("seen", seen, seen_count);
        visit.require("curl", std::max(std::abs(front_curl), std::abs(rear_curl)) <= kMostCurl);
    }
};

/// One rat's turn, and all that it may consult.
struct RatTurn {
    /// How far along a segment other animals count when it is planned.
    static constexpr double kForesight = 0.7;

    Rat& rat;
    const RatTuning& tuning;
    std::span<const Rat> herd;
    const Claims& claims;
    const Surroundings& around;
    Probe probe;
    Reporter why;

    void become(RatState state) const { enter(rat, state, kRatStates, around); }
};

}  // namespace scurry
