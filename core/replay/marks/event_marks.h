#pragma once

#include <vector>

#include "core/replay/marks/marks.h"
#include "core/sim/run/state.h"

namespace scurry {

// Until an index of marks has them, these marks borrow their text from the arguments.
Mark mark_of(const EventView& event);
Mark mark_of(const Anomaly& anomaly);
void add_standing_marks(const State& state, std::vector<Mark>& marks);

}  // namespace scurry
