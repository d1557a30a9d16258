#pragma once

#include <deque>

#include "core/generate/purpose.h"

namespace scurry::generator {

/// Two small rooms that share a slice beside a larger one.
struct Annex {
    Purpose outer = Purpose::en_suite;  ///< On the outside wall, and entered from the larger room.
    Purpose inner = Purpose::closet;    ///< Beside the hall.
};

/// A room that opens off a hall. Lengths are in decimetres, so that walls meet exactly.
struct Suite {
    Purpose purpose = Purpose::bedroom;
    int width = 0;  ///< Along the hall.
    int jut = 0;    ///< How far it stands out from its neighbours.
    std::optional<Annex> annex;
};

/// What a floor needs, the most needed first: exactly `rooms` rooms, not counting its halls.
std::deque<Suite> programme_for(BuildingStyle style, int rooms, Random& random);
/// The same for a floor too small for a hall, whose other `rooms` open off its main room.
std::deque<Suite> programme_without_hall(BuildingStyle style, int rooms, Random& random);

}  // namespace scurry::generator
