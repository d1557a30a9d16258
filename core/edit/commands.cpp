#include "core/edit/commands.h"

#include <fmt/core.h>

#include "core/edit/whereabouts.h"
#include "core/level/catalogue.h"
#include "core/level/lookup.h"
#include "core/level/object_shape.h"

namespace scurry {
namespace {

constexpr double kGapToCopy = 0.1;

void arrange_at_once(Workbench& bench, std::string name, const Placements& placements) {
    bench.begin_gesture(std::move(name));
    bench.arrange(placements);
    bench.finish_gesture();
}

/// The population's ids count too, or a new rat would take over a running one.
IdSet taken_ids(const Workbench& bench) {
    IdSet taken = ids_in(bench.level());
    for (const ActorView& actor : bench.snapshot()->actors) taken.insert(actor.id);
    return taken;
}

bool concerns(const ScriptEntry& entry, const std::string& id) {
    return std::visit(
        [&id](const auto& action) {
            if constexpr (requires { action.id; }) return action.id == id;
            return false;
        },
        entry.action);
}

void erase_thing(Level& level, const std::string& id) {
    const auto named = [&id](const auto& thing) { return thing.id == id; };
    for (Floor& floor : level.floors) {
        std::erase_if(floor.objects, named);
        std::erase_if(floor.actors, named);
    }
    std::erase_if(level.script, [&id](const ScriptEntry& entry) { return concerns(entry, id); });
}

std::string add_copy(Level& level, const Whereabouts& at, IdSet& taken) {
    const Footprint footprint = at.footprint();
    const double across = 2 * (footprint.half.x + footprint.rounding) + kGapToCopy;
    const Vec2 beside = at.object != nullptr ? Vec2{across, 0} : Vec2{0, -across};
    const Pose pose{kNoSnapping.position(at.pose.to_world(beside)), kNoSnapping.yaw(at.pose.yaw)};
    const auto add = [&](auto& list, auto thing) {
        thing.id = claim_id(taken, thing.kind);
        thing.pose = pose;
        return list.emplace_back(std::move(thing)).id;
    };
    Floor& floor = level.floors[at.floor];
    if (at.object != nullptr) return add(floor.objects, *at.object);
    const Actor* authored = find_by_id(floor.actors, at.actor->id);
    const Actor alike{.kind = std::string{at.actor->kind}, .rattle = at.actor->rattle};
    return add(floor.actors, authored != nullptr ? *authored : alike);
}

}  // namespace

std::string step_name(const Workbench& bench, std::string_view verb, const std::vector<std::string>& ids) {
    if (ids.size() == 1) return fmt::format("{} {}", verb, bench.snapshot()->name_of(ids.front()));
    return fmt::format("{} {} things", verb, ids.size());
}

Placements placements_of(const Workbench& bench, const std::vector<std::string>& ids) {
    Placements placements;
    for (const std::string& id : ids) {
        if (const auto at = whereabouts(*bench.snapshot(), id)) placements[id] = at->pose;
    }
    return placements;
}

void put(Workbench& bench, const std::string& id, Pose pose) {
    arrange_at_once(bench, step_name(bench, "Move", {id}), {{id, pose}});
}

void nudge_selection(Workbench& bench, Vec2 by) {
    bench.cancel_gesture();
    Placements placements = placements_of(bench, bench.selection());
    for (auto& [id, pose] : placements) pose.pos = kNoSnapping.position(pose.pos + by);
    arrange_at_once(bench, step_name(bench, "Move", bench.selection()), placements);
}

void turn_selection(Workbench& bench, double degrees) {
    bench.cancel_gesture();
    Placements placements = placements_of(bench, bench.selection());
    for (auto& [id, pose] : placements) pose.yaw = kNoSnapping.yaw(pose.yaw + degrees);
    arrange_at_once(bench, step_name(bench, "Turn", bench.selection()), placements);
}

void duplicate_selection(Workbench& bench) {
    std::vector<std::string> copies;
    IdSet taken = taken_ids(bench);
    bench.edit(step_name(bench, "Duplicate", bench.selection()), [&](Level& level) {
        for (const std::string& id : bench.selection()) {
            if (const auto at = whereabouts(*bench.snapshot(), id)) copies.push_back(add_copy(level, *at, taken));
        }
    });
    if (!copies.empty()) bench.select(copies);
}

void delete_selection(Workbench& bench) {
    bench.cancel_gesture();
    const std::vector<std::string> ids = bench.selection();
    const std::string name = step_name(bench, "Delete", ids);
    for (const std::string& id : ids) {
        if (is_authored(bench.level(), id)) continue;
        bench.notice(
            fmt::format("{} belongs to the population, so it left this run only.", bench.snapshot()->name_of(id)));
        bench.act(Remove{id});
    }
    const std::size_t entries = bench.level().script.size();
    bench.edit(name, [&ids](Level& level) {
        for (const std::string& id : ids) erase_thing(level, id);
    });
    if (bench.level().script.size() < entries) bench.notice("What the script did with it was deleted too.");
}

void resize_object(Workbench& bench, const std::string& id, Vec3 size) {
    bench.edit(step_name(bench, "Resize", {id}), [&](Level& level) {
        Object* object = find_on_floors(level, &Floor::objects, id);
        if (object == nullptr || size == size_of(*object)) return;
        if (object->parts) {
            const Vec3 stretch = size / glm::max(size_of(*object), 1e-6);
            for (Part& part : *object->parts) {
                part.min *= stretch;
                part.max *= stretch;
            }
        }
        object->size = size;
    });
}

bool is_actor_kind(std::string_view kind) {
    return kind == "rat" || kind == "snake" || kind == "rattlesnake" || kind == "person";
}

void add_thing(Floor& floor, std::string_view kind, const std::string& id, Pose pose) {
    if (is_actor_kind(kind)) {
        const bool rattle = kind == "rattlesnake";
        floor.actors.push_back(
            {.id = id, .kind = std::string{rattle ? "snake" : kind}, .pose = pose, .rattle = rattle});
        return;
    }
    Object object{.id = id, .kind = std::string{kind}, .pose = pose};
    // The size is spelled out, so that the level stays the same if a later catalogue has another default.
    object.size = size_of(object);
    if (const CatalogueEntry* entry = find_in_catalogue(kind)) object.elevation = entry->elevation;
    floor.objects.push_back(std::move(object));
}

void place(Workbench& bench, std::string_view kind, Pose pose) {
    if (bench.level().floors.empty()) return;
    IdSet taken = taken_ids(bench);
    const std::string id = claim_id(taken, kind);
    bench.edit("Place " + readable(id), [&](Level& level) { add_thing(level.floors[bench.floor()], kind, id, pose); });
    bench.select({id});
}

Level empty_room() {
    const Polygon corners{{0, 0}, {6, 0}, {6, 5}, {0, 5}};
    Floor floor{.id = "ground", .name = "Ground floor"};
    for (std::size_t i = 0; i < corners.size(); ++i) {
        floor.walls.push_back({fmt::format("wall-{}", i + 1), corners[i], corners[(i + 1) % corners.size()]});
    }
    floor.rooms.push_back({.id = "room-1", .name = "Room", .polygon = corners});
    return {.name = "Untitled", .floors = {floor}};
}

}  // namespace scurry
