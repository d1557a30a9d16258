#include <fmt/core.h>

#include <algorithm>

#include "core/overlay/topics/fear.h"
#include "core/overlay/words.h"

namespace scurry::fear {
namespace {

Row level_row(const Snapshot& /*snapshot*/, const Subject& subject) {
    return {.note = words::state(subject.actor), .value = words::number(subject.actor.fear), .bar = subject.actor.fear};
}

std::string circumstances(const Snapshot& snapshot, const StimulusNote& stimulus) {
    const std::string why = words::reason(snapshot, stimulus.unnoticed, stimulus.blocker);
    if (!is_within_ken(stimulus)) return words::sentence(why);
    const std::string distance =
        words::metres(stimulus.distance) + (stimulus.in_the_dark ? " away in the dark" : " away");
    if (!why.empty()) return fmt::format("{}: {}", distance, why);
    return fmt::format("{} {}{}", stimulus.kind == "sound" ? "Heard" : "Seen", distance,
                       stimulus.other_room ? ", from another room" : "");
}

Row stimulus_row(const Snapshot& snapshot, const ActorView& actor, const StimulusNote& stimulus) {
    const bool noticed = stimulus.unnoticed.empty();
    const bool sound = stimulus.kind == "sound";
    Row row{.key = fmt::format("{} {} {}", stimulus.kind, stimulus.source, sound ? stimulus.tick : 0),
            .mark = noticed ? kNoticed : kUnnoticed,
            .title = stimulus.source.empty() ? "Sound" : snapshot.name_of(stimulus.source),
            .value = noticed ? amount_of(stimulus) : "unnoticed",
            .detail = circumstances(snapshot, stimulus),
            .faint = !noticed,
            .id = stimulus.source};
    if (sound) {
        row.mark = kSound;
        if (!stimulus.source.empty()) row.title = "Sound of " + row.title;
        row.note = words::age(snapshot, stimulus.tick);
    }
    if (!is_within_ken(stimulus)) return row;
    if (!stimulus.blocker.empty()) row.mark = kOccluder;
    const Vec3 end = stimulus.blocker.empty() ? stimulus.at : stimulus.blocked_at;
    row.from = eye_of(snapshot, actor);
    row.point = end;
    row.clickable = sound || !stimulus.blocker.empty();
    return row;
}

Row fright_row(const Snapshot& snapshot, const ActorView& actor, const FrightNote& fright) {
    return {.key = "fright",
            .mark = kFright,
            .title = "Remembered fright",
            .note = words::age(snapshot, fright.tick),
            .detail = "Keeps away from " + words::place(fright.pos),
            .point = relief_around(snapshot, actor).at(fright.pos),
            .clickable = true};
}

}  // namespace

std::string amount_of(const StimulusNote& stimulus) {
    return words::signed_number(stimulus.amount) + (stimulus.kind == "sound" ? "" : "/s");
}

Table levels(const Focus& focus) {
    Table table{.advice = "No rats in this level. Place one from the catalogue."};
    table.set_actors(focus, [](const ActorView& actor) { return actor.fearful; }, level_row);
    return table;
}

Row summary(const Focus& focus) {
    const Snapshot& snapshot = *focus.snapshot;
    Row row{.title = "Fear over time", .faint = true};
    if (const auto subject = focus.inspected(); subject && subject->actor.fearful) {
        const ActorView& actor = subject->actor;
        row = {.title = snapshot.name_of(actor.id),
               .note = actor.cover.empty() ? words::state(actor) : "under " + snapshot.name_of(actor.cover),
               .value = words::number(actor.fear),
               .strong = true};
    }
    if (!snapshot.fear_on) row.note = "fear is switched off";
    return row;
}

Table table(const Focus& focus) {
    const Snapshot& snapshot = *focus.snapshot;
    Table table{.subject = focus.actor, .heading = {.title = "Stimulus", .value = "Fear added"}};
    const auto subject = focus.inspected();
    if (!subject || !subject->actor.fearful) {
        table.advice = "Click a rat, above or in the viewport, to see what it senses.";
        return table;
    }
    table.advice = "Nobody to see and nothing to hear. Place a person, or make a sound.";

    // People before sounds, which come and go and would push them about.
    std::vector<Row> rows;
    const auto add = [&](bool sounds) {
        for (const StimulusNote& stimulus : subject->notes.stimuli) {
            if ((stimulus.kind == "sound") == sounds) rows.push_back(stimulus_row(snapshot, subject->actor, stimulus));
        }
    };
    add(false);
    // The rat looks at people in an order that changes as they move.
    std::ranges::sort(rows, {}, &Row::title);
    if (subject->notes.fright) rows.push_back(fright_row(snapshot, subject->actor, *subject->notes.fright));
    add(true);
    table.set_rows(std::move(rows));
    return table;
}

}  // namespace scurry::fear
