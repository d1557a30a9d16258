#include "core/world/navigator.h"

#include <DetourNavMesh.h>
#include <DetourNavMeshQuery.h>

#include <list>
#include <map>

#include "core/world/navigation_tile.h"

namespace scurry {
namespace {

constexpr int kMostPolygons = 512;
constexpr int kMostNodes = 4096;
/// Makes up for the corners that the mesh's outlines cut.
constexpr double kMeshMargin = 0.02;

/// Furniture that is moved is often put back, by an undo, a seek or a script.
constexpr std::size_t kVersionsOfATile = 4;

struct Tile {
    std::vector<Footprint> obstacles;
    double radius = -1;
    std::vector<unsigned char> data;
};

using DetourPoint = std::array<float, 3>;

DetourPoint to_detour(Vec2 point) {
    return {static_cast<float>(point.x), 0, static_cast<float>(point.y)};
}

TileIndex tile_at(Vec2 point) {
    return {static_cast<int>(std::floor(point.x / kTileSize)), static_cast<int>(std::floor(point.y / kTileSize))};
}

void add_polygons(const dtMeshTile& tile, std::vector<Polygon>& all) {
    for (const dtPoly& poly : std::span{tile.polys, static_cast<std::size_t>(tile.header->polyCount)}) {
        Polygon& polygon = all.emplace_back();
        for (const std::size_t corner : std::span{poly.verts, poly.vertCount})
            polygon.emplace_back(tile.verts[3 * corner], tile.verts[3 * corner + 2]);
    }
}

}  // namespace

struct Navigator::Cache {
    std::map<std::pair<std::size_t, TileIndex>, std::list<Tile>> tiles;  ///< The latest used first.
    std::vector<Footprint> found;
    std::vector<Tile*> wanted;
    std::vector<Tile*> assembled;
    std::vector<std::vector<unsigned char>> linked;  ///< Detour writes its links into a tile, so it gets copies.
    std::unique_ptr<dtNavMesh> mesh;
    dtNavMeshQuery query;

    Tile& current_tile(const Storey& storey, std::size_t floor, TileIndex index, double radius, double headroom) {
        const Bounds area = tile_surroundings(index, radius);
        found.clear();
        storey.visit_solids(area.centre(), area.size().x / 2, headroom, [this](const Solid& solid) {
            if (solid.kind != Obstacle::door) found.push_back(solid.footprint);
        });
        for (const HungDoor& hung : storey.shell().doors()) {
            if (!area.grown(hung.door.width + hung.wall.thickness).contains(hung.centre)) continue;
            for (std::size_t i = 0; i < hung.leaf_count; ++i) found.push_back(hung.leaf(i, hung.door.open_angle));
        }
        std::ranges::copy_if(storey.wells(), std::back_inserter(found),
                             [&area](const Footprint& well) { return well.bounds().overlaps(area); });
        return version_for_found(tiles[{floor, index}], index, radius);
    }

    Tile& version_for_found(std::list<Tile>& versions, TileIndex index, double radius) {
        const auto known = std::ranges::find_if(
            versions, [&](const Tile& tile) { return tile.radius == radius && tile.obstacles == found; });
        if (known != versions.end()) {
            versions.splice(versions.begin(), versions, known);
        } else {
            if (versions.size() == kVersionsOfATile) versions.pop_back();
            versions.push_front({found, radius, build_tile(index, found, radius)});
            assembled.clear();
        }
        return versions.front();
    }

    void assemble() {
        mesh = std::make_unique<dtNavMesh>();
        const auto size = static_cast<float>(kTileSize);
        const dtNavMeshParams params{{0, 0, 0}, size, size, 16, 1 << 14};
        mesh->init(&params);
        linked.clear();
        for (const Tile* tile : wanted) {
            auto& data = linked.emplace_back(tile->data);
            if (!data.empty()) mesh->addTile(data.data(), static_cast<int>(data.size()), 0, 0, nullptr);
        }
        query.init(mesh.get(), kMostNodes);
        assembled = wanted;
    }

    dtPolyRef nearest_polygon(DetourPoint& point, float reach) const {
        const DetourPoint extent{reach, 1, reach};
        const DetourPoint asked = point;
        const dtQueryFilter filter;
        dtPolyRef polygon = 0;
        query.findNearestPoly(asked.data(), extent.data(), &filter, &polygon, point.data());
        return polygon;
    }

    Waypoints find(DetourPoint from, DetourPoint to) const {
        const dtPolyRef first = nearest_polygon(from, 0.3F);
        const dtPolyRef last = nearest_polygon(to, 1.0F);
        const dtQueryFilter filter;
        std::array<dtPolyRef, kMostPolygons> corridor{};
        int length = 0;
        if (first == 0 || last == 0) return {};
        query.findPath(first, last, from.data(), to.data(), &filter, corridor.data(), &length, kMostPolygons);
        Waypoints path;
        std::array<float, 3 * std::tuple_size_v<decltype(path.points)>> corners{};
        int count = 0;
        query.findStraightPath(from.data(), to.data(), corridor.data(), length, corners.data(), nullptr, nullptr,
                               &count, static_cast<int>(path.points.size()));
        path.count = static_cast<std::size_t>(count);
        for (std::size_t i = 0; i < path.count; ++i) path.points[i] = {corners[3 * i], corners[3 * i + 2]};
        return path;
    }
};

Navigator::Navigator() : cache_(std::make_unique<Cache>()) {}
Navigator::~Navigator() = default;

std::vector<Polygon> Navigator::polygons(const Storey& storey, std::size_t floor, double radius, double headroom) {
    std::vector<Polygon> all;
    if (storey.shell().bounds().empty()) return all;
    const TileIndex low = tile_at(storey.shell().bounds().low);
    const TileIndex high = tile_at(storey.shell().bounds().high);
    for (int y = low.y; y <= high.y; ++y) {
        for (int x = low.x; x <= high.x; ++x) {
            cache_->wanted = {&cache_->current_tile(storey, floor, {x, y}, radius + kMeshMargin, headroom)};
            cache_->assemble();
            if (const dtMeshTile* tile = cache_->mesh->getTileAt(x, y, 0)) add_polygons(*tile, all);
        }
    }
    return all;
}

Waypoints Navigator::path(const Storey& storey, std::size_t floor, Vec2 from, Vec2 to, double radius, double headroom) {
    const TileIndex middle = tile_at(from);
    cache_->wanted.clear();
    for (int y = middle.y - 1; y <= middle.y + 1; ++y) {
        for (int x = middle.x - 1; x <= middle.x + 1; ++x) {
            const TileIndex index{x, y};
            if (index != middle && !tile_surroundings(index, -0.3).overlaps(storey.extent())) continue;
            cache_->wanted.push_back(&cache_->current_tile(storey, floor, index, radius + kMeshMargin, headroom));
        }
    }
    if (cache_->wanted != cache_->assembled) cache_->assemble();
    return cache_->find(to_detour(from), to_detour(to));
}

}  // namespace scurry
