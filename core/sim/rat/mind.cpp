#include "core/sim/rat/mind.h"

#include "core/sim/rat/exploring.h"
#include "core/sim/rat/fleeing.h"
#include "core/sim/rat/hiding.h"
#include "core/sim/rat/motion.h"
#include "core/sim/rat/routes.h"

namespace scurry {
namespace {

/// How long it holds still before it tries again, when it has nowhere to go.
constexpr Tick kHesitation = 8;
constexpr Tick kTicksBetweenGlances = 10;
constexpr double kAtTheSpot = 0.02;

void run(const RatTurn& turn, const Route& route, RatState state, RatGoal goal) {
    turn.become(state);
    set_off(turn, route, turn.rat.random.between(turn.tuning.flee_speed_min, turn.tuning.flee_speed_max), goal);
}

bool run_for_cover(const RatTurn& turn) {
    Rat& rat = turn.rat;
    const std::optional<HidingPlace> place = best_hiding_spot(turn);
    rat.cover = place ? place->cover->furnishing->name : 0;
    if (!place) return false;
    rat.spot = place->route.to;
    rat.cover_pose = place->cover->pose;
    if (glm::distance(rat.pos, rat.spot) < kAtTheSpot) {
        halt(rat);
        turn.become(RatState::hidden);
    } else {
        run(turn, place->route, RatState::seek_cover, RatGoal::hide);
    }
    return true;
}

void respond_to_threat(const RatTurn& turn) {
    if (run_for_cover(turn)) return;
    if (const auto route = escape_route(turn)) return run(turn, *route, RatState::flee, RatGoal::away);
    if (const auto route = dash_route(turn)) return run(turn, *route, RatState::cornered, RatGoal::dash);
    if (const auto route = any_way_out(turn)) return run(turn, *route, RatState::cornered, RatGoal::way_out);
    turn.become(RatState::cornered);
    halt(turn.rat);
    turn.rat.waits_until = turn.around.tick + kHesitation;
}

void explore(const RatTurn& turn) {
    turn.rat.cover = 0;
    turn.become(RatState::explore);
    if (start_exploring(turn)) return;
    halt(turn.rat);
    turn.rat.waits_until = turn.around.tick + kHesitation;
}

void rest_or_explore(const RatTurn& turn) {
    Rat& rat = turn.rat;
    const Tick rest = rat.mode() == RatState::explore ? draw_rest(turn) : 0;
    if (rest == 0) return explore(turn);
    turn.become(RatState::rest);
    halt(rat);
    rat.rested_at = rat.pos;
    rat.waits_until = turn.around.tick + rest;
}

bool cover_has_changed(const RatTurn& turn) {
    const Rat& rat = turn.rat;
    const int index = turn.around.world.layout()->furnishing(rat.cover);
    if (index < 0) return true;
    const Placement& placement = turn.around.placements[static_cast<std::size_t>(index)];
    if (!placement.present) return true;
    // While its cover is being dragged, it chooses again only now and then.
    if (placement.moved_at == turn.around.tick)
        return placement.pose == rat.cover_pose || rat.is_turn(turn.around.tick, kTicksBetweenGlances);
    return placement.pose != rat.cover_pose;
}

/// Whatever makes it drop what it is doing.
void reconsider(const RatTurn& turn) {
    Rat& rat = turn.rat;
    if (rat.is_calm()) {
        if (rat.fear > turn.tuning.calm && rat.mode() == RatState::rest) rat.waits_until = 0;
        if (rat.fear < turn.tuning.afraid || rat.fear <= turn.tuning.calm) return;
        rat.waits_until = 0;
        rat.bump = {};
        respond_to_threat(turn);
    } else if (rat.fear <= turn.tuning.calm) {
        explore(turn);
    } else if (rat.cover != 0) {
        const bool was_shoved_out = rat.mode() == RatState::hidden && glm::distance(rat.pos, rat.spot) > kAtTheSpot;
        if (was_shoved_out || cover_has_changed(turn)) respond_to_threat(turn);
    } else if (rat.is_turn(turn.around.tick, kTicksBetweenGlances) && !run_for_cover(turn)) {
        const Vec2 to_threat = rat.threat - rat.pos;
        const bool is_headed_off = glm::dot(to_threat, rat.segment.direction) > 0.7 * glm::length(to_threat) &&
                                   glm::length(to_threat) < turn.tuning.cornered_range;
        if (rat.mode() == RatState::flee && is_headed_off) respond_to_threat(turn);
    }
}

/// Its segment has ended, or been cut short.
void choose_next(const RatTurn& turn, Progress progress) {
    Rat& rat = turn.rat;
    if (rat.is_calm()) return progress == Progress::arrived ? rest_or_explore(turn) : explore(turn);
    if (rat.mode() != RatState::seek_cover) return respond_to_threat(turn);
    if (glm::distance(rat.pos, rat.spot) < kAtTheSpot) {
        halt(rat);
        return turn.become(RatState::hidden);
    }
    // It stays with the spot that it chose for as long as there is a way there.
    if (const auto route = route_to(turn, rat.spot)) return run(turn, *route, RatState::seek_cover, RatGoal::hide);
    respond_to_threat(turn);
}

}  // namespace

void think_and_move(const RatTurn& turn) {
    Rat& rat = turn.rat;
    reconsider(turn);
    if (rat.mode() == RatState::hidden) return face(turn, rat.threat);
    if (turn.around.tick < rat.waits_until) return;
    const Progress progress = advance(turn);
    if (progress == Progress::under_way) return;
    choose_next(turn, progress);
    if (progress == Progress::arrived && rat.segment.remaining > 0) advance(turn);
}

}  // namespace scurry
