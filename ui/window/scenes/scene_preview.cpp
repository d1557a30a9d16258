#include "ui/window/scenes/scene_preview.h"

#include <algorithm>
#include <iterator>
#include <utility>

#include "core/explain/survey.h"
#include "core/io/files/files.h"
#include "core/io/scenes/framing.h"
#include "core/level/lookup.h"
#include "core/level/scene/cuts.h"
#include "core/replay/simulated_branch.h"

namespace scurry {
namespace {

constexpr double kBesideTheScene = 0.6;
constexpr double kWalkableOpacity = 0.4;

Snapshot first_tick_of(Level level) {
    return SimulatedBranch{std::make_shared<const Level>(std::move(level)), {}, kNoHistory}.snapshot();
}

Snapshot with_two_inside(Level level) {
    level.population = {};
    level.population.set_count("rat", {1, 1});
    level.population.set_count("person", {1, 1});
    return first_tick_of(std::move(level));
}

Snapshot with_two_beside(const SceneSource& source) {
    Mesh whole;
    for (const SceneNode& node : source.nodes)
        std::ranges::copy(node.mesh.surfaces, std::back_inserter(whole.surfaces));
    const auto model = std::make_shared<const Model>(std::move(whole));
    Level level{.floors = {{.id = "ground"}}};
    level.floors.front().actors.push_back({.id = "person", .kind = "person", .pose = {{-kBesideTheScene, 0}, -90}});
    level.floors.front().actors.push_back({.id = "rat", .kind = "rat", .pose = {{0, 0}, -90}});
    // The run need not know of it, and would take long over a thing of the wrong size.
    Snapshot snapshot = first_tick_of(level);
    level.floors.front().objects.push_back({.id = "scene",
                                            .pose = {{model->size().x / 2 + kBesideTheScene, model->size().y / 2}},
                                            .size = model->size(),
                                            .parts = Parts{},
                                            .model = model});
    snapshot.objects.clear();
    snapshot.level = std::make_shared<const Level>(std::move(level));
    return snapshot;
}

void shade_patches(DrawList& list, const std::vector<GroundPatch>& patches, double cut, Color color) {
    for (const auto& [box, z] : patches) {
        if (z > cut) continue;
        const Color tint = color.with_opacity(kWalkableOpacity);
        list.triangles.push_back({{Vec3{box.low, z}, Vec3{box.high.x, box.low.y, z}, Vec3{box.high, z}}, tint});
        list.triangles.push_back({{Vec3{box.low, z}, Vec3{box.high, z}, Vec3{box.low.x, box.high.y, z}}, tint});
    }
}

}  // namespace

ScenePreview preview_of(const SceneSource& source, const SceneOptions& options) {
    const SceneSource shown = framed(source, {options.unit.value_or(1), options.up.value_or(UpAxis::y)});
    ScenePreview preview{.loaded = open_scene(source, path_from_utf8(source.path), options),
                         .size = bulk_of(shown).size()};
    if (options.progress && !options.progress(1)) return preview;
    preview.snapshot = std::make_shared<const Snapshot>(preview.loaded ? with_two_inside(preview.loaded->level)
                                                                       : with_two_beside(shown));
    preview.building = std::make_shared<render::Building>();
    preview.building->update(*preview.snapshot, ground_floor(*preview.snapshot->level));
    return preview;
}

DrawList walkable_in(const Snapshot& snapshot, std::size_t floor) {
    const Simulation simulation = simulation_of(snapshot);
    const std::shared_ptr<const SceneStorey> storey = scene_storey_of(*snapshot.level, floor);
    const double cut = storey ? cut_height_of(*storey) : kInfinity;
    DrawList list;
    shade_patches(list, footholds_of(simulation, "rat", floor), cut, kGroundForRats);
    shade_patches(list, footholds_of(simulation, "person", floor), cut, kGroundForAll);
    return list;
}

}  // namespace scurry
