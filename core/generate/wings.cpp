#include "core/generate/wings.h"

#include <functional>

namespace scurry::generator {
namespace {

constexpr int kCourtyard = 85;  ///< The least gap between two wings, so that both have light.
constexpr std::size_t kFewestInWing = 3;
constexpr std::size_t kFewestForOwnStairs = 12;
constexpr int kShallowestBranch = 42;
constexpr int kMostUneven = 20;  ///< Between the lengths of the main wing's two rows.

/// How many wings leave each side of the main one.
std::array<int, 2> branches_for(int rooms, Random& random) {
    if (rooms < 14) return {0, 0};
    if (rooms < 20) return {0, 1};
    if (rooms < 28) return {random.below(2), 1};
    if (rooms < 60) return random.chance(0.6) ? std::array{0, 2} : std::array{1, 1};
    const int count = static_cast<int>(std::sqrt(rooms) * 0.45);
    return count < 5 && random.chance(0.5) ? std::array{0, count} : std::array{count / 2, count - count / 2};
}

Wing empty_wing(const BuildingOptions& options, Random& random) {
    if (options.style == BuildingStyle::office) {
        const int depth = 50 + random.below(8);
        return {22, {Row{depth + random.below(2) * 6}, Row{depth}}};
    }
    const int deep = 46 + random.below(5);
    const int shallow = options.storeys() > 1 ? 47 : 39 + random.below(4);
    return {16 + 2 * random.below(3), {Row{deep}, Row{shallow}}};
}

void add_stairs(Wing& wing, BuildingStyle style) {
    std::vector<Slot>& slots = wing.rows[1].slots;
    slots.insert(slots.begin() + (slots.empty() ? 0 : 1),
                 {Slot::Kind::stairs, {.width = style == BuildingStyle::office ? 43 : 22}});
}

Suite take_first(std::deque<Suite>& suites) {
    const Suite suite = suites.front();
    suites.pop_front();
    return suite;
}

Row& shorter_row(Wing& wing) {
    return wing.rows[wing.rows[1].length() < wing.rows[0].length() ? 1 : 0];
}

/// Widens the rooms of the shorter side a little, where that squares off the end of the wing.
void even_up(Wing& wing) {
    int missing = std::abs(wing.rows[0].length() - wing.rows[1].length());
    std::vector<Suite*> stretchy;
    for (Slot& slot : shorter_row(wing).slots) {
        if (slot.kind == Slot::Kind::suite && slot.suite.width >= 30) stretchy.push_back(&slot.suite);
    }
    if (missing > 7 * std::ssize(stretchy)) return;
    for (std::size_t i = 0; missing > 0; --missing, ++i) ++stretchy[i % stretchy.size()]->width;
}

/// The rooms that visitors see lie in a row from the front door, so that they can open into each other.
void place_day_rooms(Row& row, std::deque<Suite>& suites, Random& random) {
    using enum Purpose;
    std::array order{living, dining, kitchen, living_kitchen, reception, open_office};
    if (random.chance(0.3)) std::swap(order[1], order[2]);
    if (random.chance(0.25)) std::swap(order[0], order[2]);
    for (const Purpose purpose : order) {
        const auto needs = suites.begin() + std::min<std::ptrdiff_t>(std::ssize(suites), 7);
        const auto found = std::ranges::find(suites.begin(), needs, purpose, &Suite::purpose);
        if (found == needs) continue;
        row.slots.push_back({.suite = *found});
        suites.erase(found);
    }
}

void shuffle_first_few(std::deque<Suite>& suites, Random& random) {
    for (int i = std::min(static_cast<int>(suites.size()), 4) - 1; i > 0; --i)
        std::swap(suites[i], suites[random.below(i + 1)]);
    // The first lies by the front door, whose swing would leave a narrow room no place for a door of its own.
    const auto wide = std::ranges::find_if(suites, [](const Suite& suite) { return suite.width >= 29; });
    if (wide != suites.end()) std::iter_swap(suites.begin(), wide);
}

void fill_branch(Wing& wing, std::deque<Suite>& suites, std::size_t count) {
    for (std::size_t i = 0; i < count; ++i) {
        Suite suite = take_first(suites);
        suite.jut = 0;
        shorter_row(wing).slots.push_back({.suite = suite});
    }
    // The main wing shades the first room on each side, so that should be one which can do without windows, or else one
    // long enough to reach the light.
    for (Row& row : wing.rows) {
        const auto first = std::ranges::max_element(row.slots, {}, [](const Slot& slot) {
            return slot.suite.width + (traits_of(slot.suite.purpose).needs_daylight ? 0 : 40);
        });
        if (first != row.slots.end()) std::rotate(row.slots.begin(), first, first + 1);
    }
}

/// Adds wings to a side of the main one, with a courtyard's length of rooms between each two.
void add_branches(std::vector<Wing>& wings, std::size_t side, int count, const Wing& branch,
                  const std::function<std::optional<Suite>()>& next_suite) {
    const int width = branch.hall_width + 2 * branch.rows[0].depth;
    for (int i = 0; i < count; ++i) {
        Row& row = wings[0].rows.at(side);
        const int until = row.length() + (i > 0 ? kCourtyard : 0);
        while (row.length() < until) {
            const std::optional<Suite> suite = next_suite();
            if (!suite) break;
            row.slots.push_back({.suite = *suite});
        }
        row.slots.push_back({Slot::Kind::wing, {.width = width}, wings.size()});
        wings.push_back(branch);
    }
}

/// Where there are branches to take the other rooms, it takes only what evens up its rows.
void fill_main_wing(Wing& wing, bool has_branches, const std::function<std::optional<Suite>()>& next_suite) {
    while (!has_branches || std::abs(wing.rows[0].length() - wing.rows[1].length()) > kMostUneven) {
        const std::optional<Suite> suite = next_suite();
        if (!suite) return;
        std::vector<Slot>& slots = shorter_row(wing).slots;
        const bool ends_in_wing = !slots.empty() && slots.back().kind == Slot::Kind::wing;
        slots.insert(slots.end() - (ends_in_wing ? 1 : 0), {.suite = *suite});
    }
}

}  // namespace

int Row::length() const {
    int sum = 0;
    for (const Slot& slot : slots) sum += slot.length();
    return sum;
}

std::vector<Wing> plan_wings(const BuildingOptions& options, Random& random) {
    const std::array<int, 2> branches = branches_for(options.rooms, random);
    const int branch_count = branches[0] + branches[1];
    std::deque<Suite> suites = programme_for(options.style, options.rooms - 1 - branch_count, random);
    const auto next_suite = [&]() -> std::optional<Suite> {
        if (suites.size() <= kFewestInWing * branch_count) return std::nullopt;
        return take_first(suites);
    };

    std::vector<Wing> wings{empty_wing(options, random)};
    Wing branch = wings[0];
    branch.rows[0].depth = branch.rows[1].depth = std::max(branch.rows[1].depth, kShallowestBranch);
    place_day_rooms(wings[0].rows[0], suites, random);
    shuffle_first_few(suites, random);
    if (const auto suite = next_suite()) wings[0].rows[1].slots.push_back({.suite = *suite});
    if (options.storeys() > 1) add_stairs(wings[0], options.style);
    for (const std::size_t side : {0, 1}) add_branches(wings, side, branches.at(side), branch, next_suite);

    fill_main_wing(wings[0], branch_count > 0, next_suite);
    for (std::size_t i = 1; i < wings.size(); ++i) {
        const std::size_t count = suites.size() / (wings.size() - i);
        fill_branch(wings[i], suites, count);
        if (options.storeys() > 1 && count >= kFewestForOwnStairs) add_stairs(wings[i], options.style);
    }
    for (Wing& wing : wings) even_up(wing);
    return wings;
}

}  // namespace scurry::generator
