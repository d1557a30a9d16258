#pragma once

#include <span>
#include <string_view>

#include "core/level/level.h"

namespace scurry {

/// A kind of parametric furniture.
struct CatalogueEntry {
    std::string_view kind;
    std::string_view name;
    std::string_view category;
    Vec3 size{1};
    double elevation = 0;  ///< At which the editor places a new one.
};

std::span<const CatalogueEntry> catalogue();
/// Null for `custom` and for kinds that this release does not know.
const CatalogueEntry* find_in_catalogue(std::string_view kind);

// Both are in the object's own frame. A kind that is not in the catalogue is a plain box.
Parts catalogue_parts(std::string_view kind, Vec3 size);
Mesh catalogue_mesh(std::string_view kind, Vec3 size, std::optional<Color> color);

}  // namespace scurry
