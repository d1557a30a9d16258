#include "core/replay/deck.h"

#include <algorithm>
#include <utility>

#include "core/replay/tape.h"

namespace scurry {

Deck::Deck(std::shared_ptr<const Past> past) {
    if (past->tape) {
        taped_ = std::move(past);
    } else {
        reel_.emplace(*past);
    }
}

void Deck::seek(Tick tick) {
    if (!reel_) {
        tape_tick_ = std::clamp<Tick>(tick, 0, taped_->end);
    } else if (tick != reel_->tick()) {
        reel_->seek(tick);
    }
}

bool Deck::passes(const MomentTest& test) const {
    return reel_ ? scurry::passes(reel_->simulation(), test) : tape_passes(*taped_, tape_tick_, test);
}

Snapshot Deck::snapshot() {
    Snapshot snapshot = reel_ ? reel_->snapshot() : snapshot_of_tape(*taped_, tape_tick_);
    snapshot.past = past();
    return snapshot;
}

}  // namespace scurry
