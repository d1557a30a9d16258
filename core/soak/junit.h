#pragma once

#include "core/soak/expectations.h"

namespace scurry {

/// The verdicts on one level. It has none where the level expects nothing, and then counts as skipped.
struct LevelVerdicts {
    std::string file;
    std::vector<Verdict> verdicts;
    double wall_seconds = 0;
};

/// A test suite for each level, and a test case for each expectation.
std::string junit_xml(const std::vector<LevelVerdicts>& levels);

}  // namespace scurry
