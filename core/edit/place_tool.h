#pragma once

#include "core/edit/tool.h"
#include "core/edit/workbench.h"

namespace scurry {

/// Shows a piece of the catalogue, an animal or a person under the pointer, and places it with a click.
std::unique_ptr<Tool> make_place_tool(Workbench& bench, std::string kind);

}  // namespace scurry
