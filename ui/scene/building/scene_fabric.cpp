#include "ui/scene/building/scene_fabric.h"

#include <algorithm>
#include <array>
#include <span>
#include <tuple>
#include <utility>

#include "core/draw/section.h"
#include "core/draw/solids.h"
#include "core/geometry/grid.h"
#include "core/level/building_mesh.h"
#include "core/level/scene/cuts.h"

namespace scurry::render {
namespace {

constexpr std::size_t kMostFacesInAPiece = 4000;
constexpr std::size_t kMostCaps = 6;
constexpr std::size_t kMostSceneCasters = 4000;
constexpr double kThickestSlab = 0.4;
constexpr double kClearOfAFace = 0.02;
constexpr double kNearTheGround = 0.04;
constexpr double kBesideAFace = 0.12;
constexpr double kThickestStep = 0.3;
constexpr double kLargeFace = 0.08;
constexpr double kFlatFace = 0.9;
constexpr double kCasterPatch = 12;
constexpr double kAroundTheGround = 0.6;
constexpr Color kCapColor = Color::hex(0x3A3734);

struct SceneFace {
    Corners3 corners;
    const Material* material = nullptr;

    Vec3 corner(std::size_t i) const { return corners.at(i).position; }
    Vec3 middle() const { return (corner(0) + corner(1) + corner(2)) / 3.0; }
    /// As long as twice its area.
    Vec3 normal() const { return glm::cross(corner(1) - corner(0), corner(2) - corner(0)); }
};

/// A storey takes its own slab and the ceiling under that, so that the one below is open once it is lifted off.
double underside_in(const BakedScene& scene, std::size_t storey) {
    if (storey == 0) return -kInfinity;
    if (storey == scene.storeys.size()) return kInfinity;
    const double floor = std::min(scene.storeys[storey]->lowest, scene.storeys[storey]->elevation);
    return std::clamp(scene.storeys[storey - 1]->ceiling, floor - kThickestSlab, floor) - kClearOfAFace;
}

/// A scene with no materials would be all one white, in which floors cannot be told from walls.
const Material* material_for(const SceneFace& face, const Material& own) {
    static const Material level{.color = Color::hex(0xCDB996)};
    static const Material upright{.color = Color::hex(0xB4BAC4)};
    const bool has_none = own.name == "DefaultMaterial" || (own.name.empty() && own.color == Color{});
    if (!has_none || own.texture || face.corners[0].color != Color{}) return &own;
    return std::abs(face.normal().z) > glm::length(face.normal()) / 2 ? &level : &upright;
}

std::vector<SceneFace> faces_between(const BakedScene& scene, double low, double high) {
    std::vector<SceneFace> faces;
    std::vector<Corners3> kept;
    for (const std::shared_ptr<const Mesh>& look : scene.looks) {
        for (const Surface& surface : look ? std::span{look->surfaces} : std::span<const Surface>{}) {
            const auto corner = [&surface](std::size_t i) { return surface.vertices[surface.indices[i]]; };
            kept.clear();
            for (std::size_t i = 0; i + 2 < surface.indices.size(); i += 3)
                clip_between({corner(i), corner(i + 1), corner(i + 2)}, low, high, kept);
            for (const Corners3& corners : kept) faces.push_back({corners, material_for({corners}, surface.material)});
        }
    }
    return faces;
}

bool is_underfoot(const SceneFace& face, const SceneStorey& storey) {
    const Vec3 normal = face.normal();
    const Vec3 middle = face.middle();
    const double off =
        std::min(std::abs(middle.z - storey.elevation), std::abs(middle.z - storey.ground.at(Vec2{middle})));
    return std::abs(normal.z) > kFlatFace * glm::length(normal) && off < kNearTheGround;
}

/// Whether it rises no higher than the ground beside it, as a riser or the side of a ramp does.
bool bears_ground(const SceneFace& face, const SceneStorey& storey) {
    const Vec3 top = std::ranges::max({face.corner(0), face.corner(1), face.corner(2)}, {}, [](Vec3 p) { return p.z; });
    if (top.z < storey.elevation + kCutHeight) return false;
    const Vec2 aside = unit_or(Vec2{face.normal()}, {1, 0}) * kBesideAFace;
    const Vec2 inward = Vec2{top} + unit_or(Vec2{face.middle() - top}, {0, 0}) * kBesideAFace;
    return std::ranges::any_of(std::array{inward, inward + aside, inward - aside}, [&](Vec2 point) {
        const double ground = storey.ground.at(point);
        return ground < kInfinity && top.z < ground + 2 * kBesideAFace;
    });
}

Grid grid_of_steps(const BakedScene& scene, const SceneStorey& storey) {
    Grid steps(lived_bounds_of(scene), 1);
    for (Grid::Item i = 0; i < storey.blocks.size(); ++i) {
        if (storey.blocks[i].kind == BlockKind::stair)
            steps.insert(i, steps.cells_of(storey.blocks[i].footprint.bounds().grown(kNearTheGround)));
    }
    return steps;
}

/// Under open stairs the storey's ground is the floor, so their steps are known by their blocks.
bool is_of_a_step(const SceneFace& face, const SceneStorey& storey, const Grid& steps) {
    const Vec2 middle{face.middle()};
    return std::ranges::any_of(steps.at(middle), [&](Grid::Item i) {
        const SceneBlock& step = storey.blocks[i];
        const auto is_level_with_it = [&step](const Vertex& corner) {
            return corner.position.z > step.top - kThickestStep && corner.position.z < step.top + kNearTheGround;
        };
        return std::ranges::all_of(face.corners, is_level_with_it) && step.footprint.distance(middle) < kNearTheGround;
    });
}

Prop prop_of_faces(std::span<SceneFace> faces) {
    std::map<const Material*, std::size_t> numbers;
    Mesh mesh;
    for (const SceneFace& face : faces) {
        const auto [entry, fresh] = numbers.try_emplace(face.material, mesh.surfaces.size());
        if (fresh) mesh.surfaces.push_back({*face.material, {}, {}});
        Surface& surface = mesh.surfaces[entry->second];
        for (const Vertex& vertex : face.corners) {
            surface.indices.push_back(static_cast<std::uint32_t>(surface.vertices.size()));
            surface.vertices.push_back(vertex);
        }
    }
    return {.shape = std::make_shared<Shape>(mesh, Shape::Source::scene)};
}

/// Halves them across their longest side until they are few.
void split_into_props(std::span<SceneFace> faces, std::vector<Prop>& props) {
    if (faces.empty()) return;
    if (faces.size() <= kMostFacesInAPiece) return props.push_back(prop_of_faces(faces));
    Bounds bounds;
    for (const SceneFace& face : faces) bounds.add(Vec2{face.corner(0)});
    const int axis = bounds.size().x > bounds.size().y ? 0 : 1;
    const std::size_t half = faces.size() / 2;
    std::ranges::nth_element(faces, faces.begin() + static_cast<std::ptrdiff_t>(half), {},
                             [axis](const SceneFace& face) { return face.corners[0].position[axis]; });
    split_into_props(faces.first(half), props);
    split_into_props(faces.subspan(half), props);
}

bool is_standing_wall(const SceneBlock& block, const SceneStorey& storey) {
    const double stump = storey.elevation + kCutHeight;
    return block.kind == BlockKind::wall && block.bottom < stump && block.top > stump;
}

bool is_open_tread(const SceneBlock& block, const SceneStorey& storey) {
    return block.kind == BlockKind::stair && block.top > storey.ground.at(block.footprint.centre) + kNearTheGround;
}

/// Blocks that lie the same way in one patch are one caster, or the shade would pile up where they meet.
std::vector<Caster> casters_of(const SceneStorey& storey) {
    std::vector<const SceneBlock*> blocks;
    for (const SceneBlock& block : storey.blocks) {
        if (is_standing_wall(block, storey) || is_open_tread(block, storey)) blocks.push_back(&block);
    }
    std::ranges::stable_sort(blocks, std::greater{},
                             [](const SceneBlock* block) { return glm::length(block->footprint.half); });
    blocks.resize(std::min(blocks.size(), kMostSceneCasters));
    std::map<std::tuple<double, bool, double, double>, Parts> groups;
    for (const SceneBlock* block : blocks) {
        const Footprint& plan = block->footprint;
        const double whole_yaw = std::round(yaw_of(plan.axis));
        const double yaw = whole_yaw - 90 * std::floor(whole_yaw / 90);
        const bool is_across = std::fmod(whole_yaw - yaw, 180) != 0;
        const Vec2 half = (is_across ? Vec2{plan.half.y, plan.half.x} : plan.half) + plan.rounding;
        const Vec2 middle = unrotated(plan.centre, direction_of(yaw));
        const Vec2 patch = glm::floor(plan.centre / kCasterPatch);
        const bool is_tread = block->kind == BlockKind::stair;
        const Vec2 heights = is_tread ? Vec2{block->bottom, block->top} - storey.elevation : Vec2{0, 1};
        groups[{yaw, is_tread, patch.x, patch.y}].push_back({{middle - half, heights.x}, {middle + half, heights.y}});
    }
    std::vector<Caster> casters;
    casters.reserve(groups.size());
    for (auto& [key, parts] : groups)
        casters.push_back(
            {std::make_shared<const Parts>(std::move(parts)), {Vec2{0}, std::get<0>(key)}, 0, std::get<1>(key)});
    return casters;
}

std::vector<Terrain::Piece> open_treads_of(const SceneStorey& storey) {
    std::vector<Terrain::Piece> treads;
    for (const SceneBlock& block : storey.blocks) {
        if (!is_open_tread(block, storey)) continue;
        const Footprint& plan = block.footprint;
        const Part part{{-plan.half, block.bottom - storey.elevation}, {plan.half, block.top - storey.elevation}};
        treads.push_back({std::make_shared<const Parts>(Parts{part}), Pose{plan.centre, yaw_of(plan.axis)},
                          storey.elevation, plan.bounds(), true});
    }
    return treads;
}

Box box_of_faces(std::span<const SceneFace> faces, const BakedScene& scene) {
    const Bounds lived = lived_bounds_of(scene).grown(kAroundTheGround);
    const Extent within{{lived.low, scene.extent.low.z}, {lived.high, scene.extent.high.z}};
    Extent extent;
    for (const SceneFace& face : faces) {
        for (const Vertex& vertex : face.corners)
            extent.add(glm::clamp(Vec3{vertex.position}, within.low, within.high));
    }
    return extent.empty() ? Box{within.low, within.high} : Box{extent.low, extent.high};
}

}  // namespace

SceneFabric::SceneFabric(std::shared_ptr<const BakedScene> scene, const SceneStorey& storey)
    : scene_(std::move(scene)), storey_(&storey), casters_(casters_of(storey)), open_treads_(open_treads_of(storey)) {
    std::size_t number = 0;
    while (number + 1 < scene_->storeys.size() && scene_->storeys[number].get() != &storey) ++number;
    std::vector<SceneFace> faces =
        faces_between(*scene_, underside_in(*scene_, number), underside_in(*scene_, number + 1));
    std::span<SceneFace> left{faces};
    const auto take = [&](Use use, bool underfoot, const auto& is_wanted) {
        const auto count = static_cast<std::size_t>(std::ranges::partition(left, is_wanted).begin() - left.begin());
        std::vector<Prop> props;
        split_into_props(left.first(count), props);
        for (Prop& prop : props) pieces_.emplace_back(Piece{std::move(prop), use}).prop.underfoot = underfoot;
        left = left.subspan(count);
    };
    take(Use::skybox, false, [skybox = Skybox{*scene_}](const SceneFace& face) {
        return skybox.has(face.corner(0), face.corner(1), face.corner(2));
    });
    box_ = box_of_faces(left, *scene_);
    take(Use::ground, true, [&storey](const SceneFace& face) { return is_underfoot(face, storey); });
    take(Use::ground, false, [&storey, steps = grid_of_steps(*scene_, storey)](const SceneFace& face) {
        return bears_ground(face, storey) || is_of_a_step(face, storey, steps);
    });
    take(Use::shell, false, [](const SceneFace& face) { return glm::length(face.normal()) > 2 * kLargeFace; });
    take(Use::details, false, [](const SceneFace& /*face*/) { return true; });
    static_cast<void>(cap_at(cut_height_of(storey)));
}

double SceneFabric::top_for(WallMode mode, double eye) const {
    if (mode == WallMode::cutaway) return cut_height_of(*storey_);
    if (mode == WallMode::down) return storey_->elevation + kCutHeight;
    return eye < storey_->ceiling ? kInfinity : storey_->ceiling - 3 * kClearOfAFace;
}

const Prop& SceneFabric::cap_at(double height) const {
    const auto made = std::ranges::find(caps_, height, [](const auto& cap) { return cap.first; });
    if (made != caps_.end()) {
        std::rotate(made, made + 1, caps_.end());
        return *caps_.back().second;
    }
    if (caps_.size() == kMostCaps) caps_.erase(caps_.begin());
    Mesh mesh;
    for (const Area& area : section_of(*scene_, height)) add(mesh, flat(area), {.color = kCapColor, .gloss = 0});
    const Prop cap{.shape = std::make_shared<Shape>(mesh, Shape::Source::building), .z = height};
    return *caps_.emplace_back(height, std::make_unique<Prop>(cap)).second;
}

}  // namespace scurry::render
