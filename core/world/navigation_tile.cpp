#include "core/world/navigation_tile.h"

#include <DetourAlloc.h>
#include <DetourNavMesh.h>
#include <DetourNavMeshBuilder.h>
#include <Recast.h>

#include <array>
#include <memory>

// Recast has y up, so our (x, y) is its (x, 0, y).
namespace scurry {
namespace {

constexpr double kNavCell = 0.05;
constexpr int kBorder = 3;
constexpr int kCellsAcross = 192 + 2 * kBorder;
constexpr float kContourError = 0.8F;
constexpr int kWalkableHeight = 4;

template <class T>
using RecastPointer = std::unique_ptr<T, void (*)(T*)>;

Bounds bordered(TileIndex tile) {
    const Vec2 low = Vec2{tile.x, tile.y} * kTileSize;
    return Bounds{low, low + kTileSize}.grown(kBorder * kNavCell);
}

/// The floor is flat and the obstacles are exact shapes, so measuring them is truer than rasterising and eroding.
std::vector<std::uint8_t> blocked_cells(const Bounds& area, std::span<const Footprint> obstacles, double radius) {
    std::vector<std::uint8_t> blocked(std::size_t{kCellsAcross} * kCellsAcross);
    const auto cell = [](double metres) {
        return static_cast<std::size_t>(std::clamp(metres / kNavCell, 0.0, kCellsAcross - 1.0));
    };
    for (const Footprint& obstacle : obstacles) {
        const Bounds reach = obstacle.bounds().grown(radius);
        const std::size_t last_x = cell(reach.high.x - area.low.x);
        const std::size_t last_y = cell(reach.high.y - area.low.y);
        for (std::size_t y = cell(reach.low.y - area.low.y); y <= last_y; ++y) {
            for (std::size_t x = cell(reach.low.x - area.low.x); x <= last_x; ++x) {
                std::uint8_t& mark = blocked[y * kCellsAcross + x];
                if (mark == 0 && obstacle.distance(area.low + (Vec2{x, y} + 0.5) * kNavCell) < radius) mark = 1;
            }
        }
    }
    return blocked;
}

bool fill_heightfield(rcContext& context, rcHeightfield& field, const Bounds& area,
                      const std::vector<std::uint8_t>& blocked) {
    const std::array low{static_cast<float>(area.low.x), 0.0F, static_cast<float>(area.low.y)};
    const std::array high{static_cast<float>(area.high.x), 1.0F, static_cast<float>(area.high.y)};
    const auto cell = static_cast<float>(kNavCell);
    if (!rcCreateHeightfield(&context, field, kCellsAcross, kCellsAcross, low.data(), high.data(), cell, cell))
        return false;
    for (int i = 0; i < kCellsAcross * kCellsAcross; ++i) {
        if (blocked[static_cast<std::size_t>(i)] != 0) continue;
        if (!rcAddSpan(&context, field, i % kCellsAcross, i / kCellsAcross, 0, 1, RC_WALKABLE_AREA, 1)) return false;
    }
    return true;
}

std::vector<unsigned char> detour_data(TileIndex tile, rcPolyMesh& mesh) {
    std::fill_n(mesh.flags, mesh.npolys, 1);
    dtNavMeshCreateParams params{};
    params.verts = mesh.verts;
    params.vertCount = mesh.nverts;
    params.polys = mesh.polys;
    params.polyAreas = mesh.areas;
    params.polyFlags = mesh.flags;
    params.polyCount = mesh.npolys;
    params.nvp = mesh.nvp;
    params.tileX = tile.x;
    params.tileY = tile.y;
    std::copy_n(mesh.bmin, 3, params.bmin);
    std::copy_n(mesh.bmax, 3, params.bmax);
    params.walkableHeight = params.walkableClimb = 1;
    params.cs = mesh.cs;
    params.ch = mesh.ch;
    unsigned char* data = nullptr;
    int size = 0;
    if (!dtCreateNavMeshData(&params, &data, &size)) return {};
    const std::unique_ptr<unsigned char, void (*)(void*)> owner(data, dtFree);
    return {data, data + size};
}

}  // namespace

Bounds tile_surroundings(TileIndex tile, double radius) {
    return bordered(tile).grown(radius);
}

std::vector<unsigned char> build_tile(TileIndex tile, std::span<const Footprint> obstacles, double radius) {
    rcContext context(false);
    const RecastPointer<rcHeightfield> field(rcAllocHeightfield(), rcFreeHeightField);
    const RecastPointer<rcCompactHeightfield> compact(rcAllocCompactHeightfield(), rcFreeCompactHeightfield);
    const RecastPointer<rcContourSet> contours(rcAllocContourSet(), rcFreeContourSet);
    const RecastPointer<rcPolyMesh> mesh(rcAllocPolyMesh(), rcFreePolyMesh);
    const Bounds area = bordered(tile);
    const bool built = fill_heightfield(context, *field, area, blocked_cells(area, obstacles, radius)) &&
                       rcBuildCompactHeightfield(&context, kWalkableHeight, 1, *field, *compact) &&
                       rcBuildRegionsMonotone(&context, *compact, kBorder, 0, 0) &&
                       rcBuildContours(&context, *compact, kContourError, 0, *contours) && contours->nconts > 0 &&
                       rcBuildPolyMesh(&context, *contours, DT_VERTS_PER_POLYGON, *mesh);
    return built ? detour_data(tile, *mesh) : std::vector<unsigned char>{};
}

}  // namespace scurry
