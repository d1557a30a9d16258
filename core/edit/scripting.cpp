#include "core/edit/scripting.h"

#include <fmt/core.h>

#include <numeric>

#include "core/level/lookup.h"
#include "core/sim/bake.h"

namespace scurry {
namespace {

std::string in_words(const Level& /*level*/, const MakeSound& sound) {
    return fmt::format("Sound at {:.1f}, {:.1f}, volume {:g}", sound.pos.x, sound.pos.y, sound.volume);
}

std::string in_words(const Level& level, const Move& move) {
    const std::string who = subject_name(level, move.id);
    if (move.pos) return fmt::format("{} moves to {:.1f}, {:.1f}", who, move.pos->x, move.pos->y);
    return fmt::format("{} turns to {:g}°", who, move.yaw.value_or(0));
}

std::string in_words(const Level& level, const Remove& remove) {
    return subject_name(level, remove.id) + " is removed";
}

std::string in_words(const Level& level, const Walk& walk) {
    return fmt::format("{} walks a path of {} point{}", subject_name(level, walk.id), walk.path.size(),
                       walk.path.size() == 1 ? "" : "s");
}

std::string in_words(const Level& /*level*/, const SetFear& fear) {
    return fear.on ? "Fear is turned on" : "Fear is turned off";
}

std::string in_words(const Level& /*level*/, const auto& /*other*/) {
    return "Something happens";
}

}  // namespace

std::string subject_name(const Level& level, const std::string& id) {
    const std::string name = display_name(level, id);
    return name == id ? readable(id) : name;
}

std::string describe(const Level& level, const Action& action) {
    return std::visit([&level](const auto& one) { return in_words(level, one); }, action);
}

std::vector<std::size_t> entries_by_time(const Level& level) {
    std::vector<std::size_t> order(level.script.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&level](std::size_t i) { return std::pair{level.script[i].time, i}; });
    return order;
}

double script_time_now(const Workbench& bench) {
    // Rounded up, or the entry would fall in a tick that has passed.
    return std::ceil(seconds_in(bench.snapshot()->tick) * 10 - 1e-6) / 10 + 0.0;
}

std::size_t add_entry(Workbench& bench, double time, Action action) {
    bench.edit("Add to the script", [&](Level& level) { level.script.push_back({time, std::move(action)}); });
    return bench.level().script.size() - 1;
}

void change_entry(Workbench& bench, std::size_t index, const ScriptEntry& entry) {
    if (const auto* move = std::get_if<Move>(&entry.action); move != nullptr && !move->pos && !move->yaw)
        return bench.notice("A move needs a place, a turn or both.");
    bench.edit("Change the script", [&](Level& level) {
        if (index < level.script.size()) level.script[index] = entry;
    });
}

void remove_entry(Workbench& bench, std::size_t index) {
    bench.edit("Remove from the script", [index](Level& level) {
        if (index < level.script.size()) level.script.erase(level.script.begin() + static_cast<std::ptrdiff_t>(index));
    });
}

void pin_population(Workbench& bench) {
    std::size_t pinned = 0;
    bench.edit("Pin the population", [&pinned](Level& level) {
        Warnings warnings;
        const Level baked = bake(level, warnings);
        for (std::size_t i = 0; i < level.floors.size(); ++i) {
            std::vector<Actor>& actors = level.floors[i].actors;
            const std::vector<Actor>& cast = baked.floors[i].actors;
            pinned += cast.size() - actors.size();
            actors.insert(actors.end(), cast.begin() + std::ssize(actors), cast.end());
        }
        if (pinned > 0) level.population = baked.population;
    });
    bench.notice(pinned == 0 ? "The population has nobody to pin."
                             : fmt::format("Pinned {}. Each now starts where it stands, whatever the seed.", pinned));
}

}  // namespace scurry
