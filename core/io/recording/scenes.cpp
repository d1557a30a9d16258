#include "core/io/recording/scenes.h"

#include <utility>

#include "core/io/recording/chunks.h"
#include "core/replay/simulated_branch.h"

namespace scurry::recording {
namespace {

constexpr std::size_t kPresentFlag = 1;
constexpr std::size_t kLiftedFlag = 2;
constexpr double kFine = 10'000;
constexpr double kCoarse = 1000;
constexpr std::size_t kMostFloors = 1 << 16;

void write_scenery(ByteWriter& out, const Scenery& scenery) {
    for (const std::vector<DoorView>& doors : scenery.doors) {
        for (const DoorView& door : doors) {
            out.real(door.angle).count(door.open ? 1 : 0).count(door.leaves.size());
            for (const Footprint& leaf : door.leaves)
                out.point(leaf.centre).point(leaf.axis).point(leaf.half).real(leaf.rounding);
        }
    }
    out.count(scenery.dark_rooms.size());
    for (const DarkRoom& room : scenery.dark_rooms) {
        out.count(room.floor).text(room.id).count(room.outline.size());
        for (const Vec2 corner : room.outline) out.point(corner);
    }
    out.count(scenery.balls.size());
    for (const BallView& ball : scenery.balls) {
        out.text(ball.id).rough(ball.velocity.x, kCoarse).rough(ball.velocity.y, kCoarse);
        for (const double part : ball.roll) out.rough(part, kCoarse);
    }
}

Scenery read_scenery(ByteReader& in, const Level& level) {
    Scenery scenery;
    for (const Floor& floor : level.floors) {
        for (DoorView& door : scenery.doors.emplace_back(floor.doors.size())) {
            door = {in.real(), in.count() != 0};
            for (std::size_t left = in.length(); left > 0; --left)
                door.leaves.push_back({in.point(), in.point(), in.point(), in.real()});
        }
    }
    for (std::size_t rooms = in.length(); rooms > 0; --rooms) {
        DarkRoom& room =
            scenery.dark_rooms.emplace_back(DarkRoom{in.below(level.floors.size()), std::string{in.text()}});
        for (std::size_t left = in.length(); left > 0; --left) room.outline.push_back(in.point());
    }
    for (std::size_t left = in.length(); left > 0; --left) {
        BallView& ball =
            scenery.balls.emplace_back(BallView{std::string{in.text()}, Vec2{in.rough(kCoarse), in.rough(kCoarse)}});
        for (double& part : ball.roll) part = in.rough(kCoarse);
    }
    return scenery;
}

/// Ticks are in order, so each is stored as the step from the one before.
Tick read_tick(ByteReader& in, Tick first, Tick before) {
    return before + static_cast<Tick>(in.below(static_cast<std::size_t>(first + kSpanTicks - before)));
}

}  // namespace

std::string scene_of(const State& state, std::size_t level_number) {
    ByteWriter out;
    out.count(level_number).count(state.fear_on ? 1 : 0);
    const Layout& layout = *state.layout;
    const std::size_t floors = layout.level->floors.size();
    for (std::size_t floor = 0, index = 0; floor < floors; ++floor) {
        const std::size_t count = layout.level->floors[floor].objects.size();
        for (std::size_t i = 0; i < count; ++i, ++index) {
            const Placement& placed = state.placements[index];
            if (placed.present && placed.lift == 0 && placed.pose == layout.furnishings[index].authored) continue;
            out.count(i + 1).count((placed.present ? kPresentFlag : 0) | (placed.lift != 0 ? kLiftedFlag : 0));
            out.rough(placed.pose.pos.x, kFine).rough(placed.pose.pos.y, kFine).rough(placed.pose.yaw, kCoarse);
            if (placed.lift != 0) out.rough(placed.lift, kFine);
        }
        out.count(0);
    }
    Scenery scenery = view_scenery(state);
    scenery.doors.resize(floors);
    for (std::size_t floor = 0; floor < floors; ++floor)
        scenery.doors[floor].resize(state.layout->level->floors[floor].doors.size());
    write_scenery(out, scenery);
    return out.bytes();
}

const std::shared_ptr<const Level>& level_of(std::string_view scene, Levels levels) {
    return levels[ByteReader{scene}.below(levels.size())];
}

void read_scene(std::string_view scene, Levels levels, Snapshot& snapshot) {
    ByteReader in(scene);
    snapshot.level = levels[in.below(levels.size())];
    snapshot.fear_on = in.count() != 0;
    for (const Floor& floor : snapshot.level->floors) {
        std::vector<ObjectView>& views = snapshot.objects.emplace_back();
        for (const Object& object : floor.objects) views.push_back({object.pose});
        while (const std::size_t number = in.below(views.size() + 1)) {
            const std::size_t flags = in.count();
            views[number - 1].present = (flags & kPresentFlag) != 0;
            views[number - 1].pose = {Vec2{in.rough(kFine), in.rough(kFine)}, in.rough(kCoarse)};
            if ((flags & kLiftedFlag) != 0) views[number - 1].lift = in.rough(kFine);
        }
    }
    snapshot.scenery = read_scenery(in, *snapshot.level);
}

void write_events(ByteWriter& out, std::span<const EventView> events, Tick first) {
    out.count(events.size());
    for (const EventView& event : events) {
        out.count(static_cast<std::size_t>(event.tick - std::exchange(first, event.tick)));
        out.count(static_cast<std::size_t>(event.type)).count(event.floor);
        out.rough(event.pos.x, kCoarse).rough(event.pos.y, kCoarse).word(event.actor).word(event.with);
        out.rough(event.normal.x, kCoarse).rough(event.normal.y, kCoarse).rough(event.volume, kFine).word(event.state);
        out.count(static_cast<std::size_t>(event.noise)).rough(event.amount, kFine).count(event.on ? 1 : 0);
        out.word(event.detail);
    }
}

std::vector<EventView> read_events(ByteReader& in, Tick first) {
    constexpr std::size_t kNoises = static_cast<std::size_t>(Noise::thud) + 1;
    std::vector<EventView> events;
    for (std::size_t left = in.length(); left > 0; --left) {
        events.push_back({read_tick(in, first, events.empty() ? first : events.back().tick),
                          static_cast<EventType>(in.below(kEventTypes)), in.below(kMostFloors),
                          Vec2{in.rough(kCoarse), in.rough(kCoarse)}, std::string{in.word()}, std::string{in.word()},
                          Vec2{in.rough(kCoarse), in.rough(kCoarse)}, in.rough(kFine), in.word(),
                          static_cast<Noise>(in.below(kNoises)), in.rough(kFine), in.count() != 0, in.word()});
    }
    return events;
}

void write_marks(ByteWriter& out, std::span<const Mark> marks, Tick first) {
    out.count(marks.size());
    for (const Mark& mark : marks) {
        out.count(static_cast<std::size_t>(mark.tick - std::exchange(first, mark.tick)));
        out.word(mark.actor).rough(mark.pos.x, kCoarse).rough(mark.pos.y, kCoarse);
        out.count(static_cast<std::size_t>(mark.kind)).word(mark.what).word(mark.object).word(mark.because);
        out.word(mark.cause).count(mark.floor).rough(mark.amount, kCoarse);
    }
}

std::vector<Mark> read_marks(ByteReader& in, Tick first) {
    std::vector<Mark> marks;
    for (std::size_t left = in.length(); left > 0; --left) {
        const Tick tick = read_tick(in, first, marks.empty() ? first : marks.back().tick);
        const std::string_view actor = in.word();
        const Vec2 pos{in.rough(kCoarse), in.rough(kCoarse)};
        marks.push_back({tick, static_cast<MarkKind>(in.below(kMarkKinds)), actor, in.word(), in.word(), in.word(),
                         in.word(), in.below(kMostFloors), pos, in.rough(kCoarse)});
    }
    return marks;
}

}  // namespace scurry::recording
