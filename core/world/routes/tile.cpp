#include "core/world/routes/tile.h"

namespace scurry {
namespace {

constexpr double kLatticeStep = 0.5;
/// A waypoint keeps this much more than the body's radius from what it goes round.
constexpr double kElbowGap = 0.006;
constexpr double kAlongObstacles = 0.6;
/// A hop is short, so its two ends must be found more often.
constexpr double kAlongSteps = 0.3;
/// Stairs from a model are hundreds of small parts, which need not have a waypoint each.
constexpr double kApartOnSteps = 0.09;
/// Nor need the many bands of a scene's slopes, which are open ground.
constexpr double kApartOnSlopes = 0.3;

/// Where waypoints are looked for.
struct Siting {
    Heights heights;
    bool is_by_slope = false;  ///< They go on or around a band of a scene's slope.
};

class TileBaker {
public:
    TileBaker(const Ground& ground, const Traveller& traveller, const Bounds& square, Heights heights,
              std::vector<Waypoint>& waypoints)
        : ground_(ground),
          body_(traveller.body),
          passes_(traveller.passes()),
          square_(square),
          heights_(heights),
          waypoints_(waypoints),
          first_(waypoints.size()) {}

    void add_lattice() {
        const auto count = static_cast<int>(std::lround(square_.size().x / kLatticeStep));
        for (int i = 0; i < count * count; ++i)
            offer(square_.low + (Vec2{glm::ivec2{i % count, i / count}} + 0.5) * kLatticeStep, body_.radius / 4,
                  {heights_});
    }

    /// Those on top come first, since the middle of a tread is the best place on it.
    void add_on(const Solid& solid) {
        if (!is_step(solid)) return;
        const Siting siting = siting_by(solid, true);
        const double inset = body_.radius + kElbowGap;
        if (solid.kind == Obstacle::edge) return;
        offer(solid.footprint.centre, kApartOnSteps, siting);
        const Vec2 inner = solid.footprint.half + solid.footprint.rounding - inset;
        if (solid.tread != Tread::ramp && std::max(inner.x, inner.y) > kApartOnSteps)
            add_ring(solid.footprint, glm::max(inner, 0.0), kAlongSteps, kApartOnSteps, siting);
    }

    void add_around(const Solid& solid) {
        const bool steps = is_step(solid);
        if (!steps && !is_in_the_way(solid)) return;
        const Vec2 outer = solid.footprint.half + solid.footprint.rounding + body_.radius + kElbowGap;
        add_ring(solid.footprint, outer, steps ? kAlongSteps : kAlongObstacles,
                 solid.tread >= Tread::ramp ? kApartOnSteps : body_.radius / 4, siting_by(solid, steps));
    }

    void add_around_leaf(const Solid& leaf) {
        add_ring(leaf.footprint, leaf.footprint.half + body_.radius + kElbowGap, kAlongObstacles, body_.radius / 4,
                 {heights_});
    }

private:
    /// Most of a scene's solids are far over or under any one floor, and need no waypoints there.
    Siting siting_by(const Solid& solid, bool is_a_step) const {
        if (!ground_.is_carved()) return {heights_};
        const double reach = is_a_step ? std::max(body_.hop, body_.stride_on(Tread::stairs)) : -kStepOver;
        const double lowest = std::min(solid.bottom - body_.headroom, solid.top - reach) - kFlush;
        return {{std::max(heights_.low, lowest), std::min(heights_.high, solid.top + reach)},
                is_a_step && solid.tread == Tread::ramp};
    }
    Support floor_beneath(const Solid& solid) const {
        const Vec2 point = glm::clamp(solid.footprint.centre, square_.low, square_.high);
        return ground_.floor_under({point, std::max(solid.bottom, std::min(solid.top - kHighStep, heights_.high))},
                                   body_);
    }
    /// Whether its top may be one end of a hop, or of a stride up the stairs.
    bool is_step(const Solid& solid) const {
        if (solid.tread == Tread::none || solid.top <= heights_.low) return false;
        if (solid.kind == Obstacle::edge || solid.tread >= Tread::ramp) return true;
        const double rise = solid.top - floor_beneath(solid).z;
        return rise > body_.step && (solid.tread == Tread::ground || rise <= body_.hop);
    }
    bool is_in_the_way(const Solid& solid) const {
        return !passes_(solid) &&
               (solid.kind != Obstacle::object || body_.is_stopped_by(solid, floor_beneath(solid).z));
    }

    /// The corners of a box in the shape's own frame, and points along its sides.
    void add_ring(const Footprint& shape, Vec2 half, double spacing, double apart, const Siting& siting) {
        Vec2 corner = half;
        for (const Vec2 next : {Vec2{-half.x, half.y}, -half, Vec2{half.x, -half.y}, half}) {
            const Vec2 from = shape.centre + rotated(corner, shape.axis);
            const Vec2 to = shape.centre + rotated(next, shape.axis);
            corner = next;
            if (!Bounds::of(from, to).overlaps(square_)) continue;
            const int count = static_cast<int>(glm::distance(from, to) / spacing) + 1;
            for (int i = 0; i < count; ++i) offer(from + (to - from) * (static_cast<double>(i) / count), apart, siting);
        }
    }

    void offer(Vec2 point, double apart, const Siting& siting) {
        if (siting.heights.low >= siting.heights.high || !square_.contains(point) || point.x == square_.high.x ||
            point.y == square_.high.y)
            return;
        ground_.visit_places(point, siting.heights, body_, [&](double z) {
            const auto is_near = [&](const Waypoint& other) {
                return std::abs(other.at.z - z) <= body_.step && length_squared(Vec2{other.at} - point) < square(apart);
            };
            const std::span<const Waypoint> others = std::span{waypoints_}.subspan(first_);
            if (std::ranges::any_of(others, is_near)) return;
            const Support support = ground_.under({point, z}, body_);
            const auto shares_slope = [&](const Waypoint& other) {
                return other.tread == Tread::ramp && std::abs(other.at.z - z) <= body_.step &&
                       length_squared(Vec2{other.at} - point) < square(kApartOnSlopes);
            };
            if (siting.is_by_slope && support.tread() == Tread::ramp && std::ranges::any_of(others, shares_slope))
                return;
            if (!ground_.can_stand({point, z}, body_, passes_)) return;
            waypoints_.push_back({{point, z}, support.tread(), ground_.is_open(support)});
        });
    }

    const Ground& ground_;
    const Physique& body_;
    Passes passes_;
    Bounds square_;
    Heights heights_;
    std::vector<Waypoint>& waypoints_;
    std::size_t first_;
};

}  // namespace

void bake_tile(const Ground& ground, const Solids& solids, const Traveller& traveller, const Bounds& square,
               Heights heights, std::vector<Waypoint>& waypoints) {
    TileBaker baker(ground, traveller, square, heights, waypoints);
    const Bounds near = square.grown(1.5 * (traveller.body.radius + kElbowGap));
    const auto visit_near = [&](void (TileBaker::*add)(const Solid&)) {
        solids.visit_pieces(near, heights, [&](const Piece& piece) {
            for (const Solid& solid : solids.solids_of(piece)) {
                if (solid.footprint.bounds().overlaps(near)) (baker.*add)(solid);
            }
        });
    };
    visit_near(&TileBaker::add_on);
    visit_near(&TileBaker::add_around);
    if (traveller.opens_doors)
        solids.visit_open_leaves(near, heights, [&baker](const Solid& leaf) { baker.add_around_leaf(leaf); });
    baker.add_lattice();
}

}  // namespace scurry
