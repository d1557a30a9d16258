#include "ui/scene/building/stage.h"

#include <algorithm>
#include <utility>

#include "core/level/lookup.h"
#include "core/level/model.h"
#include "core/level/object_shape.h"
#include "core/level/oddities.h"
#include "core/level/structure/stairs.h"
#include "core/world/solids/physique.h"

namespace scurry::render {
namespace {

constexpr double kRugHeight = 0.03;
/// Or a rug without thickness would flicker through the floor.
constexpr double kRugLift = 0.001;
constexpr Vec2 kEmptyLot{3};
constexpr std::size_t kWallsOfAVastFloor = 1000;
constexpr double kYard = 2;

bool same_view(const ObjectView& a, const ObjectView& b) {
    return a.present == b.present && a.pose == b.pose && a.lift == b.lift;
}

Vec3 stretch_of(const Object& object) {
    if (!object.model) return Vec3{1};
    // A flat model, such as a poster, has no thickness to stretch.
    return glm::max(size_of(object), 1e-4) / glm::max(object.model->size(), 1e-4);
}

/// Whether the lines from the eye to the box may pass through one of the openings of a level plane between them.
bool is_behind_any(const std::vector<Bounds>& openings, double plane, const Box& box, Vec3 eye) {
    Bounds crossing;
    for (const Vec3 corner : box.corners()) {
        const double share = std::clamp((plane - corner.z) / (eye.z - corner.z), 0.0, 1.0);
        crossing.add(Vec2{glm::mix(corner, eye, corner.z == eye.z ? 0.0 : share)});
    }
    return std::ranges::any_of(openings, [&crossing](const Bounds& opening) { return opening.overlaps(crossing); });
}

}  // namespace

bool Stage::build(StoreyPlan plan, double next_floor) {
    if (is_built_for(plan, next_floor)) return false;
    fabric_ = {std::move(plan), next_floor};
    terrain_.lay(fabric_.plan, fabric_.flooring);
    return true;
}

bool Stage::lay_scene(const Level& level) {
    const std::shared_ptr<const SceneStorey>& storey = fabric_.plan.baked;
    if (!storey || !level.scene) return std::exchange(scene_, nullptr) != nullptr;
    if (scene_ && scene_->is_of(*level.scene->baked, *storey)) return false;
    scene_ = std::make_shared<const SceneFabric>(level.scene->baked, *storey);
    return true;
}

bool Stage::put_away(const StoreyPlan& plan) {
    const bool was_built = is_built();
    *this = {};
    fabric_.plan = {.floor = {.id = plan.floor.id, .elevation = plan.floor.elevation}, .ceiling = plan.ceiling};
    fabric_.lowest = plan.floor.elevation;
    return was_built;
}

bool Stage::update(const Snapshot& snapshot, std::size_t floor, Looks& looks, bool rebuilt) {
    if (!is_built()) return false;
    const Scenery& scenery = snapshot.scenery;
    const bool furnished = update_furnishing(snapshot, floor, looks, rebuilt);
    const bool rolled = roll_balls(scenery.balls);
    const bool swung =
        fabric_.doorways.swing(floor < scenery.doors.size() ? scenery.doors[floor] : std::span<const DoorView>{});
    const bool switched = lamps_.update(shade_.area(), scenery.dark_rooms, floor);
    return rebuilt || furnished || rolled || swung || switched;
}

bool Stage::roll_balls(const std::vector<BallView>& balls) {
    bool rolled = false;
    for (Prop& object : objects_) {
        const BallView* ball = find_by_id(balls, object.id);
        const auto [w, x, y, z] = ball != nullptr ? ball->roll : BallView{}.roll;
        if (std::exchange(object.roll, glm::dquat{w, x, y, z}) != glm::dquat{w, x, y, z}) rolled = true;
    }
    return rolled;
}

bool Stage::update_furnishing(const Snapshot& snapshot, std::size_t floor, Looks& looks, bool rebuilt) {
    static const std::vector<ObjectView> no_views;
    const auto& views = floor < snapshot.objects.size() ? snapshot.objects[floor] : no_views;
    const bool same_objects = !rebuilt && (snapshot.level == level_ ||
                                           snapshot.level->floors[floor].objects == level_->floors[floor_].objects);
    level_ = snapshot.level;
    floor_ = floor;
    if (same_objects && std::ranges::equal(views, views_, same_view)) return false;
    // Before a run has begun there are no views, and most objects are then found where they were.
    const auto is_as_authored = [](const ObjectView& view, const Object& object) {
        return same_view(view, {object.pose});
    };
    const bool same_places = views_.empty() && std::ranges::equal(views, level_->floors[floor].objects, is_as_authored);
    views_ = views;
    if (same_objects && same_places) return false;
    const std::vector<Prop> before = std::exchange(objects_, {});
    place_objects(looks);
    return objects_ != before;
}

void Stage::place_objects(Looks& looks) {
    const Floor& floor = level_->floors[floor_];
    const bool is_split = std::ranges::any_of(floor.rooms, [](const Room& room) { return room.raise != 0; });
    settings_.clear();
    partitions_.clear();
    std::vector<Caster> casters = fabric_.casters;
    if (scene_) casters.insert(casters.end(), scene_->casters().begin(), scene_->casters().end());
    std::vector<Terrain::Piece> pieces = scene_ ? scene_->open_treads() : std::vector<Terrain::Piece>{};
    // With heights from the floor that each stands on.
    std::vector<Prism> outlines;
    for (std::size_t i = 0; i < floor.objects.size(); ++i) {
        const ObjectView view = i < views_.size() ? views_[i] : ObjectView{floor.objects[i].pose};
        if (!view.present || floor.objects[i].hidden || floor.objects[i].kind == kRecessKind) continue;
        const std::optional<Object> fitted = fitted_to_storey(*level_, floor_, floor.objects[i]);
        const Object& object = fitted ? *fitted : floor.objects[i];
        const Looks::Made& look = looks.of(object);
        const double elevation = object.elevation + view.lift;
        const double clearance = elevation - (is_split ? raise_at(floor, view.pose.pos) : 0);
        Prop prop{object.id, look.shape, view.pose, floor.elevation + elevation, stretch_of(object)};
        const Box box = prop.scaled_box();
        const Prism& outline =
            outlines.emplace_back(Prism{prop.footprint(), clearance + box.low.z, clearance + box.high.z});
        const bool walkway = is_walkway(object.kind);
        pieces.push_back(
            {look.parts, view.pose, prop.z, outline.footprint.bounds(), walkway || outline.top <= kHighStep});
        prop.underfoot = outline.top <= kRugHeight && outline.top >= 0;
        if (prop.underfoot) prop.z += kRugLift;
        if (const auto line = partition_line(outline)) {
            Prop& stump = (partitions_[objects_.size()] = {*line, prop}).stump;
            stump.scale.z *= kCutHeight / line->height;
        }
        casters.push_back({look.parts, view.pose, clearance});
        settings_.push_back({.walkway = walkway, .indoors = fabric_.encloses(view.pose.pos)});
        objects_.push_back(std::move(prop));
    }
    const std::vector<Mount> mounts = mounts_of(outlines, fabric_.lines, floor.height);
    for (std::size_t i = 0; i < mounts.size(); ++i) {
        // A flight that starts from a landing does not hang on the wall beside it.
        if (!settings_[i].walkway) settings_[i].mount = mounts[i];
    }
    const Box ground = scene_ ? scene_->box() : fabric_.floors.shape->box;
    shade_.update(Bounds::of(ground.low, ground.high).grown(0.1), std::move(casters));
    terrain_.furnish(shade_.area(), std::move(pieces));
}

bool Stage::is_cut(const WallLine& wall, const Camera& camera, WallMode mode) const {
    if (mode != WallMode::cutaway) return mode == WallMode::down;
    return hides_a_room(wall, fabric_.indoors, camera, floor_z());
}

std::vector<Vec3> Stage::extremes(const Camera& camera, WallMode mode) const {
    // Beside so large a building the furniture, and which walls are cut, make no difference that can be seen.
    const bool is_vast = fabric_.lines.size() > kWallsOfAVastFloor;
    std::vector<Vec3> points;
    for (const WallLine& wall : fabric_.lines) {
        if (is_stray(wall.from, fabric_.surroundings) || is_stray(wall.to, fabric_.surroundings)) continue;
        const double top = floor_z() + (!is_vast && is_cut(wall, camera, mode) ? kCutHeight : wall.height);
        points.insert(points.end(), {{wall.from, floor_z()}, {wall.to, floor_z()}, {wall.from, top}, {wall.to, top}});
    }
    if (scene_) {
        Box box = scene_->box();
        box.high.z = std::min(box.high.z, scene_top(camera, mode, Exposure::open));
        for (const Vec3 corner : box.corners()) points.push_back(corner);
    }
    if (is_vast || scene_) return points;
    Bounds building;
    for (const Vec3 point : points) building.add(Vec2{point});

    const auto add = [&](const Box& box) {
        for (const Vec3 corner : box.corners()) points.push_back(corner);
    };
    if (building.empty() && !fabric_.flooring.slabs.empty()) add(fabric_.floors.world_box());
    for (const Prop& object : objects_) {
        const Bounds plan = object.footprint().bounds();
        const Bounds near = building.grown(kYard);
        const bool at_home = building.empty() || (near.contains(plan.low) && near.contains(plan.high));
        if (!at_home) continue;
        for (const Vec3 corner : object.scaled_box().corners()) points.push_back(object.to_world(corner));
    }
    if (points.empty()) add({{-kEmptyLot, floor_z()}, {kEmptyLot, floor_z()}});
    return points;
}

const Prop* Stage::object(std::string_view id) const {
    return find_by_id(objects_, id);
}

bool Stage::may_be_glimpsed(const Box& box, Vec3 eye) const {
    if (eye.z > fabric_.next_floor)
        return box.high.z > fabric_.next_floor || is_behind_any(canopy_.skylights, fabric_.next_floor, box, eye);
    const double underside = fabric_.lowest - fabric_.plan.thickness;
    return eye.z >= underside || box.low.z < underside || is_behind_any(fabric_.wells, underside, box, eye);
}

std::vector<bool> Stage::show_walls(const Camera& camera, WallMode mode, Exposure exposure,
                                    std::vector<Shown>& shown) const {
    const auto show = [&](const Fabric::Section& section, const Shown& item) {
        const bool is_hidden =
            exposure == Exposure::covered && section.inner && !may_be_glimpsed(item.prop->world_box(), camera.eye());
        if (!is_hidden) shown.push_back(item);
    };
    std::vector<bool> cut(fabric_.sections.size());
    for (std::size_t i = 0; i < cut.size(); ++i) {
        const Fabric::Section& section = fabric_.sections[i];
        cut[i] = is_cut(fabric_.lines[i], camera, mode);
        if (!section.in_scene) show(section, {cut[i] ? &section.cut : &section.full, cut[i], &fabric_.lines[i]});
    }
    if (exposure == Exposure::ghost) return cut;
    for (const Doorways::Leaf& leaf : fabric_.doorways.leaves()) {
        const std::size_t i = leaf.doorway.section;
        if (fabric_.sections[i].in_scene) {
            shown.push_back({.prop = &leaf.full, .top = scene_top(camera, mode, exposure)});
        } else {
            show(fabric_.sections[i], {cut[i] ? &leaf.cut : &leaf.full, cut[i]});
        }
    }
    return cut;
}

double Stage::scene_top(const Camera& camera, WallMode mode, Exposure exposure) const {
    return scene_ && exposure == Exposure::open ? scene_->top_for(mode, camera.eye().z) : kInfinity;
}

void Stage::show_scene(double top, double slice, Exposure exposure, bool is_inside, std::vector<Shown>& shown) const {
    for (const auto& [prop, use] : scene_->pieces()) {
        if (use == SceneFabric::Use::skybox && !is_inside) continue;
        const Box& box = prop.shape->box;
        const bool is_whole = use == SceneFabric::Use::ground || box.high.z <= top;
        if (exposure == Exposure::ghost && use == SceneFabric::Use::details) continue;
        if (is_whole || box.low.z < top) shown.push_back({.prop = &prop, .top = is_whole ? kInfinity : top});
    }
    const double cut = std::min(top, slice);
    if (cut > scene_->box().low.z && cut < scene_->box().high.z) shown.push_back({&scene_->cap_at(cut)});
}

const Prop* Stage::form_shown(std::size_t object, const std::vector<bool>& cut, const Camera& camera,
                              WallMode mode) const {
    if (const auto found = partitions_.find(object);
        found != partitions_.end() && is_cut(found->second.line, camera, mode))
        return &found->second.stump;
    const Prop& prop = objects_[object];
    const Setting& setting = settings_[object];
    const bool is_roofed = mode == WallMode::up && camera.eye().z < fabric_.plan.ceiling;
    const bool unsupported = setting.mount.wall ? cut[*setting.mount.wall] : setting.mount.ceiling && !is_roofed;
    const Box box = prop.world_box();
    const bool in_the_way =
        mode != WallMode::up && !setting.walkway && blocks_the_lens({prop.footprint(), box.low.z, box.high.z}, camera);
    return unsupported || in_the_way ? nullptr : &prop;
}

bool Stage::shows_through(std::size_t object, Exposure exposure, Vec3 eye) const {
    const Setting& setting = settings_[object];
    if (exposure == Exposure::ghost) return setting.walkway;
    return exposure != Exposure::covered || !setting.indoors || may_be_glimpsed(objects_[object].world_box(), eye);
}

void Stage::show_floors(Vec3 eye, WallMode mode, Exposure exposure, std::vector<Shown>& shown) const {
    shown.insert(shown.end(), {Shown{&fabric_.floors}, Shown{&fabric_.slabs}});
    const bool is_roofed = mode == WallMode::up && eye.z < fabric_.plan.ceiling;
    if (is_roofed && exposure != Exposure::ghost) shown.push_back({&canopy_.ceiling});
    // From higher up it would hide the cellars.
    if (is_roofed && eye.z > floor_z() && fabric_.land.shape) shown.push_back({&fabric_.land});
}

std::vector<Shown> Stage::shown(const Camera& camera, WallMode mode, Exposure exposure, double slice) const {
    std::vector<Shown> shown;
    if (!is_built()) return shown;
    const Vec3 eye = camera.eye();
    const std::vector<bool> cut = show_walls(camera, mode, exposure, shown);
    // A section slices the scene at its own height, and nowhere else.
    const double top = slice < kInfinity ? kInfinity : scene_top(camera, mode, exposure);
    if (scene_) show_scene(top, slice, exposure, mode == WallMode::up && scene_->is_around(eye), shown);
    for (std::size_t i = 0; i < objects_.size(); ++i) {
        // It would hang in the air, where the wall or the ceiling that holds it is cut away.
        if (top < kInfinity && objects_[i].z > std::max(top, scene_top(camera, WallMode::cutaway, exposure))) continue;
        if (!shows_through(i, exposure, eye)) continue;
        if (const Prop* prop = form_shown(i, cut, camera, mode)) shown.push_back({prop});
    }
    show_floors(eye, mode, exposure, shown);
    std::erase_if(shown, [&camera](const Shown& item) {
        const Box box = item.prop->world_box();
        return !camera.sees(box.centre(), glm::distance(box.low, box.high) / 2);
    });
    return shown;
}

}  // namespace scurry::render
