#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "core/overlay/focus.h"
#include "core/overlay/legend.h"

namespace scurry {

/// One entry of a dock, in plain text: a line with `title`, `note` and `value`, above `detail` or `columns`.
struct Row {
    std::string key;   ///< The same from tick to tick while the row is about the same thing.
    LegendEntry mark;  ///< As the overlay draws it.
    std::string title;
    std::string note;
    std::string value;
    std::string detail;
    std::vector<std::string> columns;
    std::optional<double> bar;  ///< From 0 to 1.
    bool strong = false;
    bool faint = false;
    bool gone = false;  ///< No longer true, and listed only to hold its place.

    std::string id;              ///< The thing to highlight, or empty.
    std::optional<Vec3> point;   ///< The place to highlight, in world coordinates.
    std::optional<Vec3> from;    ///< The start of a line to `point`.
    std::optional<Vec3> barred;  ///< Where something stands across that line.
    std::string caption;         ///< The label at `point`, where the title would say too little.
    bool clickable = false;      ///< Whether the overlay has a mark at `point`, which then chooses this row.

    /// All of its words, for tooltips and screen readers.
    std::string text() const;
};

/// Rows are worded only when asked for, so that a long list costs no more than what is on screen.
struct Table {
    std::string subject;     ///< What it is about. Rows of different subjects have nothing in common.
    Row heading;             ///< One line.
    std::string advice;      ///< What to say while there are no rows.
    bool of_actors = false;  ///< Its keys are the ids of actors, and choosing a row selects one.
    std::vector<std::string> keys;
    std::function<Row(std::size_t)> row;

    void set_rows(std::vector<Row> rows);
    /// A row for each actor that is `wanted`. `describe` need not fill in its key, id or title.
    void set_actors(const Focus& focus, bool (*wanted)(const ActorView&),
                    Row (*describe)(const Snapshot&, const Subject&));
};

}  // namespace scurry
