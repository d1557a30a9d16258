#pragma once

#include "core/sim/species.h"

namespace scurry {

Species snake_species();

}  // namespace scurry
