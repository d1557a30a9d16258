#pragma once

#include <span>
#include <string_view>

namespace scurry {

/// The known word that `typed` is a slip of the keys for, or empty where none is near enough.
std::string_view likely_meant(std::string_view typed, std::span<const std::string_view> known);

}  // namespace scurry
