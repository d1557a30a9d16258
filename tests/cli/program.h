#pragma once

#include <sys/wait.h>

#include <nlohmann/json.hpp>
#include <sstream>

#include "tests/unit/io/support.h"

namespace scurry {

using nlohmann::json;

struct Outcome {
    int status = 0;
    std::string out;
    std::string err;
};

/// Runs the real program in a folder of its own, where the sample level is "level.scurry".
class Program : public testing::Test {
protected:
    Program() {
        copy_file(kSampleLevel, folder / "level.scurry");
        for (const char* name : {"bench.obj", "checks.png"})
            copy_file(std::filesystem::path{"tests/data"} / name, folder / name);
    }

    Outcome call(const std::string& arguments, const std::string& before = "") const {
        const std::string command =
            "cd '" + to_utf8(folder / "") + "' && " + before + "'" SCURRY_CLI "' " + arguments + " >out 2>err";
        const int status = std::system(command.c_str());  // NOLINT(bugprone-command-processor)
        return {WEXITSTATUS(status), text_of("out"), text_of("err")};
    }

    json result_of(const std::string& arguments) const {
        const Outcome outcome = call(arguments + " --json");
        EXPECT_EQ(outcome.status, 0) << outcome.err;
        return json::parse(outcome.out);
    }

    std::string hash_of(const std::string& arguments) const {
        return result_of("run --seconds 5 " + arguments).at("hash");
    }
    std::string text_of(const char* name) const { return must(read_file(folder / name)); }

    std::vector<json> lines_of(const char* name) const {
        std::vector<json> lines;
        std::istringstream text{text_of(name)};
        for (std::string line; std::getline(text, line);) lines.push_back(json::parse(line));
        return lines;
    }

    ScratchFolder folder;
};

}  // namespace scurry
