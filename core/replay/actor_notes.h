#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/maths.h"
#include "core/base/time.h"
#include "core/sim/report/observer.h"

// What the deciding code reported about each animal. Strings called `source`, `blocker`, `with` and `object` are ids,
// or "bounds" for the edge of the building; `Snapshot::name_of` makes them readable.
namespace scurry {

/// How long contacts, rejected paths and sounds stay in the notes.
inline constexpr Tick kLingerTicks = Tick{3} * kTickRate;
/// The fear plot and the trail take a sample on every tick that is a multiple of this.
inline constexpr Tick kSampleTicks = 6;
inline constexpr std::size_t kFearSamples = std::size_t{30} * kTickRate / kSampleTicks;
inline constexpr std::size_t kTrailSamples = std::size_t{10} * kTickRate / kSampleTicks;

struct StimulusNote {
    Tick tick = 0;
    std::string_view kind;  ///< "sight" or "sound".
    std::string source;     ///< Empty for a sound that nobody made.
    Vec3 at{0};             ///< With its height from the floor.
    double distance = 0;
    double amount = 0;  ///< The fear added: once for a sound, and each second for a sight. 0 if it went unnoticed.
    bool other_room = false;
    std::string_view unnoticed;  ///< Empty, or why: "too far", "hidden by", "on another floor", "fear is off".
    std::string blocker;         ///< With "hidden by".
    Vec3 blocked_at{0};
    bool in_the_dark = false;
};

struct PathNote {
    Tick tick = 0;
    Vec2 from{0};
    Vec2 to{0};
    double speed = 0;
    std::string_view goal;      ///< In words: "along the wall", "under cover", "away from the threat"...
    std::string_view rejected;  ///< Empty for the path taken, else why not: "blocked by", "scored lower"...
    std::string blocker;
    Vec2 blocked_at{0};
};

struct ContactNote {
    Tick tick = 0;
    Vec2 point{0};
    Vec2 normal{0};
    std::string with;
    Vec2 chosen{0};  ///< The unit direction that it took from there.
};

/// An object's best spot, or the reason that it has none.
struct HidingNote {
    std::string object;
    Vec2 pos{0};
    double gap = 0;
    Terms terms{};
    bool chosen = false;
    std::string_view rejected;  ///< Empty, or why: "gap too low", "no line of sight: blocked by"...
    std::string blocker;        ///< Ends the phrase in `rejected`, where there is one.
    Vec2 blocked_at{0};
    std::optional<bool> exposed;  ///< Whether the threat can see into it; none where there is no spot.
};

struct HidingDecision {
    Tick tick = 0;
    Vec2 from{0};
    Vec2 threat{0};
    std::vector<HidingNote> candidates;  ///< The winner, the others by score, then those ruled out, nearest first.
    bool is_whole = true;                ///< Else it lists only the winner, as for an actor that is not inspected.
};

struct FrightNote {
    Tick tick = 0;
    Vec2 pos{0};
};

struct ActorNotes {
    std::vector<float> fear;            ///< The last 30 s; the newest sample is last.
    std::vector<Vec2> trail;            ///< The last 10 s, likewise.
    std::vector<StimulusNote> stimuli;  ///< Its latest look at each person, and recent sounds.
    std::optional<FrightNote> fright;   ///< The place that it keeps away from, while it remembers it.
    std::optional<PathNote> path;       ///< The latest that it took. For a snake, the line about which it weaves.
    std::vector<PathNote> rejected;     ///< Those that linger, and always those of the latest decision.
    std::vector<Vec2> ahead;            ///< What it means to follow: a snake's sine path, a person's waypoints.
    std::vector<ContactNote> contacts;  ///< Those that linger, and always the latest.
    std::shared_ptr<const HidingDecision> hiding;  ///< The latest, or null.
};

}  // namespace scurry
