#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "core/base/maths.h"
#include "core/base/result.h"
#include "core/base/time.h"

namespace scurry {

/// An anomaly, with what tells one bug from another.
struct Sighting {
    std::string kind;
    std::string actor;
    Tick tick = 0;
    Vec2 pos{0};
    std::string species;
    std::string near;  ///< What most likely had a part in it: "a moving door", "another animal", "a wall"...

    bool operator==(const Sighting&) const = default;
};

struct SoakRun {
    std::string hash;
    std::vector<Sighting> sightings;

    bool operator==(const SoakRun&) const = default;
};

struct SeedRange {
    std::uint64_t first = 0;
    std::uint64_t last = 0;  ///< Included.

    bool operator==(const SeedRange&) const = default;
};

/// What a soak has finished. It does not depend on threads, shards or interruptions.
struct SoakReport {
    std::string level;        ///< Its name.
    std::string fingerprint;  ///< Of all that decides the runs, but for the seed.
    double seconds = 0;
    bool harassed = false;
    SeedRange seeds;
    std::map<std::uint64_t, SoakRun> runs;

    /// The seeds of the range that have not been run.
    std::uint64_t missing() const { return seeds.last - seeds.first + 1 - runs.size(); }
    bool operator==(const SoakReport&) const = default;
};

/// Sightings that look like one fault.
struct Bug {
    Sighting example;  ///< The one that comes soonest after the start of its run, and so is the easiest to shrink.
    std::uint64_t seed = 0;
    std::size_t count = 0;
    std::string file;  ///< Of its shrunk level, once there is one.

    /// "stuck: a rat near a wall".
    std::string title() const;
};

/// The most frequent first.
std::vector<Bug> bugs_in(const SoakReport& report);
/// Refuses a report of another level or length, or one that disagrees about a seed. The error names no file.
Result<> merge_into(SoakReport& whole, const SoakReport& part);

std::string report_to_json(const SoakReport& report, const std::vector<Bug>& bugs);
/// The error names no file.
Result<SoakReport> report_from_json(std::string_view text);

}  // namespace scurry
