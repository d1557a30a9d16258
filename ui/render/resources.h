#pragma once

#include <string>

#include "ui/scene/figure_mesh.h"

// The files that are built into the program.
namespace scurry::render {

/// `path` is from the root of the source tree.
std::string read_resource(const std::string& path);

FigureMesh load_rat();

}  // namespace scurry::render
