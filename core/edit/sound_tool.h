#pragma once

#include "core/edit/tool.h"
#include "core/edit/workbench.h"

namespace scurry {

/// Makes a sound in the run with each click.
std::unique_ptr<Tool> make_sound_tool(Workbench& bench);

/// Rings that spread from each recent sound on the floor shown, whoever made it.
void draw_sounds(DrawList& list, const Workbench& bench);

}  // namespace scurry
