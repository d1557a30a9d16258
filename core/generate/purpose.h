#pragma once

#include <array>
#include <string_view>

#include "core/base/random.h"
#include "core/generate/generate.h"

namespace scurry::generator {

enum class Purpose : std::uint8_t {
    hall,
    studio,
    living_kitchen,
    living,
    dining,
    kitchen,
    main_bedroom,
    bedroom,
    child_room,
    study,
    playroom,
    bathroom,
    en_suite,
    toilet,
    closet,
    laundry,
    store,
    workshop,
    corridor,
    reception,
    open_office,
    office,
    meeting,
    kitchenette,
    washroom,
    archive,
};

enum class Flooring : std::uint8_t { planks, carpet, tiles, stone, office_carpet };

struct PurposeTraits {
    std::string_view name;
    Flooring flooring = Flooring::planks;
    double sill = 0.9;          ///< Of its windows; 0 for a room that has none.
    double window_width = 1.4;  ///< At most.
    bool needs_daylight = true;
};

const PurposeTraits& traits_of(Purpose purpose);

/// What becomes, on floor `number`, of a space that was sized for `planned`. The basement is floor -1.
Purpose purpose_on_floor(Purpose planned, int number, const BuildingOptions& options, Random& random);
/// What a room with no outside wall is used for.
Purpose purpose_in_the_dark(Purpose purpose, BuildingStyle style);

Finish floor_finish(Purpose purpose, Random& random);
Finish wall_finish(Purpose purpose, Random& random);

template <class T, std::size_t Count>
T one_of(const std::array<T, Count>& choices, Random& random) {
    return choices.at(random.below(Count));
}

}  // namespace scurry::generator
