#pragma once

#include "core/level/level.h"

namespace scurry {

/// Four walls around 6 x 6 m.
inline Floor boxed_storey(const std::string& id, double elevation) {
    return {.id = id,
            .elevation = elevation,
            .walls = {{id + "s", {0, 0}, {6, 0}},
                      {id + "e", {6, 0}, {6, 6}},
                      {id + "n", {6, 6}, {0, 6}},
                      {id + "w", {0, 6}, {0, 0}}}};
}

}  // namespace scurry
