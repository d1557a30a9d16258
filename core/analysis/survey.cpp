#include "core/analysis/survey.h"

#include <mutex>
#include <thread>

#include "core/io/files/parallel.h"
#include "core/level/lookup.h"
#include "core/replay/branch_history.h"
#include "core/species/loaded.h"
#include "core/world/world.h"

namespace scurry {
namespace {

/// None where it was stopped.
std::optional<Figures> watch_run(Simulation& simulation, Tick until, const std::function<void()>& step, Tally tally,
                                 WorkProgress& progress) {
    while (simulation.tick() < until) {
        if (progress.stop.load(std::memory_order_relaxed)) return std::nullopt;
        step();
        tally.note(simulation);
        if (simulation.tick() % kTickRate == 0) progress.done += kTickRate;
    }
    return tally.figures(simulation);
}

/// Shares each cell's count with its neighbours, but not through a wall or over a drop. One resting animal is then a
/// patch, not a speck.
std::vector<double> smoothed(const HeatMap& ground, const std::vector<CellCount>& counts,
                             std::uint64_t CellCount::* field, const Solids& solids, double elevation) {
    const Cells& cells = ground.cells;
    std::vector<double> shares(counts.size());
    for (std::size_t from = 0; from < counts.size(); ++from) {
        const auto count = static_cast<double>(counts[from].*field);
        const double z = elevation + ground.rises[from] + kHighStep;
        for (int i = 0; i < 9 && count > 0; ++i) {
            const glm::ivec2 way{i % 3 - 1, i / 3 - 1};
            const Vec2 beside = cells.centre(from) + Vec2{way} * cells.side();
            const std::size_t to = cells.at(beside).value_or(from);
            const bool is_apart = std::abs(ground.rises[to] - ground.rises[from]) > kHighStep ||
                                  solids.wall_across({cells.centre(from), z}, {beside, z}) != nullptr;
            shares[is_apart ? from : to] += count * (2 - std::abs(way.x)) * (2 - std::abs(way.y)) / 16;
        }
    }
    return shares;
}

void add_maps(FloorPlan& plan, const World& world, std::size_t floor, const Counts& counts, const Survey& survey,
              const HeatMap& cover_distance) {
    const Cells& cells = counts.cells[floor];
    const auto spread = [&](std::uint64_t CellCount::* field) {
        return smoothed(cover_distance, counts.floors[floor], field, world.solids(), world.shell(floor).elevation());
    };
    const auto density = [&](MapKind kind, const std::vector<double>& shares, double each) {
        HeatMap map{kind, cells};
        const double weight = each / square(cells.side()) / static_cast<double>(survey.runs.size());
        for (const double share : shares)
            map.values.push_back(share > 0 ? static_cast<float>(share * weight) : std::nanf(""));
        return map;
    };
    const std::vector<double> rats = spread(&CellCount::rats);
    HeatMap fear{MapKind::fear, cells};
    for (const double thousandths : spread(&CellCount::fear)) {
        const double samples = rats[fear.values.size()];
        fear.values.push_back(samples > 0 ? static_cast<float>(thousandths / 1000 / samples) : std::nanf(""));
    }
    plan.maps = {density(MapKind::rats, rats, seconds_in(kSamplePeriod)),
                 density(MapKind::snakes, spread(&CellCount::snakes), seconds_in(kSamplePeriod)),
                 std::move(fear),
                 density(MapKind::collisions, spread(&CellCount::collisions), 1),
                 cover_use_map(cells, survey.cover, floor),
                 cover_distance};
    for (HeatMap& map : plan.maps) map.rises = cover_distance.rises;
    plan.has_animals =
        std::ranges::any_of(counts.floors[floor], [](const CellCount& it) { return it.rats + it.snakes > 0; });
}

FloorPlan plan_of(const World& world, std::size_t floor, const std::vector<const Piece*>& pieces) {
    const Floor& authored = world.layout()->level->floors[floor];
    const Shell& shell = world.shell(floor);
    const Solids& solids = world.solids();
    FloorPlan plan{authored.id, authored.name.empty() ? readable(authored.id) : authored.name, shell.bounds()};
    for (const Piece* each : pieces) {
        const Piece& piece = *each;
        if (piece.furnishing == nullptr) {
            const Solid& solid = solids.solids_of(piece).front();
            const double z = shell.elevation() + shell.raise_at(solid.footprint.centre);
            if (solid.kind > Obstacle::edge && Physique{.headroom = kHighStep}.is_stopped_by(solid, z))
                plan.structure.push_back(solid);
        } else if (piece.hull.bottom - piece.ground() < world.layout()->hiders.front().highest_roof / 2 &&
                   piece.hull.top - piece.ground() > kStepOver) {
            plan.furniture.push_back(piece.hull.footprint);
        }
    }
    return plan;
}

Survey finished(Survey survey, const Simulation& simulation, const Counts& counts) {
    const World& world = simulation.world();
    CoverDistances distances{simulation};
    survey.cover = cover_uses(world, counts, static_cast<double>(survey.runs.size()));
    std::vector<std::vector<const Piece*>> pieces(world.floor_count());
    world.solids().visit_pieces(world.solids().extent(), {},
                                [&](const Piece& piece) { pieces[piece.floor].push_back(&piece); });
    for (std::size_t floor = 0; floor < std::min(world.floor_count(), counts.floors.size()); ++floor)
        add_maps(survey.floors.emplace_back(plan_of(world, floor, pieces[floor])), world, floor, counts, survey,
                 distances.map_of(counts.cells[floor], floor));
    return survey;
}

Simulation seeded_start(Level level, std::uint64_t seed) {
    level.seed = seed;
    return Simulation{std::make_shared<const Level>(std::move(level)), loaded_species()};
}

}  // namespace

std::optional<Survey> survey_seeds(const Level& level, const SurveyPlan& plan, WorkProgress& progress) {
    const Simulation start = seeded_start(level, plan.seeds.first);
    Survey survey{level.name, plan, std::vector<Figures>(plan.runs())};
    Counts all{start.world()};
    std::atomic<std::uint64_t> next = 0;
    std::mutex guard;
    for_each_index(std::max(1U, std::thread::hardware_concurrency()), [&](std::size_t /*worker*/) {
        Counts own{start.world()};
        for (std::uint64_t i = next++; i < plan.runs() && !progress.stop; i = next++) {
            Simulation simulation = seeded_start(level, plan.seeds.first + i);
            const auto figures = watch_run(
                simulation, ticks_in(plan.seconds), [&simulation] { simulation.step(); },
                {own, i == 0 ? &survey.trails : nullptr}, progress);
            survey.runs[i] = figures.value_or(Figures{});
        }
        const std::scoped_lock lock{guard};
        all.add(own);
    });
    if (progress.stop) return std::nullopt;
    return finished(std::move(survey), start, all);
}

std::optional<Survey> survey_run(const BranchHistory& past, Tick until, WorkProgress& progress) {
    const std::uint64_t seed = past.level->seed;
    Survey survey{past.level->name, {{seed, seed}, seconds_in(until - past.start())}};
    // Walls may have been drawn on the way, and the cells must reach them.
    const Simulation end = past.simulation_at(until);
    Counts counts{end.world()};
    Simulation simulation = past.simulation_at(past.start());
    const auto figures =
        watch_run(simulation, until, [&] { past.step(simulation); }, {counts, &survey.trails}, progress);
    if (!figures) return std::nullopt;
    survey.runs = {*figures};
    return finished(std::move(survey), end, counts);
}

}  // namespace scurry
