#pragma once

#include "core/explain/profile.h"
#include "core/overlay/table.h"

// The rows of the Profiler dock.
namespace scurry::costs {

/// One line: what a tick takes, and how many times faster than life that is.
std::string summary(const Profile& profile);
Table systems(const Profile& profile);
Table actors(const Profile& profile, const std::shared_ptr<const Snapshot>& snapshot);

}  // namespace scurry::costs
