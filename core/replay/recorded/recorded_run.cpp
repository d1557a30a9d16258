#include "core/replay/recorded/recorded_run.h"

#include <algorithm>

#include "core/level/lookup.h"
#include "core/replay/drawn_tails.h"
#include "core/replay/recorded/recorded_setting.h"
#include "core/species/loaded.h"

namespace scurry {
namespace {

std::vector<ActorView> actors_with_tails(const RecordedRun& recorded, Tick tick) {
    std::vector<ActorView> actors = recorded.actors(tick);
    std::ranges::for_each(actors, add_straight_tail);
    return actors;
}

std::span<const Anomaly> anomalies_until(const BranchHistory& past, Tick tick) {
    return {past.anomalies->begin(), std::ranges::upper_bound(*past.anomalies, tick, {}, &Anomaly::tick)};
}

}  // namespace

Snapshot snapshot_as_recorded(const BranchHistory& past, Tick tick) {
    const RecordedRun& recorded = *past.recorded;
    Snapshot snapshot{.tick = tick, .hash = recorded.hash(tick), .actors = actors_with_tails(recorded, tick)};
    recorded.set_scene(tick, snapshot);
    const std::vector<ActorView> before = actors_with_tails(recorded, std::max(tick - 1, past.start()));
    for (const ActorView& actor : snapshot.actors) {
        const ActorView* earlier = find_by_id(before, actor.id);
        const bool blends = earlier != nullptr && earlier->body.size() == actor.body.size();
        snapshot.actors_before.push_back(blends ? *earlier : actor);
        snapshot.notes.push_back(std::make_shared<const ActorNotes>(recorded.notes(actor.id, tick)));
    }
    for (Tick earlier = std::max(tick - kLingerTicks, past.start()); earlier <= tick; ++earlier) {
        for (const EventView& event : recorded.events(earlier)) {
            if (event.type == EventType::sound) snapshot.sounds.push_back(event);
        }
    }
    const std::span<const Anomaly> anomalies = anomalies_until(past, tick);
    snapshot.anomalies.assign(anomalies.begin(), anomalies.end());
    snapshot.solids = std::make_shared<const FloorSolids>(snapshot.level->floors.size());
    snapshot.hiders = loaded_species()->hiders_in(*snapshot.level);
    return snapshot;
}

bool passes_as_recorded(const BranchHistory& past, Tick tick, const MomentTest& test) {
    const std::vector<ActorView> actors = past.recorded->actors(tick);
    const std::vector<EventView> events = past.recorded->events(tick);
    Snapshot scene;
    past.recorded->set_scene(tick, scene);
    std::vector<Placement> placements;
    for (const std::vector<ObjectView>& floor : scene.objects) {
        for (const ObjectView& object : floor) placements.push_back({object.pose, object.present});
    }
    const RecordedSetting setting(scene, placements);
    return test({tick, scene.level.get(), actors, events, anomalies_until(past, tick), placements, &setting});
}

}  // namespace scurry
