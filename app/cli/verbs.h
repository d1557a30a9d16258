#pragma once

#include <string>

#include "app/cli/level_options.h"
#include "core/generate/generate.h"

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

struct GenerateOptions {
    LevelOptions level;  ///< Only its flags; no file is read.
    BuildingOptions building;
    std::string output;
};

Result<std::string> generate(const GenerateOptions& options);

}  // namespace scurry::cli
