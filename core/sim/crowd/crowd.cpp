#include "core/sim/crowd/crowd.h"

#include <utility>

namespace scurry {
namespace {

constexpr double kCrowdCell = 1;
constexpr double kThreatCell = 8;
constexpr double kDreadedCell = 4;

inline void relist(Grid& grid, Grid::Item slot, Grid::Cells& listed, const Bounds& bounds) {
    const Grid::Cells cells = grid.cells_of(bounds);
    if (cells == listed) return;
    grid.erase(slot, listed);
    grid.insert(slot, cells);
    listed = cells;
}

}  // namespace

Vec2 nearest_on_chain(std::span<const Vec2> chain, Vec2 point) {
    Vec2 nearest = chain.front();
    for (std::size_t i = 1; i < chain.size(); ++i) {
        const Vec2 on_link = nearest_on_segment(point, chain[i - 1], chain[i]);
        if (length_squared(on_link - point) < length_squared(nearest - point)) nearest = on_link;
    }
    return nearest;
}

std::optional<Touch> sweep_chain(std::span<const Vec2> chain, double reach, Vec2 from, Vec2 direction, double length,
                                 std::size_t* link) {
    if (chain.size() == 1) return Footprint::disc(chain.front(), 0).sweep(from, direction, length, reach);
    std::optional<Touch> first;
    Vec2 b = unrotated(chain.front() - from, direction);
    for (std::size_t i = 1; i < chain.size(); ++i) {
        const Vec2 a = std::exchange(b, unrotated(chain[i] - from, direction));
        if (!Bounds::of(a, b).overlaps({{0, -reach}, {length + reach, reach}})) continue;
        const auto touch = Footprint::capsule(chain[i - 1], chain[i], 0).sweep(from, direction, length, reach);
        if (!touch) continue;
        first = touch;
        length = touch->distance;
        if (link != nullptr) *link = i - 1;
    }
    return first;
}

Crowd::Crowd(const World& world)
    : grid_(world.solids().extent(), kCrowdCell),
      threat_grid_(world.solids().extent(), kThreatCell),
      dreaded_grid_(world.solids().extent(), kDreadedCell) {}

bool Crowd::has_grids_for(const World& world) const {
    const Bounds& extent = world.solids().extent();
    return grid_.is_made_for(extent, kCrowdCell) && threat_grid_.is_made_for(extent, kThreatCell) &&
           dreaded_grid_.is_made_for(extent, kDreadedCell);
}

void Crowd::clear() {
    for (auto slot = static_cast<std::uint32_t>(bodies_.size()); slot-- > 0;) unlist(slot);
    bodies_.clear();
    vicinities_.clear();
    points_.clear();
    threats_.clear();
    prey_.clear();
    has_dreaded_ = false;
}

void Crowd::unlist(std::uint32_t slot) {
    Body& body = bodies_[slot];
    grid_.erase(slot, std::exchange(body.cells, {}));
    (body.dreaded ? dreaded_grid_ : threat_grid_).erase(slot, std::exchange(body.threat_cells, {}));
}

std::uint32_t Crowd::add(const Agent& agent, const Repute& repute, std::span<const Vec2> chain) {
    const auto slot = static_cast<std::uint32_t>(bodies_.size());
    bodies_.push_back({.name = agent.name,
                       .first_point = static_cast<std::uint32_t>(points_.size()),
                       .point_count = static_cast<std::uint32_t>(chain.size()),
                       .frightening = repute.frightening,
                       .dreaded = repute.dreaded && !repute.frightening,
                       .species = static_cast<std::uint16_t>(repute.species)});
    vicinities_.emplace_back();
    points_.resize(points_.size() + chain.size());
    if (repute.frightening) threats_.push_back(slot);
    has_dreaded_ = has_dreaded_ || bodies_.back().dreaded;
    update(agent, slot, chain);
    return slot;
}

void Crowd::move(std::uint32_t slot, std::span<const Vec2> chain) {
    Body& body = bodies_[slot];
    Vec2* kept = &points_[body.first_point];
    Bounds bounds;
    for (const Vec2 point : chain) bounds.add(*kept++ = point);
    body.bounds = bounds.grown(body.radius);
    if (body.absent) return;
    relist(grid_, slot, body.cells, body.bounds.grown(kReach));
    if (body.dreaded) relist(dreaded_grid_, slot, body.threat_cells, body.bounds);
    if (!body.frightening) return;
    relist(threat_grid_, slot, body.threat_cells, body.bounds);
    // It does this in every tick, and nobody covers `kReach` in one.
    grid_.visit(body.bounds, [this](Grid::Item near) { bodies_[near].may_be_trodden = true; });
}

void Crowd::update(const Agent& agent, std::uint32_t slot, std::span<const Vec2> chain) {
    Body& body = bodies_[slot];
    if (agent.absent) unlist(slot);
    body.radius = agent.berth;
    body.menace = agent.menace;
    vicinities_[slot].forget();
    body.may_be_trodden = true;
    body.still = agent.speed == 0;
    lift(agent, slot);
    body.absent = agent.absent;
    move(slot, chain);
}

void Crowd::lift(const Agent& agent, std::uint32_t slot) {
    Body& body = bodies_[slot];
    body.floor = agent.floor;
    body.z = agent.z;
    body.height = agent.height;
    body.low = static_cast<float>(agent.z - agent.sag);
    // Whoever is less than a hop over a tall animal's back would come down into it from a step.
    constexpr double kTallAnimal = 0.15;
    const double over_back = !agent.is_person && agent.height > kTallAnimal ? kHighStep : 0;
    body.high = static_cast<float>(heights_of(agent.z, agent.height + over_back).high + agent.climb);
}

void Crowd::forget_solids_in(const Bounds& area) {
    if (area.empty()) return;
    for (Vicinity& vicinity : vicinities_) vicinity.forget_in(area);
}

void Crowd::forget_solids() {
    for (Vicinity& vicinity : vicinities_) vicinity.forget();
}

void Crowd::set_prey(std::uint32_t slot, bool prey) {
    if (std::exchange(bodies_[slot].prey, prey) == prey) return;
    if (prey) {
        prey_.insert(std::ranges::lower_bound(prey_, slot), slot);
    } else {
        std::erase(prey_, slot);
    }
}

const Body* Crowd::prey_near(const Agent& agent, double reach) const {
    const Body* nearest = nullptr;
    for (const std::uint32_t slot : prey_) {
        const Body& body = bodies_[slot];
        const double beside = glm::distance(body.bounds.centre(), agent.pos) - body.radius;
        const double distance = std::max({beside, body.z - agent.z - agent.height, agent.z - body.z - body.height});
        if (body.absent || distance > reach) continue;
        reach = distance;
        nearest = &body;
    }
    return nearest;
}

}  // namespace scurry
