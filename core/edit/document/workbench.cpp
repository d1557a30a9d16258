#include "core/edit/document/workbench.h"

#include <fmt/core.h>

#include <utility>

#include "core/edit/arranging/footing.h"
#include "core/edit/document/references.h"
#include "core/edit/document/whereabouts.h"
#include "core/edit/drawing/structure.h"
#include "core/edit/scene/nodes.h"
#include "core/level/lookup.h"
#include "core/level/scene/fitting.h"
#include "core/replay/branch_history.h"

namespace scurry {
namespace {

template <class List>
Level with_poses(Level level, List Floor::* list, const Placements& placements) {
    for (Floor& floor : level.floors) {
        List& things = floor.*list;
        for (std::size_t i = 0; i < things.size(); ++i) {
            const auto found = placements.find(std::as_const(things)[i].id);
            if (found != placements.end()) things[i].pose = found->second;
        }
    }
    return level;
}

/// Where the run has those of them that it has.
Placements poses_in(const Snapshot& snapshot, const Placements& placements) {
    std::vector<std::string> ids;
    ids.reserve(placements.size());
    for (const auto& [id, pose] : placements) ids.push_back(id);
    Placements poses;
    for (const Whereabouts& at : whereabouts_of(snapshot, ids)) poses[at.id()] = at.pose;
    return poses;
}

}  // namespace

Workbench::Workbench(std::shared_ptr<const Level> level, EditHost& host)
    : host_(host), document_(std::move(level)), floor_(ground_floor(*document_.level())) {}

void Workbench::open(std::shared_ptr<const Level> level) {
    document_ = Document(std::move(level));
    gesture_.reset();
    selection_.clear();
    floor_ = ground_floor(*document_.level());
    restart();
}

void Workbench::amend_all(const std::function<void(Level&)>& change) {
    cancel_gesture();
    const auto before = document_.level();
    document_.amend_all(change);
    publish(*before);
}

void Workbench::mark_saved() {
    document_.mark_saved();
    host_.changed(EditHost::Change::level);
}

void Workbench::catch_up() {
    // Whoever is being held would otherwise walk out from under a pointer that rests.
    if (gesture_) move_in_run(gesture_->targets);
    forget_what_is_gone();
}

void Workbench::restart() {
    cancel_gesture();
    acted_ = false;
    host_.restart(document_.level());
}

void Workbench::try_seed(std::uint64_t seed) {
    cancel_gesture();
    Level other = level();
    other.seed = seed;
    acted_ = true;
    host_.restart(std::make_shared<const Level>(std::move(other)));
}

void Workbench::act(Action action) {
    acted_ = true;
    host_.submit(std::move(action));
    forget_what_is_gone();
}

void Workbench::edit(const std::string& name, const std::function<void(Level&)>& change) {
    cancel_gesture();
    const auto before = document_.level();
    Level next = *before;
    change(next);
    if (commit(std::move(next), name)) publish(*before);
}

void Workbench::edit_scene(const std::string& name, const std::function<void(Level&)>& change) {
    cancel_gesture();
    if (bake_elsewhere) return bake_elsewhere(name, change);
    Level next = level();
    change(next);
    const Result<Level> fitted = fit_scene(next);
    if (!fitted) return notice("That was not done: " + fitted.error().cause);
    edit(name, [&fitted](Level& edited) { edited = *fitted; });
}

void Workbench::follow_run(const std::string& name, Level level) {
    cancel_gesture();
    document_.draft(std::move(level));
    if (!document_.commit(name)) return;
    set_floor(floor_);
    host_.changed(EditHost::Change::level);
}

bool Workbench::run_is_fresh() const {
    return snapshot()->tick == 0 && (!snapshot()->past || snapshot()->past->end == 0);
}

bool Workbench::commit(Level next, const std::string& name) {
    if (const std::string loss = drop_dangling(next, *document_.committed()); !loss.empty()) notice(loss);
    follow_ground(next, *document_.committed());
    document_.draft(std::move(next));
    return document_.commit(name);
}

void Workbench::undo() {
    travel(&Document::undo);
}

void Workbench::redo() {
    travel(&Document::redo);
}

void Workbench::travel(void (Document::*go)()) {
    if (gesture_) return cancel_gesture();
    const auto before = document_.level();
    (document_.*go)();
    if (document_.level() != before) publish(*before);
}

void Workbench::begin_gesture(std::string name) {
    cancel_gesture();
    gesture_ = Gesture{.name = std::move(name)};
}

void Workbench::arrange(const Placements& placements) {
    if (!gesture_) return;
    gesture_->origins.merge(poses_in(*snapshot(), placements));
    for (const auto& [id, pose] : placements) gesture_->targets[id] = pose;
    // An actor's start changes only at the end, so that the run keeps a small input for each move and not a level.
    const auto before = document_.level();
    if (Level next = with_poses(*before, &Floor::objects, placements); next != *before) {
        document_.draft(std::move(next));
        publish(*before);
    }
    move_in_run(placements);
}

void Workbench::reshape(const std::function<void(Level&)>& change) {
    if (!gesture_) return;
    const auto before = document_.level();
    Level next = *before;
    change(next);
    if (next == *before) return;
    document_.draft(std::move(next));
    publish(*before);
}

void Workbench::finish_gesture() {
    if (!gesture_) return;
    const Gesture gesture = *std::exchange(gesture_, std::nullopt);
    for (const auto& [id, pose] : gesture.targets) {
        if (snapshot()->actor(id) == nullptr || is_authored(level(), id)) continue;
        acted_ = true;
        notice(fmt::format("{} belongs to the population, so it moved in this run only.", snapshot()->name_of(id)));
    }
    const auto before = document_.level();
    const bool changed = commit(with_poses(*before, &Floor::actors, gesture.targets), gesture.name);
    if (changed || before != document_.level()) publish(*before);
}

void Workbench::cancel_gesture() {
    if (!gesture_) return;
    const Gesture gesture = *std::exchange(gesture_, std::nullopt);
    const auto before = document_.level();
    document_.discard_draft();
    if (before != document_.level() || run_is_fresh()) publish(*before);
    move_in_run(gesture.origins);
}

void Workbench::publish(const Level& before) {
    const bool other_start = level().seed != before.seed || level().population != before.population ||
                             (level().scene && before.scene && level().scene->starts != before.scene->starts);
    // Before the first tick a restart loses nothing, and it keeps the run the same as that of the saved file.
    const bool unstarted = run_is_fresh() && !acted_ && !gesture_;
    if (other_start || unstarted) {
        restart();
    } else {
        host_.submit(Revise{document_.level()});
    }
    set_floor(floor_);
    forget_what_is_gone();
    host_.changed(EditHost::Change::level);
}

void Workbench::move_in_run(const Placements& placements) {
    for (const auto& [id, now] : poses_in(*snapshot(), placements)) {
        if (const Pose& pose = placements.at(id); now != pose) host_.submit(Move{id, pose.pos, pose.yaw});
    }
}

void Workbench::select(std::vector<std::string> ids) {
    if (ids == selection_) return;
    selection_ = std::move(ids);
    if (!selection_.empty()) {
        if (const auto at = whereabouts(*snapshot(), selection_.back())) set_floor(at->floor);
        if (const auto floor = floor_of_structure(level(), selection_.back())) set_floor(*floor);
    }
    host_.changed(EditHost::Change::selection);
}

void Workbench::forget_what_is_gone() {
    // This runs every tick, and the search below is slow for a selection of thousands.
    if (whereabouts_of(*snapshot(), selection_).size() == selection_.size()) return;

    const auto gone = [this](const std::string& id) {
        return !whereabouts(*snapshot(), id) && !is_authored(level(), id) && !floor_of_structure(level(), id) &&
               !is_of_scene(level(), id);
    };
    if (std::erase_if(selection_, gone) > 0) host_.changed(EditHost::Change::selection);
}

void Workbench::set_floor(std::size_t floor) {
    floor = level().floors.empty() ? 0 : std::min(floor, level().floors.size() - 1);
    if (std::exchange(floor_, floor) == floor) return;
    // A wall that cannot be seen must not go with the next press of Del. Animals stay selected, to be sent elsewhere.
    const auto elsewhere = [&](const std::string& id) {
        return floor_of_structure(level(), id).value_or(floor) != floor;
    };
    const bool deselected = std::erase_if(selection_, elsewhere) > 0;
    host_.changed(EditHost::Change::floor);
    if (deselected) host_.changed(EditHost::Change::selection);
}

double Workbench::floor_elevation() const {
    return level().floors.empty() ? 0 : level().floors[floor_].elevation;
}

}  // namespace scurry
