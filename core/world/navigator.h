#pragma once

#include <array>
#include <memory>

#include "core/world/storey.h"

namespace scurry {

struct Waypoints {
    std::array<Vec2, 24> points{};
    std::size_t count = 0;
};

/// Finds people's paths on a navigation mesh. Its squares are built when a path first needs them, and kept for as long
/// as what stands on them is the same. Every door counts as open, since a walker can open it.
///
/// A path is found in the nine squares around its start, put together in a fixed order. So it depends only on what is
/// there now, never on which paths were asked for before.
class Navigator {
public:
    Navigator();
    Navigator(const Navigator&) = delete;
    Navigator& operator=(const Navigator&) = delete;
    ~Navigator();

    /// The corners on the way to `to`, or to as near to it as can be reached. None where `from` is off the mesh.
    Waypoints path(const Storey& storey, std::size_t floor, Vec2 from, Vec2 to, double radius, double headroom);
    /// The whole mesh of a floor, to show it.
    std::vector<Polygon> polygons(const Storey& storey, std::size_t floor, double radius, double headroom);

private:
    struct Cache;
    std::unique_ptr<Cache> cache_;
};

}  // namespace scurry
