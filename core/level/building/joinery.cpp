#include "core/level/building/joinery.h"

#include <algorithm>
#include <array>
#include <utility>

#include "core/draw/solids.h"
#include "core/level/building/finishes.h"
#include "core/level/walls.h"

namespace scurry::building {
namespace {

constexpr double kCasingWidth = 0.065;
constexpr double kCasingDepth = 0.014;
constexpr double kLining = 0.004;
constexpr double kSkirtingDepth = 0.01;
constexpr double kSkirtingHeight = 0.09;
constexpr double kShortestSkirting = 0.0005;
constexpr std::array<double, 2> kFaces{-1.0, 1.0};

/// Adds boards in the frame of a wall or a leaf. Each is a rectangle in x and z, cropped to `crop`.
struct Joiner {
    Mesh& mesh;
    Pose pose;
    Bounds crop;

    void board(const Bounds& face, double y0, double y1, const Material& material, double bevel = 0) const {
        const Vec2 low = glm::max(face.low, crop.low);
        const Vec2 high = glm::min(face.high, crop.high);
        if (low.x >= high.x || low.y >= high.y) return;
        const Shape shape = rounded_box({low.x, std::min(y0, y1), low.y}, {high.x, std::max(y0, y1), high.y}, bevel);
        add(mesh, shape.placed(pose), material);
    }

    /// The boards that fill `outer` around `inner`.
    void frame(const Bounds& outer, const Bounds& inner, double y0, double y1, const Material& material) const {
        board({outer.low, {inner.low.x, outer.high.y}}, y0, y1, material);
        board({{inner.high.x, outer.low.y}, outer.high}, y0, y1, material);
        board({{inner.low.x, inner.high.y}, {inner.high.x, outer.high.y}}, y0, y1, material);
        board({{inner.low.x, outer.low.y}, {inner.high.x, inner.low.y}}, y0, y1, material);
    }

    void pane(const Bounds& face) const {
        board(face, -0.003, 0.003, {"glass", Color::hex(0xcfeaf7).with_opacity(0.5), 0.9F, Pattern::none, {}});
    }
};

/// Crops to the wall, so that no frame stands out past its ends or its top.
Joiner joiner_for(Mesh& mesh, const WallRun& run, const Bounds& opening, double limit) {
    const double top = std::min({limit, run.top(opening.low.x), run.top(opening.high.x)});
    return {mesh, run.pose(), {{run.start, run.foot}, {run.end, top}}};
}

void add_door_frame(Mesh& mesh, const WallRun& run, const SetDoor& door, double limit) {
    const Bounds opening{opening_of(door, run).low - Vec2{0, 1}, opening_of(door, run).high};
    const Joiner joiner = joiner_for(mesh, run, opening, limit);
    const double half = run.half_thickness();
    const Bounds clear = opening.grown(-kLining);
    joiner.frame(opening, clear, -half, half, woodwork());
    for (const double face : kFaces)
        joiner.frame(opening.grown(kCasingWidth), clear, face * half, face * (half + kCasingDepth), woodwork());
}

void add_lever(const Joiner& joiner, Vec2 at) {
    const Material brass{"brass", Color::hex(0xc9a356), 0.7F, Pattern::none, {}};
    joiner.board(Bounds::around(at, 0.022), -kLeafThickness / 2 - 0.005, kLeafThickness / 2 + 0.005, brass);
    joiner.board(Bounds::around(at, 0.008), -0.06, 0.06, brass);
    for (const double face : kFaces)
        joiner.board({at - Vec2{0.11, 0.009}, at + 0.009}, face * 0.05, face * 0.065, brass);
}

/// From z = 0 up.
void add_leaf(Mesh& mesh, Vec2 size, const Door& door, double limit) {
    constexpr double kHalf = kLeafThickness / 2;
    const Joiner joiner{mesh, {}, {{0, 0}, {size.x, limit}}};
    Material timber = woodwork(door.color);
    if (!door.color) timber = {"door", Color::hex(0xc79c6a), 0.25F, Pattern::wood, {}};
    const double stile = std::min({door.glazed ? 0.08 : 0.11, size.x / 5, size.y / 10});
    const double rail = size.y * (door.glazed ? 0.3 : 0.46);
    const Bounds lower{{stile, 1.8 * stile}, {size.x - stile, rail - stile / 2}};
    const Bounds upper{{stile, rail + stile / 2}, size - stile};
    joiner.frame({{0, 0}, {size.x, rail}}, lower, -kHalf, kHalf, timber);
    joiner.frame({{0, rail}, size}, upper, -kHalf, kHalf, timber);
    for (const Bounds& panel : {lower, upper}) {
        if (door.glazed) {
            joiner.pane(panel);
        } else {
            joiner.board(panel, -0.006, 0.006, timber);
            joiner.board(panel.grown(-0.025), -0.017, 0.017, timber, 0.011);
        }
    }
    add_lever(joiner, {size.x - stile / 2, std::min(1.0, size.y * 0.8)});
}

void add_window(Mesh& mesh, const WallRun& run, const Window& window, double limit) {
    const Bounds opening = opening_of(window);
    const Joiner joiner = joiner_for(mesh, run, opening, limit);
    const Material paint = woodwork(window.color);
    const double half = run.half_thickness();
    const double depth = std::min(0.035, half + 0.004);
    const double bar = std::min({0.055, window.width / 6, window.height / 6});
    const Bounds glass = opening.grown(-bar);
    joiner.frame(opening, glass, -depth, depth, paint);
    joiner.pane(glass);
    const int lights = static_cast<int>(std::clamp(std::round(window.width / 0.65), 1.0, 12.0));
    for (int i = 1; i < lights; ++i) {
        const double x = opening.low.x + window.width * i / lights;
        joiner.board({{x - bar / 2, glass.low.y}, {x + bar / 2, glass.high.y}}, -depth, depth, paint);
    }
    if (window.height > 1) {
        const double transom = window.sill + window.height * 0.72;
        joiner.board({{glass.low.x, transom - 0.014}, {glass.high.x, transom + 0.014}}, -depth / 2, depth / 2, paint);
    }
    // Any lower, and a sill would stick out where animals walk.
    if (window.sill > 0.15) {
        const Bounds sill{{opening.low.x - 0.03, window.sill - 0.022}, {opening.high.x + 0.03, window.sill + 0.012}};
        joiner.board(sill, -half - 0.025, half + 0.025, paint, 0.005);
    }
}

/// The stretches of x, each from and to, along which one face of the wall stands on the floor of a space.
std::vector<Vec2> skirted_stretches(const WallRun& run, double face, const std::vector<Area>& spaces, double floor) {
    // Along the face, a count goes up on entering a space, and far down in a gap.
    constexpr int kGap = 1000;
    std::vector<std::pair<double, int>> steps;
    const auto add_gap = [&](double from, double to) { steps.insert(steps.end(), {{from, -kGap}, {to, kGap}}); };
    add_gap(-kInfinity, run.start - kSkirtingDepth);
    add_gap(run.end + kSkirtingDepth, kInfinity);
    for (const SetDoor& door : run.doors) add_gap(opening_of(door, run).low.x, opening_of(door, run).high.x);
    for (const Window* window : run.windows) {
        if (window->sill < floor + kSkirtingHeight) add_gap(opening_of(*window).low.x, opening_of(*window).high.x);
    }
    const double y = face * (run.half_thickness() + kSkirtingDepth / 2);
    const auto add_crossings = [&](const Polygon& ring) {
        Vec2 from = run.to_local(ring.back());
        for (const Vec2 corner : ring) {
            const Vec2 to = run.to_local(corner);
            if ((from.y > y) != (to.y > y))
                steps.emplace_back(glm::mix(from.x, to.x, (y - from.y) / (to.y - from.y)), from.y > y ? 1 : -1);
            from = to;
        }
    };
    for (const Area& space : spaces) {
        add_crossings(space.outline);
        std::ranges::for_each(space.holes, add_crossings);
    }
    std::ranges::sort(steps);
    std::vector<Vec2> stretches;
    int count = 0;
    for (std::size_t i = 0; i + 1 < steps.size(); ++i) {
        count += steps[i].second;
        const Vec2 stretch{steps[i].first, steps[i + 1].first};
        if (count > 0 && stretch.y - stretch.x > kShortestSkirting) stretches.push_back(stretch);
    }
    return stretches;
}

}  // namespace

Mesh lone_leaf(const Door& door, double limit) {
    Mesh mesh;
    if (door.gap >= door.height) return mesh;
    add_leaf(mesh, {door.width / (door.double_leaf ? 2 : 1), door.height - door.gap}, door, limit - door.gap);
    for (Surface& surface : mesh.surfaces) {
        for (Vertex& vertex : surface.vertices) vertex.position.z += static_cast<float>(door.gap);
    }
    return mesh;
}

void add_joinery(Mesh& mesh, const WallRun& run, double limit) {
    for (const SetDoor& set : run.doors) {
        if (set.door->leaf) add_door_frame(mesh, run, set, limit);
    }
    for (const Window* window : run.windows) add_window(mesh, run, *window, limit);
}

void add_skirting(Mesh& mesh, const WallRun& run, const std::vector<Area>& spaces, double floor) {
    // Plans use very low walls as kerbs, and very thin ones as screens.
    if (std::min(run.start_height, run.end_height) < floor + 2 * kSkirtingHeight || run.wall->thickness < 0.03) return;
    const Joiner joiner{mesh, run.pose(), {Vec2{-kInfinity}, Vec2{kInfinity}}};
    const double half = run.half_thickness();
    for (const double face : kFaces) {
        for (const Vec2 stretch : skirted_stretches(run, face, spaces, floor)) {
            joiner.board({{stretch.x, floor}, {stretch.y, floor + kSkirtingHeight}}, face * half,
                         face * (half + kSkirtingDepth), woodwork());
        }
    }
}

}  // namespace scurry::building
