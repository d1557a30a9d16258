// Triangulation by ear clipping. Each hole is first joined to the outline by a bridge of no width.
#include <numeric>

#include "core/draw/solids.h"

namespace scurry {
namespace {

constexpr double kStraight = 1e-12;

struct Corner {
    Vec2 before;
    Vec2 at;
    Vec2 after;

    Corner(const Polygon& ring, std::size_t i)
        : before(ring[(i + ring.size() - 1) % ring.size()]), at(ring[i]), after(ring[(i + 1) % ring.size()]) {}

    double turn() const { return cross(at - before, after - at); }
    /// Whether a line from here to `point` sets out through the inside.
    bool opens_toward(Vec2 point) const {
        const bool left_of_in = cross(at - before, point - at) > kStraight;
        const bool left_of_out = cross(after - at, point - at) > kStraight;
        return turn() > 0 ? left_of_in && left_of_out : left_of_in || left_of_out;
    }
    bool triangle_holds(Vec2 point) const {
        return cross(at - before, point - before) >= -kStraight && cross(after - at, point - at) >= -kStraight &&
               cross(before - after, point - after) >= -kStraight;
    }
};

bool obstructs(const Polygon& ring, Vec2 from, Vec2 to) {
    for (std::size_t i = 0; i < ring.size(); ++i) {
        if (segments_cross(from, to, ring[i], ring[(i + 1) % ring.size()])) return true;
        if (ring[i] != from && ring[i] != to && distance_to_segment(ring[i], from, to) < 1e-9) return true;
    }
    return false;
}

/// Clockwise, starting at its easternmost point.
Polygon prepared_hole(Polygon hole) {
    if (signed_area(hole) > 0) std::ranges::reverse(hole);
    std::ranges::rotate(hole, std::ranges::max_element(hole, {}, [](Vec2 p) { return std::pair{p.x, p.y}; }));
    return hole;
}

/// Holes come from east to west, so a bridge that heads east can meet only what is already in the ring.
void bridge(Polygon& ring, Polygon hole) {
    const Vec2 start = hole.front();
    std::vector<std::size_t> nearest(ring.size());
    std::iota(nearest.begin(), nearest.end(), 0);
    std::ranges::sort(nearest, {}, [&](std::size_t i) { return length_squared(ring[i] - start); });
    const auto landing = std::ranges::find_if(nearest, [&](std::size_t i) {
        if (ring[i] == start) return Corner{ring, i}.opens_toward(hole[1]);
        return ring[i].x >= start.x && Corner{ring, i}.opens_toward(start) && !obstructs(ring, start, ring[i]) &&
               !obstructs(hole, start, ring[i]);
    });
    if (landing == nearest.end()) return;
    hole.insert(hole.end(), {start, ring[*landing]});
    ring.insert(ring.begin() + static_cast<std::ptrdiff_t>(*landing + 1), hole.begin(), hole.end());
    ring.erase(std::unique(ring.begin(), ring.end()), ring.end());
}

Polygon single_ring(const Area& area) {
    std::vector<Polygon> holes;
    for (const Polygon& hole : area.holes) {
        if (hole.size() >= 3) holes.push_back(prepared_hole(hole));
    }
    std::ranges::sort(holes, std::greater{}, [](const Polygon& hole) { return std::pair{hole[0].x, hole[0].y}; });
    Polygon ring = area.outline;
    for (Polygon& hole : holes) bridge(ring, std::move(hole));
    return ring;
}

bool is_ear(const Polygon& ring, const Corner& corner) {
    return corner.turn() > 0 && std::ranges::none_of(ring, [&](Vec2 point) {
               return point != corner.before && point != corner.at && point != corner.after &&
                      corner.triangle_holds(point);
           });
}

}  // namespace

Shape flat(const Area& area) {
    Polygon ring = single_ring(area);
    Shape shape;
    std::size_t i = 0;
    // A whole lap without an ear means that the outline crosses itself; what is left of it stays undrawn.
    for (std::size_t misses = 0; ring.size() >= 3 && misses < ring.size(); i %= ring.size()) {
        const Corner corner{ring, i};
        const bool straight = std::abs(corner.turn()) <= kStraight;
        if (!straight && !is_ear(ring, corner)) {
            ++misses;
            ++i;
            continue;
        }
        if (!straight) {
            for (const Vec2 point : {corner.before, corner.at, corner.after}) {
                shape.indices.push_back(static_cast<std::uint32_t>(shape.vertices.size()));
                shape.vertices.push_back({Vec3{point, 0}, kAxisZ, point});
            }
        }
        ring.erase(ring.begin() + static_cast<std::ptrdiff_t>(i));
        // Stepping back lets a spike that this cut has left go before it can mislead.
        i += ring.size() - 1;
        misses = 0;
    }
    return shape;
}

}  // namespace scurry
