#pragma once

#include <filesystem>

#include "core/soak/soak.h"

namespace scurry {

/// Shrinks each bug that the soak has found, and saves it in the folder. Bugs that shrink to the same become one. A
/// level that is there already is kept: the same is not written twice, and another gets a name of its own.
Result<std::vector<Bug>> shrink_bugs(const Soak& soak, const std::filesystem::path& folder,
                                     const std::atomic<bool>& stop);

}  // namespace scurry
