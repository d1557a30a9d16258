#include "core/overlay/costs.h"

#include <fmt/core.h>

#include "core/overlay/words.h"

namespace scurry::costs {
namespace {

std::string duration(double seconds) {
    if (seconds < 1e-6) return fmt::format("{:.0f} ns", seconds * 1e9);
    return seconds < 1e-3 ? fmt::format("{:.1f} µs", seconds * 1e6) : fmt::format("{:.2f} ms", seconds * 1e3);
}

}  // namespace

std::string summary(const Profile& profile) {
    if (profile.seconds <= 0) return "Play or step, to see where a tick goes.";
    return fmt::format("{} a tick, {:.0f}× real time, over the last {:.1f} s", duration(profile.seconds),
                       kTickSeconds / profile.seconds, seconds_in(profile.ticks));
}

Table systems(const Profile& profile) {
    std::vector<Row> rows;
    rows.reserve(profile.systems.size());
    for (const Profile::Cost& cost : profile.systems) {
        const double share = profile.seconds > 0 ? cost.seconds / profile.seconds : 0;
        rows.push_back({.key = cost.name,
                        .title = words::sentence(cost.name),
                        .note = duration(cost.seconds),
                        .value = fmt::format("{:.0f}%", 100 * share),
                        .bar = share});
    }
    Table table{.advice = "The systems show here once the run has taken a tick."};
    table.set_rows(std::move(rows));
    return table;
}

Table actors(const Profile& profile, const std::shared_ptr<const Snapshot>& snapshot) {
    Table table{.advice = "No animal has taken a turn.", .of_actors = true};
    for (const Profile::Cost& cost : profile.actors) table.keys.push_back(cost.name);
    table.row = [all = profile.actors, snapshot](std::size_t index) {
        const Profile::Cost& cost = all[index];
        return Row{.key = cost.name,
                   .title = snapshot->name_of(cost.name),
                   .note = cost.mostly,
                   .value = duration(cost.seconds),
                   .bar = cost.seconds / all.front().seconds,
                   .id = cost.name};
    };
    return table;
}

}  // namespace scurry::costs
