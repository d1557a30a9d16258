#pragma once

#include <algorithm>
#include <cstddef>

namespace scurry {

/// Asks the processor to start fetching a value that is needed soon, or its first bytes. It changes nothing else.
template <std::size_t kMostBytes = 1024, class T>
void prefetch([[maybe_unused]] const T& value) {
#ifdef __GNUC__
    constexpr std::size_t kCacheLine = 64;
    for (std::size_t at = 0; at < std::min(sizeof(T), kMostBytes); at += kCacheLine)
        __builtin_prefetch(reinterpret_cast<const char*>(&value) + at);
#endif
}

}  // namespace scurry
