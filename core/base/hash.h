#pragma once

#include <cstdint>
#include <string_view>

namespace scurry {

/// The same on every platform and in every release: random streams are derived from it.
std::uint64_t hash_bytes(std::string_view bytes, std::uint64_t seed = 0);

}  // namespace scurry
