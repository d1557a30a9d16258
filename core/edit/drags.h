#pragma once

#include <memory>

#include "core/edit/tool.h"
#include "core/edit/workbench.h"

namespace scurry {

/// Slides the picked thing from where it now is, with the rest of the selection if it is part of that.
std::unique_ptr<Drag> make_move_drag(Workbench& bench, const PointerEvent& press);
/// Turns a thing by its ring. The press must be on the ring.
std::unique_ptr<Drag> make_turn_drag(Workbench& bench, const std::string& id, const PointerEvent& press);

}  // namespace scurry
