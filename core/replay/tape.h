#pragma once

#include "core/replay/past.h"

namespace scurry {

/// A run as it was recorded. It plays without the code that made it, and any thread may read it.
class Tape {
public:
    virtual ~Tape() = default;

    /// As `Past::first_where`.
    virtual std::optional<Tick> first_where(Tick first, Tick last, const MomentTest& test) const = 0;
};

}  // namespace scurry
