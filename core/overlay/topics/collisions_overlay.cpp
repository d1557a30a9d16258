#include "core/overlay/pen.h"
#include "core/overlay/topics/collisions.h"
#include "core/world/solids/physique.h"

namespace scurry::collisions {
namespace {

constexpr double kInspectedReach = 1.5;
constexpr double kOthersReach = 0.5;
constexpr double kNormalLength = 0.15;
constexpr double kChosenLength = 0.3;

/// What is in an animal's way within `reach`: solids that are too low for it, and other actors.
std::vector<Footprint> obstacles_near(const Snapshot& snapshot, const ActorView& animal, double reach) {
    std::vector<Footprint> found;
    const auto add = [&](const Footprint& footprint) {
        if (footprint.distance(animal.pose.pos) < reach + animal.radius) found.push_back(footprint);
    };
    if (snapshot.solids && animal.floor < snapshot.solids->size()) {
        const double headroom = headroom_of(animal, snapshot.hider(animal.kind));
        for (const Solid& solid : (*snapshot.solids)[animal.floor]) {
            if (Physique{.headroom = headroom}.is_stopped_by(solid, animal.z)) add(solid.footprint);
        }
    }
    for (const ActorView& other : snapshot.actors) {
        const bool is_level = other.z < animal.z + animal.height && animal.z < other.z + other.height;
        if (other.floor != animal.floor || !is_level || &other == &animal) continue;
        if (other.body.empty()) add(Footprint::disc(other.pose.pos, other.radius));
        for (std::size_t i = 1; i < other.body.size(); ++i) {
            add(Footprint::capsule(other.body[i - 1], other.body[i], other.radius));
        }
    }
    return found;
}

/// Adds the ends of those stretches of a polygon's edges that lie within a circle.
void clip_edges(const Polygon& polygon, Vec2 centre, double reach, std::vector<Vec2>& ends) {
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        const Vec2 from = polygon[i];
        const Vec2 run = polygon[(i + 1) % polygon.size()] - from;
        const Vec2 direction = unit_or(run, {1, 0});
        const double slack = square(reach) - square(cross(direction, centre - from));
        if (slack <= 0) continue;
        const double nearest = glm::dot(centre - from, direction);
        const double enters = std::max(0.0, nearest - std::sqrt(slack));
        const double leaves = std::min(glm::length(run), nearest + std::sqrt(slack));
        if (enters < leaves) ends.insert(ends.end(), {from + direction * enters, from + direction * leaves});
    }
}

std::vector<Vec2> edges_near(const std::vector<Footprint>& obstacles, double growth, Vec2 centre, double reach) {
    std::vector<Polygon> outlines;
    outlines.reserve(obstacles.size());
    for (const Footprint& footprint : obstacles) outlines.push_back(footprint.grown(growth).outline(4));
    std::vector<Vec2> ends;
    for (const Area& area : unite(outlines)) {
        clip_edges(area.outline, centre, reach, ends);
        for (const Polygon& hole : area.holes) clip_edges(hole, centre, reach, ends);
    }
    return ends;
}

void draw_shapes(const Pen& pen, const Snapshot& snapshot, const Subject& subject) {
    const ActorView& animal = subject.actor;
    const double reach = subject.inspected ? kInspectedReach : kOthersReach;
    const std::vector<Footprint> obstacles = obstacles_near(snapshot, animal, reach);
    if (subject.inspected) pen.faded(0.5).pieces(kSolid, edges_near(obstacles, 0, animal.pose.pos, reach));
    pen.pieces(kGrown, edges_near(obstacles, animal.radius, animal.pose.pos, reach));
    pen.outline(kBody, Footprint::disc(animal.pose.pos, animal.radius).outline(4));
}

void draw_contact(const Pen& pen, const ContactNote& contact) {
    pen.line(kNormal, contact.point, contact.point + contact.normal * kNormalLength);
    pen.arrow(kChosen, contact.point, contact.point + contact.chosen * kChosenLength);
    pen.mark(kContact, contact.point);
}

}  // namespace

void draw(const Focus& focus, DrawList& list) {
    const Snapshot& snapshot = *focus.snapshot;
    const Pen storey(focus, list);
    for (const Subject& subject : focus.drawn()) {
        const Pen level = storey.level_at(feet_of(snapshot, subject.actor).z);
        if (subject.detailed && is_animal(subject.actor)) draw_shapes(level, snapshot, subject);
        for (const ContactNote& contact : subject.notes.contacts) {
            const Pen aged = storey.level_at(place_of(contact, storey.relief().from(subject.actor.z)).z)
                                 .faded(lingering(snapshot.tick - contact.tick));
            draw_contact(aged, contact);
            if (subject.inspected && &contact == &subject.notes.contacts.back()) {
                aged.label(palette::kWhite, contact.point, snapshot.name_of(contact.with));
            }
        }
    }
}

}  // namespace scurry::collisions
