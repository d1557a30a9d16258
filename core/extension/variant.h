#pragma once

#include "core/io/variant_file.h"
#include "core/sim/species.h"

namespace scurry {

/// Throws `BadInput`.
Species variant_species(const Variant& variant);

}  // namespace scurry
