// Triangulation by a sweep into trapezoids. Unlike ear clipping it is untroubled by holes that touch each other or the
// outline, which floor plans are full of.
#include <map>
#include <set>

#include "core/draw/solids.h"

namespace scurry {
namespace {

struct RisingEdge {
    Vec2 low;
    Vec2 high;

    double x_at(double y) const {
        return y == high.y ? high.x : low.x + (high.x - low.x) * (y - low.y) / (high.y - low.y);
    }
};

/// A level stretch from one x to another.
struct Ledge {
    double y;
    double left;
    double right;
};

struct Trapezoid {
    Ledge bottom;
    Ledge top;
};

/// The edges that are not level, by the height at which they start.
std::multimap<double, RisingEdge> rising_edges(const Area& area) {
    std::multimap<double, RisingEdge> edges;
    const auto add_ring = [&](const Polygon& ring) {
        for (std::size_t i = 0; i < ring.size(); ++i) {
            const auto [low, high] =
                std::ranges::minmax(ring[i], ring[(i + 1) % ring.size()], {}, [](Vec2 p) { return p.y; });
            if (low.y < high.y) edges.emplace(low.y, RisingEdge{low, high});
        }
    };
    add_ring(area.outline);
    std::ranges::for_each(area.holes, add_ring);
    return edges;
}

/// Each goes on upward for as long as the same two edges bound it.
std::vector<Trapezoid> trapezoids_of(const Area& area) {
    const std::multimap<double, RisingEdge> edges = rising_edges(area);
    std::set<double> heights;
    for (const auto& [y, edge] : edges) heights.insert({y, edge.high.y});

    std::vector<Trapezoid> trapezoids;
    std::vector<const RisingEdge*> crossed;
    std::map<std::pair<const RisingEdge*, const RisingEdge*>, std::size_t> latest;
    double below = -kInfinity;
    for (const double y : heights) {
        std::ranges::sort(crossed, {}, [&](const RisingEdge* edge) { return edge->x_at((below + y) / 2); });
        for (std::size_t i = 1; i < crossed.size(); i += 2) {
            const RisingEdge* left = crossed[i - 1];
            const RisingEdge* right = crossed[i];
            const auto [found, fresh] = latest.try_emplace({left, right}, trapezoids.size());
            if (fresh || trapezoids[found->second].top.y != below) {
                found->second = trapezoids.size();
                trapezoids.push_back({{below, left->x_at(below), right->x_at(below)}, {}});
            }
            trapezoids[found->second].top = {y, left->x_at(y), right->x_at(y)};
        }
        std::erase_if(crossed, [y](const RisingEdge* edge) { return edge->high.y == y; });
        for (auto [edge, last] = edges.equal_range(y); edge != last; ++edge) crossed.push_back(&edge->second);
        below = y;
    }
    return trapezoids;
}

/// As (y, x), so that those of one ledge are consecutive.
using Corners = std::set<std::pair<double, double>>;

/// With the corners of its neighbours too, since a vertex in the middle of another's edge would show as a crack.
void add_ledge(Shape& shape, const Ledge& ledge, const Corners& corners) {
    const auto last = corners.upper_bound({ledge.y, std::max(ledge.left, ledge.right)});
    for (auto corner = corners.find({ledge.y, ledge.left}); corner != last; ++corner) {
        const Vec2 point{corner->second, corner->first};
        shape.vertices.push_back({Vec3{point, 0}, kAxisZ, point});
    }
}

}  // namespace

Shape flat(const Area& area) {
    const std::vector<Trapezoid> trapezoids = trapezoids_of(area);
    Corners corners;
    for (const auto& [bottom, top] : trapezoids)
        corners.insert({{bottom.y, bottom.left}, {bottom.y, bottom.right}, {top.y, top.left}, {top.y, top.right}});
    Shape shape;
    for (const Trapezoid& trapezoid : trapezoids) {
        const auto bottom = static_cast<std::uint32_t>(shape.vertices.size());
        add_ledge(shape, trapezoid.bottom, corners);
        const auto top = static_cast<std::uint32_t>(shape.vertices.size());
        add_ledge(shape, trapezoid.top, corners);
        for (std::uint32_t i = bottom + 1; i < top; ++i) shape.indices.insert(shape.indices.end(), {i - 1, i, top});
        for (std::uint32_t i = top + 1; i < shape.vertices.size(); ++i)
            shape.indices.insert(shape.indices.end(), {top - 1, i, i - 1});
    }
    return shape;
}

}  // namespace scurry
