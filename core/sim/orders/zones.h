#pragma once

#include <optional>
#include <span>

#include "core/base/random.h"
#include "core/world/routes/path.h"
#include "core/world/world.h"

namespace scurry {

/// Where a disc that moves along a unit vector would first enter one of the zones. It is free to leave one that its
/// middle is in.
std::optional<Hit> sweep_zones(std::span<const LaidZone> zones, Vec3 from, Vec2 direction, double length,
                               double radius);

/// Whether `to` is in one of the zones that `from` is not in.
bool enters_any(std::span<const LaidZone> zones, Vec3 from, Vec3 to);

/// Keeps a route out of those zones.
class KeepOutVeto final : public LegVeto {
public:
    KeepOutVeto(std::span<const LaidZone> zones, double radius) : zones_(zones), radius_(radius) {}
    bool forbids(Vec3 from, Vec3 to) const override;

private:
    std::span<const LaidZone> zones_;
    double radius_;
};

/// None where a few draws find none.
std::optional<Vec2> draw_point_in(const LaidZone& zone, Random& random);
/// Likewise for a place where that body can stand.
std::optional<Vec3> draw_place_in(const LaidZone& zone, const World& world, const Physique& body, Random& random);

}  // namespace scurry
