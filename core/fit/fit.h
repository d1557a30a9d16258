#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/base/result.h"
#include "core/level/level.h"

// "Make it so": the search for the smallest change to a level that makes one of its expectations hold.
namespace scurry {

/// Something that the search may change.
struct Knob {
    enum class Kind : std::uint8_t { tuning, delay, place };

    Kind kind = Kind::tuning;
    std::string name;       ///< The tuning key, the id of the object, or what to call the entry if not its number.
    std::size_t entry = 0;  ///< Of the script: a trigger, whose delay changes, or another, whose time does.
    /// The limits of a value. Where unset, they are the tuning table's, and for a delay 5 s either way.
    std::optional<double> least;
    std::optional<double> most;
    double reach = 1.5;  ///< How far an object may move.

    bool operator==(const Knob&) const = default;
};

struct KnobChange {
    Knob knob;
    Vec2 from{0};  ///< A single value is the x.
    Vec2 to{0};
    std::string words;  ///< "rat.speed_max from 1.2 to 1.5"
};

struct FitRequest {
    std::size_t expectation = 0;  ///< An index into the level's.
    std::vector<Knob> knobs;
    double seconds = 60;              ///< For an expectation without a `by`.
    std::optional<double> share;      ///< To reach. The expectation's, if unset.
    std::uint64_t seeds = 40;         ///< To search with.
    std::uint64_t check_seeds = 100;  ///< Others, to measure before and after with.
    int trials = 80;                  ///< How many changes it may try.
};

/// Is told how much of the work is done, from 0 to 1.
using FitProgress = std::function<void(double)>;

struct Fit {
    enum class Outcome : std::uint8_t { found, already_met, none_found, cancelled };

    Outcome outcome = Outcome::none_found;
    std::vector<KnobChange> changes;  ///< Where none was found, the best that it tried.
    std::uint64_t seeds = 0;          ///< The next two count among these, which it did not search with.
    std::uint64_t held_before = 0;
    std::uint64_t held_after = 0;
    int trials = 0;
    std::string summary;  ///< All of the above in a sentence or two.
};

/// The same request gives the same answer. `progress` is called on this thread, and `cancelled` on several. The error
/// holds only the cause.
Result<Fit> fit(const Level& level, const FitRequest& request, const FitProgress& progress = {},
                const std::function<bool()>& cancelled = {});
void apply_changes(Level& level, std::span<const KnobChange> changes);

}  // namespace scurry
