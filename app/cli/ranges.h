#pragma once

#include "core/analysis/study.h"
#include "core/soak/soak.h"

// For `Flags::parsed`: each returns why it refuses the text, or nothing.
namespace scurry::cli {

/// "1..100", or one seed.
std::string take_seeds(const std::string& text, SeedRange& seeds);
/// "2/8".
std::string take_shard(const std::string& text, Shard& shard);
/// "rat.sight.range=2..8:4".
std::string take_sweep(const std::string& text, std::optional<SweepPlan>& sweep);

}  // namespace scurry::cli
