#include "tests/benchmarks/peer.h"

#include <DetourCommon.h>
#include <DetourNavMeshBuilder.h>
#include <Recast.h>

#include <array>
#include <numeric>
#include <stdexcept>

// Recast has y up, so our (x, y, z) is its (x, z, y).
namespace scurry {
namespace {

constexpr float kPeerRadius = 0.035F;
constexpr float kPeerHeight = 0.06F;
constexpr float kPeerCell = 0.05F;
constexpr float kPeerLayer = 0.02F;
constexpr int kPeerLayers = 3;
constexpr double kGoalRange = 2;
constexpr Tick kGoalPatience = Tick{4} * kTickRate;

template <class T>
using Owned = std::unique_ptr<T, void (*)(T*)>;
using Point = std::array<float, 3>;

Point point_of(Vec2 plan, double z = 0) {
    return {static_cast<float>(plan.x), static_cast<float>(z), static_cast<float>(plan.y)};
}

void require(bool done, const char* what) {
    if (!done) throw std::runtime_error(std::string{"Recast could not "} + what);
}

void rasterise(rcContext& context, rcHeightfield& field, const Solids& solids) {
    const auto quad = [&](Point a, Point b, Point c, Point d, unsigned char area) {
        require(rcRasterizeTriangle(&context, a.data(), b.data(), c.data(), area, field, 0) &&
                    rcRasterizeTriangle(&context, a.data(), c.data(), d.data(), area, field, 0),
                "rasterise");
    };
    const Vec2 low = solids.extent().low;
    const Vec2 high = solids.extent().high;
    quad(point_of(low), point_of({high.x, low.y}), point_of(high), point_of({low.x, high.y}), RC_WALKABLE_AREA);
    for (const Solid& solid : solids.on_floor(0)) {
        const std::vector<Vec2> outline = solid.footprint.outline(2);
        const double under = solid.bottom + (solid.bottom < kPeerHeight ? kPeerLayer : 0);
        Vec2 a = outline.back();
        for (const Vec2 b : outline) {
            quad(point_of(a, solid.bottom), point_of(b, solid.bottom), point_of(b, solid.top), point_of(a, solid.top),
                 RC_NULL_AREA);
            const Point middle = point_of(solid.footprint.centre, under);
            quad(point_of(a, under), point_of(b, under), middle, middle, RC_NULL_AREA);
            a = b;
        }
    }
}

std::unique_ptr<dtNavMesh> detour_mesh(rcPolyMesh& polygons) {
    std::fill_n(polygons.flags, polygons.npolys, 1);
    dtNavMeshCreateParams params{.verts = polygons.verts,
                                 .vertCount = polygons.nverts,
                                 .polys = polygons.polys,
                                 .polyFlags = polygons.flags,
                                 .polyAreas = polygons.areas,
                                 .polyCount = polygons.npolys,
                                 .nvp = polygons.nvp,
                                 .walkableHeight = kPeerHeight,
                                 .walkableRadius = kPeerRadius,
                                 .walkableClimb = kPeerLayer,
                                 .cs = polygons.cs,
                                 .ch = polygons.ch,
                                 .buildBvTree = true};
    std::copy_n(polygons.bmin, 3, params.bmin);
    std::copy_n(polygons.bmax, 3, params.bmax);
    unsigned char* data = nullptr;
    int size = 0;
    auto mesh = std::make_unique<dtNavMesh>();
    require(dtCreateNavMeshData(&params, &data, &size) && dtStatusSucceed(mesh->init(data, size, DT_TILE_FREE_DATA)),
            "make a Detour mesh");
    return mesh;
}

}  // namespace

std::unique_ptr<dtNavMesh> bake_with_recast(const Solids& solids) {
    rcContext context(false);
    const Owned<rcHeightfield> field(rcAllocHeightfield(), rcFreeHeightField);
    const Owned<rcCompactHeightfield> compact(rcAllocCompactHeightfield(), rcFreeCompactHeightfield);
    const Owned<rcContourSet> contours(rcAllocContourSet(), rcFreeContourSet);
    const Owned<rcPolyMesh> polygons(rcAllocPolyMesh(), rcFreePolyMesh);
    const Point low = point_of(solids.extent().low);
    const Point high = point_of(solids.extent().high, 3);
    int width = 0;
    int depth = 0;
    rcCalcGridSize(low.data(), high.data(), kPeerCell, &width, &depth);
    require(rcCreateHeightfield(&context, *field, width, depth, low.data(), high.data(), kPeerCell, kPeerLayer),
            "make a height field");
    rasterise(context, *field, solids);
    rcFilterWalkableLowHeightSpans(&context, kPeerLayers, *field);
    require(rcBuildCompactHeightfield(&context, kPeerLayers, 1, *field, *compact) &&
                rcErodeWalkableArea(&context, 1, *compact) && rcBuildDistanceField(&context, *compact) &&
                rcBuildRegions(&context, *compact, 0, 64, 400) &&
                rcBuildContours(&context, *compact, 1.3F, 0, *contours) &&
                rcBuildPolyMesh(&context, *contours, DT_VERTS_PER_POLYGON, *polygons),
            "build polygons");
    return detour_mesh(*polygons);
}

int bake_with_recast(const SceneSource& scene, double cell) {
    constexpr int kClimb = 12;
    constexpr float kSteepest = 41;
    std::vector<float> corners;
    for (const SceneNode& node : scene.nodes) {
        for (const Surface& surface : node.mesh.surfaces) {
            for (const std::uint32_t index : surface.indices) {
                const glm::vec3 at = surface.vertices[index].position;
                corners.insert(corners.end(), {at.x, at.z, -at.y});
            }
        }
    }
    const int count = static_cast<int>(corners.size() / 9);
    std::vector<int> indices(corners.size() / 3);
    std::iota(indices.begin(), indices.end(), 0);
    std::vector<unsigned char> areas(corners.size() / 9, RC_NULL_AREA);
    rcContext context(false);
    const Owned<rcHeightfield> field(rcAllocHeightfield(), rcFreeHeightField);
    const Owned<rcCompactHeightfield> compact(rcAllocCompactHeightfield(), rcFreeCompactHeightfield);
    const Owned<rcContourSet> contours(rcAllocContourSet(), rcFreeContourSet);
    const Owned<rcPolyMesh> polygons(rcAllocPolyMesh(), rcFreePolyMesh);
    Point low{};
    Point high{};
    int width = 0;
    int depth = 0;
    const auto side = static_cast<float>(cell);
    rcCalcBounds(corners.data(), 3 * count, low.data(), high.data());
    rcCalcGridSize(low.data(), high.data(), side, &width, &depth);
    rcMarkWalkableTriangles(&context, kSteepest, corners.data(), 3 * count, indices.data(), count, areas.data());
    require(rcCreateHeightfield(&context, *field, width, depth, low.data(), high.data(), side, kPeerLayer) &&
                rcRasterizeTriangles(&context, corners.data(), areas.data(), count, *field, 1),
            "rasterise");
    rcFilterLowHangingWalkableObstacles(&context, kClimb, *field);
    rcFilterLedgeSpans(&context, kPeerLayers, kClimb, *field);
    rcFilterWalkableLowHeightSpans(&context, kPeerLayers, *field);
    require(rcBuildCompactHeightfield(&context, kPeerLayers, kClimb, *field, *compact) &&
                rcErodeWalkableArea(&context, 1, *compact) && rcBuildDistanceField(&context, *compact) &&
                rcBuildRegions(&context, *compact, 0, 64, 400) &&
                rcBuildContours(&context, *compact, 1.3F, 0, *contours) &&
                rcBuildPolyMesh(&context, *contours, DT_VERTS_PER_POLYGON, *polygons),
            "build polygons");
    return polygons->npolys;
}

PeerCrowd::PeerCrowd(dtNavMesh& mesh, std::span<const ActorView> actors) {
    require(crowd_.init(static_cast<int>(actors.size()), 2 * kPeerRadius, &mesh), "start a crowd");
    // The ranges, and which features are on, are those that Recast's own demo starts with.
    const dtCrowdAgentParams params{.radius = kPeerRadius,
                                    .height = kPeerHeight,
                                    .maxAcceleration = 8,
                                    .maxSpeed = 0.8F,
                                    .collisionQueryRange = 12 * kPeerRadius,
                                    .pathOptimizationRange = 30 * kPeerRadius,
                                    .updateFlags = DT_CROWD_ANTICIPATE_TURNS | DT_CROWD_OBSTACLE_AVOIDANCE |
                                                   DT_CROWD_OPTIMIZE_VIS | DT_CROWD_OPTIMIZE_TOPO};
    // The demo's quickest preset tries the fewest velocities.
    dtObstacleAvoidanceParams few = *crowd_.getObstacleAvoidanceParams(0);
    few.velBias = 0.5F;
    few.adaptiveDivs = 5;
    few.adaptiveRings = 2;
    few.adaptiveDepth = 1;
    crowd_.setObstacleAvoidanceParams(0, &few);
    for (const ActorView& actor : actors) {
        if (actor.kind == "rat" && crowd_.addAgent(point_of(actor.pose.pos).data(), &params) >= 0)
            goal_due_.push_back(0);
    }
}

void PeerCrowd::set_goal(int agent) {
    const float* at = crowd_.getAgent(agent)->npos;
    const Vec2 way = direction_of(random_.between(0, 360));
    const Point wanted = point_of(Vec2{at[0], at[2]} + way * random_.between(kGoalRange / 4, kGoalRange));
    Point goal{};
    dtPolyRef polygon = 0;
    crowd_.getNavMeshQuery()->findNearestPoly(wanted.data(), crowd_.getQueryHalfExtents(), crowd_.getFilter(0),
                                              &polygon, goal.data());
    if (polygon == 0 || !crowd_.requestMoveTarget(agent, polygon, goal.data())) return;
    goal_due_[static_cast<std::size_t>(agent)] = tick_ + kGoalPatience;
}

void PeerCrowd::step() {
    ++tick_;
    for (int i = 0; i < size(); ++i) {
        const dtCrowdAgent& agent = *crowd_.getAgent(i);
        if (tick_ >= goal_due_[static_cast<std::size_t>(i)] || dtVdist2D(agent.npos, agent.targetPos) < 2 * kPeerRadius)
            set_goal(i);
    }
    crowd_.update(static_cast<float>(kTickSeconds), nullptr);
}

double PeerCrowd::mean_speed() {
    double sum = 0;
    for (int i = 0; i < size(); ++i) sum += dtVlen(crowd_.getAgent(i)->vel);
    return sum / size();
}

}  // namespace scurry
