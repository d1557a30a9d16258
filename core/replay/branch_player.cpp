#include "core/replay/branch_player.h"

#include <algorithm>
#include <utility>

#include "core/replay/recorded/recorded_run.h"

namespace scurry {

BranchPlayer::BranchPlayer(std::shared_ptr<const BranchHistory> past) {
    if (past->recorded) {
        recorded_tick_ = past->start();
        as_recorded_ = std::move(past);
    } else {
        simulated_.emplace(*past);
    }
}

void BranchPlayer::seek(Tick tick) {
    if (is_bounded()) tick = std::min(tick, end());
    tick = std::max(tick, start());
    if (!simulated_) {
        recorded_tick_ = tick;
    } else if (tick != simulated_->tick()) {
        simulated_->seek(tick);
    }
}

bool BranchPlayer::passes(const MomentTest& test) const {
    return simulated_ ? scurry::passes(simulated_->simulation(), test)
                      : passes_as_recorded(*as_recorded_, recorded_tick_, test);
}

Snapshot BranchPlayer::snapshot() {
    Snapshot snapshot = simulated_ ? simulated_->snapshot() : snapshot_as_recorded(*as_recorded_, recorded_tick_);
    snapshot.past = past();
    return snapshot;
}

}  // namespace scurry
