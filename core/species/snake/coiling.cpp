#include "core/species/snake/coiling.h"

#include <limits>

#include "core/species/snake/feeling.h"
#include "core/species/snake/gliding.h"

namespace scurry {
namespace {

/// At each link of the ring. It leaves a gap between the head and the tail.
constexpr double kRingBend = 8.8;
// These five are in links.
constexpr double kRingRadius = 6.52;
constexpr double kInnermostRadius = 1.5;
constexpr double kBetweenTurns = 0.15;
/// Less than the body's radius, so that no step passes through anything.
constexpr double kRollEachTick = 0.45;
/// This much of the coil, from its middle, is under the roof.
constexpr double kSheltered = 3.2;
/// The links of the head keep their place.
constexpr std::size_t kRolledJoints = Track::kLinks - 2;
constexpr Tick kTicksBetweenTries = 6;
/// In lengths. One coil does not follow on another.
constexpr double kRoamBetweenCoils = 1.5;
/// In longest coils. It does not make up for all of a long time without cover.
constexpr double kMostOwed = 3;
/// At each new course. The rest may lead it to a room with better cover.
constexpr double kBedChance = 0.8;

bool is_drowsy(const Snake& snake, const SnakeTuning& tuning) {
    return snake.coil.owed >= tuning.coil_min &&
           snake.travelled - snake.coil.left_at >= kRoamBetweenCoils * snake.length;
}

/// In links, at that joint from the tail. The curve is the involute of a circle, whose turns are all equally far apart.
double radius_of_coil(const Snake& snake, std::size_t joint) {
    const double pitch = kOwnBerth * snake.radius / snake.link() + kBetweenTurns;
    return std::sqrt(square(kInnermostRadius) + pitch * static_cast<double>(joint) / kPi);
}

Vec2 centre_of_ring(const Snake& snake, double side) {
    const Vec2 inward = rotated(snake.track.head_direction(), direction_of(side * (90 + kRingBend / 2)));
    return snake.track.nodes[0] + inward * (kRingRadius * snake.link());
}

bool has_room_to_circle(const SnakeTurn& turn, double side) {
    return turn.probe.fits_at(centre_of_ring(turn.snake, side), kRingRadius * turn.snake.link());
}

/// What shelters that point, if it is level with the snake; or 0.
Name cover_over(const SnakeTurn& turn, Vec2 point) {
    const Snake& snake = turn.snake;
    const Solid* roof = turn.probe.roof_over(point);
    if (roof == nullptr || roof->bottom - snake.z > turn.tuning.coil_roof || turn.probe.height_at(point) != snake.z)
        return 0;
    const Layout& layout = *turn.around.world.layout();
    const int index = layout.furnishing(roof->owner);
    if (index < 0) return 0;
    // A gap that is too low for a rat may do for a snake.
    return layout.furnishings[static_cast<std::size_t>(index)].form->covers[snake.hider].fit == GapFit::too_narrow
               ? 0
               : roof->owner;
}

/// What it would lie under, if it began to circle to that side now; or 0.
Name cover_for_coil(const SnakeTurn& turn, double side) {
    const Snake& snake = turn.snake;
    const Vec2 ring = centre_of_ring(snake, side);
    const Vec2 to_head =
        rotated(glm::normalize(snake.track.nodes[0] - ring), direction_of(side * kRingBend * Track::kLinks));
    const Vec2 middle = ring + to_head * ((kRingRadius - radius_of_coil(snake, kRolledJoints)) * snake.link());
    const Name cover = cover_over(turn, middle);
    const auto is_sheltered = [&](Vec2 way) {
        return cover_over(turn, middle + way * (kSheltered * snake.link())) != 0;
    };
    const std::array ways{to_head * 1.4, left_of(to_head), -to_head, -left_of(to_head)};
    return cover != 0 && std::ranges::all_of(ways, is_sheltered) ? cover : 0;
}

void begin_coil(const SnakeTurn& turn, Tick until, double side, bool circles) {
    Snake& snake = turn.snake;
    snake.coil = {.until = until,
                  .side = side,
                  .ring_links = circles ? static_cast<int>(Track::kLinks) : 0,
                  .owed = snake.coil.owed};
    snake.course = {};
    snake.plan = {};
    snake.waits_until = 0;
    turn.become(circles ? SnakeState::glide : SnakeState::coiled);
}

bool coil_under_cover(const SnakeTurn& turn) {
    Snake& snake = turn.snake;
    for (const double side : {1.0, -1.0}) {
        const Name cover = cover_for_coil(turn, side);
        if (cover == 0 || !has_room_to_circle(turn, side)) continue;
        const double circling = snake.length / snake.pace;
        begin_coil(turn, turn.around.tick + ticks_in(std::min(circling + snake.coil.owed, turn.tuning.coil_max)), side,
                   true);
        snake.coil.of_its_own_accord = true;
        turn.report().fact({"rest that it was owed", snake.coil.owed, "s", "snake.coil.time_min"});
        turn.report().decided({"coiled up under", "it had roamed for long enough, and there was room",
                               centre_of_ring(snake, side), cover});
        return true;
    }
    return false;
}

/// Returns whether it has laid one. If not, the ring is whole, or something has come in the way.
bool lay_link_of_ring(const SnakeTurn& turn) {
    Snake& snake = turn.snake;
    Coil& coil = snake.coil;
    const SnakeMove move{End::head, coil.side * kRingBend};
    if (coil.ring_links == 0) {
        turn.become(SnakeState::coiled);
        return false;
    }
    if (!can_move(snake, turn.probe, snake.track, move)) {
        coil.until = 0;
        return false;
    }
    apply_move(snake.track, move, snake.link());
    --coil.ring_links;
    return true;
}

bool encloses_another(const SnakeTurn& turn) {
    const Snake& snake = turn.snake;
    const Bounds& bounds = turn.around.crowd.body(snake.slot).bounds;
    return turn.probe.nearest_body(bounds.centre()).distance < kRingRadius * snake.link();
}

/// Turns all that is rolled up already about the next joint. That never takes it outside the ring.
void roll_up(const SnakeTurn& turn) {
    Snake& snake = turn.snake;
    const std::size_t joint = snake.coil.rolled + 1;
    Track track = snake.track;
    const double radius = radius_of_coil(snake, joint);
    const double bend = yaw_of(unrotated(track.direction(End::tail, joint - 1), track.direction(End::tail, joint)));
    const double wanted = -snake.coil.side * to_degrees(1 / radius) - bend;
    const double most = to_degrees(kRollEachTick / (2 * radius));
    const Vec2 by = direction_of(std::clamp(wanted, -most, most));
    const Vec2 pivot = track.tip(End::tail, joint);
    for (Vec2& node : std::span{track.nodes}.subspan(Track::kNodes - joint, joint))
        node = pivot + rotated(node - pivot, by);
    track.count = Track::kNodes;
    if (!is_end_free(snake, turn.probe, track, End::tail, joint)) {
        snake.coil.rolled = kRolledJoints;
        // Lying there would pen it in.
        if (snake.coil.of_its_own_accord && encloses_another(turn)) snake.coil.until = 0;
        return;
    }
    snake.track = track;
    if (std::abs(wanted) <= most) snake.coil.rolled = joint;
    take_new_shape(turn);
}

bool has_lost_its_cover(const SnakeTurn& turn) {
    const Snake& snake = turn.snake;
    return snake.coil.of_its_own_accord && snake.mode() == SnakeState::coiled &&
           turn.around.changed_near(snake, snake.length / 2) &&
           cover_over(turn, turn.around.crowd.body(snake.slot).bounds.centre()) == 0;
}

}  // namespace

std::optional<Wish> wish_to_coil(const SnakeTurn& turn) {
    Snake& snake = turn.snake;
    if (!is_drowsy(snake, turn.tuning) ||
        !turn.report().chance(snake.random, "look for cover to coil under", kBedChance))
        return std::nullopt;
    const double ring = kRingRadius * snake.link();
    std::optional<Wish> best;
    double least = kInfinity;
    turn.probe.visit_pieces(Bounds::around(snake.pos, turn.tuning.coil_range), [&](const Piece& piece) {
        if (piece.furnishing == nullptr || std::abs(piece.ground() - snake.z) > kLowStep) return;
        const std::vector<CoverSpot>& spots = piece.furnishing->form->covers[snake.hider].spots;
        if (spots.empty()) return;
        const Vec2 spot = piece.pose.to_world(
            spots[static_cast<std::size_t>(snake.random.below(static_cast<int>(spots.size())))].pos);
        // Some chance in the choice keeps it from trying for ever for one that it cannot get under.
        const double remoteness = (glm::distance(spot, snake.pos) + 1) * snake.random.between(1, 2);
        if (remoteness >= least || glm::distance(spot, snake.pos) < 2 * ring ||
            !turn.probe.same_room(snake.pos, spot) || turn.probe.nearest_solid(spot, ring + snake.radius).owner != 0)
            return;
        least = remoteness;
        // It joins the ring at a tangent.
        best = {spot - left_of(glm::normalize(spot - snake.pos)) * ring, "to coil up", "went to coil up under",
                piece.furnishing->name};
    });
    return best;
}

void start_coil(const SnakeTurn& turn, Tick until) {
    const bool to_the_left = has_room_to_circle(turn, 1);
    begin_coil(turn, until, to_the_left ? 1 : -1, to_the_left || has_room_to_circle(turn, -1));
}

bool lay_coil(Snake& snake, const Pose& head, const Probe& probe) {
    for (const double side : {1.0, -1.0}) {
        Track track{.count = Track::kNodes};
        track.nodes[0] = head.pos;
        Vec2 way = -direction_of(head.yaw);
        for (std::size_t node = 1; node <= Track::kTail; ++node) {
            track.nodes[node] = track.nodes[node - 1] + way * snake.link();
            way = rotated(way, direction_of(-side * to_degrees(1 / radius_of_coil(snake, Track::kTail - node))));
        }
        if (!probe.fits_at(head.pos, -2 * Probe::kSkin) || !is_end_free(snake, probe, track, End::tail, Track::kTail))
            continue;
        snake.track = track;
        snake.coil = {.until = std::numeric_limits<Tick>::max(), .side = side, .rolled = kRolledJoints};
        snake.state = static_cast<std::uint8_t>(SnakeState::coiled);
        return true;
    }
    return false;
}

bool keep_coiled(const SnakeTurn& turn) {
    Snake& snake = turn.snake;
    Coil& coil = snake.coil;
    const SnakeTuning& tuning = turn.tuning;
    const bool is_coiled = snake.mode() == SnakeState::coiled;
    const bool glides = snake.mode() == SnakeState::glide;
    const double owing = is_coiled ? -1 : tuning.coil_share / (1 - tuning.coil_share);
    coil.owed = std::clamp(coil.owed + owing * kTickSeconds, 0.0, kMostOwed * tuning.coil_max);

    // A shove or a strike has put it in another state.
    if ((!is_coiled && !glides) || has_lost_its_cover(turn)) coil.until = 0;
    if (turn.around.tick >= coil.until) {
        if (is_coiled) {
            coil.left_at = snake.travelled;
            turn.become(SnakeState::glide);
        }
        const bool looks = glides && snake.is_turn(turn.around.tick, kTicksBetweenTries) && is_drowsy(snake, tuning);
        if (!looks || !coil_under_cover(turn)) return false;
    }
    if (!is_coiled) {
        slide(turn, snake.pace * kTickSeconds, [&turn] { return lay_link_of_ring(turn); });
        return true;
    }
    snake.speed = 0;
    if (coil.rolled < kRolledJoints) roll_up(turn);
    return true;
}

}  // namespace scurry
