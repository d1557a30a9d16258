#include "core/sim/snake/gliding.h"

#include <utility>

#include "core/sim/refuge.h"
#include "core/sim/snake/course.h"
#include "core/sim/snake/feeling.h"
#include "core/sim/snake/steering.h"

namespace scurry {
namespace {

constexpr int kLinksToForgetSetbacks = 24;
constexpr int kMostSetbacks = 12;
constexpr int kTriesWhenPartlyOut = 3;

/// The stretch of the track that something lies on.
struct Intrusion {
    Nearest what;
    std::size_t first = 0;
    std::size_t last = 0;
};

/// Whether it is still coming clear of animals that it was put down on.
bool is_entangled(const SnakeTurn& turn) {
    const Snake& snake = turn.snake;
    if (snake.just_placed || snake.shoved_by == 0) return snake.just_placed;
    const Layout& layout = *turn.around.world.layout();
    return layout.furnishing(snake.shoved_by) < 0 && layout.door(snake.shoved_by) < 0 &&
           !is_someone(turn.around.crowd, snake.shoved_by);
}

Nearest intruder_at(const SnakeTurn& turn, Vec2 node) {
    const Snake& snake = turn.snake;
    const Nearest solid = turn.probe.nearest_solid(node, snake.radius - kShoveDepth);
    if (solid.owner != 0) return solid;
    // Animals keep out of each other's way, so once it is under way only a person can come onto it. A rat's nose
    // may brush it, and must not become something to force a way through.
    const Nearest body = turn.probe.nearest_body(node, !is_entangled(turn));
    return body.distance < snake.radius - kShoveDepth ? body : Nearest{};
}

std::optional<Intrusion> find_intrusion(const SnakeTurn& turn) {
    const Snake& snake = turn.snake;
    const bool possible = snake.just_placed || snake.shoved_by != 0 ||
                          turn.around.changed_near(snake, 1.1 * snake.length) ||
                          turn.around.crowd.is_touched_by_threat(snake);
    std::optional<Intrusion> intrusion;
    for (std::size_t i = 0; possible && i <= Track::kTail; ++i) {
        Nearest what = intruder_at(turn, snake.track.nodes[i]);
        // A thin leg can come down between two nodes and touch neither.
        if (what.owner == 0 && i < Track::kTail)
            what = turn.probe.nearest_solid((snake.track.nodes[i] + snake.track.nodes[i + 1]) / 2.0,
                                            snake.radius - kShoveDepth);
        if (what.owner == 0) continue;
        if (!intrusion) intrusion = Intrusion{what, i};
        intrusion->last = i;
    }
    return intrusion;
}

void change_direction(const SnakeTurn& turn, SnakeState state) {
    turn.become(state);
    turn.snake.links_gone = 0;
    if (state == SnakeState::reverse) turn.snake.course = {};
}

/// An end that is under the intruder has to pass through it, and so does one that has found no other way.
bool must_force(const SnakeTurn& turn, Vec2 end) {
    return turn.snake.shoved_by != 0 && (turn.snake.setbacks > 1 || intruder_at(turn, end).owner != 0);
}

std::optional<Vec2> next_head_node(SnakeTurn turn) {
    const Snake& snake = turn.snake;
    const Vec2 head = snake.track.nodes[0];
    if (!must_force(turn, head)) return steer_head(turn);
    const auto refuge = find_refuge(turn.probe, head, snake.shoved_by, snake.track.head_direction());
    turn.probe.ignored = snake.shoved_by;
    return force_head(turn, refuge && refuge->distance > 0 ? refuge->direction : snake.track.head_direction());
}

std::optional<Vec2> next_tail_node(SnakeTurn turn) {
    if (must_force(turn, turn.snake.track.nodes[Track::kTail])) turn.probe.ignored = turn.snake.shoved_by;
    return steer_tail(turn);
}

void report_dead_end(const SnakeTurn& turn, std::string_view did) {
    if (!turn.report()) return;
    const Snake& snake = turn.snake;
    const auto hit = sweep_head(turn, snake.track.nodes[0], snake.track.head_direction(), snake.link());
    const Name blocker = hit && hit->owner != snake.name ? hit->owner : 0;
    turn.report().fact({"times that it has been stopped here", static_cast<double>(snake.setbacks)});
    turn.report().decided({.did = did,
                           .because = blocker != 0 ? "it had no room to turn away from" : "it was ringed in",
                           .cause = blocker});
}

/// Each returns false where the snake goes no further that way in this tick.
bool lay_forward(const SnakeTurn& turn) {
    Snake& snake = turn.snake;
    if (const std::optional<Vec2> node = next_head_node(turn)) {
        snake.track.extend_head(*node);
        if (++snake.links_gone > kLinksToForgetSetbacks) snake.setbacks = 0;
        return true;
    }
    if (snake.mode() == SnakeState::rest) return false;
    ++snake.setbacks;
    if (next_tail_node(turn)) {
        change_direction(turn, SnakeState::reverse);
        report_dead_end(turn, "backed out tail first");
    } else if (snake.shoved_by == 0) {
        report_dead_end(turn, "held still, with its tail blocked too,");
        snake.waits_until = turn.around.tick + ticks_in(turn.tuning.blocked_pause);
    }
    return false;
}

bool lay_backward(const SnakeTurn& turn) {
    Snake& snake = turn.snake;
    const std::optional<Vec2> node = next_tail_node(turn);
    if (!node) {
        // With no room at either end it would otherwise quiver.
        if (snake.links_gone < 2 && snake.shoved_by == 0)
            snake.waits_until = turn.around.tick + ticks_in(turn.tuning.blocked_pause);
        change_direction(turn, SnakeState::glide);
        turn.report().decided({"went forward again", "its tail could go no further"});
        return false;
    }
    snake.track.extend_tail(*node);
    const double links_wanted = turn.tuning.reverse_step * Track::kLinks * std::min(snake.setbacks, kMostSetbacks);
    const bool has_backed = ++snake.links_gone >= links_wanted;
    // One that was turned back with its neck out tries again, sooner than go all the way back under.
    const bool is_partly_out = snake.shoved_by != 0 && snake.setbacks > 0 && snake.setbacks <= kTriesWhenPartlyOut &&
                               intruder_at(turn, snake.track.nodes[Track::kTail]).owner != 0 &&
                               intruder_at(turn, snake.track.nodes[Track::kTail / 4]).owner == 0;
    const bool far_enough = has_backed && (snake.shoved_by == 0 || is_partly_out);
    if (!far_enough || !set_course(turn, wish_after_contact(turn, -snake.track.head_direction()),
                                   turn.tuning.reverse_until, {"it had backed far enough to turn"}))
        return true;
    change_direction(turn, SnakeState::glide);
    return false;
}

/// Returns the distance that it went.
double slide(const SnakeTurn& turn, double distance) {
    Track& track = turn.snake.track;
    const double link = turn.snake.link();
    const bool backs = turn.snake.mode() == SnakeState::reverse;
    track.progress += (backs ? -distance : distance) / link;
    while (track.progress > 1 || track.progress < 0) {
        const bool goes_on = backs ? lay_backward(turn) : lay_forward(turn);
        turn.around.crowd.move(turn.snake.slot, track.occupied());
        if (goes_on) continue;
        const double wanted = std::exchange(track.progress, std::clamp(track.progress, 0.0, 1.0));
        return std::max(0.0, distance - std::abs(wanted - track.progress) * link);
    }
    return distance;
}

}  // namespace

void give_way(const SnakeTurn& turn) {
    Snake& snake = turn.snake;
    const std::optional<Intrusion> intrusion = find_intrusion(turn);
    const Name before = std::exchange(snake.shoved_by, intrusion ? intrusion->what.owner : 0);
    if (!intrusion) {
        snake.dart_speed = 0;
        return;
    }
    if (before == 0) {
        const Nearest& what = intrusion->what;
        turn.around.report(snake, Contact{snake.track.nodes[intrusion->first], what.normal, what.owner, what.normal});
        const bool backs = intrusion->last < Track::kTail && intrusion->first + intrusion->last < Track::kTail / 2;
        change_direction(turn, backs ? SnakeState::reverse : SnakeState::glide);
        turn.report().decided({.did = backs ? "darted backward" : "darted forward",
                               .because = "it had to get out from under",
                               .cause = what.owner});
        snake.waits_until = 0;
        snake.setbacks = 0;
    }
    const std::size_t links =
        snake.mode() == SnakeState::reverse ? intrusion->last + 1 : Track::kTail + 1 - intrusion->first;
    // Once it has been turned back, it has no time to spare.
    const double way_out = snake.setbacks > 0 ? kInfinity : 0.7 * static_cast<double>(links) * snake.link();
    snake.dart_speed = std::max(snake.dart_speed, shove_speed(way_out));
}

void glide(const SnakeTurn& turn) {
    Snake& snake = turn.snake;
    if (turn.around.tick < snake.waits_until) {
        snake.speed = 0;
        return;
    }
    if (snake.mode() == SnakeState::rest) turn.become(SnakeState::glide);
    const double pace = snake.mode() == SnakeState::reverse ? turn.tuning.reverse_speed : snake.pace;
    const double eased = move_toward(std::min(snake.speed, std::max(turn.tuning.speed_max, pace)), pace,
                                     turn.tuning.acceleration * kTickSeconds);
    const double speed = std::max({eased, snake.dart_speed, std::min(turn.tuning.speed_min, pace)});
    follow_track(turn, slide(turn, speed * kTickSeconds));
}

void follow_track(const SnakeTurn& turn, double distance) {
    Snake& snake = turn.snake;
    snake.speed = distance * kTickRate;
    snake.travelled += distance;
    snake.pos = snake.track.behind_head(0);
    if (distance > 0)
        snake.heading.turn_toward(yaw_of(snake.pos - snake.track.behind_head(1)), turn.tuning.head_turn * kTickSeconds,
                                  turn.around.tick);
}

}  // namespace scurry
