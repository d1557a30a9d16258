#pragma once

#include <memory>
#include <optional>

#include "core/replay/reel.h"

namespace scurry {

/// Plays one branch, whether that is simulated or comes from a tape.
class Deck {
public:
    explicit Deck(const std::shared_ptr<const Level>& level) : reel_(std::in_place, level) {}
    /// At tick 0.
    explicit Deck(std::shared_ptr<const Past> past);

    /// Null for a tape.
    Reel* reel() { return reel_ ? &*reel_ : nullptr; }
    Tick tick() const { return reel_ ? reel_->tick() : tape_tick_; }
    Tick end() const { return reel_ ? reel_->end() : taped_->end; }
    /// A tape stops at its end.
    void seek(Tick tick);
    /// Shows a test the tick that it is at.
    bool passes(const MomentTest& test) const;
    std::shared_ptr<const Past> past() { return reel_ ? reel_->past() : taped_; }
    Snapshot snapshot();

private:
    std::optional<Reel> reel_;
    std::shared_ptr<const Past> taped_;
    Tick tape_tick_ = 0;
};

}  // namespace scurry
