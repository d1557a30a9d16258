#pragma once

#include <vector>

#include "app/cli/verb.h"

namespace scurry::cli {

/// Reads the arguments and carries out the verb that they name, or answers `--help` and the like.
Result<Outcome> obey(const std::vector<Verb>& verbs, int argc, char** argv);

}  // namespace scurry::cli
