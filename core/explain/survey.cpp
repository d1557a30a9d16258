#include "core/explain/survey.h"

#include <algorithm>
#include <map>
#include <tuple>

#include "core/explain/pretence.h"
#include "core/species/loaded.h"
#include "core/world/routes/regions.h"

namespace scurry {
namespace {

constexpr double kFinestCell = 0.03;
constexpr double kMostCells = 250'000;

struct Walking {
    Agent agent;
    Traveller traveller;
};

std::optional<Walking> actor_called(const State& state, std::string_view id) {
    const std::optional<AgentIndex> index = state.find(state.layout->names.find(id));
    if (!index) return std::nullopt;
    const Agent& agent = state.herds[index->species].agent(index->member);
    return Walking{agent, traveller_of(state, state.species()[index->species].kind, agent)};
}

/// With its whole width, and with the doors as they stand.
Walking actor_or_hider(const State& state, std::string_view id, std::size_t floor) {
    const std::optional<Walking> actor = actor_called(state, id);
    const Agent agent = actor ? actor->agent : pretend_hider(state, floor);
    Physique body = agent.physique();
    body.keeps_storey = actor && actor->traveller.body.keeps_storey;
    return {agent, {body}};
}

/// Where it lands by a hop that takes it along a line from `place`, and no further than `most`.
std::optional<Vec3> hop_from(const Ground& ground, const Physique& body, Vec3 place, Vec2 direction, double most) {
    constexpr double kStride = 0.02;
    constexpr double kLongestHop = 0.36;
    std::optional<Vec3> landing;
    for (int i = 1; !landing && i * kStride <= std::min(most, kLongestHop); ++i) {
        const Vec2 point = Vec2{place} + direction * (i * kStride);
        ground.visit_places(point, {place.z - body.hop, place.z + body.hop}, body, [&](double z) {
            if (std::abs(z - place.z) > body.step && ground.can_stand({point, z}, body) &&
                ground.can_hop(place, {point, z}, body))
                landing = Vec3{point, z};
        });
    }
    return landing;
}

struct Stopped {
    Vec3 place{0};
    std::optional<Hit> by;
};

Stopped go_straight(const Ground& ground, const Physique& body, Vec3 from, Vec2 to) {
    const Vec2 direction = unit_or(to - Vec2{from}, {1, 0});
    const double length = glm::distance(Vec2{from}, to);
    const Going going = ground.walk(from, direction, length, body);
    if (!going.hit) return {{to, going.z}};
    const Vec2 stop = Vec2{from} + direction * going.hit->distance;
    const Vec3 place{stop, ground.carry(from, stop, body)};
    const std::optional<Vec3> landing = hop_from(ground, body, place, direction, length - going.hit->distance);
    return landing ? go_straight(ground, body, *landing, to) : Stopped{place, going.hit};
}

/// Joins squares, which come row by row, into runs along x; and each run to the one below it, where they are alike.
class Patchwork {
public:
    void add(const Bounds& square, double z) {
        Bounds& run = runs_[z];
        if (!run.empty() && run.high != Vec2{square.low.x, square.high.y}) close(run, z);
        run.add(square);
    }
    std::vector<GroundPatch> patches() && {
        for (auto& [z, run] : runs_) close(run, z);
        return std::move(patches_);
    }

private:
    void close(Bounds& run, double z) {
        const auto [latest, is_new] = latest_.try_emplace({run.low.x, run.high.x, z}, patches_.size());
        if (is_new || patches_[latest->second].bounds.high.y != run.low.y) {
            latest->second = patches_.size();
            patches_.push_back({{}, z});
        }
        patches_[latest->second].bounds.add(std::exchange(run, {}));
    }

    std::map<double, Bounds> runs_;
    std::map<std::tuple<double, double, double>, std::size_t> latest_;
    std::vector<GroundPatch> patches_;
};

/// Cuts a storey into squares, and visits each at every height at which the traveller can stand in its middle.
template <class Visit>
void visit_footholds(const World& world, std::size_t floor, const Traveller& traveller, Visit visit) {
    const Shell& shell = world.shell(floor);
    const Bounds& area = shell.bounds();
    if (area.empty()) return;
    const Ground ground = world.ground();
    const Heights heights{shell.lowest() - kFlush, shell.heights().high + 1};
    const double side = std::max(kFinestCell, std::sqrt(area.size().x * area.size().y / kMostCells));
    const glm::ivec2 count{glm::ceil(area.size() / side)};
    // A ceiling is a slab too, and a rat would fit in the hollow between it and the floor above.
    const Name overhead = world.layout()->names.find(kOverhead);
    std::vector<double> seen;
    for (int i = 0; i < count.x * count.y; ++i) {
        const Vec2 cell{glm::ivec2{i % count.x, i / count.x}};
        const Bounds square{area.low + cell * side, area.low + (cell + 1.0) * side};
        seen.clear();
        ground.visit_places(square.centre(), heights, traveller.body, [&](double z) {
            const Vec3 place{square.centre(), z};
            if (std::ranges::count(seen, z) == 0 && ground.storey_at(place) == floor &&
                ground.under(place, traveller.body).owner != overhead &&
                ground.can_stand(place, traveller.body, traveller.passes()))
                visit(square, place);
            seen.push_back(z);
        });
    }
}

}  // namespace

Simulation simulation_of(const Snapshot& snapshot) {
    if (!snapshot.past || snapshot.past->key_frames.empty()) return Simulation(snapshot.level, loaded_species());
    Simulation simulation = snapshot.past->simulation_at(snapshot.tick);
    const std::shared_ptr<const Level>& level = simulation.state().layout->level;
    if (level != snapshot.level && *level != *snapshot.level) {
        const Input edit = Revise{snapshot.level};
        simulation.step({&edit, 1});
    }
    return simulation;
}

std::vector<Polygon> low_parts_of(const Simulation& simulation, std::string_view actor, std::size_t floor,
                                  std::string_view id, double z) {
    const Solids& solids = simulation.world().solids();
    const Name owner = simulation.state().layout->names.find(id);
    const Physique body = actor_or_hider(simulation.state(), actor, floor).traveller.body;
    const double feet = simulation.world().shell(floor).elevation() + z;
    std::vector<Polygon> outlines;
    solids.visit_pieces(solids.extent(), {}, [&](const Piece& piece) {
        for (const Solid& solid : solids.solids_of(piece)) {
            if (solid.owner == owner && solid.kind != Obstacle::edge &&
                body.is_stopped_by(solid, piece.furnishing != nullptr ? piece.ground() : feet))
                outlines.push_back(solid.footprint.outline(3));
        }
    });
    return outlines;
}

SegmentTest test_segment(const Simulation& simulation, std::string_view actor, std::size_t floor, Vec2 from, Vec2 to,
                         std::optional<double> z) {
    const World& world = simulation.world();
    const Ground ground = world.ground();
    const Walking walking = actor_or_hider(simulation.state(), actor, floor);
    const Physique& body = walking.traveller.body;
    const double elevation = world.shell(floor).elevation();
    const Vec3 start{from, ground.standing_height(floor, from, body, z)};
    SegmentTest test{from, to, start.z - elevation, body.radius, walking.agent.eye_height()};
    const auto blockage = [&](Name owner, Vec3 at) {
        const std::string& id = world.layout()->names.id(owner);
        return Blockage{id, Vec2{at}, low_parts_of(simulation, actor, floor, id, at.z - elevation)};
    };
    const Stopped stopped = go_straight(ground, body, start, to);
    if (stopped.by) {
        const bool is_drop = stopped.by->solid == nullptr;
        test.way = is_drop ? Blockage{.at = Vec2{stopped.place}} : blockage(stopped.by->owner, stopped.place);
    }
    const Vec3 end = stopped.by ? Vec3{to, ground.standing_height(floor, to, body)} : stopped.place;
    const Vec3 up{0, 0, test.eye};
    if (const std::optional<Occluder> occluder = world.solids().occluder(start + up, end + up))
        test.sight = blockage(occluder->owner, occluder->at - up);
    return test;
}

Reach reach_of(const Simulation& simulation, std::string_view actor, std::size_t floor) {
    const std::optional<Walking> walking = actor_called(simulation.state(), actor);
    if (!walking) return {};
    const World& world = simulation.world();
    const auto& [agent, traveller] = *walking;
    Regions regions(world, traveller);
    regions.explore({agent.pos, world.ground().under(agent.feet(), traveller.body).z});
    Patchwork reached;
    Patchwork cut_off;
    visit_footholds(world, floor, traveller, [&](const Bounds& square, Vec3 place) {
        if (regions.find(place)) {
            reached.add(square, place.z);
        } else if (world.shell(floor).indoors(Vec2{place})) {
            cut_off.add(square, place.z);
        }
    });
    return {floor, std::move(reached).patches(), std::move(cut_off).patches()};
}

std::vector<GroundPatch> footholds_of(const Simulation& simulation, std::string_view kind, std::size_t floor) {
    const World& world = simulation.world();
    Patchwork found;
    visit_footholds(world, floor, traveller_of(simulation.state(), kind), [&](const Bounds& square, Vec3 place) {
        if (world.shell(floor).indoors(Vec2{place})) found.add(square, place.z);
    });
    return std::move(found).patches();
}

std::vector<GroundPatch> ground_for_people(const Simulation& simulation, std::size_t floor) {
    const World& world = simulation.world();
    const Shell& shell = world.shell(floor);
    const Traveller person = traveller_of(simulation.state(), "person");
    std::vector<std::pair<Bounds, Vec3>> footholds;
    visit_footholds(world, floor, person, [&](const Bounds& square, Vec3 place) {
        if (shell.indoors(Vec2{place})) footholds.emplace_back(square, place);
    });
    // People may be put anywhere on the storey's own floor, and walk from there onto the rest.
    const auto is_floor = [&](Vec3 place) { return world.ground().under(place, person.body).solid == nullptr; };
    Regions regions(world, person);
    for (const auto& [square, place] : footholds) {
        if (is_floor(place)) regions.explore(place);
    }
    Patchwork walked;
    for (const auto& [square, place] : footholds) {
        if (is_floor(place) || regions.find(place)) walked.add(square, place.z);
    }
    return std::move(walked).patches();
}

}  // namespace scurry
