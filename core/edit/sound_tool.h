#pragma once

#include "core/edit/tool.h"
#include "core/edit/workbench.h"

namespace scurry {

/// Makes a sound in the run with each click.
std::unique_ptr<Tool> make_sound_tool(Workbench& bench);

}  // namespace scurry
