#include "core/world/routes/network.h"

#include <utility>

#include "core/world/routes/leg_memory.h"
#include "core/world/routes/tile.h"

namespace scurry {
namespace {

constexpr int kStampsAcross = 64;
constexpr double kLayerBelowStorey = 1;
constexpr double kLongestHop = 0.36;
/// As a rise over a run.
constexpr double kSteepestWalk = 1.5;
constexpr double kSteepestFlight = 1;
// Enough for a few rooms, so that a small level never allocates once it runs.
constexpr std::size_t kFirstSlots = 512;
constexpr std::size_t kFirstWaypoints = 8192;

int tile_index(double coordinate) {
    return static_cast<int>(std::floor(coordinate / Network::kTileSide));
}

bool may_hop(const Waypoint& from, const Waypoint& to, const Physique& body) {
    const double rise = std::abs(to.at.z - from.at.z);
    return rise > body.step && rise <= body.hop && length_squared(Vec2{to.at - from.at}) <= square(kLongestHop);
}

bool may_walk(const Waypoint& from, const Waypoint& to, const Physique& body) {
    const double rise = std::abs(to.at.z - from.at.z);
    // Two treads at once are for getting on from the side. Along the pole of a spiral they would be a fall.
    if (body.strides_stairs() && from.tread == Tread::stairs && to.tread == Tread::stairs)
        return rise <= body.stair || rise <= kSteepestFlight * glm::length(Vec2{to.at - from.at});
    if (rise <= body.stride_on(std::max(from.tread, to.tread))) return true;
    const bool finds_treads_too_high = !body.strides_stairs() && std::max(from.tread, to.tread) == Tread::stairs;
    return !finds_treads_too_high && rise <= body.stair + kSteepestWalk * glm::length(Vec2{to.at - from.at});
}

bool meets_open_leaf(const Solids& solids, const Physique& body, Vec3 from, Vec3 to) {
    const Vec2 run{to - from};
    bool meets = false;
    solids.visit_open_leaves(
        Bounds::of(Vec2{from}, Vec2{to}).grown(body.radius), body.heights_at(from.z), [&](const Solid& leaf) {
            meets = meets || (body.is_stopped_by(leaf, from.z) &&
                              leaf.footprint.sweep(Vec2{from}, unit_or(run, {1, 0}), glm::length(run), body.radius));
        });
    return meets;
}

}  // namespace

bool may_be_joined(const Waypoint& from, const Waypoint& to, const Physique& body) {
    if (length_squared(Vec2{to.at - from.at}) > square(Network::kLongestLeg)) return false;
    // Slopes and steps have waypoints of their own, so a floor needs no leg to each shelf and table top near it.
    const bool is_near_enough =
        std::max(from.tread, to.tread) >= Tread::ramp || std::abs(to.at.z - from.at.z) <= 2 * body.stair;
    return (is_near_enough && may_walk(from, to, body)) || may_hop(from, to, body);
}

Leg leg_between(const Ground& ground, const Solids& solids, const Traveller& traveller, const Waypoint& from,
                const Waypoint& to) {
    const Physique& body = traveller.body;
    if (traveller.opens_doors && meets_open_leaf(solids, body, from.at, to.at)) return Leg::none;
    if (may_walk(from, to, body)) {
        const Vec2 run{to.at - from.at};
        const Going going = ground.walk(from.at, unit_or(run, {1, 0}), glm::length(run), body, traveller.passes());
        if (!going.hit && std::abs(going.z - to.at.z) <= body.stair) return Leg::walk;
    }
    return may_hop(from, to, body) && ground.can_hop(from.at, to.at, body, traveller.passes()) ? Leg::hop : Leg::none;
}

Network::Network() : stamps_(std::size_t{2} * kStampsAcross * kStampsAcross), tiles_(kFirstSlots) {
    constexpr std::size_t kUsualTravellers = 8;
    travellers_.reserve(kUsualTravellers);
    waypoints_.reserve(kFirstWaypoints);
}

void Network::set_storeys(const Layout& layout) {
    layer_floors_.clear();
    for (const auto& shell : layout.shells) layer_floors_.push_back(shell->elevation() - kLayerBelowStorey);
    std::ranges::sort(layer_floors_);
    if (!layer_floors_.empty()) layer_floors_.erase(layer_floors_.begin());
}

std::uint32_t& Network::stamp_of(int x, int y, bool opens_doors) {
    const int square = (y & (kStampsAcross - 1)) * kStampsAcross + (x & (kStampsAcross - 1));
    return stamps_[2 * static_cast<std::size_t>(square) + (opens_doors ? 1 : 0)];
}

void Network::forget(const Bounds& area, bool only_doors) {
    if (area.empty() || tile_count_ == 0) return;
    const Bounds near = area.grown(change_reach_);
    const glm::ivec2 low{tile_index(near.low.x), tile_index(near.low.y)};
    const glm::ivec2 high =
        glm::min(glm::ivec2{tile_index(near.high.x), tile_index(near.high.y)}, low + kStampsAcross - 1);
    for (int y = low.y; y <= high.y; ++y) {
        for (int x = low.x; x <= high.x; ++x) {
            ++stamp_of(x, y, false);
            if (!only_doors) ++stamp_of(x, y, true);
        }
    }
}

int Network::number_of(const Traveller& traveller) {
    Traveller anywhere = traveller;
    anywhere.body.keeps_storey = false;
    auto known = std::ranges::find(travellers_, anywhere);
    if (known == travellers_.end()) {
        known = travellers_.insert(known, anywhere);
        // A box that is grown by the body reaches further at its corners.
        change_reach_ = std::max(change_reach_, kLongestLeg / 2 + 1.5 * anywhere.body.radius);
    }
    return static_cast<int>(known - travellers_.begin());
}

Network::Key Network::key_at(int traveller, Vec3 place) const {
    return {traveller, static_cast<int>(std::ranges::upper_bound(layer_floors_, place.z) - layer_floors_.begin()),
            tile_index(place.y), tile_index(place.x)};
}

Network::Tile& Network::slot_of(const Key& key) {
    std::uint64_t hash = 0;
    for (const int part : {key.traveller, key.layer, key.y, key.x})
        hash = scattered(hash + static_cast<std::uint32_t>(part));
    for (hash >>= 32U;; ++hash) {
        Tile& tile = tiles_[hash & (tiles_.size() - 1)];
        if (tile.key == key || tile.key == Key{}) return tile;
    }
}

void Network::make_room_for_a_tile() {
    if (2 * ++tile_count_ <= tiles_.size()) return;
    for (const Tile& tile : std::exchange(tiles_, std::vector<Tile>(2 * tiles_.size()))) {
        if (tile.key != Key{}) slot_of(tile.key) = tile;
    }
}

const Network::Tile& Network::tile_at(const Ground& ground, const Solids& solids, const Key& key) {
    const std::uint32_t stamp =
        stamp_of(key.x, key.y, travellers_[static_cast<std::size_t>(key.traveller)].opens_doors);
    const Tile& known = slot_of(key);
    if (known.key == key && known.stamp == stamp) return known;
    if (known.key != key) make_room_for_a_tile();
    Tile& tile = slot_of(key);
    tile.key = key;
    tile.stamp = stamp;
    bake(ground, solids, tile);
    return tile;
}

void Network::bake(const Ground& ground, const Solids& solids, Tile& tile) {
    const auto layer = static_cast<std::size_t>(tile.key.layer);
    const Heights heights{layer > 0 ? layer_floors_[layer - 1] - kFlush : -kInfinity,
                          layer < layer_floors_.size() ? layer_floors_[layer] : kInfinity};
    const Vec2 corner = Vec2{tile.key.x, tile.key.y} * kTileSide;
    const auto end = static_cast<std::uint32_t>(waypoints_.size());
    bake_tile(ground, solids, travellers_[static_cast<std::size_t>(tile.key.traveller)], {corner, corner + kTileSide},
              heights, waypoints_);
    const std::span<Waypoint> baked = std::span{waypoints_}.subspan(end);
    for (Waypoint& waypoint : baked) waypoint.serial = ++serials_;
    tile.count = static_cast<std::uint32_t>(baked.size());
    // It goes back into its old place. One that has outgrown that gets twice as much, so that little is ever wasted.
    if (tile.count <= tile.capacity) {
        std::ranges::copy(baked, waypoints_.begin() + tile.first);
        waypoints_.resize(end);
    } else {
        tile.first = end;
        tile.capacity = std::max(tile.count, 2 * tile.capacity);
        waypoints_.resize(end + tile.capacity);
    }
}

}  // namespace scurry
