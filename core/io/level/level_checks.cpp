#include "core/io/level/level_checks.h"

#include <fmt/format.h>

#include <glm/vector_relational.hpp>

#include "core/base/spelling.h"
#include "core/condition/condition.h"
#include "core/condition/mentions.h"
#include "core/condition/subjects.h"
#include "core/io/files/bad_input.h"
#include "core/io/files/limits.h"
#include "core/io/json/json.h"
#include "core/io/level/finding_codes.h"
#include "core/level/catalogue.h"
#include "core/level/lookup.h"
#include "core/level/walls.h"
#include "core/species/loaded.h"

namespace scurry {
namespace {

std::string kind_hint(std::string_view typed) {
    std::vector<std::string_view> kinds;
    for (const CatalogueEntry& entry : catalogue()) kinds.push_back(entry.kind);
    const std::string_view meant = likely_meant(typed, kinds);
    return meant.empty() ? "" : fmt::format("; did you mean \"{}\"?", meant);
}

std::string not_a_species(std::string_view kind) {
    std::vector<std::string_view> kinds;
    for (const Species& species : all_species()) kinds.push_back(species.kind);
    return fmt::format("{} is not one of {}; a species of your own must be loaded with --species or load_species",
                       json_string(kind), fmt::join(kinds, ", "));
}

/// One item of a list in the level.
struct ItemPlace {
    std::string path;
    std::string_view id;

    std::string of(std::string_view field) const {
        return fmt::format("{}.{}{}", path, field, id.empty() ? "" : fmt::format(" (id {})", json_string(id)));
    }
};

class LevelChecker {
public:
    LevelChecker(const Level& level, Warnings& warnings, Strangers strangers)
        : level_(level), warnings_(warnings), strangers_(strangers) {}

    void check_all() {
        may_have_lost_things_ = level_.scene.has_value();
        check_each(level_.floors, "floors");
        if (!level_.ground.empty()) check_floor_named(level_.ground, "ground");
        check_population();
        for (const auto& [key, value] : level_.tuning) {
            if (const Result<> valid = check_tuning(key, value); !valid) {
                throw BadInput{valid.error().cause, "tuning." + key};
            }
        }
        warn_of_crossed_ranges(tuning_table(), level_.tuning, warnings_);
        if (!level_.script.empty()) check_script();
        check_waivers();
    }

    void check_alone(const Action& action, std::optional<Sort> subject) {
        if (subject) subjects_.emplace(subject_of(action), *subject);
        check_entry(action, {});
    }

private:
    template <class List>
    void check_each(const List& items, const std::string& list) {
        for (std::size_t i = 0; i < items.size(); ++i) {
            const ItemPlace place{fmt::format("{}[{}]", list, i), items[i].id};
            if (place.id.empty()) throw BadInput{"an id cannot be empty", place.of("id")};
            if (const auto [first, fresh] = paths_.emplace(place.id, place.path); !fresh) {
                throw BadInput{fmt::format("duplicate id: {} has it too", first->second), place.of("id")};
            }
            check(items[i], place);
        }
    }

    void check(const Floor& floor, const ItemPlace& place) {
        walls_.clear();
        check_each(floor.walls, place.path + ".walls");
        check_each(floor.doors, place.path + ".doors");
        check_each(floor.windows, place.path + ".windows");
        check_each(floor.rooms, place.path + ".rooms");
        check_each(floor.holes, place.path + ".holes");
        check_each(floor.zones, place.path + ".zones");
        check_each(floor.objects, place.path + ".objects");
        check_each(floor.actors, place.path + ".actors");
    }

    void check(const Wall& wall, const ItemPlace& place) {
        walls_[wall.id] = &wall;
        if (wall.from == wall.to) warn(place.of("to"), "the wall has no length");
        if (length_of(wall) > 3 * kFarthest) throw BadInput{"the curve reaches beyond 10 km", place.of("arc")};
    }

    template <class Opening>
        requires requires(Opening opening) { opening.offset; }
    void check(const Opening& opening, const ItemPlace& place) {
        const auto wall = walls_.find(opening.wall);
        if (wall == walls_.end()) {
            throw BadInput{fmt::format("there is no wall {} on this floor", json_string(opening.wall)),
                           place.of("wall")};
        }
        const double length = length_of(*wall->second);
        if (std::abs(opening.offset - length / 2) >= (length + opening.width) / 2) {
            warn(place.of("offset"), fmt::format("the opening misses its wall, which is {:.2f} m long", length));
        }
    }

    void check(const Room& room, const ItemPlace& place) {
        rooms_.insert(room.id);
        if (room.polygon.size() < 3) throw BadInput{"a room needs at least 3 points", place.of("polygon")};
    }

    static void check(const Hole& hole, const ItemPlace& place) {
        if (hole.polygon.size() < 3) throw BadInput{"a hole needs at least 3 points", place.of("polygon")};
    }

    void check(const Zone& zone, const ItemPlace& place) {
        if (zone.polygon.size() < 3) throw BadInput{"a zone needs at least 3 points", place.of("polygon")};
        if (find_species(zone.kind) == nullptr) meet_stranger(zone.kind, place.of("kind"));
        if (zone.use != ZoneUse::nest && (zone.lets_out > 0 || zone.takes_in))
            warn(place.of("use"), "only a nest lets animals out or takes them in");
        if (zone.lets_out > kMostActors)
            throw BadInput{fmt::format("{} is over the limit of 100,000 animals", zone.lets_out), place.of("lets_out")};
        actors_ += static_cast<std::int64_t>(zone.lets_out);
    }

    void check(const Object& object, const ItemPlace& place) {
        if (!object.lights.empty() && find_on_floors(level_, &Floor::rooms, object.lights) == nullptr)
            warn(place.of("lights"),
                 fmt::format("there is no room {}, so it lights the one that it is in", json_string(object.lights)));
        if (!object.well.empty() && object.well.size() < 3)
            throw BadInput{"a well needs at least 3 points", place.of("well")};
        for (std::size_t i = 0; object.parts && i < object.parts->size(); ++i) {
            if (const Part& part = (*object.parts)[i]; glm::any(glm::lessThanEqual(part.max, part.min))) {
                throw BadInput{"max must be more than min on every axis", place.of(fmt::format("parts[{}]", i))};
            }
        }
        const bool shaped = object.parts || object.model || !object.model_path.empty();
        if (!shaped && object.kind != "custom" && find_in_catalogue(object.kind) == nullptr) {
            warn(place.of("kind"), json_string(object.kind) + " is not in the catalogue, so the object is a plain box" +
                                       kind_hint(object.kind));
        }
    }

    void check(const Actor& actor, const ItemPlace& place) {
        const Species* species = find_species(actor.kind);
        if (species == nullptr) return meet_stranger(actor.kind, place.of("kind"));
        if (actor.length && (*actor.length < species->lengths.x || *actor.length > species->lengths.y)) {
            throw BadInput{fmt::format("a {} must be from {} to {} m long, but this is {}", actor.kind,
                                       species->lengths.x, species->lengths.y, *actor.length),
                           place.of("length")};
        }
        for (const auto& [key, value] : actor.tuning) {
            if (!key.starts_with(actor.kind + "."))
                throw BadInput{fmt::format(R"(the keys of this actor start with "{}.")", actor.kind),
                               place.of("tuning." + key)};
            if (const Result<> valid = check_tuning(key, value); !valid)
                throw BadInput{valid.error().cause, place.of("tuning." + key)};
        }
        ++actors_;
    }

    void check_population() {
        const std::vector<std::string>& rooms = level_.population.rooms;
        for (std::size_t i = 0; i < rooms.size(); ++i) {
            if (rooms_.contains(rooms[i])) continue;
            miss("there is no room " + json_string(rooms[i]), fmt::format("population.rooms[{}]", i));
        }
        for (const auto& [kind, count] : level_.population.counts) {
            if (find_species(kind) == nullptr) meet_stranger(kind, "population.others." + kind);
            actors_ += count.most;
        }
        if (actors_ > kMostActors) {
            throw BadInput{fmt::format("{} animals and people in all are over the limit of 100,000", actors_),
                           "population"};
        }
    }

    void check_waivers() {
        std::vector<std::string_view> codes(kFindingCodes.size());
        std::ranges::transform(kFindingCodes, codes.begin(), &FindingCode::code);
        for (std::size_t i = 0; i < level_.waivers.size(); ++i) {
            const std::string& code = level_.waivers[i].code;
            if (std::ranges::count(codes, code) > 0) continue;
            const std::string_view meant = likely_meant(code, codes);
            warn(fmt::format("waivers[{}].code", i),
                 fmt::format(
                     "no finding has the code {}, so this waives nothing; {}", json_string(code),
                     meant.empty() ? "see scurry-cli check --help" : fmt::format("did you mean \"{}\"?", meant)));
        }
    }

    void meet_stranger(std::string_view kind, const std::string& place) const {
        if (strangers_ == Strangers::refused) throw BadInput{not_a_species(kind), place};
    }

    void check_script() {
        for (ScriptSubject& subject : subjects_of(level_)) subjects_.emplace(std::move(subject.id), subject.sort);
        for (std::size_t i = 0; i < level_.script.size(); ++i) {
            const ItemPlace place{fmt::format("script[{}]", i), {}};
            check_cue(level_.script[i], place);
            check_entry(level_.script[i].action, place);
        }
    }

    void check_cue(const ScriptEntry& entry, const ItemPlace& place) {
        if (!entry.is_trigger()) {
            if (entry.delay != 0 || entry.repeat || !entry.actor.empty())
                warn(place.path, R"("actor", "delay" and "repeat" mean nothing without "when")");
            return;
        }
        const auto condition = Condition::parse(entry.when);
        // It may use the words of a species that is not loaded.
        if (!condition && strangers_ == Strangers::allowed) return warn(place.of("when"), condition.error().message());
        if (!condition) throw BadInput{condition.error().message(), place.of("when")};
        for (const Mention& mention : mentions_in(entry.when)) check_mention(mention, place.of("when"));
        if (!entry.actor.empty()) check_mention({Named::actor_or_kind, entry.actor}, place.of("actor"));
    }

    void check_mention(const Mention& mention, const std::string& place) {
        const Nameable& nameable = nameable_ ? *nameable_ : nameable_.emplace(level_);
        if (nameable.has(mention)) return;
        // A kind may have no actor in this level, or none once the command line has changed the population.
        const bool is_kind = find_species(mention.text) != nullptr && mention.what != Named::door &&
                             mention.what != Named::room && mention.what != Named::zone_or_room;
        if (!is_kind && strangers_ == Strangers::refused) throw BadInput{nameable.about_missing(mention), place};
        warn(place, nameable.about_missing(mention));
    }

    void check_entry(const Action& action, const ItemPlace& place) {
        if (const std::string floor = floor_named_by(action); !floor.empty())
            check_floor_named(floor, place.of("floor"));
        std::visit([&](const auto& deed) { check_deed(action, deed, place); }, action);
    }

    void check_subject(const Action& action, const std::string& place) const {
        const std::string id = subject_of(action);
        const auto [first, last] = subjects_.equal_range(id);
        if (std::any_of(first, last, [&action](const auto& it) { return suits(action, it.second); })) return;
        if (first != last)
            throw BadInput{fmt::format("{} is not {}", json_string(id), subject_wanted_by(action)), place};
        const bool is_built =
            !suits(action, Sort::furniture) && (suits(action, Sort::door) || suits(action, Sort::wall));
        miss(fmt::format("there is no {} {}", is_built ? subject_wanted_by(action).substr(2) : "object or actor",
                         json_string(id)),
             place);
    }

    /// A new export of a scene may take away what its level names, and that level must still open.
    void miss(const std::string& cause, const std::string& place) const {
        if (!may_have_lost_things_) throw BadInput{cause, place};
        warnings_.push_back(place + ": " + cause);
    }

    template <class Deed>
    void check_deed(const Action& action, const Deed& deed, const ItemPlace& place) {
        if constexpr (requires { deed.id; }) check_subject(action, place.of("id"));
        if constexpr (std::is_same_v<Deed, EditDoor>) check_subject(action, place.of("door.wall"));
        check_fields(deed, place);
    }

    static void check_fields(const Move& move, const ItemPlace& place) {
        if (!move.pos && !move.yaw) throw BadInput{"a move needs a pos, a yaw or both", place.of("pos")};
    }

    static void check_fields(const Walk& walk, const ItemPlace& place) {
        if (walk.path.empty()) throw BadInput{"a path needs at least one point", place.of("path")};
    }

    void check_fields(const Go& go, const ItemPlace& place) {
        if (go.ids.empty()) throw BadInput{"an order needs someone to send", place.of("id")};
        // An order that is given during a run may be for an actor that only the run knows.
        for (const std::string& id : go.ids) {
            if (!place.path.empty()) check_mention({Named::actor_or_kind, id}, place.of("id"));
        }
        for (std::size_t i = 0; i < go.via.size(); ++i) {
            if (!go.via[i].floor.empty()) check_floor_named(go.via[i].floor, place.of(fmt::format("via[{}].floor", i)));
        }
    }

    static void check_fields(const UseItem& use, const ItemPlace& place) {
        if (use.item != "medicine") throw BadInput{"only \"medicine\" can be used", place.of("item")};
    }

    void check_fields(const Tune& tune, const ItemPlace& place) const {
        if (strangers_ == Strangers::allowed && find_tuning(tune.key) == nullptr) return;
        if (const Result<> valid = check_tuning(tune.key, tune.value); !valid)
            throw BadInput{valid.error().cause, place.of(find_tuning(tune.key) == nullptr ? "key" : "value")};
    }

    void check_fields(const Spawn& spawn, const ItemPlace& place) { check_added(spawn.actor, place.path + ".actor"); }
    void check_fields(const AddObject& add, const ItemPlace& place) { check_added(add.object, place.path + ".object"); }
    void check_fields(const EditWall& edit, const ItemPlace& place) { check_added(edit.wall, place.path + ".wall"); }
    static void check_fields(const EditDoor& edit, const ItemPlace& place) {
        if (edit.door.id.empty()) throw BadInput{"an id cannot be empty", place.of("door.id")};
    }
    void check_fields(const EditZone& edit, const ItemPlace& place) { check_added(edit.zone, place.path + ".zone"); }
    void check_fields(const SetTrigger& set, const ItemPlace& place) const {
        if (set.trigger.id.empty()) throw BadInput{"an id cannot be empty", place.of("trigger.id")};
        const auto condition = Condition::parse(set.trigger.when);
        if (!condition && strangers_ == Strangers::refused)
            throw BadInput{condition.error().message(), place.of("trigger.when")};
    }
    static void check_fields(const auto& /*deed*/, const ItemPlace& /*place*/) {}

    template <class Item>
    void check_added(const Item& item, const std::string& path) {
        const ItemPlace place{path, item.id};
        if (item.id.empty()) throw BadInput{"an id cannot be empty", place.of("id")};
        check(item, place);
    }

    void check_floor_named(const std::string& id, const std::string& place) const {
        if (find_by_id(level_.floors, id) == nullptr) throw BadInput{"there is no floor " + json_string(id), place};
    }

    void warn(const std::string& place, const std::string& cause) { warnings_.push_back(place + ": " + cause); }

    const Level& level_;
    Warnings& warnings_;
    Strangers strangers_;
    bool may_have_lost_things_ = false;
    std::map<std::string_view, std::string> paths_;  ///< Where each id was met.
    std::map<std::string_view, const Wall*> walls_;  ///< Of the floor in hand.
    std::multimap<std::string, Sort> subjects_;
    IdSet rooms_;
    std::optional<Nameable> nameable_;
    std::int64_t actors_ = 0;
};

}  // namespace

Result<> check_action(const Action& action, std::optional<Sort> subject, const Level& level) {
    try {
        Warnings harmless;
        LevelChecker{level, harmless, Strangers::refused}.check_alone(action, subject);
        return {};
    } catch (const BadInput& fault) {
        return failure({.cause = fault.what()});
    }
}

Result<> check_level(const Level& level, Warnings& warnings, Strangers strangers) {
    try {
        LevelChecker{level, warnings, strangers}.check_all();
        return {};
    } catch (const BadInput& fault) {
        return failure({"", fault.place, fault.what()});
    }
}

}  // namespace scurry
