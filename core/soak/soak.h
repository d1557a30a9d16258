#pragma once

#include <atomic>
#include <functional>

#include "core/level/level.h"
#include "core/soak/report.h"

namespace scurry {

/// Every `count`th seed of a range, from the `number`th on. Both count from 1.
struct Shard {
    std::uint64_t number = 1;
    std::uint64_t count = 1;

    std::uint64_t size_in(const SeedRange& seeds) const;
};

/// Runs of one level over a range of seeds.
class Soak {
public:
    /// Called after each run, by one thread at a time.
    using Progress = std::function<void(const SoakReport&)>;

    Soak(Level level, SeedRange seeds, double seconds, bool harassed);

    const SoakReport& report() const { return report_; }
    /// Takes over the runs of an earlier soak, after repeating one to be sure that they are still true.
    Result<> resume(const SoakReport& earlier);
    /// Runs the seeds of the shard that are still missing, on all cores. Once `stop` is set, it drops the runs that are
    /// under way and returns.
    void run(Shard shard, const std::atomic<bool>& stop, const Progress& progress);
    /// A level that repeats the run of that seed up to a tick, with the harassment in its script.
    Level replica(std::uint64_t seed, Tick until) const;

private:
    Level level_;
    SeedRange asked_;  ///< A report that was resumed may cover more.
    SoakReport report_;
};

}  // namespace scurry
