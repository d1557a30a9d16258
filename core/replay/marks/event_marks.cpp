#include "core/replay/marks/event_marks.h"

namespace scurry {

Mark mark_of(const EventView& event) {
    Mark mark{event.tick, MarkKind::event, event.actor, name_of(event.type), event.with, event.detail,
              {},         event.floor,     event.pos,   event.amount};
    if (event.type == EventType::state) {
        mark.kind = MarkKind::state;
        mark.what = event.state;
    } else if (event.type == EventType::sound) {
        mark.kind = MarkKind::sound;
        mark.what = name_of(event.noise);
        mark.amount = event.volume;
    } else if (event.type == EventType::collision) {
        mark.kind = MarkKind::collision;
    } else if (event.type == EventType::bite) {
        mark.kind = MarkKind::bite;
    } else if (event.type == EventType::fired) {
        mark.kind = MarkKind::trigger;
    } else if (event.type == EventType::door) {
        mark.because = event.on ? "opens" : "closes";
    } else if (event.type == EventType::light) {
        mark.because = event.on ? "on" : "off";
    }
    return mark;
}

Mark mark_of(const Anomaly& anomaly) {
    return {.tick = anomaly.tick,
            .kind = MarkKind::anomaly,
            .actor = anomaly.actor,
            .what = anomaly.kind,
            .pos = anomaly.pos};
}

void add_standing_marks(const State& state, std::vector<Mark>& marks) {
    state.visit_agents([&](AgentIndex index, const Agent& agent) {
        const Species& species = state.species()[index.species];
        marks.push_back({.tick = state.tick,
                         .kind = MarkKind::standing,
                         .actor = state.layout->names.id(agent.name),
                         .what = species.state_of(agent),
                         .object = species.kind,
                         .floor = agent.floor,
                         .pos = agent.pos});
    });
}

}  // namespace scurry
