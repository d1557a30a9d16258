#include "core/sim/scenery.h"

#include "core/sim/state.h"

namespace scurry {

Scenery view_scenery(const State& state) {
    Scenery scenery;
    for (const Ball& ball : state.balls)
        scenery.balls.push_back({state.layout->names.id(ball.name), ball.velocity, ball.roll});
    return scenery;
}

}  // namespace scurry
