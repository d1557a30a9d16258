#include "core/level/building/masonry.h"

#include <array>

#include "core/draw/solids.h"
#include "core/level/building/finishes.h"

namespace scurry::building {
namespace {

constexpr double kFlush = 0.002;
constexpr double kParallelCosine = 0.9999;

/// For walls that meet end to end. Short ones may turn more sharply, as a bow does beside each of its windows.
bool are_chords_of_a_curve(const WallRun& a, const WallRun& b) {
    const double sharpest = std::min(a.length, b.length) < 0.6 ? 22 : 8;
    return std::abs(glm::dot(a.along, b.along)) > direction_of(sharpest).x;
}

Polygon outline_of(const WallRun& run) {
    return {{run.start, run.foot},        {run.end, run.foot},   {run.end, run.end_height},
            {run.length, run.end_height}, {0, run.start_height}, {run.start, run.start_height}};
}

/// The wall seen from its right, in x and z.
std::vector<Area> elevation_of(const WallRun& run, double limit) {
    std::vector<Area> cuts{area_of({{run.start - 1, limit}, {run.end + 1, limit + run.start_height + run.end_height}})};
    for (const SetDoor& door : run.doors) cuts.push_back(area_of(opening_of(door, run)));
    for (const Window* window : run.windows) cuts.push_back(area_of(opening_of(*window)));
    return subtract({{outline_of(run), {}}}, cuts);
}

const Finish& finish_of(const WallRun& run, double side) {
    return side > 0 ? run.wall->left : run.wall->right;
}

/// The finish of the side of `run` that lies in the plane through `point` and faces `normal`, if one does.
const Finish* flush_finish(const WallRun& run, Vec2 point, Vec2 normal) {
    const double side = glm::dot(normal, left_of(run.along));
    if (std::abs(side) < kParallelCosine) return nullptr;
    return std::abs(run.to_local(point).y * side - run.half_thickness()) < kFlush ? &finish_of(run, side) : nullptr;
}

class Mason {
public:
    Mason(Mesh& mesh, const std::vector<WallRun>& runs, std::size_t index, double limit)
        : mesh_(mesh), runs_(runs), run_(runs[index]), index_(index), limit_(limit) {}

    void build() {
        const std::vector<Area> elevation = elevation_of(run_, limit_);
        add_side(elevation, 1);
        add_side(elevation, -1);
        for (const Area& area : elevation) {
            add_edges(area.outline);
            for (const Polygon& hole : area.holes) add_edges(hole);
        }
    }

private:
    Vec3 at(Vec2 elevation, double y) const { return {run_.to_world({elevation.x, y}), elevation.y}; }

    /// Halfway to the next chord's, where the wall is part of a curve.
    Vec2 heading_at(Vec2 end) const {
        for (const std::size_t neighbour : run_.neighbours) {
            const WallRun& other = runs_[neighbour];
            const double cosine = glm::dot(other.along, run_.along);
            const double gap = std::min(glm::distance(other.wall->from, end), glm::distance(other.wall->to, end));
            if (gap < kFlush && are_chords_of_a_curve(run_, other))
                return glm::normalize(run_.along + other.along * glm::sign(cosine));
        }
        return run_.along;
    }

    void add_side(std::vector<Area> bare, double side) {
        const Vec2 normal = left_of(run_.along) * side;
        for (const std::size_t neighbour : run_.neighbours) {
            if (neighbour > index_) break;
            const WallRun& other = runs_[neighbour];
            const double nearest = std::clamp(run_.to_local(other.wall->from).x, 0.0, run_.length);
            const Finish* finish = flush_finish(other, run_.to_world({nearest, side * run_.half_thickness()}), normal);
            if (finish == nullptr) continue;
            Area shared{outline_of(other), {}};
            for (Vec2& point : shared.outline) point.x = run_.to_local(other.to_world({point.x, 0})).x;
            paint(intersect(bare, {shared}), side, *finish);
            bare = subtract(bare, {shared});
        }
        paint(bare, side, finish_of(run_, side));
    }

    void paint(const std::vector<Area>& areas, double side, const Finish& finish) {
        const Vec2 first = heading_at(run_.wall->from);
        const Vec2 last = heading_at(run_.wall->to);
        Shape shape;
        for (const Area& area : areas) shape.append(flat(area));
        for (Vertex& vertex : shape.vertices) {
            const Vec2 point{vertex.position};
            const Vec3 position = at(point, side * run_.half_thickness());
            const Vec2 heading = glm::normalize(glm::mix(first, last, std::clamp(point.x / run_.length, 0.0, 1.0)));
            vertex = {position, Vec3{left_of(heading) * side, 0},
                      Vec2{-side * glm::dot(Vec2{position}, run_.along), position.z}};
        }
        if (side > 0) std::ranges::reverse(shape.indices);
        add_wall_surface(mesh_, std::move(shape), finish);
    }

    void add_edges(const Polygon& ring) {
        for (std::size_t i = 0; i < ring.size(); ++i) add_edge(ring[i], ring[(i + 1) % ring.size()]);
    }

    /// The face across the wall's thickness: a cap, an end or a reveal. The wall is on the left of the edge.
    void add_edge(Vec2 from, Vec2 to) {
        const Vec2 middle = (from + to) / 2.0;
        if (middle.y <= run_.foot + kFlush / 10) return;
        const double half = run_.half_thickness();
        const auto strip = [&](double right, double left) {
            Shape shape;
            shape.add_face(std::array{at(from, right), at(from, left), at(to, left), at(to, right)});
            return shape;
        };
        if (to.x < from.x && middle.y > std::min(limit_, run_.top(middle.x)) - kFlush) {
            add(mesh_, strip(-half, half), {"wall_top", Color::hex(0x4b4642), 0, Pattern::none, {}});
        } else if (const Finish* finish = finish_of_corner(from, to)) {
            add_wall_surface(mesh_, strip(-half, half), *finish);
        } else {
            add_wall_surface(mesh_, strip(-half, 0), run_.wall->right);
            add_wall_surface(mesh_, strip(0, half), run_.wall->left);
        }
    }

    /// For an end that shows in the side of another wall.
    const Finish* finish_of_corner(Vec2 from, Vec2 to) const {
        if (from.x != to.x) return nullptr;
        const Vec2 normal = run_.along * glm::sign(to.y - from.y);
        for (const std::size_t neighbour : run_.neighbours) {
            if (const Finish* finish = flush_finish(runs_[neighbour], run_.to_world({from.x, 0}), normal))
                return finish;
        }
        return nullptr;
    }

    Mesh& mesh_;
    const std::vector<WallRun>& runs_;
    const WallRun& run_;
    std::size_t index_;
    double limit_;
};

}  // namespace

void add_masonry(Mesh& mesh, const std::vector<WallRun>& runs, std::size_t index, double limit) {
    Mason{mesh, runs, index, limit}.build();
}

}  // namespace scurry::building
