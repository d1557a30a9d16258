#pragma once

#include <string>
#include <vector>

#include "app/cli/flags.h"
#include "core/base/result.h"
#include "core/level/level.h"
#include "core/sim/report/views.h"

// What `run` and `replay` share.
namespace scurry::cli {

struct TraceOptions {
    std::string file;
    Tick every = 1;
};

void add_trace_flags(Flags& flags, TraceOptions& options);

/// How a run ended.
struct RunSummary {
    Tick ticks = 0;
    std::string hash;
    std::vector<ActorView> actors;
    std::vector<Anomaly> anomalies;
    Warnings warnings;

    /// `more` is further members, as JSON.
    std::string json(const std::string& more = {}) const;
    std::string text(const Level& level, const std::string& file) const;
};

}  // namespace scurry::cli
