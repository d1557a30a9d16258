#include <fmt/core.h>

#include <ranges>

#include "core/overlay/topics/paths.h"
#include "core/overlay/words.h"

namespace scurry::paths {
namespace {

double length_along(const std::vector<Vec2>& points) {
    double length = 0;
    for (std::size_t i = 1; i < points.size(); ++i) length += glm::distance(points[i - 1], points[i]);
    return length;
}

std::string course_of(const PathNote& path) {
    return fmt::format("{}, {} at {}", words::sentence(path.goal), words::metres(glm::distance(path.from, path.to)),
                       words::bearing(path.to - path.from));
}

Row path_overview(const Snapshot& /*snapshot*/, const Subject& subject) {
    return {.note = words::state(subject.actor),
            .value = words::speed(subject.actor.speed),
            .detail = subject.notes.path ? course_of(*subject.notes.path) : "No path yet"};
}

Row current_row(const Relief& relief, const ActorView& actor, const PathNote& path) {
    return {.key = "current",
            .mark = kCurrent,
            .title = words::sentence(path.goal),
            .note = is_done(actor) ? "stopped" : "",
            .value = is_done(actor) ? "was " + words::speed(path.speed) : words::speed(path.speed),
            .detail = fmt::format("{} at {} to {}", words::metres(glm::distance(path.from, path.to)),
                                  words::bearing(path.to - path.from), words::place(path.to)),
            .strong = true,
            .point = relief.at(path.to),
            .from = relief.at(path.from),
            .clickable = true};
}

Row rejected_row(const Snapshot& snapshot, const Relief& relief, const PathNote& path) {
    const bool lingers = snapshot.tick - path.tick < kLingerTicks;
    const bool blocked = !path.blocker.empty();
    return {.key = fmt::format("rejected {}", path.tick),
            .mark = blocked ? kBlocker : kRejected,
            .title = words::sentence(words::reason(snapshot, path.rejected, path.blocker)),
            .value = words::age(snapshot, path.tick),
            .detail = course_of(path),
            .faint = !lingers,
            .id = path.blocker,
            .point = relief.at(blocked ? path.blocked_at : path.to),
            .from = relief.at(path.from),
            .clickable = lingers};
}

/// The row of something that the overlay draws as a whole, named as in the legend.
Row figure_row(const LegendEntry& mark, std::string value, std::string detail, Vec3 point) {
    const std::string name{mark.text};
    return {.key = name,
            .mark = mark,
            .title = name,
            .value = std::move(value),
            .detail = std::move(detail),
            .point = point};
}

void add_snake_rows(const Relief& relief, const Subject& subject, std::vector<Row>& rows) {
    const ActorView& snake = subject.actor;
    const std::vector<Vec2>& ahead = subject.notes.ahead;
    rows.push_back(figure_row(kHeading, words::bearing(direction_of(snake.pose.yaw)),
                              "Head at " + words::place(snake.pose.pos), relief.at(heading_tip(snake))));
    rows.push_back(figure_row(kSine, words::metres(length_along(ahead)), "Its weave, or its way out",
                              relief.at(ahead.empty() ? snake.pose.pos : ahead.back())));
    rows.push_back(
        figure_row(kSegments, std::to_string(snake.body.size() - 1),
                   fmt::format("{} long, {} in radius", words::metres(snake.length), words::centimetres(snake.radius)),
                   relief.at(snake.body[snake.body.size() / 2])));
}

Row trail_row(const Relief& relief, const Subject& subject) {
    const std::vector<Vec2>& trail = subject.notes.trail;
    const double seconds = seconds_in(static_cast<Tick>(trail.size()) * kSampleTicks);
    return figure_row(kTrail, words::metres(length_along(trail)), fmt::format("The last {:.0f} s", seconds),
                      relief.at(trail.front()));
}

}  // namespace

Row summary(const Focus& focus) {
    const auto subject = focus.inspected();
    if (!subject) return {.title = "Click an animal, below or in the viewport.", .faint = true};
    const auto& path = subject->notes.path;
    return {.title = focus.snapshot->name_of(focus.actor),
            .note = words::state(subject->actor),
            .value = path ? "decided " + words::age(*focus.snapshot, path->tick) : "",
            .strong = true};
}

Table table(const Focus& focus) {
    const Snapshot& snapshot = *focus.snapshot;
    const auto subject = focus.inspected();
    if (!subject) {
        Table overview{.heading = {.title = "Animal and its path", .value = "Speed"},
                       .advice = "No animals in this level. Place one from the catalogue."};
        overview.set_actors(focus, is_animal, path_overview);
        return overview;
    }

    const ActorNotes& notes = subject->notes;
    const Relief relief = relief_around(snapshot, subject->actor);
    std::vector<Row> rows;
    if (notes.path) rows.push_back(current_row(relief, subject->actor, *notes.path));
    if (slithers(subject->actor)) add_snake_rows(relief, *subject, rows);
    if (!notes.trail.empty()) rows.push_back(trail_row(relief, *subject));
    for (const PathNote& path : std::views::reverse(notes.rejected)) {
        rows.push_back(rejected_row(snapshot, relief, path));
    }
    Table table{.subject = focus.actor,
                .heading = {.title = "Path taken, then those rejected"},
                .advice = "It has chosen no path yet. Play or step the run."};
    table.set_rows(std::move(rows));
    return table;
}

}  // namespace scurry::paths
