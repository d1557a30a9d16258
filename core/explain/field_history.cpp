#include "core/explain/field_history.h"

#include <algorithm>
#include <limits>
#include <utility>

#include "core/level/lookup.h"
#include "core/replay/recorded/recorded_run.h"

namespace scurry {

std::vector<ActorField> FieldHistory::fields_at(const BranchHistory& past, Tick tick) {
    if (past.recorded) {
        const std::vector<ActorView> actors = past.recorded->actors(tick);
        const ActorView* actor = find_by_id(actors, actor_);
        return actor != nullptr ? recorded_fields_of(*actor) : std::vector<ActorField>{};
    }
    if (!simulation_) simulation_ = past.simulation_at(tick);
    while (simulation_->tick() < tick) past.step(*simulation_);
    return fields_of(simulation_->state(), actor_);
}

FieldReading FieldHistory::read(const BranchHistory& past, const std::string& actor, Tick tick,
                                const std::string& plotted) {
    const bool goes_on = past.branch == branch_ && actor == actor_ && plotted == plotted_ && tick >= tick_;
    const Tick first = std::max(tick - (plotted.empty() ? 1 : kPlotTicks), past.start());
    if (!goes_on || tick - tick_ > kPlotTicks) {
        *this = {};
        branch_ = past.branch;
        actor_ = actor;
        plotted_ = plotted;
        tick_ = -1;
    }
    for (Tick next = std::max(tick_ + 1, first); next <= tick; ++next) {
        before_ = std::exchange(now_, fields_at(past, next));
        if (plotted.empty()) continue;
        const auto field = std::ranges::find(now_, plotted, &ActorField::path);
        plot_.push_back(field != now_.end() ? field->number : std::numeric_limits<double>::quiet_NaN());
        if (std::ssize(plot_) > kPlotTicks + 1) plot_.pop_front();
    }
    tick_ = tick;
    FieldReading reading{now_, {}, {plot_.begin(), plot_.end()}};
    for (const ActorField& field : now_)
        reading.changed.push_back(!before_.empty() && std::ranges::find(before_, field) == before_.end());
    return reading;
}

}  // namespace scurry
