#pragma once

#include <vector>

#include "core/world/routes/network.h"

namespace scurry {

/// Spreads numbers that lie close together over the upper half of the bits.
inline std::uint64_t scattered(std::uint64_t number) {
    return number * 0x9e3779b97f4a7c15U;
}

/// What the latest tests of legs between a network's waypoints found. Testing is most of a search, and searches mostly
/// go where others have been. It is a cache, and changes no answer.
class LegMemory {
public:
    LegMemory() {
        entries_.reserve(kReserved);
        entries_.resize(1);
    }

    /// It keeps what it knows.
    void make_room_for(std::size_t waypoints) {
        while (entries_.size() < std::min(kForEachWaypoint * waypoints, kMost)) {
            const std::size_t size = entries_.size();
            entries_.resize(2 * size);
            std::copy_n(entries_.begin(), size, entries_.begin() + static_cast<std::ptrdiff_t>(size));
        }
    }

    /// The leg as it is remembered, or else as `test` finds it.
    template <class Test>
    Leg recall(const Waypoint& from, const Waypoint& to, bool keeps_storey, Test test) {
        if (from.serial == 0 || to.serial == 0) return test();
        const std::uint64_t hash = scattered(scattered(from.serial) + to.serial) >> 32U;
        Entry& entry = entries_[(hash + (keeps_storey ? 1 : 0)) & (entries_.size() - 1)];
        if (entry.from != from.serial || entry.to != to.serial || entry.keeps_storey != keeps_storey)
            entry = {from.serial, to.serial, keeps_storey, test()};
        return entry.leg;
    }

private:
    static constexpr std::size_t kForEachWaypoint = 16;
    static constexpr std::size_t kReserved = 1U << 16U;
    static constexpr std::size_t kMost = 1U << 19U;

    struct Entry {
        std::uint32_t from = 0;
        std::uint32_t to = 0;
        bool keeps_storey = false;
        Leg leg = Leg::none;
    };

    std::vector<Entry> entries_;  ///< A power of two of them. A new one takes the place of an old.
};

}  // namespace scurry
