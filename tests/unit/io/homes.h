#pragma once

#include <zip.h>

#include <map>

#include "tests/unit/io/support.h"

namespace scurry {

inline std::string zip_of(const std::map<std::string, std::string>& entries) {
    const ScratchFolder folder;
    zip_t* zip = zip_open(to_utf8(folder / "a.zip").c_str(), ZIP_CREATE, nullptr);
    for (const auto& [name, bytes] : entries) {
        zip_file_add(zip, name.c_str(), zip_source_buffer(zip, bytes.data(), bytes.size(), 0), 0);
    }
    zip_close(zip);
    return must(read_file(folder / "a.zip"));
}

/// A room of 6 x 4 m, whose walls run clockwise on the plan from the origin, and a divider at x = 3.
inline constexpr const char* kHomeWalls = R"(
    <wall xStart='0' yStart='0' xEnd='600' yEnd='0' thickness='20' leftSideColor='FF102030'/>
    <wall xStart='600' yStart='0' xEnd='600' yEnd='400' thickness='20'/>
    <wall xStart='600' yStart='400' xEnd='0' yEnd='400' thickness='20'/>
    <wall xStart='0' yStart='400' xEnd='0' yEnd='0' thickness='20'/>
    <wall xStart='300' yStart='0' xEnd='300' yEnd='400' thickness='10'/>)";

/// Entry "bench" is a model, and "checks" a picture.
inline std::string home_of(const std::string& elements, std::map<std::string, std::string> entries = {}) {
    entries["Home.xml"] = "<home wallHeight='260'>" + elements + "</home>";
    entries["bench"] = must(read_file("tests/data/bench.obj"));
    entries["checks"] = must(read_file("tests/data/checks.png"));
    return zip_of(entries);
}

inline LoadedLevel import_of(const std::string& elements, const std::map<std::string, std::string>& entries = {}) {
    return must(parse_level(home_of(elements, entries), "Home.sh3d"));
}

}  // namespace scurry
