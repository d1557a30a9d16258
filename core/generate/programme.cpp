#include "core/generate/programme.h"

#include <span>

namespace scurry::generator {
namespace {

using enum Purpose;

constexpr std::array kHouseNeeds{living, main_bedroom, bathroom, kitchen, child_room, dining};
constexpr std::array kHouseExtras{study,  bedroom, bathroom, child_room, playroom, bedroom,
                                  living, laundry, bedroom,  dining,     store,    kitchen};
constexpr std::array kOfficeNeeds{open_office, washroom, meeting, kitchenette, reception, office, office};
constexpr std::array kOfficeExtras{office, meeting, office,  open_office, archive,     office, washroom,
                                   office, office,  meeting, open_office, kitchenette, office, store};

std::pair<int, int> widths_for(Purpose purpose) {
    switch (purpose) {
        case living_kitchen:
            return {70, 78};
        case living:
            return {48, 58};
        case kitchen:
            return {38, 44};
        case main_bedroom:
            return {39, 45};
        case bedroom:
        case dining:
        case playroom:
            return {35, 40};
        case bathroom:
        case laundry:
        case store:
            return {22, 25};
        case open_office:
            return {80, 125};
        case meeting:
        case reception:
            return {42, 56};
        case kitchenette:
            return {38, 46};
        case washroom:
        case archive:
            return {29, 32};
        default:
            return {30, 36};
    }
}

Suite suite_for(Purpose purpose, Random& random) {
    const auto [least, most] = widths_for(purpose);
    Suite suite{purpose, least + random.below(most - least + 1)};
    if (purpose == open_office) suite.jut = 15 + random.below(20);
    if ((purpose == living || purpose == dining) && random.chance(0.35)) suite.jut = 10 + random.below(6);
    return suite;
}

/// Returns how many rooms that adds.
int add_annex(Suite& suite, int spare, double likelihood, Random& random) {
    const bool sleeps = suite.purpose == main_bedroom || suite.purpose == bedroom;
    if (spare < 2 || (!sleeps && suite.purpose != kitchen) || !random.chance(likelihood)) return 0;
    suite.annex = sleeps ? Annex{en_suite, closet} : Annex{laundry, toilet};
    return 2;
}

}  // namespace

std::deque<Suite> programme_for(BuildingStyle style, int rooms, Random& random) {
    using Purposes = std::span<const Purpose>;
    const bool house = style == BuildingStyle::house;
    std::deque<Suite> suites;
    for (const Purpose purpose : house ? Purposes{kHouseNeeds} : Purposes{kOfficeNeeds}) {
        if (std::ssize(suites) == rooms) break;
        suites.push_back(suite_for(purpose == living && rooms < 4 ? living_kitchen : purpose, random));
    }
    int spare = rooms - static_cast<int>(suites.size());
    for (Suite& suite : suites) spare -= add_annex(suite, spare, 0.75, random);

    const Purposes extras = house ? Purposes{kHouseExtras} : Purposes{kOfficeExtras};
    // Skipping now and then keeps long corridors from repeating themselves.
    for (std::size_t next = random.below(2); spare > 0; next += random.chance(0.2) ? 2 : 1) {
        suites.push_back(suite_for(extras[next % extras.size()], random));
        --spare;
        spare -= add_annex(suites.back(), spare, 0.5, random);
    }
    return suites;
}

std::deque<Suite> programme_without_hall(BuildingStyle style, int rooms, Random& random) {
    const bool house = style == BuildingStyle::house;
    std::deque<Suite> suites;
    if (rooms > 1) suites.push_back(suite_for(house ? main_bedroom : meeting, random));
    if (rooms > 0) suites.push_back(suite_for(house ? bathroom : washroom, random));
    return suites;
}

}  // namespace scurry::generator
