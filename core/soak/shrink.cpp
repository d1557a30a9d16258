#include "core/soak/shrink.h"

#include <fmt/format.h>

#include <set>

#include "core/condition/mentions.h"
#include "core/condition/subjects.h"
#include "core/io/level/level_checks.h"
#include "core/level/lookup.h"
#include "core/sim/run/state.h"
#include "core/sim/spawn/bake.h"
#include "core/soak/restaging.h"
#include "core/species/loaded.h"

namespace scurry {
namespace {

/// In ticks of one actor, which makes some tens of seconds.
constexpr std::int64_t kShrinkEffort = 40'000'000;
/// What it takes to set a run up, in the same unit.
constexpr std::int64_t kEffortPerObject = 300;
constexpr std::uint64_t kSeedsPerRestaging = 12;
constexpr double kLeadOnOpening = 2;

/// It needs no file but its scene: baking has spelled out every object's parts.
Level self_contained(Level level) {
    for (Floor& floor : level.floors) {
        floor.tracing.reset();
        for (Wall& wall : floor.walls) wall.left.texture = wall.right.texture = std::nullopt;
        for (Room& room : floor.rooms) room.floor.texture.reset();
        for (Object& object : floor.objects) {
            object.model.reset();
            object.model_path.clear();
            object.credit.clear();
        }
    }
    level.rat_model.reset();
    level.expect.clear();
    level.waivers.clear();
    return level;
}

/// Takes out what `erase` does, and with it the script's entries about that.
template <class Erase>
Level without(Level level, Erase erase) {
    IdSet gone = ids_in(level);
    erase(level);
    for (const std::string& id : ids_in(level)) gone.erase(id);
    const auto is_gone = [&gone](const std::string& id) { return gone.contains(id); };
    erase_if(level.script, [&](const ScriptEntry& entry) {
        const auto* go = std::get_if<Go>(&entry.action);
        const bool loses_its_order = go != nullptr && (std::ranges::any_of(go->ids, is_gone) || is_gone(go->floor) ||
                                                       std::ranges::any_of(go->via, is_gone, &Via::floor));
        return is_gone(subject_of(entry.action)) || is_gone(entry.actor) || loses_its_order ||
               (entry.is_trigger() && std::ranges::any_of(mentions_in(entry.when), is_gone, &Mention::text));
    });
    return level;
}

template <class List>
void erase_span(List& items, std::size_t first, std::size_t count) {
    const auto begin = items.begin() + static_cast<std::ptrdiff_t>(first);
    items.erase(begin, begin + static_cast<std::ptrdiff_t>(std::min(count, items.size() - first)));
}

std::size_t overlaps_among(const Warnings& warnings) {
    return static_cast<std::size_t>(
        std::ranges::count_if(warnings, [](const std::string& text) { return text.find(" starts ") != text.npos; }));
}

class Shrinker {
public:
    Shrinker(const Sighting& wanted, const std::atomic<bool>& stop) : wanted_(wanted), stop_(stop) {}

    bool begin(Level level) {
        bad_starts_ = overlaps_among(Simulation{std::make_shared<const Level>(level), loaded_species()}.warnings());
        const std::optional<Anomaly> fault = fault_in(level, wanted_.tick);
        if (fault) keep(std::move(level), *fault);
        effort_ = 0;
        return fault.has_value();
    }

    /// Each cut may make room for another, so it goes round until none succeeds.
    void shrink() {
        for (std::size_t before = 0; before != cuts_ && !is_spent();) {
            before = cuts_;
            start_later();
            // A scene would give its floors again when the level is opened.
            if (!best_.scene) thin([](Level& level) -> auto& { return level.floors; });
            thin_floors(&Floor::actors);
            thin([](Level& level) -> auto& { return level.script; });
            thin_floors(&Floor::objects);
        }
    }

    Level result() const {
        Level level = best_;
        const double time = seconds_in(fault_.tick);
        level.name =
            fmt::format("{} ({}, {})", level.name.empty() ? "Shrunk" : level.name, wanted_.species, wanted_.kind);
        level.expect = {{.name = fmt::format("{} shows no {} anomaly", fault_.actor, wanted_.kind),
                         .never = wanted_.kind,
                         .actor = fault_.actor,
                         .by = std::ceil(time + 1)}};
        level.open_at = OpeningMoment{rounded(std::max(0.0, time - kLeadOnOpening), 10), fault_.actor};
        return level;
    }

private:
    bool is_spent() const { return effort_ > kShrinkEffort || stop_; }

    void charge(const Simulation& simulation) {
        effort_ += simulation.tick() * std::ssize(simulation.actors()) +
                   kEffortPerObject * (std::ssize(simulation.state().placements) + 10);
    }

    /// An animal that a cut has left inside something would show a fault of the cut's making, which does not count.
    std::optional<Anomaly> fault_in(const Level& level, Tick by) {
        Simulation simulation{std::make_shared<const Level>(level), loaded_species()};
        if (overlaps_among(simulation.warnings()) > bad_starts_) by = 0;
        std::optional<Anomaly> fault;
        for (std::size_t seen = 0; !fault && simulation.tick() < by;) {
            simulation.step();
            for (; !fault && seen < simulation.state().faults.size(); ++seen) fault = if_wanted(simulation, seen);
        }
        charge(simulation);
        return fault;
    }

    std::optional<Anomaly> if_wanted(const Simulation& simulation, std::size_t index) const {
        Anomaly anomaly = simulation.anomalies()[index];
        const std::vector<ActorView> actors = simulation.actors();
        if (anomaly.kind != wanted_.kind || find_by_id(actors, anomaly.actor)->kind != wanted_.species) return {};
        return anomaly;
    }

    void keep(Level level, const Anomaly& fault) {
        erase_if(level.script, [&](const ScriptEntry& entry) { return entry.tick() > fault.tick; });
        best_ = std::move(level);
        fault_ = fault;
        ++cuts_;
    }

    bool attempt(Level level, Tick by) {
        Warnings unused;
        if (is_spent() || level.floors.empty() || !check_level(level, unused)) return false;
        const std::optional<Anomaly> fault = fault_in(level, by);
        if (fault) keep(std::move(level), *fault);
        return fault.has_value();
    }

    /// Restaging loses what the animals had in mind, so it takes several seeds to meet the fault again.
    void start_later() {
        for (const double lead : {0.5, 1.0, 2.0, 4.0, 8.0, 14.5, 15.5, 20.0, 40.0}) {
            const Tick by = ticks_in(lead + 2);
            if (by >= fault_.tick || is_spent()) return;
            Simulation simulation{std::make_shared<const Level>(best_), loaded_species()};
            while (simulation.tick() < fault_.tick - ticks_in(lead)) simulation.step();
            Level level = restaged(best_, simulation);
            for (std::uint64_t i = 0; i < kSeedsPerRestaging; ++i, ++level.seed) {
                if (attempt(level, by)) return;
            }
        }
    }

    /// Delta debugging: leaves out halves of a list, then quarters, down to single items.
    template <class ListIn>
    void thin(ListIn list_in) {
        for (std::size_t chunk = list_in(best_).size(); chunk > 0; chunk = chunk == 1 ? 0 : (chunk + 1) / 2) {
            for (std::size_t first = 0; first < list_in(best_).size() && !is_spent();) {
                const auto cut = [&](Level& level) { erase_span(list_in(level), first, chunk); };
                if (!attempt(without(best_, cut), fault_.tick + kTickRate)) first += chunk;
            }
        }
    }

    template <class List>
    void thin_floors(List Floor::* list) {
        for (std::size_t i = 0; i < best_.floors.size(); ++i)
            thin([=](Level& level) -> auto& { return level.floors[i].*list; });
    }

    const Sighting& wanted_;
    const std::atomic<bool>& stop_;
    Level best_;
    Anomaly fault_;
    std::size_t bad_starts_ = 0;
    std::size_t cuts_ = 0;
    std::int64_t effort_ = 0;
};

}  // namespace

std::optional<Level> shrink(const Level& level, const Sighting& sighting, const std::atomic<bool>& stop) {
    Warnings unused;
    Shrinker shrinker{sighting, stop};
    if (!shrinker.begin(self_contained(bake(level, loaded_species(), unused)))) return std::nullopt;
    shrinker.shrink();
    return shrinker.result();
}

std::string essence_of(const Level& shrunk) {
    std::multiset<std::string> kinds;
    for (const Floor& floor : shrunk.floors) {
        for (const Actor& actor : floor.actors) kinds.insert(actor.kind);
        for (const Object& object : floor.objects) kinds.insert(object.kind);
    }
    std::set<std::size_t> actions;
    for (const ScriptEntry& entry : shrunk.script) actions.insert(entry.action.index());
    return fmt::format("{} | {} | {}", shrunk.expect.front().never, fmt::join(kinds, " "), fmt::join(actions, " "));
}

}  // namespace scurry
