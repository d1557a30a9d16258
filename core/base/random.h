#pragma once

#include <cstdint>
#include <string_view>

#include "core/base/hash.h"

namespace scurry {

/// A SplitMix64 stream. The standard distributions differ between libraries, so they are not used.
///
/// Draw at most once in an expression: C++ leaves the order of operands and arguments to the compiler.
struct Random {
    std::uint64_t state = 0;

    /// The stream that belongs to one name, so that adding an actor leaves the draws of the others alone.
    static Random stream(std::uint64_t seed, std::string_view name, std::string_view purpose = {}) {
        return {hash_bytes(purpose, hash_bytes(name, seed))};
    }

    std::uint64_t next() {
        state += 0x9e3779b97f4a7c15ULL;
        std::uint64_t z = state;
        z = (z ^ (z >> 30U)) * 0xbf58476d1ce4e5b9ULL;
        z = (z ^ (z >> 27U)) * 0x94d049bb133111ebULL;
        return z ^ (z >> 31U);
    }
    /// In [0, 1).
    double unit() { return static_cast<double>(next() >> 11U) * 0x1p-53; }
    double between(double low, double high) { return low + (high - low) * unit(); }
    /// In [0, count).
    int below(int count) { return static_cast<int>(unit() * count); }
    bool chance(double probability) { return unit() < probability; }
    /// In (-1, 1), most often near 0.
    double peaked() {
        const double first = unit();
        return first - unit();
    }
};

}  // namespace scurry
