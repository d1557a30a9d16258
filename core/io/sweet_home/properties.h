#pragma once

#include <map>
#include <string>
#include <string_view>

namespace scurry::sweet_home {

using Properties = std::map<std::string, std::string>;

/// Reads a Java properties file, which is Latin-1 with `\u` escapes, into UTF-8.
Properties parse_properties(std::string_view text);

}  // namespace scurry::sweet_home
