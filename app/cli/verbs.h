#pragma once

#include <string>

#include "app/cli/level_options.h"

// Each verb returns what to print on standard output, or what went wrong.
namespace scurry::cli {

struct RunOptions {
    LevelOptions level;
    std::string trace;
    Tick every = 1;
};

Result<std::string> run(const RunOptions& options);

struct ConvertOptions {
    LevelOptions level;
    std::string output;
    bool bake = false;
};

Result<std::string> convert(const ConvertOptions& options);

}  // namespace scurry::cli
