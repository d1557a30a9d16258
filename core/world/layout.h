#pragma once

#include <memory>
#include <vector>

#include "core/base/time.h"
#include "core/world/cover.h"
#include "core/world/shell.h"

namespace scurry {

/// What objects of one form share.
struct Form {
    Parts parts;
    double elevation = 0;
    Part hull;  ///< Around all the parts.
    Cover cover;
};

struct Furnishing {
    Name name = 0;
    std::size_t floor = 0;
    Pose authored;
    std::shared_ptr<const Form> form;
};

/// Where a furnishing is during a run.
struct Placement {
    Pose pose;
    bool present = true;
    Tick moved_at = 0;

    bool operator==(const Placement&) const = default;
};

/// How a door stands during a run.
struct Swing {
    double angle = 0;   ///< 0 is shut.
    bool open = false;  ///< Where it is bound for, or has arrived.
    bool moving = false;
    Tick moved_at = 0;

    bool operator==(const Swing&) const = default;
};

/// One revision of a level, with all that does not depend on the run worked out. It never changes.
struct Layout {
    std::shared_ptr<const Level> level;
    Names names;
    Hider hider;
    std::vector<std::shared_ptr<const Shell>> shells;  ///< For each floor.
    std::vector<Furnishing> furnishings;               ///< The objects of every floor, in the level's order.
    std::vector<int> furnishing_by_name;

    /// An index into `furnishings`, or -1.
    int furnishing(Name name) const { return name < furnishing_by_name.size() ? furnishing_by_name[name] : -1; }
    std::vector<Placement> authored_placements() const;
};

/// Keeps the names of the revision `before`, if there is one, and reuses what has not changed since.
Layout make_layout(std::shared_ptr<const Level> level, const Hider& hider, const Layout* before);

}  // namespace scurry
