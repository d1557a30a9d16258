#pragma once

#include <array>
#include <map>

#include "core/sim/state.h"

namespace scurry {

/// The tails that trail behind rats. They are only for the eye, so they live outside the state and cost a headless run
/// nothing.
class Tails {
public:
    /// Drags each tail after its rump, and out of any solid.
    void follow(const State& state, const World& world);
    /// Empty for an actor that has none.
    std::vector<Vec2> of(Name actor) const;

private:
    std::map<Name, std::array<Vec2, 6>> tails_;
};

}  // namespace scurry
