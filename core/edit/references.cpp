#include "core/edit/references.h"

#include <fmt/core.h>

#include <map>

#include "core/level/lookup.h"

namespace scurry {
namespace {

bool walks_upright(std::string_view kind) {
    return kind == "person" || kind == "zombie" || kind == "player";
}

void add_population(std::vector<ScriptSubject>& subjects, const Level& level) {
    const Population& all = level.population;
    IdSet taken = ids_in(level);
    for (const auto& [kind, range] : {std::pair{"person", all.people}, std::pair{"rat", all.rats},
                                      std::pair{"snake", all.snakes}, std::pair{"spider", all.spiders}}) {
        for (int number = 1, left = range.most; left > 0; ++number) {
            const std::string id = fmt::format("{}-{}", kind, number);
            if (taken.contains(id)) continue;
            subjects.push_back({id, readable(id), walks_upright(kind)});
            --left;
        }
    }
}

std::size_t drop_dangling_entries(Level& level) {
    if (level.script.empty()) return 0;
    std::map<std::string, bool> walks;
    for (ScriptSubject& subject : subjects_of(level)) walks.emplace(std::move(subject.id), subject.walks);
    return std::erase_if(level.script, [&](const ScriptEntry& entry) {
        if (const auto* sound = std::get_if<MakeSound>(&entry.action))
            return !sound->floor.empty() && find_by_id(level.floors, sound->floor) == nullptr;
        if (subject_of(entry.action).empty() || std::holds_alternative<SetDoor>(entry.action)) return false;
        const auto found = walks.find(subject_of(entry.action));
        return found == walks.end() || (std::holds_alternative<Walk>(entry.action) && !found->second);
    });
}

}  // namespace

std::vector<ScriptSubject> subjects_of(const Level& level) {
    std::vector<ScriptSubject> subjects;
    for (const Floor& floor : level.floors) {
        for (const Actor& actor : floor.actors)
            subjects.push_back({actor.id, display_name(actor), walks_upright(actor.kind)});
    }
    add_population(subjects, level);
    for (const Floor& floor : level.floors) {
        for (const Object& object : floor.objects) subjects.push_back({object.id, display_name(object)});
    }
    return subjects;
}

std::string subject_of(const Action& action) {
    return std::visit(
        [](const auto& one) -> std::string {
            if constexpr (requires { one.id; }) return one.id;
            return {};
        },
        action);
}

std::string drop_dangling(Level& level) {
    if (find_by_id(level.floors, level.ground) == nullptr) level.ground.clear();
    const std::size_t rooms = std::erase_if(level.population.rooms, [&level](const std::string& id) {
        return find_on_floors(level, &Floor::rooms, id) == nullptr;
    });
    const std::size_t entries = drop_dangling_entries(level);
    if (entries == 1) return "A script entry named what is now gone, so it went too. Undo brings both back.";
    if (entries > 1) return fmt::format("{} script entries named what is now gone, so they went too.", entries);
    if (rooms > 0 && level.population.rooms.empty()) return "The population's rooms are gone, so it starts anywhere.";
    return {};
}

}  // namespace scurry
