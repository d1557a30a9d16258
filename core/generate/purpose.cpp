#include "core/generate/purpose.h"

namespace scurry::generator {
namespace {

/// In the order of `Purpose`.
constexpr auto kTraits = std::to_array<PurposeTraits>({
    {"Hall", Flooring::planks, 0.9, 0.9, false},
    {"Studio", Flooring::planks, 1.15, 1.6},
    {"Living room and kitchen", Flooring::planks, 1.15, 1.6},
    {"Living room", Flooring::planks, 0.9, 1.8},
    {"Dining room", Flooring::planks, 0.9, 1.8},
    {"Kitchen", Flooring::tiles, 1.15, 1.4},
    {"Main bedroom", Flooring::carpet, 1.0, 1.6},
    {"Bedroom", Flooring::carpet, 1.0, 1.4},
    {"Child's room", Flooring::planks, 1.0, 1.2},
    {"Study", Flooring::planks, 0.9, 1.2},
    {"Playroom", Flooring::carpet, 0.9, 1.4},
    {"Bathroom", Flooring::tiles, 1.3, 0.9, false},
    {"En suite", Flooring::tiles, 1.3, 0.7, false},
    {"Toilet", Flooring::tiles, 1.3, 0.6, false},
    {"Closet", Flooring::carpet, 0, 0, false},
    {"Laundry", Flooring::tiles, 1.15, 0.8, false},
    {"Store", Flooring::stone, 1.3, 0.8, false},
    {"Workshop", Flooring::stone, 1.15, 1.2, false},
    {"Corridor", Flooring::stone, 0.9, 1.3, false},
    {"Reception", Flooring::stone, 0.9, 2.0},
    {"Open office", Flooring::office_carpet, 0.9, 2.0},
    {"Office", Flooring::office_carpet, 0.9, 1.8},
    {"Meeting room", Flooring::planks, 0.9, 2.0, false},
    {"Kitchenette", Flooring::tiles, 1.15, 1.6, false},
    {"Toilets", Flooring::tiles, 1.5, 0.9, false},
    {"Archive", Flooring::stone, 1.3, 0.9, false},
});
static_assert(kTraits.size() == static_cast<std::size_t>(Purpose::archive) + 1);

Purpose in_basement(Purpose planned, Random& random) {
    using enum Purpose;
    switch (planned) {
        case hall:
        case corridor:
        case toilet:
        case washroom:
            return planned;
        case living:
            return playroom;
        case bathroom:
            return laundry;
        case studio:
        case living_kitchen:
        case kitchen:
        case kitchenette:
            return workshop;
        case open_office:
        case meeting:
            return archive;
        default:
            return random.chance(0.15) ? workshop : store;
    }
}

/// With floors above to sleep on, most of the ground floor is for the day.
Purpose downstairs(Purpose planned, int rooms) {
    using enum Purpose;
    switch (planned) {
        case studio:
            return living_kitchen;
        case main_bedroom:
            return rooms < 8 ? study : bedroom;
        case child_room:
            return playroom;
        default:
            return planned;
    }
}

Purpose upstairs(Purpose planned, Random& random) {
    using enum Purpose;
    switch (planned) {
        case studio:
        case living:
            return main_bedroom;
        case living_kitchen:
            return living;
        case kitchen:
        case main_bedroom:
            return bedroom;
        case dining:
            return child_room;
        case child_room:
            return random.chance(0.7) ? child_room : study;
        case laundry:
            return en_suite;
        case toilet:
            return closet;
        case reception:
            return meeting;
        case meeting:
            return random.chance(0.6) ? meeting : office;
        default:
            return planned;
    }
}

Finish finish_of(std::uint32_t rgb, std::optional<Pattern> pattern) {
    return {.color = Color::hex(rgb), .pattern = pattern};
}

}  // namespace

const PurposeTraits& traits_of(Purpose purpose) {
    return kTraits.at(static_cast<std::size_t>(purpose));
}

Purpose purpose_on_floor(Purpose planned, int number, const BuildingOptions& options, Random& random) {
    if (number < 0) return in_basement(planned, random);
    if (number > 0) return upstairs(planned, random);
    return options.floors > 1 ? downstairs(planned, options.rooms) : planned;
}

Purpose purpose_in_the_dark(Purpose purpose, BuildingStyle style) {
    if (!traits_of(purpose).needs_daylight) return purpose;
    return style == BuildingStyle::house ? Purpose::store : Purpose::archive;
}

Finish floor_finish(Purpose purpose, Random& random) {
    switch (traits_of(purpose).flooring) {
        case Flooring::planks:
            return finish_of(one_of(std::array{0xe6cda4U, 0xecd9b6U, 0xdfc096U}, random), Pattern::planks);
        case Flooring::carpet:
            return finish_of(one_of(std::array{0xe6dcc8U, 0xd9dccbU, 0xe3d3cbU}, random), Pattern::carpet);
        case Flooring::tiles:
            return finish_of(one_of(std::array{0xece4d2U, 0xd3e3e4U, 0xe2e4dcU}, random), Pattern::tiles);
        case Flooring::office_carpet:
            return finish_of(one_of(std::array{0xc3ced8U, 0xcdd3d0U, 0xd5d2cbU}, random), Pattern::carpet);
        case Flooring::stone:
            break;
    }
    return finish_of(0xdcd8cf, Pattern::stone);
}

Finish wall_finish(Purpose purpose, Random& random) {
    using enum Purpose;
    if (purpose == bathroom || purpose == en_suite || purpose == toilet || purpose == washroom)
        return finish_of(0xdcecee, Pattern::tiles);
    if (!traits_of(purpose).needs_daylight) return finish_of(0xefe9dc, {});
    return finish_of(one_of(std::array{0xf1e4ccU, 0xf4efdfU, 0xd8e3efU, 0xd5e0d2U, 0xf0ddd3U}, random), {});
}

}  // namespace scurry::generator
