#pragma once

#include "core/generate/programme.h"

// Which rooms lie along which hall. Lengths are in decimetres.
namespace scurry::generator {

inline constexpr int kAnnexWidth = 22;

/// A stretch of one side of a hall.
struct Slot {
    enum class Kind : std::uint8_t { suite, stairs, wing };

    Kind kind = Kind::suite;
    Suite suite;  ///< Stairs and wings use only its width.
    std::size_t wing = 0;

    int length() const { return suite.width + (suite.annex ? kAnnexWidth : 0); }
};

/// The rooms on one side of a hall, from its entrance on.
struct Row {
    int depth = 0;
    std::vector<Slot> slots;

    int length() const;
};

struct Wing {
    int hall_width = 0;  ///< An even number.
    std::array<Row, 2> rows;
};

/// The main wing first, and then those that branch off it to make an L, a T, a U or a comb.
std::vector<Wing> plan_wings(const BuildingOptions& options, Random& random);

}  // namespace scurry::generator
