#pragma once

#include <scurry/game.h>

#include "core/base/result.h"
#include "core/level/level.h"

// What the library's files share. None of it is installed.
namespace scurry::api {

struct Level::Inside {
    scurry::Level level;
    std::size_t floor = 0;  ///< To which things are added.
    std::string origin;     ///< The file that it was loaded from, if any.
};

template <class T>
T value_or_throw(Result<T> result) {
    if (!result) throw Error(result.error().message());
    if constexpr (!std::is_void_v<T>) return std::move(*result);
}

/// Throws unless the level could have come from a file, with every number in range and every id known.
void check_whole(const scurry::Level& level);
/// These throw for what is not a number, or is out of range.
double checked_number(double value, double least, double most, const char* what);
Vec2 checked_point(ScurryPoint point);
double checked_yaw(double yaw);

/// Counts what must not outlive the list of species that it was made with.
class SpeciesUser {
public:
    SpeciesUser();
    SpeciesUser(const SpeciesUser&) = delete;
    SpeciesUser& operator=(const SpeciesUser&) = delete;
    ~SpeciesUser();
};

}  // namespace scurry::api
