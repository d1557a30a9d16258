#pragma once

#include "core/draw/draw_list.h"
#include "core/overlay/focus.h"

namespace scurry {

/// The actors and objects of the compared branch that are not where the shown branch has them, with their trails.
void draw_ghosts(const Focus& focus, DrawList& list);

}  // namespace scurry
