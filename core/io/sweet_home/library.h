#pragma once

#include <filesystem>

#include "core/base/result.h"
#include "core/level/level.h"

namespace scurry::sweet_home {

class Archive;

/// What a library says of one piece of its furniture.
struct LibraryPiece {
    Object object;  ///< With neither an id nor a model.
    std::string category;
    std::string tags;
    std::string model;  ///< This and the icon are entries of the zip.
    std::string icon;
    std::vector<double> rotation;
};

/// A furniture library (.sh3f). Opening one reads only its list.
struct Library {
    std::string name;
    std::vector<LibraryPiece> pieces;
    Warnings warnings;  ///< About pieces that were left out.
    std::filesystem::path file;
    std::shared_ptr<const Archive> archive;

    /// The bytes of a picture, or none.
    std::string icon_of(const LibraryPiece& piece) const;
    /// Its object, with its model.
    Result<Object> load(const LibraryPiece& piece) const;
};

Result<Library> open_library(const std::filesystem::path& file);

}  // namespace scurry::sweet_home
