#include "core/world/ground/ground.h"

#include <algorithm>
#include <array>

namespace scurry {
namespace {

/// In square metres.
constexpr double kLeastOpenGround = 1;
/// As a rise over a run: a little more than stairs and ramps have.
constexpr double kSteepestGround = 1.2;

bool is_nearly_on_a_slab(const Solid& solid, const Slabs& slabs) {
    const LaidSlab* laid = slabs.under({solid.footprint.centre, solid.top});
    return laid != nullptr && solid.top - laid->slab->top <= kLowStep;
}

}  // namespace

Support Ground::highest(Vec3 place, const Physique& body, Tread least) const {
    const Vec2 point{place};
    const LaidSlab* laid = solids_.slabs().under({point, place.z + body.stair});
    Support best =
        laid != nullptr ? Support{laid->slab->top, laid->owner} : Support{solids_.slabs().bedrock(), kBounds};
    // What bears has square corners, and so reaches further there.
    solids_.visit(
        point, 1.5 * body.foot, {best.z, place.z + body.stride_on(Tread::stairs) + kFlush}, [&](const Solid& solid) {
            const bool is_higher = solid.top > best.z + kFlush ||
                                   (solid.top >= best.z && best.solid != nullptr && solid.kind == Obstacle::edge);
            if (is_higher && solid.tread >= least && body.could_stand_on(solid, place.z) &&
                solid.footprint.spans(point, body.foot))
                best = {solid.top, solid.owner, &solid};
        });
    return best;
}

Support Ground::under(Vec3 place, const Physique& body) const {
    return highest(place, body, Tread::none);
}

Support Ground::floor_under(Vec3 place, const Physique& body) const {
    return highest(place, body, Tread::ground);
}

bool Ground::is_open(const Support& support) const {
    if (support.solid == nullptr)
        return support.owner != kBounds && !(is_carved() && layout_.names.id(support.owner) == kOverhead);
    const Solid& solid = *support.solid;
    // A scene's slopes may be all the ground that it has, and its mats and thresholds are as good as its floors.
    if (solid.kind == Obstacle::wall && is_carved())
        return solid.tread == Tread::ramp ||
               (solid.tread == Tread::ground && is_nearly_on_a_slab(solid, solids_.slabs()));
    if (solid.kind != Obstacle::object || solid.tread == Tread::stairs || solid.tread == Tread::none) return false;
    const Form& form = *layout_.furnishings[static_cast<std::size_t>(layout_.furnishing(solid.owner))].form;
    const Vec2 size =
        solid.tread == Tread::furniture ? 2.0 * solid.footprint.half : Vec2{form.hull.max - form.hull.min};
    // A doormat is as good as the floor that it lies on.
    return size.x * size.y >= kLeastOpenGround - 1e-9 || form.clearance + form.hull.max.z <= kLowStep;
}

std::size_t Ground::storey_by_height(double z) const {
    const auto rank = [z](const std::shared_ptr<const Shell>& shell) {
        const bool is_above = shell->lowest() > z + kFlush;
        return std::pair{is_above, is_above ? shell->lowest() : -shell->lowest()};
    };
    return static_cast<std::size_t>(std::ranges::min_element(layout_.shells, {}, rank) - layout_.shells.begin());
}

std::size_t Ground::storey_at(Vec3 place) const {
    // A scene's slabs are ceilings and shelves as well as floors.
    if (is_carved()) return storey_by_height(place.z);
    constexpr double kPastTheEdge = 0.1;
    const auto& shells = layout_.shells;
    const LaidSlab* laid = solids_.slabs().under(place);
    const auto elevation_of = [&shells](std::size_t floor) { return shells[floor]->elevation(); };
    const double beneath = laid != nullptr ? std::max(laid->slab->top, elevation_of(laid->floor)) : -kInfinity;
    const std::span<const std::size_t> upward = spaces_.upward();
    std::optional<std::size_t> best;
    // In a stairwell there is no slab to tell by.
    for (auto above = std::ranges::upper_bound(upward, place.z + kFlush, {}, elevation_of); above != upward.begin();) {
        const Shell& shell = *shells[*--above];
        if (shell.elevation() <= beneath || (best && shell.elevation() < elevation_of(*best))) break;
        if (!shell.slabs().empty() && shell.bounds().grown(kPastTheEdge).contains(Vec2{place})) best = *above;
    }
    if (best || laid != nullptr) return best ? *best : laid->floor;
    return upward.empty() ? 0 : upward.front();
}

Shaft Ground::shaft_at(Vec3 place, double radius, double headroom) const {
    const Vec2 point{place};
    const LaidSlab* laid = solids_.slabs().under({point, place.z + kStepOver});
    Shaft shaft{laid != nullptr ? Support{laid->slab->top, laid->owner} : Support{solids_.slabs().bedrock(), kBounds},
                std::min(solids_.slabs().ceiling_over(place), spaces_.roof_at(point))};
    solids_.visit(point, radius, {shaft.floor.z, std::max(shaft.roof, place.z + headroom)}, [&](const Solid& solid) {
        if (!solid.can_bear() || solid.footprint.distance(point) >= radius) return;
        if (solid.top <= place.z + kStepOver) {
            if (solid.top > shaft.floor.z + kFlush) shaft.floor = {solid.top, solid.owner, &solid};
        } else if (solid.bottom >= place.z + headroom) {
            shaft.roof = std::min(shaft.roof, solid.bottom);
        } else if (solid.kind == Obstacle::object) {
            shaft.barrier = std::max(shaft.barrier, solid.top);
        }
    });
    return shaft;
}

const Solid* Ground::obstacle_at(Vec3 place, double reach, const Physique& body, Passes passes) const {
    const Solid* nearest = nullptr;
    solids_.visit(Vec2{place}, reach, body.heights_at(place.z), [&](const Solid& solid) {
        if (!body.is_stopped_by(solid, place.z) || passes(solid)) return;
        const double distance =
            solid.footprint.distance(Vec2{place}) + body.radius - body.radius_against(solid, place.z);
        if (distance >= reach) return;
        reach = distance;
        nearest = &solid;
    });
    return nearest;
}

bool Ground::can_stand(Vec3 place, const Physique& body, Passes passes) const {
    if (obstacle_at(place, body.radius, body, passes) != nullptr) return false;
    return std::abs(under(place, body).z - place.z) <= kFlush &&
           solids_.slabs().ceiling_over(place) >= place.z + body.headroom;
}

double Ground::standing_height(std::size_t floor, Vec2 point, const Physique& body,
                               std::optional<double> wanted) const {
    const Shell& shell = *layout_.shells[floor];
    if (wanted) {
        const double height = shell.elevation() + *wanted;
        const double ground = under({point, height + kLowStep}, body).z;
        return ground >= shell.lowest() - kFlush ? ground : height;
    }
    // One that is put into furniture is eased out of it, and one that is put into a platform is on top of that.
    std::pair<int, double> best{3, shell.elevation()};
    // A scene has floors within its platforms, and under its floors.
    const Vec3 found{point, shell.elevation() + shell.raise_at(point)};
    const double least = shell.plan().baked ? std::max(floor_under(found, {}).z, shell.lowest()) : shell.lowest();
    visit_places(point, {least - kFlush, shell.heights().high + shell.plan().thickness}, body, [&](double z) {
        if (storey_at({point, z}) != floor) return;
        bool is_buried = false;
        solids_.visit(point, kFlush, body.heights_at(z), [&](const Solid& solid) {
            is_buried = is_buried || (solid.tread >= Tread::ground && body.is_stopped_by(solid, z) &&
                                      solid.footprint.distance(point) < kFlush);
        });
        const bool is_furniture = under({point, z}, body).tread() < Tread::ground;
        if (!is_furniture || can_stand({point, z}, body))
            best = std::min(best, {is_buried ? 2 : static_cast<int>(is_furniture), z});
    });
    return best.second;
}

double Ground::carry(Vec3 from, Vec2 to, const Physique& body) const {
    // No ramp rises by a step in this.
    constexpr double kStride = 0.04;
    const double length = glm::distance(Vec2{from}, to);
    if (solids_.is_level(from, unit_or(to - Vec2{from}, {1, 0}), length, body.foot)) return from.z;
    const int strides = static_cast<int>(length / kStride) + 1;
    double z = from.z;
    double longest_drop = body.stride_on(under(from, body).tread());
    for (int i = 1; i <= strides; ++i) {
        const Vec2 point = i == strides ? to : glm::mix(Vec2{from}, to, static_cast<double>(i) / strides);
        const Support ground = under({point, z}, body);
        if (ground.z < z - longest_drop) continue;
        z = ground.z;
        longest_drop = body.stride_on(ground.tread());
    }
    return z;
}

bool Ground::has_room(Vec2 point, double radius, Heights heights, Passes passes) const {
    bool clear = solids_.slabs().ceiling_over({point, heights.low}) >= heights.high;
    solids_.visit(point, radius, heights, [&](const Solid& solid) {
        clear = clear && (passes(solid) || solid.footprint.distance(point) >= radius);
    });
    return clear;
}

bool Ground::can_hop(Vec3 from, Vec3 to, const Physique& body, Passes passes) const {
    const auto [low, high] = from.z < to.z ? std::pair{from, to} : std::pair{to, from};
    const Vec2 run{to - from};
    if (high.z - low.z > body.hop || (body.keeps_storey && storey_at(from) != storey_at(to))) return false;
    if (solids_.sweep({Vec2{from}, high.z}, unit_or(run, {1, 0}), glm::length(run), body.aloft(), passes)) return false;
    if (!has_room(Vec2{low}, body.radius, {low.z + body.step, high.z + body.headroom}, passes)) return false;
    const auto is_borne = [&](Vec2 point, double z, double lowest, double foot) {
        Physique toe = body;
        toe.foot = foot;
        return under({point, z}, toe).z >= lowest - body.step;
    };
    // It does not leap gaps, and it needs its whole width to land on.
    const auto spans_ground = [&](double share) {
        return is_borne(Vec2{from} + run * share, high.z, low.z, body.foot);
    };
    const auto lands = [&](Vec2 way) { return is_borne(Vec2{to} + way * (0.9 * body.radius), to.z, to.z, 0); };
    return std::ranges::all_of(std::array{0.25, 0.5, 0.75}, spans_ground) &&
           std::ranges::all_of(std::array<Vec2, 4>{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}}, lands);
}

double Ground::rise_toward(Vec3 place, Vec2 direction, double reach) const {
    const double most = kSteepestGround * reach;
    const Physique toe{.headroom = most, .step = kLowStep, .stair = most};
    const double rise = floor_under({Vec2{place} + direction * reach, place.z}, toe).z - place.z;
    return rise >= -most ? rise : 0;
}

}  // namespace scurry
