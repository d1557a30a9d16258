#pragma once

#include <atomic>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "core/level/level.h"

namespace scurry {

/// An edit that would do away with a finding. It is meant for the level that was checked.
struct Fix {
    std::string label;  ///< Empty where nothing is obvious.
    std::function<void(Level&)> apply;
};

/// A fault in a level's layout.
struct Finding {
    std::string_view code;
    std::string id;
    std::size_t floor = 0;
    Vec2 pos{0};
    std::string message;
    Fix fix;
    bool waived = false;
};

/// Those that break a run come first. Once `stop` is set, it returns soon, with some of them.
std::vector<Finding> findings_in(const Level& level, const std::atomic<bool>& stop = false);

}  // namespace scurry
