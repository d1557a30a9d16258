#pragma once

#include <utility>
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
    /// It grows as it fills, and this spares a later tick that.
    void make_room_for(std::size_t legs) {
        while (entries_.size() < std::min(2 * legs, kMost)) grow();
    }

    /// The leg as it is remembered, or else as `test` finds it.
    template <class Test>
    Leg recall(const Waypoint& from, const Waypoint& to, bool keeps_storey, Test test) {
        if (from.serial == 0 || to.serial == 0) return test();
        make_room_for(used_);
        Entry& entry = slot_for({from.serial, to.serial, keeps_storey});
        if (entry.from == from.serial && entry.to == to.serial && entry.keeps_storey == keeps_storey) return entry.leg;
        used_ += entry.from == 0 ? 1 : 0;
        entry = {from.serial, to.serial, keeps_storey, test()};
        return entry.leg;
    }

private:
    static constexpr std::size_t kLeast = 1U << 14U;
    /// 6 MB.
    static constexpr std::size_t kMost = 1U << 19U;

    struct Entry {
        std::uint32_t from = 0;
        std::uint32_t to = 0;
        bool keeps_storey = false;
        Leg leg = Leg::none;
    };

    Entry& slot_for(const Entry& key) {
        const std::uint64_t hash = scattered(scattered(key.from) + key.to) >> 32U;
        return entries_[(hash + (key.keeps_storey ? 1 : 0)) & (entries_.size() - 1)];
    }

    void grow() {
        for (const Entry& entry : std::exchange(entries_, std::vector<Entry>(2 * entries_.size()))) {
            if (entry.from != 0) slot_for(entry) = entry;
        }
    }

    std::size_t used_ = 0;
    std::vector<Entry> entries_ =
        std::vector<Entry>(kLeast);  ///< A power of two of them. A new one takes the place of an old.
};

}  // namespace scurry
