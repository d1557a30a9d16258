#include "core/sim/actions.h"

#include "core/level/lookup.h"

namespace scurry {
namespace {

struct Performer {
    Stage& stage;

    Name name_of(const std::string& id) const { return stage.state.layout->names.find(id); }
    void stop_gliding(Name name) const {
        std::erase_if(stage.state.glides, [name](const Glide& glide) { return glide.name == name; });
    }

    void operator()(const MakeSound& sound) const {
        const Level& level = *stage.state.layout->level;
        const Floor* named = find_by_id(level.floors, sound.floor);
        const auto floor = static_cast<std::uint32_t>(
            named != nullptr ? static_cast<std::size_t>(named - level.floors.data()) : ground_floor(level));
        stage.sounds.push_back({floor, sound.pos, sound.volume});
        stage.events.push_back({.type = EventType::sound, .floor = floor, .pos = sound.pos, .volume = sound.volume});
    }

    void operator()(const Move& move) const {
        const Name name = name_of(move.id);
        const std::optional<Pose> from = stage.pose_of(name);
        if (!from) return;
        stop_gliding(name);
        const Pose to{move.pos.value_or(from->pos), move.yaw.value_or(from->yaw)};
        const Tick ticks = ticks_in(move.seconds);
        if (ticks > 1) {
            stage.state.glides.push_back({name, *from, to, stage.state.tick, ticks});
        } else {
            stage.place(name, to);
        }
    }

    void operator()(const Remove& remove) const { stage.remove(name_of(remove.id)); }

    void operator()(const Walk& walk) const {
        const Name name = name_of(walk.id);
        const std::optional<AgentIndex> index = stage.state.find(name);
        if (!index) return;
        stop_gliding(name);
        stage.state.herds[index->species].walk(index->member, walk);
    }

    void operator()(const SetFear& fear) const { stage.state.fear_on = fear.on; }
    void operator()(const auto& /*other*/) const {}
};

Pose pose_at(const Glide& glide, Tick tick) {
    const Tick done = tick - glide.start + 1;
    if (done >= glide.ticks) return glide.to;
    const double share = static_cast<double>(done) / static_cast<double>(glide.ticks);
    return {glm::mix(glide.from.pos, glide.to.pos, share),
            glide.from.yaw + wrap_degrees(glide.to.yaw - glide.from.yaw) * share};
}

}  // namespace

void perform(const Action& action, Stage& stage) {
    std::visit(Performer{stage}, action);
}

void advance_glides(Stage& stage) {
    const Tick tick = stage.state.tick;
    for (const Glide& glide : stage.state.glides) stage.place(glide.name, pose_at(glide, tick));
    std::erase_if(stage.state.glides, [tick](const Glide& glide) { return tick + 1 >= glide.start + glide.ticks; });
}

}  // namespace scurry
