#pragma once

#include <string>

#include "core/explain/explanation.h"

namespace scurry::cli {

std::string explanation_as_json(const Explanation& explanation);
std::string explanation_as_text(const Explanation& explanation);

}  // namespace scurry::cli
