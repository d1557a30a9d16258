#include "ui/scene/view/scene.h"

#include "core/level/lookup.h"
#include "ui/scene/figures/grounding.h"
#include "ui/scene/view/annotations.h"
#include "ui/scene/view/picking.h"

namespace scurry::render {
namespace {

/// Overlays have no depth, so the pieces of a ring that the eye cannot see are left out instead.
void drop_hidden(std::vector<DrawList::Line>& lines, const std::vector<Solid>& solids, Vec3 eye, double floor_z) {
    const Vec3 down{0, 0, -floor_z};
    Bounds seen = Bounds::around(Vec2{eye}, 0);
    for (const DrawList::Line& line : lines) seen.add(Bounds::of(Vec2{line.from}, Vec2{line.to}));
    for (const Solid& solid : solids) {
        if (solid.kind == Obstacle::bounds || !solid.footprint.bounds().overlaps(seen)) continue;
        // Just high enough to clear a rug.
        const auto hides = [&](Vec3 point) {
            return solid.pierce(eye + down, point + down + Vec3{0, 0, 2 * kStepOver}).has_value();
        };
        std::erase_if(lines, [&](const DrawList::Line& line) { return hides(line.from) || hides(line.to); });
    }
}

void add_markers(DrawList& list, const std::vector<Figure>& figures, const Tier& tier) {
    for (const Figure& figure : figures) {
        const auto marker = tier.shows(figure) ? marker_of(figure, tier.camera) : std::nullopt;
        if (marker) list.markers.emplace_back(*marker).at.z += tier.lift;
    }
}

/// The nearest thing that is drawn solid at a pixel.
struct Nearest {
    double distance = kInfinity;
    std::size_t floor = 0;
};

Nearest nearest_at(const std::vector<Tier>& tiers, Vec2 pixel) {
    Nearest nearest{.floor = tiers.front().floor};
    for (const Tier& tier : tiers) {
        if (tier.exposure == Exposure::ghost) continue;
        const double distance = distance_along(tier.camera.ray_through(pixel), shown_in(tier, tiers.front()));
        if (distance < nearest.distance) nearest = {distance, tier.floor};
    }
    return nearest;
}

}  // namespace

void Scene::show(std::shared_ptr<const Snapshot> snapshot, double blend, std::size_t floor) {
    static const Snapshot nothing;
    snapshot_ = std::move(snapshot);
    blend_ = blend;
    view.floor = floor;
    const Snapshot& shown = snapshot_ ? *snapshot_ : nothing;
    if (remake_ && !awaits_building_ && building_->needs_remaking(shown, floor)) {
        awaits_building_ = true;
        remake_(building_, snapshot_, floor);
    }
    if (!awaits_building_) building_->update(shown, floor);
    view.figures = figures_of(shown, blend);
    for (Figure& figure : view.figures) lay_on_ground(figure, building());
    view.rat_model = shown.level ? shown.level->rat_model : std::nullopt;
    view.rat_look = shown.level ? shown.level->rat_look : RatLook::pet;
}

void Scene::adopt(Building building) {
    building.succeed(*building_);
    building_ = std::make_shared<Building>(std::move(building));
    awaits_building_ = false;
}

std::optional<std::size_t> Scene::floor_of(std::string_view id) const {
    if (!snapshot_ || !snapshot_->level) return std::nullopt;
    if (const ActorView* actor = find_by_id(snapshot_->actors, id)) return actor->floor;
    const std::vector<Floor>& floors = snapshot_->level->floors;
    for (std::size_t i = 0; i < floors.size(); ++i) {
        if (find_by_id(floors[i].objects, id) != nullptr) return i;
    }
    return std::nullopt;
}

const Figure* Scene::figure(std::string_view id) const {
    return find_by_id(view.figures, id);
}

std::optional<Box> Scene::box_of(std::string_view id) const {
    if (const Figure* actor = figure(id)) return actor->box();
    if (const Prop* object = stage().object(id)) return object->world_box();
    return std::nullopt;
}

void Scene::add_rings(DrawList& list) const {
    const Floor& floor = stage().fabric().plan.floor;
    for (const EventView& sound : snapshot_->sounds) {
        const double age = seconds_in(snapshot_->tick - sound.tick) + blend_ * kTickSeconds;
        if (sound.floor != view.floor || (sound.noise == Noise::footstep && sound.actor == view.seer)) continue;
        add_sound_rings(list, {sound.pos, floor.elevation + raise_at(floor, sound.pos)}, sound.volume, age);
    }
    if (!view.x_ray && snapshot_->solids && view.floor < snapshot_->solids->size())
        drop_hidden(list.lines, (*snapshot_->solids)[view.floor], view.camera.eye(), floor.elevation);
}

DrawList Scene::findings() const {
    DrawList list;
    if (!snapshot_) return list;
    add_rings(list);
    for (const Tier& tier : tiers_of(building(), view)) {
        if (tier.x_ray) add_markers(list, view.figures, tier);
    }
    // Hundreds at full size would bury the building.
    const double scale = 1 - 0.45 * glm::smoothstep(100.0, 500.0, static_cast<double>(list.markers.size()));
    for (DrawList::Marker& marker : list.markers) marker.size *= static_cast<float>(scale);
    return list;
}

std::string Scene::pick(Vec2 pixel, double tolerance) const {
    if (view.storeys == StoreyMode::exploded && floor_at(pixel, tolerance) != view.floor) return {};
    const Tier in_hand = tiers_of(building(), view).front();
    if (const Figure* actor = pick_figure(in_hand, view.figures, pixel, tolerance)) return actor->id;
    const Prop* object = pick_object(view.camera, shown_in(in_hand, in_hand), pixel, tolerance);
    return object != nullptr ? object->id : "";
}

std::size_t Scene::floor_at(Vec2 pixel, double tolerance) const {
    const std::vector<Tier> tiers = tiers_of(building(), view);
    for (const Tier& tier : tiers) {
        const Figure* actor = pick_figure(tier, view.figures, pixel, tolerance);
        if (actor == nullptr) continue;
        const double distance = glm::distance(tier.camera.eye(), actor->anchor()) - actor->radius;
        const Vec2 middle = tier.camera.project(actor->anchor()).value_or(pixel);
        if (tier.x_ray || distance < nearest_at(tiers, middle).distance) return tier.floor;
    }
    return view.storeys == StoreyMode::exploded ? nearest_at(tiers, pixel).floor : view.floor;
}

double Scene::lift_of(std::size_t floor) const {
    const std::vector<Tier> tiers = tiers_of(building(), view);
    const auto tier = std::ranges::find(tiers, floor, &Tier::floor);
    return tier != tiers.end() ? tier->lift : 0;
}

}  // namespace scurry::render
