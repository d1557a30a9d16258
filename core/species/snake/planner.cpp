#include "core/species/snake/planner.h"

#include <functional>
#include <tuple>
#include <utility>

#include "core/species/snake/feeling.h"

namespace scurry {
namespace {

constexpr std::size_t kPosesInAHurry = 4000;
constexpr std::size_t kPosesAtLeisure = 1500;
/// Poses are alike whose leading ends are in one square and point into one sector. Large squares cross open floor
/// quickly; where they lead nowhere the place is tight, and it can afford smaller ones. In links, and in degrees.
constexpr std::array<std::pair<double, double>, 3> kSquaresAndSectors{{{3, 36}, {1.2, 36}, {0.5, 12}}};
constexpr int kLikenessBits = 15;

/// What a move costs, against one link laid straight ahead.
struct MoveCosts {
    double link = 0;
    double sharpest_bend = 0;
    double taking_the_lead = 0;
    double starting_a_sway = 0;  ///< The last resort, since it takes the body off the path of its head.
};
/// For the head and the tail. At leisure it is slow to start backing, and then backs as straight as it can.
constexpr std::array<MoveCosts, 2> kCostsAtLeisure{{{1, 1.5, 3, 100}, {0.7, 9, 12, 100}}};
constexpr std::array<MoveCosts, 2> kCostsInAHurry{{{1, 1, 3, 30}, {1.1, 1, 4, 30}}};
constexpr double kCostOfASwayStep = 0.75;
constexpr std::size_t kMostSwaySteps = 28;
/// Above 1, it follows up a promising dart before it looks for a shorter one.
constexpr double kGreed = 1.5;

struct TriedPose {
    Track track;
    std::array<std::size_t, 2> clear{Track::kNodes, Track::kNodes};  ///< At least this many nodes, from each end.
    double cost = 0;
    std::size_t depth = 0;
    std::uint16_t parent = 0;
    std::uint8_t move = 0;
};
/// A rank, a pose and a move. No two are equal, so every library's heap gives the same order.
using UntriedMove = std::tuple<float, std::uint16_t, std::uint8_t>;

thread_local std::vector<TriedPose> tried_poses;
thread_local std::vector<UntriedMove> untried_moves;
thread_local std::vector<std::uint16_t> latest_alike;  ///< The pose for each `likeness`; 0 for none.

class WaySearch {
public:
    WaySearch(const Snake& snake, const SnakeTuning& tuning, const Probe& probe, double whim)
        : snake_(snake), tuning_(tuning), probe_(probe), whim_(whim), hurries_(snake.shoved_by != 0) {}

    SnakePlan run() {
        tried_poses.assign(1, {snake_.track});
        if (hurries_) count_clear(tried_poses[0]);
        // A plan that does not get it free must at least gain a link.
        best_gain_ = gain_of(tried_poses[0]) + 1;
        for (const auto& [side, sector] : kSquaresAndSectors) search({Vec2{side * snake_.link()}, sector});
        SnakePlan plan{.count = tried_poses[best_].depth, .gets_free = gets_free_};
        for (std::size_t i = best_; i != 0; i = tried_poses[i].parent)
            plan.moves[tried_poses[i].depth - 1] = tried_poses[i].move;
        return plan;
    }

private:
    bool is_over() const { return gets_free_ || tried_poses.size() == (hurries_ ? kPosesInAHurry : kPosesAtLeisure); }

    /// `grain` is the two sides of a square, and a sector.
    void search(Vec3 grain) {
        if (is_over()) return;
        latest_alike.assign(std::size_t{1} << kLikenessBits, 0);
        untried_moves.clear();
        offer_moves(0);
        while (!is_over() && !untried_moves.empty()) {
            std::ranges::pop_heap(untried_moves, std::greater{});
            const auto [rank, from, move] = untried_moves.back();
            untried_moves.pop_back();
            // A pose may have one successor that is like it, or no end could ever cross a square.
            std::uint16_t& alike = latest_alike[likeness(tried_poses[from], move, grain)];
            if ((alike == 0 || alike == from) && can_move(snake_, probe_, tried_poses[from].track, moves_[move]))
                alike = add_pose(from, move);
        }
    }

    /// A plan may open with one sway, and then lays links.
    void offer_moves(std::uint16_t index) {
        const TriedPose& pose = tried_poses[index];
        if (pose.depth == SnakePlan::kLongest) return;
        const std::array to_go{links_to_go(pose, End::head), links_to_go(pose, End::tail)};
        const auto offer = [&](std::size_t move) {
            const double rank = cost_after(pose, move) + kGreed * to_go[static_cast<std::size_t>(moves_[move].end)];
            untried_moves.emplace_back(static_cast<float>(rank), index, static_cast<std::uint8_t>(move));
            std::ranges::push_heap(untried_moves, std::greater{});
        };
        for (std::size_t move = 0; move < (index == 0 ? moves_.size() : kLayingMoves); ++move) offer(move);
        if (moves_[pose.move].sways() && pose.depth < kMostSwaySteps) offer(pose.move);
    }

    std::uint16_t add_pose(std::uint16_t from, std::uint8_t move) {
        const TriedPose& parent = tried_poses[from];
        const auto index = static_cast<std::uint16_t>(tried_poses.size());
        tried_poses.push_back({parent.track, parent.clear, cost_after(parent, move), parent.depth + 1, from, move});
        TriedPose& pose = tried_poses.back();
        apply_move(pose.track, moves_[move], snake_.link());
        if (hurries_) count_clear(pose);
        gets_free_ = is_free(pose);
        if (const double gain = gain_of(pose); gets_free_ || gain > best_gain_)
            std::tie(best_, best_gain_) = std::tuple{index, gain};
        offer_moves(index);
        return index;
    }

    std::size_t likeness(const TriedPose& parent, std::uint8_t index, Vec3 grain) const {
        const SnakeMove& move = moves_[index];
        std::uint64_t key = index;
        if (!move.sways()) {
            const Vec2 node = node_laid(parent.track, move, snake_.link());
            const Vec3 cell = Vec3{node - snake_.pos, yaw_of(node - parent.track.tip(move.end))} / grain + whim_;
            key = static_cast<std::uint64_t>(move.end);
            for (const double part : {cell.x, cell.y, cell.z})
                key = Random{key}.next() + static_cast<std::uint64_t>(static_cast<std::int64_t>(std::floor(part)));
        }
        return Random{key}.next() >> (64 - kLikenessBits);
    }

    double cost_after(const TriedPose& pose, std::size_t index) const {
        const SnakeMove& move = moves_[index];
        const MoveCosts& costs = (hurries_ ? kCostsInAHurry : kCostsAtLeisure)[static_cast<std::size_t>(move.end)];
        if (move.sways()) return pose.cost + (pose.depth == 0 ? costs.starting_a_sway : kCostOfASwayStep);
        const End leading = pose.depth > 0 ? moves_[pose.move].end : End::head;
        return pose.cost + costs.link + costs.sharpest_bend * std::abs(move.bend) / kSharpestBend +
               (move.end != leading ? costs.taking_the_lead : 0);
    }

    void count_clear(TriedPose& pose) const {
        const SnakeMove& move = moves_[pose.move];
        for (const End end : {End::head, End::tail}) {
            std::size_t& clear = pose.clear[static_cast<std::size_t>(end)];
            if (pose.depth == 0 || move.sways()) {
                clear = nodes_clear(snake_, probe_, pose.track, end);
            } else if (end == move.end) {
                clear = intruder_on(snake_, probe_, pose.track, end).owner == 0 ? clear + 1 : 0;
            } else if (clear > 0) {
                --clear;
            }
        }
    }

    /// The fewest that would bring all of it into the open, with that end leading.
    double links_to_go(const TriedPose& pose, End end) const {
        const std::size_t clear = pose.clear[static_cast<std::size_t>(end)];
        const double depth = clear > 0 ? 0 : snake_.radius - intruder_on(snake_, probe_, pose.track, end).distance;
        return static_cast<double>(Track::kNodes - clear) + std::max(depth, 0.0) / snake_.link();
    }

    bool is_free(const TriedPose& pose) const {
        if (hurries_) return std::ranges::max(pose.clear) == Track::kNodes;
        const Vec2 ahead = pose.track.head_direction();
        return static_cast<double>(pose.depth) >= tuning_.reverse_step * Track::kLinks * snake_.setbacks &&
               is_free_from(snake_, probe_, pose.track, End::head, 0, ahead, tuning_.reverse_until) &&
               has_room_to_turn(snake_, probe_, pose.track.tip(End::head), ahead);
    }

    /// In links. With no way out it moves as far as it can, since another pose may have one.
    double gain_of(const TriedPose& pose) const {
        const auto moved = [&](End end) { return glm::distance(pose.track.tip(end), snake_.track.tip(end)); };
        const double from_trouble = glm::distance(pose.track.tip(End::head), snake_.trouble);
        return ((hurries_ ? moved(End::head) : from_trouble) + moved(End::tail)) / snake_.link();
    }

    const Snake& snake_;
    const SnakeTuning& tuning_;
    const Probe& probe_;
    double whim_;
    bool hurries_;
    std::span<const SnakeMove> moves_ = snake_moves();
    std::uint16_t best_ = 0;
    double best_gain_ = 0;
    bool gets_free_ = false;
};

}  // namespace

SnakePlan find_way_out(const Snake& snake, const SnakeTuning& tuning, const Probe& probe, double whim) {
    return WaySearch(snake, tuning, probe, whim).run();
}

void prepare_planner() {
    tried_poses.reserve(kPosesInAHurry);
    untried_moves.reserve(kPosesInAHurry * (kLayingMoves + 1) + snake_moves().size());
    latest_alike.reserve(std::size_t{1} << kLikenessBits);
}

}  // namespace scurry
