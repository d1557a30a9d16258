#pragma once

#include <array>
#include <vector>

#include "core/world/ground/ground.h"
#include "core/world/routes/path.h"

namespace scurry {

/// A place that routes go by.
struct Waypoint {
    Vec3 at{0};
    Tread tread = Tread::ground;
    bool is_open = true;  ///< See `Ground::is_open`.
    /// Of one in a network, which gives it another after any change that has a bearing on its legs. Otherwise 0.
    std::uint32_t serial = 0;
};

enum class Leg : std::uint8_t { none, walk, hop };

/// Whether two waypoints are near enough to be worth testing with `leg_between`.
bool may_be_joined(const Waypoint& from, const Waypoint& to, const Physique& body);
/// How a traveller gets from one place to the other in a straight line, if it does.
Leg leg_between(const Ground& ground, const Solids& solids, const Traveller& traveller, const Waypoint& from,
                const Waypoint& to);

/// The waypoints of the building for each body: on a loose lattice, around whatever is in the way, and along every
/// change of height. A tile is baked when it is first needed, and again after a change in it. It holds no links, and
/// what it holds follows from the solids alone, so no answer depends on what was asked before.
class Network {
public:
    /// Neighbours are no further apart on the plan than this.
    static constexpr double kLongestLeg = 0.75;
    static constexpr double kTileSide = 1.5;

    Network();

    /// Those who open doors do not mind how they swing. No index outlasts this.
    void forget(const Bounds& area, bool only_doors);

    std::size_t size() const { return waypoints_.size(); }
    const Waypoint& operator[](std::uint32_t index) const { return waypoints_[index]; }

    /// The index of each waypoint that may be a neighbour of that place. `visit` must not call this again.
    template <class Visit>
    void visit_near(const Ground& ground, const Solids& solids, const Traveller& traveller, Vec3 place, Visit visit) {
        const int number = number_of(traveller);
        const Key low = key_at(number, place - kLongestLeg);
        const Key high = key_at(number, place + kLongestLeg);
        for (Key key = low; key.layer <= high.layer; ++key.layer) {
            for (key.y = low.y; key.y <= high.y; ++key.y) {
                for (key.x = low.x; key.x <= high.x; ++key.x) {
                    visit_within_a_leg(tile_at(ground, solids, key), Vec2{place}, visit);
                }
            }
        }
    }

    /// Tiles reach from a metre under one storey's elevation to a metre under the next, so most searches need one
    /// layer.
    void set_storeys(const Layout& layout);

private:
    struct Key {
        int traveller = -1;
        int layer = 0;
        int y = 0;
        int x = 0;

        bool operator==(const Key&) const = default;
    };
    struct Tile {
        Key key;
        std::uint32_t stamp = 0;
        std::uint32_t first = 0;
        std::uint32_t count = 0;
        std::uint32_t capacity = 0;
    };

    template <class Visit>
    void visit_within_a_leg(const Tile& tile, Vec2 point, Visit& visit) const {
        // Sifting a batch at a time spares the processor a guess for each.
        std::array<std::uint32_t, 64> near;  // NOLINT(cppcoreguidelines-pro-type-member-init)
        const std::uint32_t end = tile.first + tile.count;
        for (std::uint32_t next = tile.first; next < end;) {
            std::size_t count = 0;
            for (const std::uint32_t last = std::min<std::uint32_t>(end, next + near.size()); next < last; ++next) {
                near[count] = next;
                count += length_squared(Vec2{waypoints_[next].at} - point) <= square(kLongestLeg) ? 1 : 0;
            }
            for (std::size_t i = 0; i < count; ++i) visit(near[i]);
        }
    }

    int number_of(const Traveller& traveller);
    Key key_at(int traveller, Vec3 place) const;
    /// That tile, or the empty slot where it belongs.
    Tile& slot_of(const Key& key);
    void make_room_for_a_tile();
    void bake(const Ground& ground, const Solids& solids, Tile& tile);
    std::uint32_t& stamp_of(int x, int y, bool opens_doors);
    const Tile& tile_at(const Ground& ground, const Solids& solids, const Key& key);

    std::vector<Traveller> travellers_;
    std::vector<double> layer_floors_;   ///< Where each layer but the first starts.
    std::vector<std::uint32_t> stamps_;  ///< How often each square has changed. They wrap around.
    std::vector<Tile> tiles_;            ///< A hash table, flat so that a new tile allocates nothing.
    std::size_t tile_count_ = 0;
    std::vector<Waypoint> waypoints_;
    std::uint32_t serials_ = 0;
    double change_reach_ = 0;  ///< A change has a bearing on the legs of waypoints this far off, for the widest body.
};

}  // namespace scurry
