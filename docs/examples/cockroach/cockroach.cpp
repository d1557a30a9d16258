// A cockroach: it roams in the dark, runs from light and from people, and waits under the furniture.
#include <scurry/species.h>

#include <algorithm>
#include <optional>

namespace {

using scurry::api::Turn;

// In the order of the lists in `cockroach`, at the end.
enum State : std::uint8_t { roam, flee, hidden };
enum Field : std::uint8_t { goal_x, goal_y, has_goal, waits_until, threat_x, threat_y, threatened_until };
enum Row : std::uint8_t {
    walk_speed,
    run_speed,
    look_range,
    sense_range,
    light_gain,
    fade_time,
    dark_weight,
    threat_weight
};

constexpr double kTicksPerSecond = 60;
constexpr double kAfraid = 0.3;
constexpr double kShade = 0.5;
constexpr double kShortestRun = 0.15;
constexpr double kArrived = 0.02;
constexpr int kDirections = 12;
constexpr int kStopsEachWay = 4;

double now(const Turn& turn) {
    return static_cast<double>(turn.tick());
}

ScurryPoint goal(Turn& turn) {
    return {turn.field(goal_x), turn.field(goal_y)};
}

/// Light builds fear up, and a person or a noise sets it at once.
void feel(Turn& turn) {
    const double light = turn.light_at(turn.pos());
    const double change = light > kShade ? turn.tuning(light_gain) : -1 / turn.tuning(fade_time);
    const scurry::api::Fright fright = turn.sense(turn.tuning(sense_range));
    turn.fear() = std::clamp(std::max(turn.fear() + change / kTicksPerSecond, fright.strength), 0.0, 1.0);
    if (fright.strength == 0) return;
    turn.field(threat_x) = fright.pos.x;
    turn.field(threat_y) = fright.pos.y;
    turn.field(threatened_until) = now(turn) + turn.tuning(fade_time) * kTicksPerSecond;
}

/// From 1 for straight away from what frightened it to -1 for straight at that.
double awayness(Turn& turn, double yaw) {
    if (now(turn) > turn.field(threatened_until)) return 0;
    const ScurryPoint here = turn.pos();
    const ScurryPoint there = turn.ahead(yaw, 1);
    const ScurryPoint toward = turn.ahead(turn.yaw_to({turn.field(threat_x), turn.field(threat_y)}), 1);
    return -(there.x - here.x) * (toward.x - here.x) - (there.y - here.y) * (toward.y - here.y);
}

/// The darkest of a few stops along a free line, and of those the furthest.
ScurryPoint darkest_stop(const Turn& turn, double yaw, double run) {
    ScurryPoint best = turn.ahead(yaw, run);
    for (int stop = kStopsEachWay - 1; stop > 0 && run * stop / kStopsEachWay >= kShortestRun; --stop) {
        const ScurryPoint nearer = turn.ahead(yaw, run * stop / kStopsEachWay);
        if (turn.light_at(nearer) < turn.light_at(best)) best = nearer;
    }
    return best;
}

std::optional<ScurryPoint> best_way(Turn& turn) {
    std::optional<ScurryPoint> best;
    double best_score = 0;
    const double first = turn.yaw() + turn.draw("swerve", -15, 15);
    for (int i = 0; i < kDirections; ++i) {
        const double yaw = first + 360.0 * i / kDirections;
        const double run = 0.95 * turn.free_run(yaw, turn.tuning(look_range));
        if (run < kArrived * 2) {
            turn.reject("a way", turn.ahead(yaw, kShortestRun), "no room");
            continue;
        }
        const ScurryPoint to = darkest_stop(turn, yaw, run);
        const double score =
            turn.consider("a way", to,
                          {{"darkness", turn.tuning(dark_weight) * (1 - turn.light_at(to)), dark_weight},
                           {"threat", turn.tuning(threat_weight) * awayness(turn, yaw), threat_weight},
                           {"room", run < kShortestRun ? 20 * (run - kShortestRun) : 0},
                           {"whim", turn.draw("whim", 0, 0.6)}});
        if (best && score <= best_score) continue;
        best = to;
        best_score = score;
    }
    return best;
}

void set_off(Turn& turn) {
    const bool afraid = turn.fear() > kAfraid;
    const double light = turn.light_at(turn.pos());
    turn.fact("light", light);
    const std::optional<ScurryPoint> to = best_way(turn);
    turn.become(afraid ? flee : roam);
    if (!to) {
        turn.field(waits_until) = now(turn) + 10;
        return turn.decide("held still", "every way was blocked", turn.pos());
    }
    turn.field(goal_x) = to->x;
    turn.field(goal_y) = to->y;
    turn.field(has_goal) = 1;
    if (!afraid) return turn.decide("wandered on", "it was calm", *to);
    turn.decide("ran for the dark", light > kShade ? "it was in the light" : "it was frightened", *to);
}

void arrive(Turn& turn) {
    turn.field(has_goal) = 0;
    if (turn.light_at(turn.pos()) > kShade) return;
    turn.become(hidden);
    turn.field(waits_until) = now(turn) + turn.draw("seconds to wait", 1, 4) * kTicksPerSecond;
    turn.decide("settled down", "it had reached the dark", turn.pos());
}

void step(Turn& turn) {
    feel(turn);
    const bool found_out = turn.state() == hidden && turn.light_at(turn.pos()) > kShade;
    const bool startled = turn.state() == roam && turn.fear() > kAfraid;
    if (found_out || startled || (turn.field(has_goal) == 0 && now(turn) >= turn.field(waits_until))) set_off(turn);
    if (turn.field(has_goal) == 0) return;

    const double left = turn.distance_to(goal(turn));
    const double speed = std::min(turn.tuning(turn.state() == flee ? run_speed : walk_speed), left * kTicksPerSecond);
    if (left < kArrived) return arrive(turn);
    if (turn.move(turn.yaw_to(goal(turn)), speed)) return;
    // A pause keeps it from turning on the spot in a crowd.
    turn.field(has_goal) = 0;
    turn.field(waits_until) = now(turn) + 15;
}

scurry::api::Species cockroach() {
    return {.kind = "cockroach",
            .plural = "cockroaches",
            .length = 0.06,
            .height = 0.02,
            .states = {"roam", "flee", "hidden"},
            .fields = {"goal_x", "goal_y", "has_goal", "waits_until", "threat_x", "threat_y", "threatened_until"},
            .tuning = {{"walk_speed", "m/s", 0.05, 1, 0.2, "How fast it roams"},
                       {"run_speed", "m/s", 0.1, 2, 0.9, "How fast it flees"},
                       {"look_range", "m", 0.3, 5, 2, "How far it looks for a darker place"},
                       {"sense_range", "m", 0, 10, 2.5, "How far off it notices people and sounds"},
                       {"light_gain", "/s", 0, 10, 2, "The fear that each second in the light adds"},
                       {"fade_time", "s", 0.1, 30, 3, "How long full fear takes to fade in the dark"},
                       {"dark_weight", "", 0, 10, 2, "How much it prefers a dark place"},
                       {"threat_weight", "", 0, 10, 0.7, "How much it prefers to go away from a threat"}},
            .step = step};
}

}  // namespace

SCURRY_SPECIES(cockroach)
