#pragma once

#include <functional>
#include <map>
#include <memory>
#include <span>
#include <vector>

#include "core/sim/run/simulation.h"

namespace scurry {

/// A run's inputs, by the tick in which they take effect. Copies share all that they have in common.
class InputLog {
public:
    std::span<const Input> at(Tick tick) const;
    void set(Tick tick, std::vector<Input> inputs);
    /// Forgets those of later ticks that pass the test.
    void erase_after(Tick tick, const std::function<bool(const Input&)>& goes);
    /// Forgets those of earlier ticks, but maybe not the last few.
    void forget_before(Tick tick);
    /// The latest tick that has any, or 0.
    Tick last() const;
    /// The level of the last `Revise` at or before that tick, or null. The other inputs cost it nothing.
    std::shared_ptr<const Level> revision_at(Tick tick) const;
    void visit(const std::function<void(Tick, const Input&)>& visit) const;

private:
    using Page = std::map<Tick, std::shared_ptr<const std::vector<Input>>>;

    std::map<Tick, std::shared_ptr<const Page>> pages_;
    std::shared_ptr<const std::vector<Tick>> revised_;  ///< In order: the ticks that have, or had, a `Revise`.
};

}  // namespace scurry
