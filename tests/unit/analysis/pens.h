#pragma once

#include <fmt/core.h>

#include "tests/unit/io/support.h"

namespace scurry {

/// A room of 6 x 5 m with a table, a crate and a door to a second one. The arguments go into its lists and its top.
inline std::string pen_text(std::string_view objects, std::string_view actors, std::string_view top) {
    return fmt::format(R"({{"format": "scurry-level", "version": 1, "name": "Pen", {}
    "floors": [{{"id": "ground",
      "walls": [{{"id": "s", "from": [0, 0], "to": [9, 0]}}, {{"id": "e", "from": [9, 0], "to": [9, 5]}},
                {{"id": "n", "from": [9, 5], "to": [0, 5]}}, {{"id": "w", "from": [0, 5], "to": [0, 0]}},
                {{"id": "mid", "from": [6, 0], "to": [6, 5]}}],
      "doors": [{{"id": "door", "wall": "mid", "offset": 2.5}}],
      "objects": [{} {{"id": "table", "kind": "table", "pos": [3, 4]}},
                  {{"id": "crate", "pos": [4.5, 1], "size": [0.5, 0.5, 0.5]}}],
      "actors": [{}]}}]}})",
                       top, objects, actors);
}

inline Level pen(std::string_view actors, std::string_view top = "") {
    return must(parse_level(pen_text("", actors, top), "pen.scurry")).level;
}

/// Eight seconds in, the script puts the rat "inmate" between four boards, where it gets stuck.
inline std::string trap_text() {
    return pen_text(R"({"id": "left", "pos": [0.9, 1], "size": [0.1, 0.5, 0.3]},
                       {"id": "right", "pos": [1.1, 1], "size": [0.1, 0.5, 0.3]},
                       {"id": "back", "pos": [1, 0.85], "size": [0.4, 0.1, 0.3]},
                       {"id": "board", "pos": [1, 1.16], "size": [0.4, 0.1, 0.3]},)",
                    R"({"id": "inmate", "kind": "rat", "pos": [3, 2], "length": 0.2})",
                    R"("population": {"rats": 2, "snakes": 1},
                       "script": [{"time": 1, "do": "sound", "pos": [8, 4], "volume": 0.1},
                                  {"time": 8, "do": "move", "id": "inmate", "pos": [1, 1], "yaw": 90}],)");
}

inline Level trap() {
    return must(parse_level(trap_text(), "trap.scurry")).level;
}

}  // namespace scurry
