#include "core/generate/interior.h"

#include "core/level/object_shape.h"

namespace scurry::generator {
namespace {

constexpr double kSkirting = 0.015;
constexpr double kUnderfoot = 0.015;  ///< What is no higher is walked over.
constexpr double kHair = 1e-4;        ///< Things that only touch do not overlap.
constexpr int kMostDetours = 12;      ///< Places to try that fit, but turn out to cut the room in two.

bool intrudes(const Bounds& box, const Bounds& other) {
    return box.grown(-kHair).overlaps(other);
}

bool intrudes_on_any(const Bounds& box, const std::vector<Bounds>& others) {
    return std::ranges::any_of(others, [&](const Bounds& other) { return intrudes(box, other); });
}

double top_of(const Object& object) {
    return object.elevation + size_of(object).z;
}

Bounds between_walls(const Bounds& piece, std::span<const Partition> walls) {
    Bounds floor = piece.grown(-0.05 - kSkirting);
    for (const Partition& wall : walls) {
        if (!wall.outer() || !intrudes(wall.apron(wall.left, wall.length() / 2, wall.length(), 0, 0.1), piece))
            continue;
        const int axis = wall.from.x == wall.to.x ? 0 : 1;
        const double inset = wall.thickness() / 2 + kSkirting;
        if (wall.from[axis] == piece.low[axis]) floor.low[axis] = piece.low[axis] + inset;
        if (wall.from[axis] == piece.high[axis]) floor.high[axis] = piece.high[axis] - inset;
    }
    return floor;
}

}  // namespace

Interior::Interior(const Space& space, std::span<const Partition> walls, Random random)
    : walkway_(space.pieces), random_(random) {
    for (const Bounds& piece : space.pieces) {
        floors_.push_back(between_walls(piece, walls));
        if (floors_.size() == 1) continue;
        // There is no wall to stand against where two pieces meet.
        const Bounds& main = space.pieces[0];
        doorways_.push_back(Bounds{glm::max(main.low, piece.low), glm::min(main.high, piece.high)}.grown(0.15));
    }
    for (const Partition& wall : walls) walkway_.block(Bounds::of(wall.from, wall.to).grown(wall.thickness() / 2));
}

void Interior::fix(const Group& group, const Pose& pose) {
    for (Object object : group.objects) {
        const Vec2 pos = pose.to_world(object.pose.pos);
        object.pose = {{rounded(pos.x, 1000), rounded(pos.y, 1000)}, wrap_degrees(pose.yaw + object.pose.yaw) + 0.0};
        const Bounds box = plan_of(object).bounds();
        if (top_of(object) <= kUnderfoot) {
            rugs_.push_back(box);
        } else {
            solids_.push_back({box, top_of(object)});
            walkway_.block(box);
        }
        objects_.push_back(std::move(object));
    }
    for (const Bounds& access : group.access) goals_.push_back(placed(access, pose));
}

void Interior::keep_off(const Bounds& box) {
    solids_.push_back({box, kUnderfoot});
    walkway_.block(box);
}

void Interior::add_doorway(const Bounds& apron, const Bounds& step, std::span<const Bounds> leaves) {
    doorways_.push_back(apron);
    goals_.insert(goals_.begin(), step);
    if (!leaves.empty()) swings_.push_back(apron);
    for (const Bounds& leaf : leaves) walkway_.block(leaf);
}

void Interior::add_window(const Bounds& apron, double sill) {
    windows_.push_back({apron, sill});
}

bool Interior::has_room_for_doorway(const Bounds& apron, bool swings_here) const {
    return !intrudes_on_any(apron, swings_here ? doorways_ : swings_) && !intrudes_on_any(apron, rugs_) &&
           has_room_for_window(apron, 0);
}

bool Interior::has_room_for_window(const Bounds& apron, double sill) const {
    return std::ranges::none_of(solids_,
                                [&](const Claim& solid) { return solid.height > sill && intrudes(apron, solid.box); });
}

bool Interior::is_indoors(const Bounds& box) const {
    const Bounds inner = box.grown(-kHair);
    return std::ranges::any_of(
        floors_, [&](const Bounds& floor) { return floor.contains(inner.low) && floor.contains(inner.high); });
}

bool Interior::has_room_for(const Claim& piece) const {
    if (!is_indoors(piece.box) || !has_room_for_doorway(piece.box, true)) return false;
    if (piece.height <= kUnderfoot) return true;
    return !intrudes_on_any(piece.box, goals_) && std::ranges::none_of(windows_, [&](const Claim& window) {
        return piece.height > window.height + kHair && intrudes(piece.box, window.box);
    });
}

bool Interior::keeps_ways_open(const Group& group, const std::vector<Claim>& pieces, const Pose& pose) const {
    std::vector<Bounds> goals = goals_;
    for (const Bounds& access : group.access) goals.push_back(placed(access, pose));
    Walkway after = walkway_;
    for (const Claim& piece : pieces) {
        if (piece.height > kUnderfoot) after.block(placed(piece.box, pose));
    }
    return after.joins(goals);
}

bool Interior::put_at_best(const Group& group, std::vector<Candidate> candidates) {
    std::vector<Claim> pieces;
    pieces.reserve(group.objects.size());
    for (const Object& object : group.objects) pieces.push_back({plan_of(object).bounds(), top_of(object)});
    std::ranges::stable_sort(candidates, {}, &Candidate::cost);
    int detours = 0;
    for (const Candidate& candidate : candidates) {
        const Pose& pose = candidate.pose;
        const auto fits = [&](const Claim& piece) { return has_room_for({placed(piece.box, pose), piece.height}); };
        const auto is_bare = [&](const Bounds& access) {
            return is_indoors(placed(access, pose)) && has_room_for_window(placed(access, pose), 0);
        };
        if (!std::ranges::all_of(pieces, fits) || !std::ranges::all_of(group.access, is_bare)) continue;
        if (keeps_ways_open(group, pieces, pose)) {
            fix(group, pose);
            return true;
        }
        if (++detours == kMostDetours) break;
    }
    return false;
}

double Interior::window_cost(const Bounds& box, Spot spot) const {
    double nearest = 10;
    bool covers = false;
    for (const Claim& window : windows_) {
        nearest = std::min(nearest, glm::distance(window.box.centre(), box.centre()));
        covers = covers || intrudes(box, window.box);
    }
    if (spot == Spot::window) return 2 * nearest;
    return covers && spot == Spot::middle ? 2.5 : 0;
}

void Interior::add_wall_candidates(const Bounds& extent, Spot spot, const Bounds& floor, double yaw,
                                   std::vector<Candidate>& candidates) {
    const Bounds turned = placed(floor, {.yaw = -yaw});
    const double slack = turned.size().x - extent.size().x;
    if (slack < 0) return;
    const double whim = random_.between(0, 0.5);
    // An even number of steps, so that the middle is one of the places.
    const int steps = spot == Spot::left_corner ? 0 : 2 * std::min(static_cast<int>(slack / 0.2) + 1, 60);
    for (int i = 0; i <= steps; ++i) {
        const double gap = i == 0 ? 0 : slack * i / steps;
        const Pose pose{rotated({turned.low.x - extent.low.x + gap, turned.high.y}, direction_of(yaw)), yaw};
        const double from_ideal = spot == Spot::corner ? std::min(gap, slack - gap) * 3 : std::abs(gap - slack / 2);
        candidates.push_back({pose, whim + from_ideal + window_cost(placed(extent, pose), spot)});
    }
}

bool Interior::put_by_wall(const Group& group, Spot spot) {
    std::vector<Candidate> candidates;
    const Bounds extent = group.bounds();
    for (const Bounds& floor : floors_) {
        for (const double yaw : {0.0, 90.0, 180.0, -90.0}) add_wall_candidates(extent, spot, floor, yaw, candidates);
    }
    return put_at_best(group, std::move(candidates));
}

bool Interior::put_in_the_open(const Group& group) {
    constexpr int kReach = 10;
    const Vec2 stride = glm::max(size() / (2.0 * kReach + 4), Vec2{0.1});
    const double lengthways = size().x >= size().y ? 0 : 90;
    const Bounds extent = group.bounds();
    std::vector<Candidate> candidates;
    for (const double yaw : {lengthways, 90 - lengthways}) {
        const Vec2 centred = floors_[0].centre() - rotated(extent.centre(), direction_of(yaw));
        for (int row = -kReach; row <= kReach; ++row) {
            for (int column = -kReach; column <= kReach; ++column) {
                const Vec2 shift = stride * Vec2(column, row);
                candidates.push_back({{centred + shift, yaw}, glm::length(shift) + (yaw == lengthways ? 0 : 0.6)});
            }
        }
    }
    return put_at_best(group, std::move(candidates));
}

bool Interior::put_in_rows(const Group& group, double aisle) {
    const auto counts_at = [&](double yaw) {
        return glm::floor((size() - aisle / 2) / (placed(group.bounds(), {.yaw = yaw}).size() + aisle));
    };
    const double yaw = counts_at(0).x * counts_at(0).y >= counts_at(90).x * counts_at(90).y ? 0 : 90;
    const Vec2 counts = counts_at(yaw);
    const Bounds extent = placed(group.bounds(), {.yaw = yaw});
    bool any = false;
    for (int row = 0; row < counts.y; ++row) {
        for (int column = 0; column < counts.x; ++column) {
            const Vec2 shift = (Vec2(column, row) - (counts - 1.0) / 2.0) * (extent.size() + aisle);
            any = put_at_best(group, {{{floors_[0].centre() + shift - extent.centre(), yaw}}}) || any;
        }
    }
    return any;
}

}  // namespace scurry::generator
