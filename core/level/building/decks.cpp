#include "core/level/building/decks.h"

#include <algorithm>
#include <array>

#include "core/draw/solids.h"
#include "core/level/building/finishes.h"
#include "core/level/building/wall_run.h"
#include "core/level/structure/slab_heights.h"

namespace scurry::building {
namespace {

/// A slab's side often lies in the face of a wall, and the wall is what should show.
constexpr double kBehindTheWall = 0.0005;

/// Lays finishes on one slab, one at a time and each only where none lies yet.
class FloorLayer {
public:
    FloorLayer(Mesh& mesh, const Slab& slab, double elevation)
        : mesh_(mesh), slab_(slab.area), bounds_(bounds_of(slab.area.outline)), z_(slab.top - elevation) {}

    void lay(const Area& area, const Finish& finish) {
        const Bounds bounds = bounds_of(area.outline);
        if (!bounds.overlaps(bounds_)) return;
        std::vector<Area> taken;
        for (const auto& [laid_bounds, laid] : laid_) {
            if (laid_bounds.overlaps(bounds)) taken.push_back(laid);
        }
        for (const Area& free : intersect(subtract({area}, taken), {slab_}))
            add_floor_surface(mesh_, flat(free).moved({0, 0, z_}), finish);
        laid_.emplace_back(bounds, area);
    }

private:
    Mesh& mesh_;
    const Area& slab_;
    Bounds bounds_;
    double z_;
    std::vector<std::pair<Bounds, Area>> laid_;
};

/// Of two rooms of one size the later shows, as it does on a plan.
std::vector<const Room*> smallest_first(const std::vector<Room>& rooms) {
    std::vector<const Room*> order;
    order.reserve(rooms.size());
    for (const Room& room : rooms) order.push_back(&room);
    std::ranges::sort(order, {}, [&](const Room* room) {
        return std::pair{std::abs(signed_area(room->polygon)), rooms.data() - room};
    });
    return order;
}

/// The slab is on the left of the ring's edges. `around` is the underside of the floor at the storey's elevation.
void add_sides(Shape& shape, const Polygon& ring, const std::vector<Slab>& slabs, const Slab& slab, double around) {
    for (std::size_t i = 0; i < ring.size(); ++i) {
        const Vec2 from = ring[i];
        const Vec2 to = ring[(i + 1) % ring.size()];
        const auto add_side = [&](double bottom, double top, double inset) {
            const Vec2 inward = left_of(unit_or(to - from, {1, 0})) * inset;
            shape.add_face(std::array{Vec3{from + inward, bottom}, Vec3{to + inward, bottom}, Vec3{to + inward, top},
                                      Vec3{from + inward, top}});
        };
        add_side(lowest_near(slabs, Bounds::of(from, to), &Slab::bottom, slab.bottom), slab.top, kBehindTheWall);
        // Seen from below, a deeply sunken room hangs from the floor around it.
        if (slab.top < around) add_side(slab.top, around, -2 * kBehindTheWall);
    }
}

Shape facing_down(const Area& area, double z) {
    return flat(area).scaled({1, 1, -1}).moved({0, 0, z});
}

}  // namespace

Mesh floor_surfaces(const Floor& floor, const std::vector<Slab>& slabs) {
    const std::vector<const Room*> rooms = smallest_first(floor.rooms);
    Mesh mesh;
    for (const Slab& slab : slabs) {
        FloorLayer layer{mesh, slab, floor.elevation};
        for (const Room* room : rooms) {
            for (const Area& area : unite({room->polygon})) layer.lay(area, room->floor);
        }
        layer.lay(slab.area, {});
    }
    return mesh;
}

Mesh slab_bodies(const StoreyPlan& plan, const std::vector<Slab>& slabs) {
    const double elevation = plan.floor.elevation;
    Mesh mesh;
    for (const Slab& slab : slabs) {
        Shape sides;
        add_sides(sides, slab.area.outline, slabs, slab, elevation - plan.thickness);
        for (Polygon hole : slab.area.holes) {
            if (signed_area(hole) > 0) std::ranges::reverse(hole);
            add_sides(sides, hole, slabs, slab, elevation - plan.thickness);
        }
        add(mesh, sides.moved({0, 0, -elevation}), slab_side());
        add(mesh, facing_down(slab.area, slab.bottom - elevation), ceiling_plaster());
    }
    return mesh;
}

Mesh underside(const std::vector<Area>& areas, double z) {
    Mesh mesh;
    for (const Area& area : areas) add(mesh, facing_down(area, z), ceiling_plaster());
    return mesh;
}

}  // namespace scurry::building
