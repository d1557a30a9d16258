#include "core/overlay/pen.h"
#include "core/overlay/topics/fear.h"
#include "core/overlay/words.h"

namespace scurry::fear {
namespace {

void draw_stimulus(const Pen& pen, const Snapshot& snapshot, const Subject& subject, const StimulusNote& stimulus) {
    const Vec3 eye = eye_of(snapshot, subject.actor);
    if (stimulus.kind == "sound") pen.mark(kSound, stimulus.at, 16);

    if (stimulus.unnoticed.empty()) {
        pen.line(kNoticed, eye, stimulus.at);
        if (subject.inspected) pen.label(kNoticed.color, (eye + stimulus.at) / 2.0, amount_of(stimulus));
    } else if (!stimulus.blocker.empty()) {
        pen.line(kUnnoticed, eye, stimulus.blocked_at);
        pen.mark(kOccluder, stimulus.blocked_at, 11);
        if (!subject.inspected) return;
        pen.faded(0.5).line(kUnnoticed, stimulus.blocked_at, stimulus.at);
        pen.label(kOccluder.color, stimulus.blocked_at, snapshot.name_of(stimulus.blocker));
    } else if (subject.inspected) {
        // A line from every rat to every distant person would bury the rest.
        pen.faded(0.7).line(kUnnoticed, eye, stimulus.at);
        pen.label(kUnnoticed.color, (eye + stimulus.at) / 2.0, words::sentence(stimulus.unnoticed));
    }
}

}  // namespace

void draw(const Focus& focus, DrawList& list) {
    const Snapshot& snapshot = *focus.snapshot;
    const Pen pen(focus, list);
    for (const Subject& subject : focus.drawn()) {
        for (const StimulusNote& stimulus : subject.notes.stimuli) {
            if (!is_within_ken(stimulus) || (!subject.detailed && !stimulus.unnoticed.empty())) continue;
            const double opacity = stimulus.kind == "sound" ? lingering(snapshot.tick - stimulus.tick) : 1;
            draw_stimulus(pen.faded(opacity), snapshot, subject, stimulus);
        }
        if (const auto& fright = subject.notes.fright) {
            const Vec3 place = pen.from(subject.actor.z).over(fright->pos);
            pen.mark(kFright, place, 13);
            if (subject.inspected) pen.label(palette::kWhite, place, "Fright");
        }
    }
}

}  // namespace scurry::fear
