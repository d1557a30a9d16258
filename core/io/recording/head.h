#pragma once

#include <map>
#include <string>

#include "core/io/recording/bytes.h"
#include "core/replay/viewpoint.h"

namespace scurry::recording {

/// The first chunk.
struct Head {
    std::string release;
    Tick end = 0;  ///< The last tick that the whole file holds.
    std::map<std::string, double> default_tuning;
    Viewpoint viewpoint;
};

std::string head_bytes(const Head& head);
Head read_head(ByteReader in);

}  // namespace scurry::recording
