#include <fmt/core.h>

#include <ranges>

#include "core/overlay/topics/collisions.h"
#include "core/overlay/words.h"

namespace scurry::collisions {
namespace {

Row contact_overview(const Snapshot& snapshot, const Subject& subject) {
    if (subject.notes.contacts.empty()) return {.detail = "Has touched nothing", .faint = true};
    const ContactNote& latest = subject.notes.contacts.back();
    return {.value = words::age(snapshot, latest.tick), .detail = "Met " + snapshot.name_of(latest.with)};
}

Row contact_row(const Snapshot& snapshot, const Relief& relief, const ContactNote& contact) {
    const bool lingers = snapshot.tick - contact.tick < kLingerTicks;
    const bool stopped = contact.chosen == Vec2{0};
    return {.key = fmt::format("{} {}", contact.tick, contact.with),
            .mark = kContact,
            .title = words::sentence(snapshot.name_of(contact.with)),
            .value = words::age(snapshot, contact.tick),
            .columns = {words::number(contact.point.x), words::number(contact.point.y), words::bearing(contact.normal),
                        stopped ? "stop" : words::bearing(contact.chosen)},
            .faint = !lingers,
            .id = contact.with,
            .point = place_of(contact, relief),
            .clickable = lingers};
}

}  // namespace

Row summary(const Focus& focus) {
    const auto subject = focus.inspected();
    if (!subject) return {.title = "Click an animal, below or in the viewport.", .faint = true};
    return {.title = focus.snapshot->name_of(focus.actor),
            .note = words::state(subject->actor),
            .value = "radius " + words::centimetres(subject->actor.radius),
            .strong = true};
}

Table table(const Focus& focus) {
    const auto subject = focus.inspected();
    if (!subject) {
        Table overview{.heading = {.title = "Animal", .value = "Last contact"},
                       .advice = "No animals in this level. Place one from the catalogue."};
        overview.set_actors(focus, is_animal, contact_overview);
        return overview;
    }

    const std::vector<ContactNote>& contacts = subject->notes.contacts;
    const Relief relief = relief_around(*focus.snapshot, subject->actor);
    std::vector<Row> rows;
    rows.reserve(contacts.size());
    for (const ContactNote& contact : std::views::reverse(contacts)) {
        rows.push_back(contact_row(*focus.snapshot, relief, contact));
    }
    Table table{.subject = focus.actor,
                .heading = {.columns = {"Point x", "Point y", "Normal", "Chosen"}},
                .advice = "It has touched nothing yet. Play the run, or drag something into its way."};
    table.set_rows(std::move(rows));
    return table;
}

}  // namespace scurry::collisions
