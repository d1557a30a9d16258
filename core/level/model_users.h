#pragma once

#include "core/level/level.h"

namespace scurry {

/// Visits all that may have a model: every object, those that the script adds, and the rats' own model.
template <class AnyLevel, class Visit>
void for_each_model_user(AnyLevel& level, const Visit& visit) {
    for (auto& floor : level.floors) {
        for (auto& object : floor.objects) visit(object);
    }
    for (auto& entry : level.script) {
        if (auto* add = std::get_if<AddObject>(&entry.action)) visit(add->object);
    }
    if (level.rat_model) visit(*level.rat_model);
}

}  // namespace scurry
