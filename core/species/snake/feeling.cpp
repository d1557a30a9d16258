#include "core/species/snake/feeling.h"

#include "core/sim/agent/refuge.h"

namespace scurry {
namespace {

/// The links next to an end are always within its reach.
constexpr std::size_t kNeckLinks = 2;
/// In links. It is less than the body's radius, so that no step passes through anything.
constexpr double kSwayStep = 0.3;
/// The links that a sway moves, and how many of them stay stiff. A coil has no room to bend, and is swung whole.
constexpr auto kSways = std::to_array<std::pair<std::size_t, std::size_t>>(
    {{3, 0}, {6, 0}, {10, 0}, {16, 0}, {24, 0}, {20, 18}, {26, 24}, {32, 30}});
constexpr int kLayingBudget = 3000;
/// In links: the radius of its tightest turn, with some to spare.
constexpr double kTurningCircle = 1.7;

/// A stretch of body without the links at either end of it that are out of that range. One link always stays.
std::span<const Vec2> within_range(std::span<const Vec2> body, Vec2 point, double range, double link) {
    const double links_per_metre = 1 / link;
    const auto links_out = [&](Vec2 node) {
        const double links = (glm::distance(node, point) - range) * links_per_metre;
        return links < 1 ? 0 : std::min(static_cast<std::size_t>(links), body.size() - 2);
    };
    while (const std::size_t links = links_out(body.back())) body = body.first(body.size() - links);
    while (const std::size_t links = links_out(body.front())) body = body.subspan(links);
    return body;
}

/// A depth-first search for the rest of the body, the straightest first.
bool lay_from(Snake& snake, const Probe& probe, std::size_t last, Vec2 direction, int& budget) {
    auto& nodes = snake.track.nodes;
    if (last == Track::kTail) return true;
    for (const double bend : kBends) {
        if (--budget < 0 || (last == 0 && bend != 0)) return false;
        const Vec2 way = rotated(direction, direction_of(bend));
        if (!is_free_from(snake, probe, snake.track, End::tail, Track::kTail - last, way, snake.link())) continue;
        nodes[last + 1] = nodes[last] + way * snake.link();
        if (lay_from(snake, probe, last + 1, way, budget)) return true;
    }
    return false;
}

std::vector<SnakeMove> list_moves() {
    std::vector<SnakeMove> moves{{.end = End::tail, .retraces = true}};
    for (const double bend : kBends) moves.insert(moves.end(), {{End::head, bend}, {End::tail, bend}});
    for (const auto& [links, stiff] : kSways) {
        // The bend at each joint moves the end by as many links as lie beyond it.
        const double step = to_degrees(2 * kSwayStep / static_cast<double>(links * (links + 1) - stiff * (stiff + 1)));
        for (const double bend : {step, -step})
            moves.insert(moves.end(), {{End::head, bend, false, links, stiff}, {End::tail, bend, false, links, stiff}});
    }
    return moves;
}

/// Lays the links at that end again, each a little more bent.
Track swayed(const Track& before, const SnakeMove& sway, double link) {
    Track track = before;
    for (std::size_t joint = sway.links; joint > 0; --joint) {
        const double bend = yaw_of(unrotated(before.direction(sway.end, joint - 1), before.direction(sway.end, joint)));
        const double more = joint > sway.stiff ? sway.bend : 0;
        const Vec2 turn = direction_of(std::clamp(bend + more, -kSharpestBend, kSharpestBend));
        track.nodes[Track::index_from(sway.end, joint - 1)] =
            track.tip(sway.end, joint) + rotated(track.direction(sway.end, joint), turn) * link;
    }
    if (sway.end == End::tail) track.count = Track::kNodes;
    return track;
}

}  // namespace

std::optional<Hit> sweep_head(const SnakeTurn& turn, Vec2 from, Vec2 direction, double length, int links_on) {
    const std::optional<Hit> other = turn.probe.sweep(from, direction, length, turn.tuning.foresight);
    if (other) length = other->distance;
    const double berth = kOwnBerth * turn.snake.radius;
    const double link = turn.snake.link();
    const std::span<const Vec2> body = turn.snake.track.occupied().subspan(kNeckLinks);
    const std::span<const Vec2> near = within_range(body, from, length + berth, link);
    std::size_t struck = 0;
    const auto own = sweep_chain(near, berth, from, direction, length, &struck);
    const auto links_left =
        static_cast<double>(body.data() + body.size() - near.data() - links_on) - static_cast<double>(struck);
    if (!own || own->distance > (links_left + 1) * link || (other && own->distance >= length)) return other;
    // Toward the tail, not away from the segment: turning away curls the head into its own coil.
    return Hit{{own->distance, glm::normalize(near[struck + 1] - near[struck])}, turn.snake.name, Obstacle::self};
}

bool is_free_from(const Snake& snake, const Probe& probe, const Track& track, End end, std::size_t links, Vec2 way,
                  double length) {
    const Vec2 from = track.tip(end, links);
    if (probe.sweep(from, way, length, length)) return false;
    if (links + kNeckLinks >= Track::kTail) return true;
    const std::size_t count = Track::kNodes - links - kNeckLinks;
    const std::span<const Vec2> body = end == End::head ? track.occupied().last(count) : track.occupied().first(count);
    const double berth = kOwnBerth * snake.radius;
    return !sweep_chain(within_range(body, from, length + berth, snake.link()), berth, from, way, length);
}

bool is_end_free(const Snake& snake, const Probe& probe, const Track& track, End end, std::size_t links) {
    while (links > 0 && is_free_from(snake, probe, track, end, links, track.direction(end, links - 1), snake.link()))
        --links;
    return links == 0;
}

Nearest intruder_on(const Snake& snake, const Probe& probe, const Track& track, End end, std::size_t links) {
    const double reach = snake.radius - kShoveDepth;
    const Vec2 node = track.tip(end, links);
    if (const Nearest solid = probe.nearest_solid(node, reach); solid.owner != 0) return solid;
    // Animals keep out of each other's way, so once it is under way only a person can come onto it. A rat's nose
    // may brush it, and must not become something to force a way through.
    if (const Nearest body = probe.nearest_body(node, !snake.entangled); body.distance < reach) return body;
    return links < Track::kTail ? probe.nearest_solid((node + track.tip(end, links + 1)) / 2.0, reach) : Nearest{};
}

std::size_t nodes_clear(const Snake& snake, const Probe& probe, const Track& track, End end) {
    std::size_t count = 0;
    while (count < Track::kNodes && intruder_on(snake, probe, track, end, count).owner == 0) ++count;
    return count;
}

bool has_room_to_turn(const Snake& snake, const Probe& probe, Vec2 point, Vec2 direction) {
    const double circle = kTurningCircle * snake.link();
    const auto is_free = [&](Vec2 centre) { return probe.fits_at(centre, circle); };
    return is_free(point + left_of(direction) * circle) || is_free(point - left_of(direction) * circle);
}

bool lay_body(Snake& snake, const Pose& head, const Probe& probe) {
    Track& track = snake.track;
    const Vec2 backward = -direction_of(head.yaw);
    track = {.count = Track::kNodes};
    track.nodes[0] = head.pos;
    int budget = kLayingBudget;
    if (lay_from(snake, probe, 0, backward, budget)) return probe.fits_at(head.pos, -2 * Probe::kSkin);
    for (std::size_t i = 1; i <= Track::kTail; ++i) track.nodes[i] = track.nodes[i - 1] + backward * snake.link();
    return false;
}

std::span<const SnakeMove> snake_moves() {
    static const std::vector<SnakeMove> moves = list_moves();
    return moves;
}

void SnakePlan::describe(FieldVisitor& visit) {
    visit.first("moves", moves, count)("made", made)("gets_free", gets_free).require("made", made <= count);
    for (const std::size_t move : std::span{moves}.first(count)) visit.require("moves", move < snake_moves().size());
}

Vec2 node_laid(const Track& track, const SnakeMove& move, double link) {
    if (move.retraces) return track.nodes[Track::kNodes];
    return track.tip(move.end) + rotated(track.direction(move.end), direction_of(move.bend)) * link;
}

void apply_move(Track& track, const SnakeMove& move, double link) {
    if (!move.sways()) return track.extend(move.end, node_laid(track, move, link));
    track = swayed(track, move, link);
}

bool can_move(const Snake& snake, Probe probe, const Track& track, const SnakeMove& move) {
    if (move.retraces && track.count <= Track::kNodes) return false;
    if (snake.shoved_by != 0) {
        const Name over_the_tip = intruder_on(snake, probe, track, move.end).owner;
        probe.ignored = over_the_tip != 0 ? over_the_tip : snake.shoved_by;
        probe.ignores_people = snake.slips;
    }
    if (move.sways()) return is_end_free(snake, probe, swayed(track, move, snake.link()), move.end, move.links);
    const Vec2 way = glm::normalize(node_laid(track, move, snake.link()) - track.tip(move.end));
    return is_free_from(snake, probe, track, move.end, 0, way, snake.link());
}

}  // namespace scurry
