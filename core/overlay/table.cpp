#include "core/overlay/table.h"

#include <fmt/core.h>

#include <map>

namespace scurry {

std::string Row::text() const {
    std::string words = title;
    const auto add = [&words](const std::string& part) {
        if (!part.empty()) words += (words.empty() ? "" : " · ") + part;
    };
    add(note);
    add(value);
    add(detail);
    for (const std::string& column : columns) add(column);
    return words;
}

void Table::set_rows(std::vector<Row> rows) {
    // Several notes of one tick can have the same key. They keep their order, so a count tells them apart.
    std::map<std::string, int> seen;
    keys.clear();
    for (Row& each : rows) {
        if (const int earlier = seen[each.key]++; earlier > 0) each.key += fmt::format("#{}", earlier);
        keys.push_back(each.key);
    }
    row = [rows = std::move(rows)](std::size_t index) { return rows[index]; };
}

void Table::set_actors(const Focus& focus, bool (*wanted)(const ActorView&),
                       Row (*describe)(const Snapshot&, const Subject&)) {
    of_actors = true;
    keys.clear();
    std::vector<std::size_t> places;
    for (std::size_t i = 0; i < focus.snapshot->actors.size(); ++i) {
        if (!wanted(focus.snapshot->actors[i])) continue;
        keys.push_back(focus.snapshot->actors[i].id);
        places.push_back(i);
    }
    row = [snapshot = focus.snapshot, places = std::move(places), describe, shown = focus.floor](std::size_t index) {
        const ActorView& actor = snapshot->actors[places[index]];
        Row made = describe(*snapshot, {actor, *snapshot->notes[places[index]]});
        made.key = made.id = actor.id;
        made.title = snapshot->name_of(actor.id);
        if (actor.floor != shown) {
            const std::vector<Floor>& floors = snapshot->level->floors;
            const bool below = shown < floors.size() && floors[actor.floor].elevation < floors[shown].elevation;
            made.title += below ? " ↓" : " ↑";
            made.faint = true;
        }
        return made;
    };
}

}  // namespace scurry
