#include "core/overlay/topic.h"

#include "core/overlay/topics/collisions.h"
#include "core/overlay/topics/fear.h"
#include "core/overlay/topics/hiding.h"
#include "core/overlay/topics/paths.h"

namespace scurry {

Topic fear_topic() {
    using namespace fear;
    return {"fear", "Fear", {kNoticed, kUnnoticed, kOccluder, kSound, kFright}, draw, summary, table};
}

Topic paths_topic() {
    using namespace paths;
    const Legend legend{kCurrent, kGoal, kTrail, kRejected, kBlocker, kHeading, kSine, kSegments};
    return {"paths", "Paths", legend, draw, summary, table};
}

Topic collisions_topic() {
    using namespace collisions;
    return {"collisions", "Collisions", {kContact, kNormal, kChosen, kGrown, kSolid, kBody}, draw, summary, table};
}

Topic hiding_topic() {
    using namespace hiding;
    return {"hiding", "Hiding spots", {kScored, kWinner, kRuledOut, kThreat, kCover, kTooLow}, draw, summary, table};
}

void draw_highlight(const Row& row, DrawList& list) {
    if (!row.point) return;
    if (row.from) {
        list.lines.push_back({*row.from, *row.point, palette::kWhite, 3});
    }
    list.markers.push_back({*row.point, palette::kWhite, DrawList::Symbol::ring, 24});
    if (row.barred) list.markers.push_back({*row.barred, palette::kVermillion, DrawList::Symbol::cross, 14});
    // First, so that it wins over the labels that it overlaps.
    list.labels.insert(list.labels.begin(),
                       {*row.point, row.caption.empty() ? row.title : row.caption, palette::kWhite});
}

}  // namespace scurry
