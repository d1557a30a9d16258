#include <fmt/core.h>

#include <chrono>
#include <limits>
#include <utility>

#include "core/embed/run_inside.h"
#include "core/io/files/files.h"
#include "core/io/files/outputs.h"
#include "core/io/recording/recording.h"
#include "core/level/lookup.h"
#include "core/link/listing.h"
#include "core/overlay/topic.h"
#include "core/sim/report/detectors.h"

namespace scurry::api {
namespace {

constexpr double kLongestFrame = 3600;

template <class Detail>
Detail& detail_at(std::vector<Detail>& details, std::size_t index) {
    if (index >= details.size()) throw Error(fmt::format("there is no item {} among {}", index, details.size()));
    return details[index];
}

}  // namespace

Run::Inside::Inside(const scurry::Level& start, bool is_recorded)
    : simulated(std::make_shared<const scurry::Level>(start), {}, kNoHistory),
      codec(simulated.level(), state().layout),
      recorded(is_recorded),
      untold(simulated.simulation().warnings()) {
    simulated.take_notes(false);
    requests.start(state());
}

std::size_t Run::Inside::floor_called(const std::string& id) const {
    if (!id.empty() && find_by_id(level().floors, id) == nullptr)
        throw Error(fmt::format("there is no floor \"{}\"", id));
    return floor_or_ground(level(), id);
}

void Run::Inside::take_tick() {
    const std::size_t faults_before = state().faults.size();
    std::vector<Input> due = requests.take();
    if (offer) offer->add_inputs(due);
    if (!due.empty()) simulated.set_inputs(simulated.tick() + 1, std::move(due));
    simulated.advance();
    if (recent) recent->add(state(), simulated.inputs().at(simulated.tick()));
    if (offer) offer->publish(simulated.inputs().at(simulated.tick()));
    if (!recorded) simulated.forget_inputs();
    requests.start(state());
    for (const EventView& event : simulated.events()) read_event(events, level(), event);
    for (const FaultRecord& fault : std::span{state().faults}.subspan(faults_before)) {
        const std::optional<AgentIndex> index = state().find(fault.actor);
        read_event(events, level(),
                   {.tick = fault.tick,
                    .type = EventType::refused,
                    .floor = index ? state().herds[index->species].agent(index->member).floor : 0,
                    .pos = fault.pos,
                    .actor = state().layout->names.id(fault.actor),
                    .detail = name_of(fault.fault)});
        events.items.back().type = "anomaly";
    }
}

void Run::Inside::tell(const char* type, const std::string& text) {
    events.items.push_back({simulated.tick(), type, "", "", events.keep(text), "", {}, 0});
    events.details.emplace_back();
}

void Run::Inside::tell_of_saving() {
    if (!saving.valid() || saving.wait_for(std::chrono::seconds{0}) != std::future_status::ready) return;
    const Result<std::string> file = saving.get();
    file ? tell("saved", *file) : tell("warning", file.error().message());
}

Run::Run(const Level& level, bool recorded) {
    Warnings warnings = check_whole(level.inside_->level);
    for (const std::string& warning : level.inside_->warnings) {
        if (std::ranges::count(warnings, warning) == 0) warnings.push_back(warning);
    }
    inside_ = std::make_unique<Inside>(level.inside_->level, recorded);
    inside_->untold.insert(inside_->untold.begin(), warnings.begin(), warnings.end());
    inside_->warnings = inside_->untold;
    inside_->simulated.simulation().prepare_routes();
}

Run::Run(Run&&) noexcept = default;
Run& Run::operator=(Run&&) noexcept = default;
Run::~Run() = default;

int Run::advance(double seconds) {
    Inside& run = *inside_;
    const Pace::Frame frame = run.pace.take(checked_number(seconds, 0, kLongestFrame, "a frame's time"));
    run.actors.clear();
    run.events.clear();
    for (const std::string& warning : std::exchange(run.untold, {})) run.tell("warning", warning);
    if (frame.dropped > 0)
        run.tell("warning", fmt::format("the run fell too far behind, and {:.2f} s were dropped", frame.dropped));
    run.tell_of_saving();
    for (int left = frame.ticks; left > 0; --left) {
        if (run.offer && !run.offer->may_step()) {
            // With nothing to blend from, the actors stand still.
            run.before.clear();
            return frame.ticks - left;
        }
        if (left == 1) run.before = run.simulated.simulation().actors();
        run.take_tick();
    }
    return frame.ticks;
}

void Run::set_catch_up(int most_ticks, double most_behind) {
    checked_number(most_ticks, 0, std::numeric_limits<int>::max(), "the most ticks");
    inside_->pace.limit(most_ticks, checked_number(most_behind, 0, kLongestFrame, "the most seconds behind"));
}

std::int64_t Run::tick() const {
    return inside_->simulated.tick();
}

std::string Run::hash() const {
    return inside_->simulated.simulation().hash();
}

std::vector<std::uint8_t> Run::save() const {
    const Inside& run = *inside_;
    const std::string bytes = run.codec.save(run.state(), {run.requests.actions(), run.pace.due, run.player_floor});
    return {bytes.begin(), bytes.end()};
}

void Run::restore(std::span<const std::uint8_t> saved) {
    Inside& run = *inside_;
    Backlog backlog;
    const State state = value_or_throw(run.codec.restore(std::string(saved.begin(), saved.end()), &backlog));
    run.simulated.start_over(state, kNoHistory);
    run.pace.due = backlog.ticks;
    run.player_floor = backlog.player_floor;
    run.requests.start(run.state());
    for (Action& action : backlog.actions) run.requests.add_unchecked(std::move(action));
    if (run.recent) run.recent.emplace(state, run.recent_ticks);
    if (run.offer) run.offer->start_over();
    run.before.clear();
    run.actors.clear();
    run.events.clear();
}

std::span<const ScurryActor> Run::actors() {
    Inside& run = *inside_;
    if (run.actors.items.empty())
        read_actors(run.actors, run.level(), run.before, run.simulated.simulation().actors(), run.pace.blend());
    return run.actors.items;
}

std::span<const ScurryEvent> Run::events() const {
    return inside_->events.items;
}

const ScurryActorDetail& Run::actor_detail(std::size_t index) {
    actors();
    return detail_at(inside_->actors.details, index);
}

const ScurryEventDetail& Run::event_detail(std::size_t index) const {
    Inside& run = *inside_;
    ScurryEventDetail& detail = detail_at(run.events.details, index);
    // Only a sound has a height of its own. Looking the actor up for every event would slow each tick.
    const ScurryEvent& event = run.events.items[index];
    const std::optional<AgentIndex> actor = run.state().find(run.state().layout->names.find(event.actor));
    if (actor && event.type != name_of(EventType::sound))
        detail.z = run.state().herds[actor->species].agent(actor->member).z;
    return detail;
}

std::span<const ScurryMark> Run::draw(int overlays, const std::string& actor, const std::string& floor) {
    Inside& run = *inside_;
    Focus focus{.snapshot = std::make_shared<const Snapshot>(run.simulated.snapshot()),
                .actor = actor,
                .floor = run.floor_called(floor),
                .all = actor.empty()};
    const ActorView* inspected = focus.snapshot->actor(actor);
    if (!actor.empty() && inspected == nullptr) throw Error(fmt::format("there is no actor \"{}\"", actor));
    if (inspected != nullptr) focus.floor = inspected->floor;
    run.simulated.take_notes(true);
    DrawList drawing;
    for (const auto& [flag, topic] : {std::pair{SCURRY_HIDING, &hiding_topic},
                                      {SCURRY_COLLISIONS, &collisions_topic},
                                      {SCURRY_PATHS, &paths_topic},
                                      {SCURRY_FEAR, &fear_topic}}) {
        if ((overlays & flag) != 0) topic().draw(focus, drawing);
    }
    run.marks.clear();
    read_drawing(run.marks, drawing);
    return run.marks.items;
}

void Run::keep_recent(double seconds) {
    Inside& run = *inside_;
    run.recent_ticks = ticks_in(checked_number(seconds, 0, kLongestFrame, "the time to keep"));
    run.recent.reset();
    if (run.recent_ticks > 0) run.recent.emplace(run.state(), run.recent_ticks);
}

void Run::save_recent(const std::string& file) {
    Inside& run = *inside_;
    if (!run.recent) throw Error(file + ": the run keeps no recent past; call `keep_recent` first");
    if (run.saving.valid()) throw Error(file + ": an earlier recording is still being written");
    auto write = [file, recent = *run.recent]() -> Result<std::string> {
        const BranchHistory past{.level = recent.origin()->authored,
                                 .end = recent.end(),
                                 .inputs = recent.inputs(),
                                 .origin = recent.origin()};
        return check_outputs({{path_from_utf8(file), FileKind::recording}}, {})
            .and_then([&] { return scurry::save_recording(past, path_from_utf8(file), {.tick = past.end}, version()); })
            .map([&file] { return file; });
    };
    run.saving = std::async(std::launch::async, std::move(write));
}

void Run::save_recording(const std::string& file) {
    if (!inside_->recorded) throw Error(file + ": the run was not made with `recorded`");
    value_or_throw(check_outputs({{path_from_utf8(file), FileKind::recording}}, {}));
    value_or_throw(
        scurry::save_recording(*inside_->simulated.past(), path_from_utf8(file), {.tick = tick()}, version()));
}

std::string Run::offer(const std::string& name) {
    Inside& run = *inside_;
    if (run.offer) throw Error("the run is offered already, at " + to_utf8(run.offer->socket()));
    std::filesystem::path socket = path_from_utf8(name);
    if (!socket.is_absolute()) socket = value_or_throw(link::socket_for(name.empty() ? run.level().name : name));
    run.offer = value_or_throw(link::Offer::open(run.simulated.simulation(), socket, version(), run.warnings));
    return to_utf8(socket);
}

bool Run::held() const {
    return inside_->offer && inside_->offer->held();
}

}  // namespace scurry::api
