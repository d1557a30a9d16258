#include "core/level/lookup.h"

#include <fmt/core.h>

namespace scurry {
namespace {

constexpr double kLowestGround = -0.5;
constexpr double kCrawlSpace = 1.8;

std::string name_from(std::string_view name, std::string_view kind, std::string_view id) {
    if (!name.empty()) return std::string{name};
    if (kind == "custom" || id.find(kind) != std::string_view::npos) return readable(id);
    return fmt::format("{} {}", readable(kind), id);
}

}  // namespace

std::size_t ground_floor(const Level& level) {
    const auto rank = [&level](const Floor& floor) {
        const bool sunk = floor.elevation < kLowestGround;
        return std::tuple{floor.id != level.ground, floor.walls.empty(), sunk, floor.height < kCrawlSpace,
                          sunk ? -floor.elevation : floor.elevation};
    };
    return static_cast<std::size_t>(std::ranges::min_element(level.floors, {}, rank) - level.floors.begin());
}

std::size_t floor_or_ground(const Level& level, std::string_view id) {
    const Floor* named = find_by_id(level.floors, id);
    return named != nullptr ? static_cast<std::size_t>(named - level.floors.data()) : ground_floor(level);
}

std::string floor_named_by(const Action& action) {
    return std::visit(
        [](const auto& one) -> std::string {
            if constexpr (requires { one.floor; }) return one.floor;
            return {};
        },
        action);
}

IdSet ids_in(const Level& level) {
    IdSet ids;
    const auto add = [&ids](const auto&... lists) {
        (std::ranges::for_each(lists, [&ids](const auto& item) { ids.insert(item.id); }), ...);
    };
    add(level.floors);
    for (const Floor& f : level.floors)
        add(f.walls, f.doors, f.windows, f.rooms, f.holes, f.zones, f.objects, f.actors);
    return ids;
}

bool has_id(const Level& level, std::string_view id) {
    const auto in = [id](const auto&... lists) { return (index_by_id(lists, id).has_value() || ...); };
    return in(level.floors) || std::ranges::any_of(level.floors, [&in](const Floor& f) {
               return in(f.walls, f.doors, f.windows, f.rooms, f.holes, f.zones, f.objects, f.actors);
           });
}

std::string claim_id(IdSet& taken, std::string_view stem, int first) {
    for (int number = first;; ++number) {
        const auto [place, fresh] = taken.insert(fmt::format("{}-{}", stem, number));
        if (fresh) return *place;
    }
}

std::string readable(std::string_view id) {
    std::string text{id};
    std::ranges::replace_if(text, [](char c) { return c == '_' || c == '-'; }, ' ');
    if (!text.empty() && text[0] >= 'a' && text[0] <= 'z') text[0] = static_cast<char>(text[0] - 'a' + 'A');
    return text;
}

std::string display_name(const Object& object) {
    return name_from(object.name, object.kind, object.id);
}

std::string display_name(const Actor& actor) {
    return name_from(actor.name, actor.kind, actor.id);
}

std::string display_name(const Level& level, std::string_view id) {
    // "Basement 1" and "Attic" need no "Floor" before them, but a bare number does.
    const bool is_number = id.find_first_not_of("-0123456789") == std::string_view::npos;
    if (const auto* floor = find_by_id(level.floors, id))
        return name_from(floor->name, is_number ? "floor" : "custom", id);
    if (const auto* object = find_on_floors(level, &Floor::objects, id)) return display_name(*object);
    if (const auto* actor = find_on_floors(level, &Floor::actors, id)) return display_name(*actor);
    if (const auto* door = find_on_floors(level, &Floor::doors, id)) return name_from(door->name, "door", id);
    if (const auto* window = find_on_floors(level, &Floor::windows, id)) return name_from(window->name, "window", id);
    if (const auto* room = find_on_floors(level, &Floor::rooms, id)) return name_from(room->name, "room", id);
    if (find_on_floors(level, &Floor::walls, id) != nullptr) return name_from({}, "wall", id);
    if (find_on_floors(level, &Floor::holes, id) != nullptr) return name_from({}, "hole", id);
    if (const auto* zone = find_on_floors(level, &Floor::zones, id)) return name_from(zone->name, "custom", id);
    return std::string{id};
}

}  // namespace scurry
