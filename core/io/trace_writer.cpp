#include "core/io/trace_writer.h"

#include "core/io/json_line.h"

namespace scurry {
namespace {

void add_build(JsonLine& json, const ActorView& actor) {
    json.text("id", actor.id).text("kind", actor.kind).number("length", actor.length);
    json.number("radius", actor.radius).number("height", actor.height);
    if (actor.kind == "snake") json.flag("rattle", actor.rattle);
}

void add_state(JsonLine& json, const ActorView& actor, const std::string& floor) {
    json.open("", '{').text("id", actor.id).text("floor", floor).point("pos", actor.pose.pos);
    json.number("yaw", rounded(actor.pose.yaw, 100)).number("speed", actor.speed).text("state", actor.state);
    if (actor.fearful) {
        json.number("fear", actor.fear);
        actor.cover.empty() ? json.raw("cover", "null") : json.text("cover", actor.cover);
    }
    if (!actor.body.empty()) {
        json.open("body", '[');
        for (const Vec2 point : actor.body) json.point("", point);
        json.close(']');
    }
    json.close('}');
}

void add_event(JsonLine& json, const EventView& event, const std::string& floor, const Simulation& simulation) {
    json.open("", '{').whole("tick", event.tick);
    switch (event.type) {
        case EventType::sound:
            json.text("type", "sound").number("volume", event.volume);
            break;
        case EventType::collision:
            json.text("type", "collision").text("with", event.with).point("normal", event.normal);
            break;
        case EventType::state:
            json.text("type", "state").text("state", event.state);
            break;
        case EventType::spawn:
            json.text("type", "spawn");
            for (const ActorView& actor : simulation.actors()) {
                if (actor.id == event.actor) add_build(json, actor);
            }
            break;
    }
    if (!event.actor.empty()) json.text("actor", event.actor);
    json.text("floor", floor).point("pos", event.pos).close('}');
}

}  // namespace

TraceWriter::TraceWriter(const std::filesystem::path& file, const Level& level, const Simulation& simulation,
                         Tick every)
    : file_(file), start_(simulation.tick()), every_(every) {
    for (const Floor& floor : level.floors) floors_.push_back(floor.id);
    JsonLine json{line_};
    json.open("", '{').text("format", "scurry-trace").whole("version", 1).whole("tick_rate", kTickRate);
    json.open("actors", '[');
    for (const ActorView& actor : simulation.actors()) {
        add_build(json.open("", '{'), actor);
        json.close('}');
    }
    json.close(']').close('}');
    file_.write(line_ += '\n');
    write_tick(simulation);
}

void TraceWriter::record(const Simulation& simulation) {
    JsonLine json{events_};
    for (const EventView& event : simulation.events()) add_event(json, event, floors_.at(event.floor), simulation);
    if ((simulation.tick() - start_) % every_ == 0) write_tick(simulation);
}

void TraceWriter::write_tick(const Simulation& simulation) {
    line_.clear();
    JsonLine json{line_};
    json.open("", '{').whole("tick", simulation.tick()).open("actors", '[');
    for (const ActorView& actor : simulation.actors()) add_state(json, actor, floors_.at(actor.floor));
    json.close(']').open("events", '[').raw("", events_).close(']').close('}');
    file_.write(line_ += '\n');
    events_.clear();
}

}  // namespace scurry
