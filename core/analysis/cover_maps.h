#pragma once

#include "core/analysis/heat_map.h"
#include "core/analysis/tally.h"

namespace scurry {

/// An object that a rat could hide under, and how much rats did.
struct CoverUse {
    std::string id;
    std::string name;
    std::size_t floor = 0;
    Footprint footprint;
    double visits = 0;   ///< In a run.
    double seconds = 0;  ///< In a run, over all rats.
};

/// The most used first. It leaves out the floors that no rat was on.
std::vector<CoverUse> cover_uses(const World& world, const Counts& counts, double runs);
/// Each cover's footprint, with the seconds that rats hid there.
HeatMap cover_use_map(const Cells& cells, const std::vector<CoverUse>& uses, std::size_t floor);
/// How far a rat must run to the nearest hiding spot, around walls and furniture. It is within 8% of the shortest way.
HeatMap cover_distance_map(const Cells& cells, const World& world, std::size_t floor);

}  // namespace scurry
