#pragma once

#include <string>
#include <vector>

#include "core/level/level.h"

// What the script and the population name by id. A file whose ids lead nowhere is refused, so no edit may leave one.
namespace scurry {

/// An object, an actor or a member of the population that a script entry may name.
struct ScriptSubject {
    std::string id;
    std::string name;
    bool walks = false;
};

/// Actors first, then the population at its largest, then objects.
std::vector<ScriptSubject> subjects_of(const Level& level);
/// Empty for an action that is about nobody.
std::string subject_of(const Action& action);

/// Drops script entries, rooms of the population and a choice of ground floor that name what the level lacks. Returns
/// what to tell the user, or nothing.
std::string drop_dangling(Level& level);

}  // namespace scurry
