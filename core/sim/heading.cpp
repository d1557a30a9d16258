#include "core/sim/heading.h"

namespace scurry {
namespace {

constexpr double kSharpestTurn = 15;
constexpr double kDrift = 2.5;
constexpr Tick kTicksBetweenReversals = 9;
// Together these allow less than two turns in three seconds.
constexpr double kMostWound = 380;
constexpr double kUnwindEachTick = 1.7;

}  // namespace

double Heading::turn_toward(double target, double most, Tick tick) {
    const double limit = std::min(most, kSharpestTurn);
    double turn = std::clamp(wrap_degrees(target - yaw), -limit, limit);
    if (std::abs(turn) < 1e-9) return 0;

    wound = move_toward(wound, 0, kUnwindEachTick * static_cast<double>(tick - turned_at));
    turn = std::clamp(turn, -kMostWound - wound, kMostWound - wound);
    if (std::abs(turn) > kDrift && turn * last_turn < 0) {
        if (tick - reversed_at < kTicksBetweenReversals) return 0;
        reversed_at = tick;
    }
    if (std::abs(turn) > kDrift) last_turn = turn;
    wound += turn;
    turned_at = tick;
    yaw = wrap_degrees(yaw + turn);
    forward = direction_of(yaw);
    return turn;
}

}  // namespace scurry
