#pragma once

#include <cstdint>
#include <stop_token>

#include "core/base/result.h"
#include "core/level/level.h"

namespace scurry {

inline constexpr int kMostGeneratedRooms = 1000;  ///< On one floor.
inline constexpr int kMostGeneratedFloors = 200;
inline constexpr int kMostGeneratedRoomsInAll = 10'000;

enum class BuildingStyle : std::uint8_t { house, office };

struct BuildingOptions {
    BuildingStyle style = BuildingStyle::house;
    int rooms = 8;   ///< On each floor, halls and walk-in closets included.
    int floors = 1;  ///< Not counting the basement.
    bool basement = false;
    std::uint64_t seed = 1;

    int storeys() const { return floors + (basement ? 1 : 0); }
    bool operator==(const BuildingOptions&) const = default;
};

/// A furnished building, the same on every platform for the same options. Fails where a count is out of range, or
/// `stop` is requested.
Result<Level> generate_building(const BuildingOptions& options, const std::stop_token& stop = {});

}  // namespace scurry
