#include "core/condition/mentions.h"

#include <fmt/core.h>

#include <array>

#include "core/base/spelling.h"
#include "core/condition/subjects.h"
#include "core/level/walls.h"
#include "core/sim/language/node.h"
#include "core/species/loaded.h"

namespace scurry {
namespace {

/// The words that are compared with a name, or are given one.
constexpr auto kNamingWords = std::to_array<std::pair<std::string_view, Named>>({{"id", Named::actor},
                                                                                 {"distance", Named::target},
                                                                                 {"cover", Named::object},
                                                                                 {"struck", Named::obstacle},
                                                                                 {"floor", Named::floor},
                                                                                 {"room", Named::room},
                                                                                 {"room_name", Named::room_name},
                                                                                 {"open", Named::door},
                                                                                 {"lit", Named::room},
                                                                                 {"inside", Named::zone_or_room},
                                                                                 {"seen_by", Named::viewer}});

void note_mention(const condition::Node& word, const condition::Node& name, std::vector<Mention>& mentions) {
    if (word.literal || !name.literal || name.type != condition::Type::text) return;
    for (const auto& [spelling, what] : kNamingWords) {
        // A comparison with "" asks whether there is any.
        if (spelling == word.text && (!name.text.empty() || !word.operands.empty()))
            mentions.push_back({what, name.text, name.at, name.end});
    }
}

void collect_mentions(const condition::Node& node, std::vector<Mention>& mentions) {
    const std::vector<condition::Node>& operands = node.operands;
    if (operands.size() == 1) note_mention(node, operands[0], mentions);
    if (operands.size() == 2) {
        note_mention(operands[0], operands[1], mentions);
        note_mention(operands[1], operands[0], mentions);
    }
    for (const condition::Node& operand : operands) collect_mentions(operand, mentions);
}

/// As what a condition may name it.
std::vector<Named> roles_of(Sort sort) {
    switch (sort) {
        case Sort::walker:
        case Sort::animal:
            return {Named::obstacle, Named::target, Named::actor, Named::actor_or_kind, Named::viewer};
        case Sort::furniture:
        case Sort::ball:
        case Sort::light_switch:
        case Sort::store:
            return {Named::obstacle, Named::target, Named::object};
        case Sort::door:
            return {Named::obstacle, Named::door};
        case Sort::wall:
            return {Named::obstacle};
        case Sort::zone:
            return {Named::zone_or_room};
        case Sort::trigger:
            break;
    }
    return {};
}

}  // namespace

std::vector<Mention> mentions_in(std::string_view condition) {
    std::vector<Mention> mentions;
    try {
        collect_mentions(condition::parse_tree(condition, *loaded_species()), mentions);
        return mentions;
    } catch (const condition::Mistake&) {
        return {};
    }
}

Nameable::Nameable(const Level& level) {
    // An expectation about a kind that has no actor fails when it is run, but a distance to one is merely infinite.
    for (const Species& species : all_species()) names_.emplace(Named::actor_or_kind, species.kind);
    for (const auto& [kind, count] : level.population.counts) add_viewer(kind);
    names_.emplace(Named::obstacle, "bounds");
    for (const ScriptSubject& subject : subjects_of(level)) {
        for (const Named role : roles_of(subject.sort)) names_.emplace(role, subject.id);
    }
    for (const Floor& floor : level.floors) add_floor(floor);
    for (const ScriptEntry& entry : level.script) {
        if (const auto* add = std::get_if<AddObject>(&entry.action)) names_.emplace(Named::target, add->object.kind);
        if (const auto* spawn = std::get_if<Spawn>(&entry.action)) add_viewer(spawn->actor.kind);
    }
}

void Nameable::add_viewer(const std::string& id_or_kind) {
    names_.emplace(Named::target, id_or_kind);
    names_.emplace(Named::viewer, id_or_kind);
}

void Nameable::add_floor(const Floor& floor) {
    names_.emplace(Named::floor, floor.id);
    for (const Room& room : floor.rooms) {
        names_.emplace(Named::room, room.id);
        names_.emplace(Named::zone_or_room, room.id);
        names_.emplace(Named::room_name, room.name);
    }
    for (const Object& object : floor.objects) names_.emplace(Named::target, object.kind);
    for (const Actor& actor : floor.actors) add_viewer(actor.kind);
    for (const Zone& zone : floor.zones) {
        names_.emplace(Named::zone_or_room, zone.id);
        if (zone.use == ZoneUse::nest && zone.lets_out > 0) add_viewer(zone.kind);
    }
    // What an animal runs into is a straight piece of a curved wall.
    Floor straight{.walls = floor.walls};
    straighten_walls(straight);
    for (const Wall& wall : straight.walls) names_.emplace(Named::obstacle, wall.id);
}

std::string Nameable::about_missing(const Mention& mention) const {
    constexpr auto kNouns = std::to_array<std::string_view>(
        {"actor", "actor or kind", "actor, object or kind", "object", "object, actor, wall or door", "floor", "room",
         "room with the name", "door", "zone or room", "actor or kind"});
    std::vector<std::string_view> known;
    for (const auto& [what, name] : names_) {
        if (what == mention.what) known.push_back(name);
    }
    const std::string_view meant = likely_meant(mention.text, known);
    const bool no_rooms = known.empty() && (mention.what == Named::room || mention.what == Named::room_name);
    return fmt::format("the level has no {} \"{}\"{}{}", kNouns.at(static_cast<std::size_t>(mention.what)),
                       mention.text, meant.empty() ? "" : fmt::format("; did you mean \"{}\"?", meant),
                       no_rooms ? "; it lists no rooms" : "");
}

}  // namespace scurry
