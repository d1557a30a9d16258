#include <fmt/core.h>

#include <set>

#include "core/overlay/pen.h"
#include "core/overlay/topics/paths.h"
#include "core/overlay/words.h"

namespace scurry::paths {
namespace {

/// In a few stretches, each fainter than the one after it. It goes back from the animal, whose height alone is known.
void draw_trail(const Pen& pen, const Subject& subject) {
    constexpr std::size_t kStretch = 10;
    std::vector<Vec2> points{subject.actor.pose.pos};
    points.insert(points.end(), subject.notes.trail.rbegin(), subject.notes.trail.rend());
    Vec3 last = pen.over(points.front());
    for (std::size_t i = 1; i < points.size(); ++i) {
        const std::size_t newer = (i - 1) / kStretch * kStretch;
        const double recency = 1 - static_cast<double>(newer) / static_cast<double>(points.size());
        last = pen.faded(0.35 + 0.65 * recency).line_on(kTrail, last, points[i]);
    }
}

void draw_rejected(const Pen& fresh, const Snapshot& snapshot, const Subject& subject) {
    std::set<std::string_view> named;
    for (const PathNote& path : subject.notes.rejected) {
        const Pen pen = fresh.faded(lingering(snapshot.tick - path.tick));
        if (path.blocker.empty()) {
            pen.faded(0.6).line(kRejected, path.from, path.to);
            continue;
        }
        pen.line(kRejected, path.from, path.blocked_at);
        pen.faded(0.3).line(kRejected, path.blocked_at, path.to);
        pen.mark(kBlocker, path.blocked_at);
        const bool latest = path.tick == subject.notes.rejected.back().tick;
        if (subject.inspected && latest && named.insert(path.blocker).second) {
            pen.label(kBlocker.color, path.blocked_at, snapshot.name_of(path.blocker));
        }
    }
}

void draw_snake(const Pen& pen, const Subject& subject) {
    pen.path(kSine, subject.notes.ahead);
    pen.arrow(kHeading, subject.actor.pose.pos, heading_tip(subject.actor));
    for (const Vec2 joint : subject.actor.body) pen.mark(kSegments, pen.over(joint, subject.actor.radius), 4);
}

}  // namespace

void draw(const Focus& focus, DrawList& list) {
    const Pen storey(focus, list);
    for (const Subject& subject : focus.drawn()) {
        const Pen pen = storey.from(subject.actor.z);
        const auto& path = subject.notes.path;
        if (path && subject.inspected && !is_done(subject.actor)) {
            pen.label(kCurrent.color, path->to,
                      fmt::format("{}, {}", words::sentence(path->goal), words::speed(path->speed)));
        }
        if (subject.detailed) {
            draw_trail(pen, subject);
            draw_rejected(pen, *focus.snapshot, subject);
        }
        if (path) {
            pen.line(kCurrent, path->from, path->to);
            pen.mark(kGoal, path->to, 11);
        }
        if (!slithers(subject.actor)) {
            pen.path(kCurrent, subject.notes.ahead);
        } else if (subject.detailed) {
            draw_snake(pen, subject);
        }
    }
}

}  // namespace scurry::paths
