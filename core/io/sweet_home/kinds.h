#pragma once

#include <string>

#include "core/io/sweet_home/element.h"

namespace scurry::sweet_home {

/// The kind in our catalogue that a piece's catalogue id or name makes plain; else "custom".
std::string kind_of(const Element& piece);
std::string kind_of(const std::string& catalogue_id, const std::string& name);

}  // namespace scurry::sweet_home
