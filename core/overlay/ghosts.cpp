#include "core/overlay/ghosts.h"

#include "core/level/lookup.h"
#include "core/level/object_shape.h"
#include "core/overlay/palette.h"
#include "core/overlay/pen.h"
#include "core/replay/branching.h"

namespace scurry {
namespace {

constexpr double kApart = 0.02;
constexpr LegendEntry kGhostEdge{palette::kWhite, Glyph::line};
constexpr LegendEntry kGhostTrail{palette::kPurple, Glyph::line};

void draw_ghost_body(const Pen& pen, const ActorView& actor) {
    std::vector<Polygon> pieces;
    // Two points are the front and the back of a disc.
    for (std::size_t i = 1; actor.body.size() > 2 && i < actor.body.size(); ++i)
        pieces.push_back(Footprint::capsule(actor.body[i - 1], actor.body[i], actor.radius).outline(2));
    if (pieces.empty()) pieces.push_back(Footprint::disc(actor.pose.pos, actor.radius).outline(4));
    for (const Polygon& piece : pieces) pen.fill(kGhostTrail.color.with_opacity(0.5), piece);
    pen.outline(kGhostEdge, unite(pieces));
    pen.path(kGhostEdge, actor.tail);
}

void draw_ghost_objects(const Pen& pen, const Snapshot& shown, const Snapshot& ghost, std::size_t floor,
                        std::size_t ghost_floor) {
    const SharedList<Object>& own = shown.level->floors[floor].objects;
    const SharedList<Object>& objects = ghost.level->floors[ghost_floor].objects;
    for (std::size_t i = 0; i < objects.size(); ++i) {
        const ObjectView& view = ghost.objects[ghost_floor][i];
        const std::optional<std::size_t> twin =
            i < own.size() && own[i].id == objects[i].id ? i : index_by_id(own, objects[i].id);
        const ObjectView* now = twin ? &shown.objects[floor][*twin] : nullptr;
        const bool same = now != nullptr && now->present && glm::distance(now->pose.pos, view.pose.pos) < kApart &&
                          std::abs(now->pose.yaw - view.pose.yaw) < 1;
        if (same || !view.present) continue;
        std::vector<Polygon> outlines;
        const auto parts = parts_of(objects[i]);
        for (const Part& part : *parts) outlines.push_back(place_part(part, view.pose, 0).footprint.outline(2));
        pen.outline({palette::kPurple, Glyph::thick_line}, unite(outlines));
    }
}

void draw_ghost_actor(const Pen& pen, const Focus& focus, const Snapshot& ghost, std::size_t index,
                      const std::string& branch) {
    const ActorView& actor = ghost.actors[index];
    const ActorView* twin = focus.snapshot->actor(actor.id);
    if (twin != nullptr && glm::distance(twin->pose.pos, actor.pose.pos) < kApart) return;
    const bool inspected = actor.id == focus.actor;
    const Pen ink = pen.from(actor.z).faded(inspected || focus.actor.empty() ? 1 : 0.5);
    if (inspected || ghost.actors.size() <= Focus::kCrowd) ink.path(kGhostTrail, ghost.notes[index]->trail);
    draw_ghost_body(ink.level_at(feet_of(ghost, actor).z), actor);
    if (inspected) pen.label(palette::kWhite, feet_of(ghost, actor), branch);
}

}  // namespace

void draw_ghosts(const Focus& focus, DrawList& list) {
    const Snapshot& shown = *focus.snapshot;
    const Branching* branching = shown.branching.get();
    if (branching == nullptr || !branching->ghost || !branching->compared || focus.floor >= shown.objects.size())
        return;
    const Snapshot& ghost = *branching->ghost;
    const Floor* floor = find_by_id(ghost.level->floors, shown.level->floors[focus.floor].id);
    if (floor == nullptr) return;
    const auto ghost_floor = static_cast<std::size_t>(floor - ghost.level->floors.data());
    const Pen pen(focus, list);
    draw_ghost_objects(pen, shown, ghost, focus.floor, ghost_floor);
    for (std::size_t i = 0; i < ghost.actors.size(); ++i) {
        if (ghost.actors[i].floor == ghost_floor)
            draw_ghost_actor(pen, focus, ghost, i, branching->branches[*branching->compared].name);
    }
}

}  // namespace scurry
