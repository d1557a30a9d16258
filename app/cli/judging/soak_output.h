#pragma once

#include "app/cli/verb.h"
#include "core/soak/report.h"

// What `soak` and `merge` share.
namespace scurry::cli {

Result<SoakReport> load_soak_report(const std::string& file);
Outcome soak_outcome(const SoakReport& report, const std::vector<Bug>& bugs, bool json);

}  // namespace scurry::cli
