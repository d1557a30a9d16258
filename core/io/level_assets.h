#pragma once

#include <filesystem>

#include "core/base/result.h"
#include "core/level/level.h"

// The models and textures that a level's file names by paths from its own folder.
namespace scurry {

/// One that cannot be read gets a warning, and keeps its path.
void load_assets(Level& level, const std::filesystem::path& file, Warnings& warnings);

/// Makes every path right for a level that is about to be saved as `file`. What a path does not lead to from there is
/// written to the folder "NAME.assets" beside it. Those files are named by their content, so none that an older save
/// needs is ever changed.
Result<> store_assets(Level& level, const std::filesystem::path& file);

}  // namespace scurry
