#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/base/time.h"

namespace scurry {

struct Bookmark {
    Tick tick = 0;
    std::string note;

    bool operator==(const Bookmark&) const = default;
};

/// Both ends are in it.
struct TickRange {
    Tick first = 0;
    Tick last = 0;

    bool operator==(const TickRange&) const = default;
};

/// What someone was looking at in a run, and had marked.
struct Viewpoint {
    Tick tick = 0;
    std::string selected;
    std::vector<Bookmark> bookmarks;
    std::optional<TickRange> loop;

    bool operator==(const Viewpoint&) const = default;
};

}  // namespace scurry
