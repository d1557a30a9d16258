#pragma once

#include <string_view>

#include "core/draw/draw_list.h"
#include "core/overlay/focus.h"
#include "core/overlay/legend.h"
#include "core/overlay/table.h"

namespace scurry {

/// One side of the animals' behaviour: what its dock lists and what its overlay draws.
struct Topic {
    std::string_view name;
    std::string_view title;
    Legend legend;
    void (*draw)(const Focus&, DrawList&) = nullptr;
    /// Who is inspected and when it last decided, or what to do.
    Row (*summary)(const Focus&) = nullptr;
    Table (*table)(const Focus&) = nullptr;
};

Topic fear_topic();
Topic paths_topic();
Topic collisions_topic();
Topic hiding_topic();

/// Picks out the place that a row points at, and says what is there.
void draw_highlight(const Row& row, DrawList& list);

}  // namespace scurry
