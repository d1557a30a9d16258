#pragma once

#include "core/species/snake/snake.h"

// The moves that a snake can make with either end, and what is in their way: solids, other animals and its own body.
namespace scurry {

/// In radii, between the centre lines of two stretches of one body.
inline constexpr double kOwnBerth = 2.1;

/// `links_on` is how many links the head will have laid by the time it is at `from`; its tail will have moved on as
/// far. Against its own body the normal runs along the struck segment toward the tail.
std::optional<Hit> sweep_head(const SnakeTurn& turn, Vec2 from, Vec2 direction, double length, int links_on = 0);
/// Whether a body on the track could go on that way from the node that is `links` from an end, if nothing else moved.
bool is_free_from(const Snake& snake, const Probe& probe, const Track& track, End end, std::size_t links, Vec2 way,
                  double length);

/// Whether all those links at one end of the track are free.
bool is_end_free(const Snake& snake, const Probe& probe, const Track& track, End end, std::size_t links);

/// What has come onto that node, or the link inward of it: a thin leg can come down between two and touch neither.
Nearest intruder_on(const Snake& snake, const Probe& probe, const Track& track, End end, std::size_t links = 0);
/// How many nodes have none, counting from one end.
std::size_t nodes_clear(const Snake& snake, const Probe& probe, const Track& track, End end);

/// Whether a head that arrived there, going that way, could turn right round.
bool has_room_to_turn(const Snake& snake, const Probe& probe, Vec2 point, Vec2 direction);

/// Lays the body behind the head, straight, or curled where that does not fit. Returns false where nothing does.
bool lay_body(Snake& snake, const Pose& head, const Probe& probe);

/// A link laid at one end, or a sway, which bends that end aside.
struct SnakeMove {
    End end = End::head;
    double bend = 0;        ///< Of the new link, or at each joint of a sway.
    bool retraces = false;  ///< The new link is the one that the tail last left.
    std::size_t links = 0;  ///< Those that a sway moves.
    std::size_t stiff = 0;  ///< Those of them, from the end, that keep their shape.

    bool sways() const { return links > 0; }
};

/// A `SnakePlan` holds indices into these. The moves that lay a link come first, for each end the most natural first.
std::span<const SnakeMove> snake_moves();
inline constexpr std::size_t kLayingMoves = 2 * kBends.size() + 1;

/// The node that a move would lay.
Vec2 node_laid(const Track& track, const SnakeMove& move, double link);
void apply_move(Track& track, const SnakeMove& move, double link);
/// Whether the move keeps a body on that track out of everything but what it is getting out from under.
bool can_move(const Snake& snake, Probe probe, const Track& track, const SnakeMove& move);

}  // namespace scurry
