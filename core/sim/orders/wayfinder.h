#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "core/sim/agent/probe.h"
#include "core/sim/orders/order.h"
#include "core/world/world.h"

namespace scurry {

/// Why there is no way. It reads as "<reason> <blocker>".
struct Hindrance {
    std::string_view reason;
    Name blocker = 0;
    Vec3 at{0};
};

/// Finds one agent's ways to wherever it is bound. To it a door that is opening stands open.
class Wayfinder final : private LegVeto {
public:
    /// What it is given must outlive it.
    Wayfinder(const World& world, std::span<const Swing> doors, const Agent& agent);

    const Physique& body() const { return traveller_.body; }
    /// The place that is meant: that very one, or else the nearest where it fits.
    Vec3 place_for(const Via& via) const;
    /// Round the keep-outs, unless `crosses_keep_outs`.
    Path find(Vec3 from, Vec3 to, bool crosses_keep_outs, int effort = INT32_MAX);
    /// The same, but it does not search the whole building for a place that plainly has no way to it.
    Path find_with_care(Vec3 from, Vec3 to, bool crosses_keep_outs);
    /// Whether `to` lies in a pocket, such as a shut room, that `from` is well outside of. That is quick to tell from
    /// within, where a search from outside would cover the whole building.
    bool is_shut_away(Vec3 from, Vec3 to);
    /// Every point of a path that `find` has just returned, however long the way is.
    std::vector<Vec3> whole(Path path) const;
    /// Moves the corners of such a path to one side, as far as there is room, so that no two take quite the same.
    void keep_to_line(Path& path, double line) const;
    /// A short way round those who stand in the first metre of such a path, if there is one.
    std::optional<Path> detour(const Path& path, const Crowd& others);
    /// For a search that ended at `nearest`.
    Hindrance what_stops(Vec3 from, Vec3 nearest, Vec3 to) const;

private:
    bool is_out_of_bounds(Vec3 from, Vec3 to) const;
    bool forbids(Vec3 from, Vec3 to) const override;
    /// A door across that leg which is not opening.
    std::optional<Hindrance> door_across(Vec3 from, Vec3 to) const;
    Leg leg(Vec3 from, Vec3 to) const;
    bool can_stand(Vec3 place) const { return world_.ground().can_stand(place, body(), traveller_.passes()); }

    const World& world_;
    std::span<const Swing> doors_;
    const Agent& agent_;
    Traveller traveller_;
    std::span<const LaidZone> keep_outs_;
    bool passes_all_doors_ = false;
    const Crowd* others_ = nullptr;  ///< While it looks for a detour.
};

/// Whether another is in the way of a leg that the agent would walk or hop, at the height of either end.
bool meets_another(const World& world, const Crowd& others, Agent stand_in, Vec3 from, Vec3 to, double beyond = 0);

inline bool is_opening(const Swing& door) {
    return door.open && door.moving;
}

}  // namespace scurry
