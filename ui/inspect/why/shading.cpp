#include "ui/inspect/why/shading.h"

#include "core/overlay/topics/why.h"
#include "ui/session/session.h"

namespace scurry {

Shading::Shading(Session& session, std::function<void()> redraw, QObject* parent)
    : QObject(parent), session_(session), redraw_(std::move(redraw)), errand_(session) {
    for (const auto change : {&Session::snapshot_changed, &Session::selection_changed, &Session::floor_changed})
        connect(&session, change, this, &Shading::refresh);
}

void Shading::show_reach(bool on) {
    reach_on_ = on;
    refresh();
    if (on) {
        emit session_.notice(inspected_.empty()
                                 ? tr("Click an animal to see where it can get to.")
                                 : tr("Green is where it can get to. Pink is where it fits, with no way there."));
    }
}

void Shading::show_walkable(bool on) {
    walkable_on_ = on;
    refresh();
}

void Shading::refresh() {
    const auto snapshot = session_.snapshot();
    inspected_ = actor_to_inspect(*snapshot, inspected_, session_.selected());
    const Subject subject{snapshot->level, snapshot->solids, session_.floor(), reach_on_ ? inspected_ : "",
                          walkable_on_};
    if (subject.floor >= subject.level->floors.size() || std::exchange(subject_, subject) == subject) return;
    if (subject.actor.empty() && !subject.walkable) {
        errand_.cancel();
        reach_ = {};
        walkable_.clear();
        return redraw_();
    }
    errand_.start([this, snapshot, subject](const Cancelled& /*cancelled*/) {
        const Simulation simulation = simulation_of(*snapshot);
        return
            [this, reach = reach_of(simulation, subject.actor, subject.floor),
             walkable = subject.walkable ? ground_for_people(simulation, subject.floor) : std::vector<GroundPatch>{}] {
                reach_ = reach;
                walkable_ = walkable;
                redraw_();
            };
    });
}

void Shading::draw(DrawList& list) const {
    const Pen pen({.snapshot = session_.snapshot(), .floor = session_.floor()}, list);
    if (reach_.floor == session_.floor()) why::draw(pen, reach_);
    why::draw_ground_for_people(pen, walkable_);
}

}  // namespace scurry
