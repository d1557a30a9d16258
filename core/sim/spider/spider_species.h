#pragma once

#include "core/sim/species.h"

namespace scurry {

Species spider_species();

}  // namespace scurry
