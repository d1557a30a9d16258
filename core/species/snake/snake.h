#pragma once

#include <array>

#include "core/sim/agent/species.h"
#include "core/species/snake/snake_tuning.h"

namespace scurry {

enum class SnakeState : std::uint8_t { glide, rest, reverse, strike, wriggle, dart, coiled };
inline constexpr std::array<std::string_view, 7> kSnakeStates{"glide",   "rest", "reverse", "strike",
                                                              "wriggle", "dart", "coiled"};

enum class End : std::uint8_t { head, tail };

/// The path that a snake lies on: nodes a fixed link apart, the newest first. The body slides along it,
/// so testing each link once, as it is laid, keeps the whole snake out of everything.
struct Track {
    static constexpr std::size_t kLinks = 36;         ///< Two to a segment.
    static constexpr std::size_t kTail = kLinks + 1;  ///< The last node that the body may be on.
    static constexpr std::size_t kNodes = kTail + 1;

    std::array<Vec2, 64> nodes{};  ///< Those past `kTail` are where it has been.
    std::size_t count = 0;
    double progress = 1;  ///< The head is this share of the way from node 1 to node 0.

    /// The point of the body that many links behind the head.
    Vec2 behind_head(std::size_t links) const { return glm::mix(nodes[links + 1], nodes[links], progress); }
    std::span<const Vec2> occupied() const { return {nodes.data(), kNodes}; }
    static std::size_t index_from(End end, std::size_t links) { return end == End::head ? links : kTail - links; }
    /// The node that many links from an end.
    Vec2 tip(End end, std::size_t links = 0) const { return nodes[index_from(end, links)]; }
    Vec2 direction(End end, std::size_t links = 0) const {
        return glm::normalize(tip(end, links) - tip(end, links + 1));
    }
    Vec2 head_direction() const { return direction(End::head); }

    void extend(End end, Vec2 node) {
        if (end == End::head) {
            std::shift_right(nodes.begin(), nodes.end(), 1);
            count = std::min(count + 1, nodes.size());
            progress -= 1;
        } else {
            const bool retraces = count > kNodes && nodes[kNodes] == node;
            std::shift_left(nodes.begin(), nodes.end(), 1);
            count = retraces ? count - 1 : kNodes;
            progress += 1;
        }
        nodes[index_from(end, 0)] = node;
    }

    void describe(FieldVisitor& visit) {
        visit.first("nodes", nodes, count)("progress", progress).require("nodes", count >= kNodes);
    }
};

/// An arc, and then a straight line about which the head weaves.
struct Course {
    int arc_links = 0;  ///< Those still to lay.
    double arc_turn = 0;
    Vec2 origin{0};
    Vec2 direction{1, 0};
    double length = 0;  ///< 0 where it has no course.
    Name ends_at = 0;   ///< What it stops short of.
    Vec2 end_point{0};
    Vec2 end_normal{0};

    void describe(FieldVisitor& visit) {
        visit("arc_links", arc_links)("arc_turn", arc_turn)("origin", origin)("direction", direction)("length", length);
        visit("ends_at", ends_at)("end_point", end_point)("end_normal", end_normal);
    }
};

enum class StrikeStage : std::uint8_t { wind_up, lunge, hold, recoil };

/// A strike bends the neck into an S, and then runs along the track: out to the prey, and back to where it began.
struct Strike {
    StrikeStage stage = StrikeStage::wind_up;
    Vec2 origin{0};  ///< Of its head.
    Tick wound = 0;  ///< The ticks of its wind-up so far.
    double drawn_back = 0;
    double extent = 0;    ///< How far the head is beyond where it began.
    double furthest = 0;  ///< The extent at which it expects to bite, or did.
    Tick ready_at = 0;    ///< For the next one.
    bool on_guard = false;
    double reared = 0;  ///< From 0 to 1, like `rattling`.
    double rattling = 0;

    void describe(FieldVisitor& visit) {
        visit.up_to("stage", stage, StrikeStage::recoil);
        visit("extent", extent)("furthest", furthest)("ready_at", ready_at)("on_guard", on_guard);
        visit("origin", origin)("wound", wound)("drawn_back", drawn_back)("reared", reared)("rattling", rattling);
    }
};

/// It glides round a ring of its own length, and then rolls up inside that from the tail.
struct Coil {
    Tick until = 0;  ///< It is circling or coiled before this tick.
    bool of_its_own_accord = false;
    double side = 1;         ///< 1 where its head has gone round to the left, and -1 to the right.
    int ring_links = 0;      ///< Those still to lay.
    std::size_t rolled = 0;  ///< The joints, from the tail, that are in place.
    double owed = 0;         ///< The seconds by which it is behind with its share of coiling.
    double left_at = 0;      ///< How far it had travelled when it last uncoiled.

    void describe(FieldVisitor& visit) {
        visit("until", until)("of_its_own_accord", of_its_own_accord)("side", side)("ring_links", ring_links);
        visit("rolled", rolled)("owed", owed)("left_at", left_at);
    }
};

/// A way out of trouble, as indices into `snake_moves`.
struct SnakePlan {
    static constexpr std::size_t kLongest = 160;

    std::size_t count = 0;
    std::size_t made = 0;
    bool gets_free = false;  ///< If not, it gets as far as any could, and may be empty.
    std::array<std::uint8_t, kLongest> moves{};

    bool is_done() const { return made == count; }
    void describe(FieldVisitor& visit);
};

struct Snake : Agent {
    static constexpr std::size_t kJoints = Track::kLinks / 2 + 1;

    Track track;
    Course course;
    Strike strike;
    Coil coil;
    double phase = 0;
    double amplitude = 0;
    double pace = 0;
    double dart_speed = 0;  ///< While it is getting out from under something.
    Tick waits_until = 0;
    bool rattle = false;
    bool starts_coiled = false;  ///< Until it is first placed.
    bool entangled = false;      ///< It is still coming clear of animals that it was put down on.
    bool slips = false;          ///< Its only way out from under something is between the feet of someone.
    Vec2 trouble{0};   ///< Where it last lost its course. With no way out, it gets as far from there as it can.
    int setbacks = 0;  ///< How often it has lost its course there. Each makes its way out longer.
    SnakePlan plan;
    std::array<float, kJoints> drape{};  ///< How far each joint is above the head.

    SnakeState mode() const { return static_cast<SnakeState>(state); }
    /// Otherwise all of it is as high as its head.
    bool is_draped() const { return sag > 0 || climb > 0; }
    double link() const { return length / Track::kLinks; }

    void describe(FieldVisitor& visit) {
        Agent::describe(visit);
        visit("track", track)("course", course)("phase", phase)("amplitude", amplitude)("pace", pace);
        visit("dart_speed", dart_speed)("waits_until", waits_until)("entangled", entangled)("trouble", trouble);
        visit("rattle", rattle)("strike", strike)("setbacks", setbacks)("plan", plan)("coil", coil)("slips", slips);
        visit("starts_coiled", starts_coiled)("drape", drape);
    }
};

/// One snake's turn, and all that it may consult.
struct SnakeTurn {
    Snake& snake;
    const SnakeTuning& tuning;
    const Surroundings& around;
    Probe probe;

    void become(SnakeState state) const { enter(snake, state, kSnakeStates, around); }
    Reporter report() const { return {around.observer, snake.name}; }
};

/// The most that one link turns from the one before.
inline constexpr double kSharpestBend = 42;
/// The bends that it tries, the gentlest first.
inline constexpr std::array<double, 7> kBends{0, 14, -14, 28, -28, kSharpestBend, -kSharpestBend};

/// The direction of a next link that points as nearly that way as it can.
inline Vec2 bend_toward(Vec2 direction, Vec2 wanted) {
    return rotated(direction,
                   direction_of(std::clamp(yaw_of(unrotated(wanted, direction)), -kSharpestBend, kSharpestBend)));
}

}  // namespace scurry
