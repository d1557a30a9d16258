#include <fmt/core.h>

#include "core/analysis/checks/checks.h"
#include "core/level/lookup.h"

namespace scurry::checks {

void missing_models(const Building& building, Findings& findings) {
    for (std::size_t floor = 0; floor < building.floor_count(); ++floor) {
        for (const Object& object : building.level().floors[floor].objects) {
            if (object.model_path.empty() || object.model) continue;
            findings.push_back(
                {"missing_model", object.id, floor, object.pose.pos,
                 fmt::format("The model of {} cannot be loaded: {}", display_name(object), object.model_path)});
        }
    }
}

}  // namespace scurry::checks
