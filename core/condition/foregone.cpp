#include "core/condition/foregone.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "core/sim/language/node.h"
#include "core/sim/report/detectors.h"
#include "core/species/loaded.h"

namespace scurry {
namespace {

using KindSet = std::set<std::string_view>;

/// Of those who have that id or kind, or of everyone for an empty one.
KindSet kinds_called(const std::string& who, const Level& level) {
    KindSet kinds;
    const auto meet = [&](const std::string& kind, bool has_the_id) {
        if (who.empty() || who == kind || has_the_id) kinds.insert(kind);
    };
    // The ids from a nest are its own and a number, and a population's are its kind and a number.
    const auto is_numbered = [&who](const std::string& stem) { return who.starts_with(stem + "-"); };
    for (const Floor& floor : level.floors) {
        for (const Actor& actor : floor.actors) meet(actor.kind, who == actor.id);
        for (const Zone& zone : floor.zones) {
            if (zone.use == ZoneUse::nest && zone.lets_out > 0) meet(zone.kind, is_numbered(zone.id));
        }
    }
    for (const ScriptEntry& entry : level.script) {
        if (const auto* spawn = std::get_if<Spawn>(&entry.action)) meet(spawn->actor.kind, who == spawn->actor.id);
    }
    for (const auto& [kind, count] : level.population.counts) meet(kind, is_numbered(kind));
    return kinds;
}

KindSet animal_kinds_in(const Level& level) {
    KindSet kinds = kinds_called("", level);
    std::erase_if(kinds, is_frightening);
    return kinds;
}

bool is_constant(const condition::Node& node) {
    return node.literal || (node.text.empty() && std::ranges::all_of(node.operands, is_constant));
}

/// Whether a comparison is the same for every value from 0 to 1 on that side of it.
bool ignores_unit_range(condition::Node comparison, std::size_t side) {
    const Moment moment;
    const ActorView nobody;
    const condition::Subject subject{moment, nobody};
    const double other = comparison.number_of(1 - side, subject);
    condition::Node& varied = comparison.operands[side];
    varied.meaning = [](const condition::Node& node, const condition::Subject& /*subject*/) {
        return condition::Value{node.number};
    };
    std::set<double> outcomes;
    for (const double value : {0.0, 1.0, std::clamp(other, 0.0, 1.0)}) {
        varied.number = value;
        outcomes.insert(comparison.value(subject).number);
    }
    return outcomes.size() == 1;
}

std::string why_state_is_foregone(const std::string& state, const KindSet& kinds) {
    if (std::ranges::count(kBiddenStates, state) > 0) return {};
    for (const std::string_view kind : kinds) {
        const Species* species = find_species(kind);
        if (species == nullptr || std::ranges::count(species->states, state) > 0) return {};
    }
    std::string cause = fmt::format("no {} has the state \"{}\"", fmt::join(kinds, " or "), state);
    if (kinds.size() > 1) return cause;
    return fmt::format("{}; its states are {}", cause, fmt::join(find_species(*kinds.begin())->states, ", "));
}

struct ForegoneFinder {
    std::string_view text;
    Tick by = 0;
    KindSet everyone;

    /// `kinds` are of those whom the node is asked about.
    std::string in(const condition::Node& node, const KindSet& kinds) const {
        if (node.literal) return {};
        if (node.text == "stuck" && by <= kStuckTicks) {
            return fmt::format("being stuck takes more than {:g} s, and this ends at {:g} s", seconds_in(kStuckTicks),
                               seconds_in(by));
        }
        const bool compares = node.type == condition::Type::truth && node.operands.size() == 2;
        for (std::size_t side = 0; side < node.operands.size(); ++side) {
            std::string cause = in(node.operands[side], node.text == "count" ? everyone : kinds);
            if (cause.empty() && compares) cause = in_comparison(node, side, kinds);
            if (!cause.empty()) return cause;
        }
        return {};
    }

    std::string in_comparison(const condition::Node& node, std::size_t side, const KindSet& kinds) const {
        const condition::Node& word = node.operands[side];
        const condition::Node& other = node.operands[1 - side];
        if (word.literal || !is_constant(other)) return {};
        if (word.text == "state") return why_state_is_foregone(other.text, kinds);
        if (word.text == "kind" && !everyone.contains(other.text)) return "the level has no " + other.text;
        if (word.text == "kind" && !kinds.contains(other.text))
            return fmt::format("this is asked of no {}; name one as the actor", other.text);
        if ((word.text == "fear" || word.text == "health") && ignores_unit_range(node, side)) {
            return fmt::format("{} runs from 0 to 1, so {} is the same whatever happens", word.text,
                               text.substr(node.at, node.end - node.at));
        }
        return {};
    }
};

}  // namespace

bool has_animals(const Level& level) {
    return !animal_kinds_in(level).empty();
}

std::string why_foregone(std::string_view condition, const std::string& actor, Tick by, const Level& level) {
    const KindSet kinds = actor.empty() ? animal_kinds_in(level) : kinds_called(actor, level);
    // An expectation about nobody fails when it is run.
    if (kinds.empty()) return {};
    return ForegoneFinder{condition, by, kinds_called("", level)}.in(
        condition::parse_tree(condition, *loaded_species()), kinds);
}

}  // namespace scurry
