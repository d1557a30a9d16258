#pragma once

#include <span>
#include <string_view>

#include "core/base/result.h"

namespace scurry {

struct TuningRow {
    std::string_view key;
    std::string_view unit;
    double least = 0;
    double most = 0;
    double standard = 0;
    std::string_view meaning;
};

/// The rows of every species, and then those of doors, switches and balls.
std::span<const TuningRow> tuning_table();
/// Null for a key that no species has.
const TuningRow* find_tuning(std::string_view key);
/// Fails for an unknown key or a value out of its range. The error holds only the cause.
Result<> check_tuning(std::string_view key, double value);

}  // namespace scurry
