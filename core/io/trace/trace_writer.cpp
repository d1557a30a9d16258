#include "core/io/trace/trace_writer.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/io/files/csv.h"
#include "core/io/files/text.h"
#include "core/io/json/json_line.h"
#include "core/sim/run/state.h"
#include "core/species/loaded.h"

namespace scurry {
namespace {

void add_build(JsonLine& json, const ActorView& actor) {
    json.text("id", actor.id).text("kind", actor.kind).number("length", actor.length);
    json.number("radius", actor.radius).number("height", actor.height);
    if (may_rattle(actor.kind)) json.flag("rattle", actor.rattle);
}

/// For a body that lies along the ground; none where all of it is at its storey's elevation.
std::vector<double> body_heights(const ActorView& actor) {
    const bool trails_its_head = !actor.body.empty() && actor.body.front() == actor.pose.pos;
    if (!actor.body_z.empty() || !trails_its_head || actor.z == 0) return actor.body_z;
    std::vector<double> level(actor.body.size(), actor.z);
    return level;
}

void add_body(JsonLine& json, const ActorView& actor) {
    if (!actor.body.empty()) {
        json.open("body", '[');
        for (const Vec2 point : actor.body) json.point("", point);
        json.close(']');
    }
    if (const std::vector<double> heights = body_heights(actor); !heights.empty()) {
        json.open("body_z", '[');
        for (const double z : heights) json.number("", z);
        json.close(']');
    }
}

void add_state(JsonLine& json, const ActorView& actor, const std::string& floor) {
    json.open("", '{').text("id", actor.id).text("floor", floor).point("pos", actor.pose.pos);
    json.number("yaw", rounded(actor.pose.yaw, 100)).number("speed", actor.speed).text("state", actor.state);
    const Species* species = find_species(actor.kind);
    if ((species != nullptr && species->climbs) || actor.z != 0) json.number("z", actor.z);
    if (const auto& player = actor.player) {
        json.number("health", player->health).flag("poisoned", player->poisoned).texts("inventory", player->inventory);
        json.number("money", player->money).flag("ghost", player->ghost);
    }
    if (actor.fearful) {
        json.number("fear", actor.fear);
        actor.cover.empty() ? json.raw("cover", "null") : json.text("cover", actor.cover);
    }
    add_body(json, actor);
    if (const double pitch = rounded(actor.pitch, 100); pitch != 0 && !actor.player) json.number("pitch", pitch);
    json.close('}');
}

void add_particulars(JsonLine& json, const EventView& event) {
    switch (event.type) {
        case EventType::sound:
            json.number("volume", event.volume).text("kind", name_of(event.noise));
            break;
        case EventType::collision:
            json.text("with", event.with).point("normal", event.normal);
            break;
        case EventType::state:
            json.text("state", event.state);
            break;
        case EventType::bite:
            json.text("target", event.with).number("harm", event.amount).flag("poisons", event.on);
            break;
        case EventType::hit:
            json.text("target", event.with);
            break;
        case EventType::door:
            json.text("id", event.with).flag("open", event.on);
            break;
        case EventType::light:
            json.text("id", event.with).flag("on", event.on);
            break;
        case EventType::take:
            json.text("id", event.with).number("money", event.amount);
            break;
        case EventType::search:
            json.text("id", event.with).flag("found", event.on);
            break;
        case EventType::use:
            json.text("item", event.detail);
            break;
        case EventType::death:
            json.text("by", event.with);
            break;
        case EventType::refused:
            json.text("id", event.with).text("reason", event.detail);
            break;
        case EventType::kick:
        case EventType::toss:
        case EventType::drop:
            json.text("id", event.with);
            break;
        case EventType::fired:
            if (event.amount >= 0) json.whole("entry", static_cast<Tick>(event.amount));
            json.text(event.amount >= 0 ? "when" : "id", event.with);
            break;
        case EventType::gave_up:
            json.text("reason", fmt::format("{}{}{}", event.detail, event.with.empty() ? "" : " ", event.with));
            if (!event.with.empty()) json.text("with", event.with);
            break;
        case EventType::arrived:
        case EventType::removed:
        case EventType::spawn:
            break;
    }
}

void add_event(JsonLine& json, const EventView& event, const std::string& floor, const Moment& moment) {
    json.open("", '{').whole("tick", event.tick).text("type", name_of(event.type));
    add_particulars(json, event);
    if (event.type == EventType::spawn) {
        for (const ActorView& actor : moment.actors) {
            if (actor.id == event.actor) add_build(json, actor);
        }
    }
    if (!event.actor.empty()) json.text("actor", event.actor);
    json.text("floor", floor).point("pos", event.pos).close('}');
}

}  // namespace

TraceWriter::TraceWriter(const std::filesystem::path& file, const Level& level, const Simulation& simulation,
                         Tick every)
    : TraceWriter(file, {simulation.tick(), &level, simulation.actors(), simulation.events()}, every) {}

TraceWriter::TraceWriter(const std::filesystem::path& file, const Moment& moment, Tick every)
    : file_(file), as_csv_(lower_case(to_utf8(file.extension())) == ".csv"), start_(moment.tick), every_(every) {
    if (as_csv_) {
        file_.write("tick,seconds,id,kind,floor,x,y,z,yaw,speed,state,fear,cover\n");
        write_rows(moment);
        return;
    }
    JsonLine json{line_};
    json.open("", '{').text("format", "scurry-trace").whole("version", 1).whole("tick_rate", kTickRate);
    json.open("actors", '[');
    for (const ActorView& actor : moment.actors) {
        add_build(json.open("", '{'), actor);
        json.close('}');
    }
    json.close(']').close('}');
    file_.write(line_ += '\n');
    record(moment);
}

void TraceWriter::record(const Simulation& simulation) {
    const std::vector<EventView> events = simulation.events();
    const bool needs_actors = (simulation.tick() - start_) % every_ == 0 ||
                              std::ranges::find(events, EventType::spawn, &EventView::type) != events.end();
    record({simulation.tick(), simulation.state().layout->level.get(),
            needs_actors ? simulation.actors() : std::vector<ActorView>{}, events});
}

void TraceWriter::record(const Moment& moment) {
    if (as_csv_) return write_rows(moment);
    JsonLine json{events_};
    for (const EventView& event : moment.events)
        add_event(json, event, moment.level->floors.at(event.floor).id, moment);
    if ((moment.tick - start_) % every_ == 0) write_tick(moment);
}

void TraceWriter::write_rows(const Moment& moment) {
    if ((moment.tick - start_) % every_ != 0) return;
    for (const ActorView& actor : moment.actors) {
        file_.write(fmt::format("{},{:.4f},{},{},{},{:.4f},{:.4f},{:.4f},{:.2f},{:.4f},{},{},{}\n", moment.tick,
                                seconds_in(moment.tick), csv_text(actor.id), csv_text(actor.kind),
                                csv_text(moment.level->floors.at(actor.floor).id), actor.pose.pos.x, actor.pose.pos.y,
                                actor.z, actor.pose.yaw, actor.speed, csv_text(actor.state),
                                actor.fearful ? fmt::format("{:.4f}", actor.fear) : "", csv_text(actor.cover)));
    }
}

void TraceWriter::write_tick(const Moment& moment) {
    line_.clear();
    JsonLine json{line_};
    json.open("", '{').whole("tick", moment.tick).open("actors", '[');
    for (const ActorView& actor : moment.actors) add_state(json, actor, moment.level->floors.at(actor.floor).id);
    json.close(']').open("events", '[').raw("", events_).close(']').close('}');
    file_.write(line_ += '\n');
    events_.clear();
}

}  // namespace scurry
