#pragma once

#include "core/generate/interior.h"

namespace scurry::generator {

/// What matters most goes in first; what finds no place is replaced by something smaller, or left out.
void furnish(Interior& room, Purpose purpose);

}  // namespace scurry::generator
