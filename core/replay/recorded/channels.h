#pragma once

#include <string_view>

#include "core/sim/report/views.h"

namespace scurry {

/// One thing about an actor that a recording follows from tick to tick.
struct Channel {
    std::string_view name;
    double per_unit = 1;  ///< It is rounded to a whole number of 1 / this.
    int ticks = 1;        ///< Between samples. What lies between them is interpolated.
};

inline constexpr int kSlowChannelTicks = 6;

/// Calls `visit(channel, field)`. Recordings hold the channels in this order, so a change needs a new chunk version.
/// Those of chunk versions 1 and 2 have no `manner`.
template <class View, class Visit>
void visit_channels(View& actor, const Visit& visit, bool manner = true) {
    visit(Channel{"state"}, actor.state);
    visit(Channel{"floor"}, actor.floor);
    visit(Channel{"pos.x", 1000}, actor.pose.pos.x);
    visit(Channel{"pos.y", 1000}, actor.pose.pos.y);
    visit(Channel{"z", 1000}, actor.z);
    visit(Channel{"yaw", 10}, actor.pose.yaw);
    visit(Channel{"speed", 100}, actor.speed);
    visit(Channel{"fear", 1000}, actor.fear);
    visit(Channel{"cover"}, actor.cover);
    visit(Channel{"length", 10000}, actor.length);
    visit(Channel{"radius", 10000}, actor.radius);
    visit(Channel{"height", 10000}, actor.height);
    visit(Channel{"crouch", 100}, actor.crouch);
    visit(Channel{"travelled", 1000, kSlowChannelTicks}, actor.travelled);
    visit(Channel{"up.x", 100}, actor.up.x);
    visit(Channel{"up.y", 100}, actor.up.y);
    visit(Channel{"up.z", 100}, actor.up.z);
    visit(Channel{"forward.x", 100}, actor.forward.x);
    visit(Channel{"forward.y", 100}, actor.forward.y);
    visit(Channel{"forward.z", 100}, actor.forward.z);
    visit(Channel{"pitch", 10}, actor.pitch);
    visit(Channel{"phase", 100}, actor.phase);
    visit(Channel{"rattling", 100}, actor.rattling);
    if (manner) {
        visit(Channel{"pastime"}, actor.pastime);
        visit(Channel{"gaze", 1}, actor.gaze);
        visit(Channel{"engrossed", 100}, actor.engrossed);
    }
    if (!actor.player) return;
    auto& player = *actor.player;
    visit(Channel{"health", 1000}, player.health);
    visit(Channel{"poisoned"}, player.poisoned);
    visit(Channel{"ghost"}, player.ghost);
    visit(Channel{"eye", 1000}, player.eye);
    visit(Channel{"money", 100}, player.money);
    visit(Channel{"hurt_at"}, player.hurt_at);
    visit(Channel{"held"}, player.held);
    visit(Channel{"inventory"}, player.inventory);
}

}  // namespace scurry
