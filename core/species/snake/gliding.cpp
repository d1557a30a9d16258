#include "core/species/snake/gliding.h"

#include <utility>

#include "core/sim/agent/refuge.h"
#include "core/species/snake/draping.h"
#include "core/species/snake/feeling.h"
#include "core/species/snake/obeying.h"
#include "core/species/snake/planner.h"
#include "core/species/snake/steering.h"

namespace scurry {
namespace {

constexpr int kSwayStepsInAHurriedTick = 4;
/// From its head, in lengths. Its track is a little longer than its body.
constexpr double kBodyReach = 1.1;
constexpr Tick kTicksBetweenDarts = 6;
/// Setbacks that are nearer each other than this share of its length add up.
constexpr double kSamePlace = 0.25;
constexpr int kMostSetbacks = 12;

/// With no plan it goes head first.
SnakeMove next_move(const Snake& snake) {
    return snake.plan.is_done() ? SnakeMove{} : snake_moves()[snake.plan.moves[snake.plan.made]];
}

SnakeState state_for_plan(const Snake& snake) {
    if (snake.shoved_by != 0) return SnakeState::dart;
    const SnakeMove move = next_move(snake);
    return move.end == End::tail && !move.sways() ? SnakeState::reverse : SnakeState::wriggle;
}

std::string_view words_for_plan(const Snake& snake) {
    const SnakeMove move = next_move(snake);
    const bool backs = move.end == End::tail;
    if (snake.plan.is_done()) return "held still, with no way out at either end,";
    if (move.sways()) return backs ? "swung its tail aside" : "swung its neck aside";
    if (snake.shoved_by != 0) return backs ? "darted backward" : "darted forward";
    return backs ? "backed out tail first" : "wound its way forward";
}

double pace_of(const SnakeTurn& turn) {
    return turn.snake.mode() == SnakeState::reverse ? turn.tuning.reverse_speed : turn.snake.pace;
}

void report_plan(const SnakeTurn& turn, std::string_view because, Name cause) {
    const Snake& snake = turn.snake;
    const std::vector<Vec2> path = planned_path(snake);
    const std::string_view goal = snake.plan.gets_free ? "on its way out" : "as far out as it can see a way";
    turn.around.report(snake, PathReport{path.front(), path.back(), std::max(snake.dart_speed, pace_of(turn)), goal});
    turn.report().fact({"moves in its plan", static_cast<double>(snake.plan.count)});
    turn.report().decided({.did = words_for_plan(snake), .because = because, .to = path.back(), .cause = cause});
}

bool is_anyone_near(const SnakeTurn& turn) {
    const Body& own = turn.around.crowd.body(turn.snake.slot);
    bool found = false;
    turn.around.crowd.visit_threats(own.bounds.grown(turn.snake.length), {own.low, own.high},
                                    [&found](const Body& /*someone*/) { found = true; });
    return found;
}

void make_plan(const SnakeTurn& turn, std::string_view because, Name cause = 0) {
    Snake& snake = turn.snake;
    const bool hurries = snake.shoved_by != 0;
    turn.around.lap(snake, "snakes gliding");
    const double whim = snake.random.unit();
    snake.slips = false;
    snake.plan = find_way_out(snake, turn.tuning, turn.probe, whim);
    if (hurries && !snake.plan.gets_free && is_anyone_near(turn)) {
        snake.slips = true;
        snake.plan = find_way_out(snake, turn.tuning, turn.probe, whim);
    }
    turn.around.lap(snake, "snakes finding a way out");
    snake.course = {};
    snake.waits_until = 0;
    if (hurries) {
        // One that has been turned back, or cannot see its way out, has no time to spare.
        const bool is_late = snake.dart_speed > 0 || !snake.plan.gets_free;
        snake.dart_speed = shove_speed(is_late ? kInfinity : static_cast<double>(snake.plan.count) * snake.link());
    }
    if (snake.plan.is_done()) {
        snake.trouble = snake.pos;
        snake.waits_until = turn.around.tick + (hurries ? kTicksBetweenDarts : ticks_in(turn.tuning.blocked_pause));
    }
    turn.become(state_for_plan(snake));
    if (turn.report()) report_plan(turn, because, cause);
}

/// Returns whether its next move is of the same kind. It plans again where the world has changed.
bool make_planned_move(const SnakeTurn& turn) {
    Snake& snake = turn.snake;
    const SnakeMove move = next_move(snake);
    if (!can_move(snake, turn.probe, snake.track, move)) {
        make_plan(turn, "something had come into its way out");
        return false;
    }
    apply_move(snake.track, move, snake.link());
    if (++snake.plan.made == snake.plan.count) return false;
    turn.become(state_for_plan(snake));
    return next_move(snake).end == move.end && next_move(snake).sways() == move.sways();
}

/// Returns whether it has laid a link on its course. With none to follow, it rests or plans.
bool lay_steered_link(const SnakeTurn& turn) {
    Snake& snake = turn.snake;
    if (const std::optional<Vec2> node = snake.bidding == Bidding::sent ? steer_by_order(turn) : steer_head(turn)) {
        snake.track.extend(End::head, *node);
        turn.become(SnakeState::glide);
        return true;
    }
    if (snake.mode() == SnakeState::glide) {
        const bool is_same_place = glm::distance(snake.pos, snake.trouble) < kSamePlace * snake.length;
        snake.setbacks = is_same_place ? std::min(snake.setbacks + 1, kMostSetbacks) : 1;
        snake.trouble = snake.pos;
    }
    if (snake.mode() != SnakeState::rest) make_plan(turn, "no course led to room to turn");
    return false;
}

/// Brings its pose up to date, after its head has gone that far.
void follow_track(const SnakeTurn& turn, double distance) {
    Snake& snake = turn.snake;
    snake.speed = distance * kTickRate;
    snake.travelled += distance;
    snake.pos = snake.track.behind_head(0);
    if (distance > 0)
        snake.heading.turn_toward(yaw_of(snake.pos - snake.track.behind_head(1)), turn.tuning.head_turn * kTickSeconds,
                                  turn.around.tick);
}

void sway(const SnakeTurn& turn) {
    Snake& snake = turn.snake;
    int steps = snake.shoved_by != 0 ? kSwayStepsInAHurriedTick : 1;
    while (steps > 0 && make_planned_move(turn)) --steps;
    take_new_shape(turn);
}

}  // namespace

void take_new_shape(const SnakeTurn& turn) {
    Snake& snake = turn.snake;
    turn.around.crowd.move(snake.slot, snake.track.occupied());
    follow_track(turn, glm::distance(snake.pos, snake.track.behind_head(0)));
    drape_among_others(snake, turn.around);
}

void give_way(const SnakeTurn& turn) {
    Snake& snake = turn.snake;
    const bool was_under = snake.shoved_by != 0;
    if (!was_under && !snake.just_placed && !turn.around.changed_near(snake, kBodyReach * snake.length) &&
        !turn.around.crowd.is_touched_by_threat(snake))
        return;
    snake.entangled = snake.entangled || snake.just_placed;
    const std::size_t first = nodes_clear(snake, turn.probe, snake.track, End::head);
    const Nearest what =
        first < Track::kNodes ? intruder_on(snake, turn.probe, snake.track, End::head, first) : Nearest{};
    snake.entangled = snake.entangled && what.kind == Obstacle::actor;
    snake.shoved_by = what.owner;
    if (what.owner != 0) {
        if (!was_under)
            turn.around.report(snake, Contact{snake.track.nodes[first], what.normal, what.owner, what.normal});
        if (!was_under || (snake.plan.is_done() && turn.around.tick >= snake.waits_until))
            make_plan(turn, "it had to get out from under", what.owner);
    } else if (was_under) {
        snake.plan = {};
        snake.dart_speed = 0;
        turn.become(SnakeState::glide);
    }
}

void glide(const SnakeTurn& turn) {
    Snake& snake = turn.snake;
    if (turn.around.tick < snake.waits_until) {
        snake.speed = 0;
        return;
    }
    if (next_move(snake).sways()) return sway(turn);
    if (snake.mode() == SnakeState::rest) turn.become(SnakeState::glide);
    const double pace = pace_of(turn);
    const double eased = move_toward(std::min(snake.speed, std::max(turn.tuning.speed_max, pace)), pace,
                                     turn.tuning.acceleration * kTickSeconds);
    const double speed = std::max({eased, snake.dart_speed, std::min(turn.tuning.speed_min, pace)});
    slide(turn, (next_move(snake).end == End::tail ? -speed : speed) * kTickSeconds,
          [&turn] { return turn.snake.plan.is_done() ? lay_steered_link(turn) : make_planned_move(turn); });
}

double slide(const SnakeTurn& turn, double distance, const std::function<bool()>& lay) {
    Track& track = turn.snake.track;
    track.progress += distance / turn.snake.link();
    for (bool goes_on = true; goes_on && (track.progress > 1 || track.progress < 0);) {
        goes_on = lay();
        turn.around.crowd.move(turn.snake.slot, track.occupied());
    }
    const double wanted = std::exchange(track.progress, std::clamp(track.progress, 0.0, 1.0));
    distance -= (wanted - track.progress) * turn.snake.link();
    follow_track(turn, std::abs(distance));
    return distance;
}

std::vector<Vec2> planned_path(const Snake& snake) {
    const End end = next_move(snake).end;
    Track track = snake.track;
    std::vector<Vec2> path{track.tip(end)};
    for (std::size_t i = snake.plan.made; i < snake.plan.count; ++i) {
        apply_move(track, snake_moves()[snake.plan.moves[i]], snake.link());
        path.push_back(track.tip(end));
    }
    return path;
}

}  // namespace scurry
