#include "core/link/watcher.h"

#include <fmt/core.h>

#include <array>
#include <numeric>
#include <utility>
#include <variant>

#include "core/io/files/bad_input.h"
#include "core/link/feed.h"
#include "core/link/socket.h"
#include "core/replay/difference.h"
#include "core/species/loaded.h"

namespace scurry::link {
namespace {

constexpr std::chrono::milliseconds kSlice{10};
constexpr std::chrono::seconds kLongestAnswer{5};

Ending ending_after(Farewell farewell) {
    static constexpr std::array kCauses{"the game has ended its run", "the game has restored a saved state",
                                        "this end fell more than a minute behind the game",
                                        "the game has as many editors attached as it takes",
                                        "the game did not understand this end"};
    return {farewell == Farewell::finished ? Ending::Kind::finished : Ending::Kind::cut_short,
            kCauses.at(static_cast<std::size_t>(farewell))};
}

/// A run that is known from its first tick needs no saved state, so its recording can become a level again.
SimulatedBranch branch_from(const State& origin, Budget budget) {
    if (origin.tick == 0) {
        SimulatedBranch whole(origin.authored, {}, budget);
        if (whole.simulation().state().hash() == origin.hash()) return whole;
    }
    return SimulatedBranch(origin, {}, budget);
}

}  // namespace

struct Watcher::Parts {
    Parts(Socket connected, const std::string& release, Budget allowed)
        : socket(std::move(connected)), outbox(greeting(release)), reader(release), budget(allowed) {}

    void listen();
    void speak();
    void hang_up(Ending why);
    void take_ticks();
    void keep_within_budget();
    void note_missing_species(const std::vector<Input>& inputs);
    void check_hashes();
    bool has_ticks_to_take() const { return simulated && !differs_at && simulated->tick() < reader.feed.tick; }
    void conclude();
    std::string describe_difference();

    std::optional<Socket> socket;
    std::string outbox;
    FeedReader reader;
    Budget budget;
    Clock::time_point spoke;
    Clock::time_point asked = Clock::now();  ///< For the greeting, and later for a state.
    std::optional<SimulatedBranch> simulated;
    std::size_t inputs_kept = 0;
    std::optional<Tick> agreed;
    std::optional<Tick> differs_at;
    std::string missing_species;
    std::optional<Ending> hung_up;
    std::optional<Ending> ending;
};

void Watcher::Parts::hang_up(Ending why) {
    socket.reset();
    hung_up = std::move(why);
}

void Watcher::Parts::speak() {
    if (outbox.empty() && Clock::now() - spoke > kHeartbeat) outbox = pack_request({});
    if (outbox.empty()) return;
    spoke = Clock::now();
    // If the game has gone, what it said before is still to be read.
    if (!socket->send(outbox)) outbox.clear();
}

void Watcher::Parts::listen() {
    const Feed& feed = reader.feed;
    std::optional<std::string> bytes = socket->receive();
    try {
        for (const auto until = Clock::now() + kSlice; bytes && !bytes->empty(); bytes = socket->receive()) {
            reader.take(*bytes);
            if (Clock::now() > until) break;
        }
    } catch (const BadInput& fault) {
        const std::string cause = Error{"", fault.place, fault.what()}.message();
        return hang_up({Ending::Kind::cut_short, feed.origin ? "the game sent a faulty message: " + cause : cause});
    }
    if (feed.farewell) return hang_up(ending_after(*feed.farewell));
    if (!bytes) return hang_up({Ending::Kind::cut_short, "the game has crashed, or the connection was cut"});
    if (!reader.is_greeted() && Clock::now() - asked > kLongestAnswer)
        hang_up({Ending::Kind::cut_short, "the game does not answer; it may be stopped in a debugger"});
}

void Watcher::Parts::take_ticks() {
    Feed& feed = reader.feed;
    if (!simulated) {
        simulated = branch_from(*feed.origin, budget);
        simulated->belong_to_game();
    }
    check_hashes();
    for (const auto until = Clock::now() + kSlice; has_ticks_to_take() && Clock::now() < until;) {
        if (!feed.inputs.empty() && feed.inputs.front().first == simulated->tick() + 1) {
            note_missing_species(*feed.inputs.front().second);
            simulated->set_inputs(feed.inputs.front().first, *feed.inputs.front().second);
            inputs_kept += feed.inputs.front().second->size();
            feed.inputs.pop_front();
        }
        simulated->advance();
        check_hashes();
    }
    keep_within_budget();
}

void Watcher::Parts::keep_within_budget() {
    if (inputs_kept * sizeof(Input) <= budget.game_inputs) return;
    simulated->forget_before(std::midpoint(simulated->start(), simulated->tick()));
    inputs_kept = 0;
    simulated->inputs().visit([this](Tick /*tick*/, const Input& /*input*/) { ++inputs_kept; });
}

void Watcher::Parts::note_missing_species(const std::vector<Input>& inputs) {
    for (const Input& input : inputs) {
        const auto* spawn = std::get_if<Spawn>(std::get_if<Action>(&input));
        if (spawn != nullptr && find_species(spawn->actor.kind) == nullptr) missing_species = spawn->actor.kind;
    }
}

void Watcher::Parts::check_hashes() {
    const Tick tick = simulated->tick();
    for (auto& due = reader.feed.checkpoints; !differs_at && !due.empty() && due.front().tick == tick;
         due.pop_front()) {
        (due.front().hash == simulated->simulation().state().hash() ? agreed : differs_at) = tick;
        if (!differs_at) continue;
        outbox += pack_request({Request::Kind::state});
        asked = Clock::now();
    }
}

std::string Watcher::Parts::describe_difference() {
    if (!missing_species.empty())
        return fmt::format("the game has the species \"{}\", which must be loaded with --species", missing_species);
    std::string when =
        fmt::format("this end does not repeat the game's run: the hashes differ in tick {}", *differs_at);
    const Feed& feed = reader.feed;
    if (!feed.shown || feed.shown->tick < *differs_at || feed.shown->tick > feed.tick) return when;
    Simulation own(simulated->simulation().state());
    for (auto due = feed.inputs.begin(); own.tick() < feed.shown->tick;) {
        const bool has_inputs = due != feed.inputs.end() && due->first == own.tick() + 1;
        own.step(has_inputs ? std::span{*(due++)->second} : std::span<const Input>{});
    }
    const std::optional<Difference> first = difference_between(*feed.shown, own.state());
    if (!first) return when + ", though every actor is the same";
    return fmt::format("{}, and in tick {} {}'s {} is {} in the game and {} here", when, first->tick, first->actor,
                       first->field, first->first, first->second);
}

void Watcher::Parts::conclude() {
    if (differs_at && (hung_up || reader.feed.shown || Clock::now() - asked > kLongestAnswer)) {
        hang_up({Ending::Kind::differs, describe_difference()});
    }
    if (!has_ticks_to_take()) ending = hung_up;
}

Result<Watcher> Watcher::connect(const std::filesystem::path& socket, const std::string& release, Budget budget) {
    return Socket::connect(socket).map(
        [&](Socket&& connected) { return Watcher(std::make_unique<Parts>(std::move(connected), release, budget)); });
}

Watcher::Watcher(std::unique_ptr<Parts> parts) : parts_(std::move(parts)) {}
Watcher::Watcher(Watcher&&) noexcept = default;
Watcher& Watcher::operator=(Watcher&&) noexcept = default;
Watcher::~Watcher() = default;

void Watcher::work() {
    Parts& parts = *parts_;
    if (parts.ending) return;
    if (parts.socket) {
        parts.speak();
        const Awaited awaited{&*parts.socket, !parts.outbox.empty()};
        if (!parts.has_ticks_to_take()) wait_for({&awaited, 1}, kSlice);
        parts.listen();
    }
    if (parts.reader.feed.origin) parts.take_ticks();
    parts.conclude();
}

void Watcher::ask(const Request& request) {
    if (!parts_->socket) return;
    parts_->outbox += pack_request(request);
    parts_->speak();
}

std::shared_ptr<const BranchHistory> Watcher::past() {
    const bool is_ready = parts_->simulated && (parts_->ending || tick() >= parts_->reader.feed.joined_at);
    return is_ready ? parts_->simulated->past() : nullptr;
}

Tick Watcher::tick() const {
    return parts_->simulated ? parts_->simulated->tick() : 0;
}

const Simulation& Watcher::simulation() const {
    return parts_->simulated->simulation();
}

const Warnings& Watcher::warnings() const {
    return parts_->reader.feed.warnings;
}

Hold Watcher::hold() const {
    return parts_->has_ticks_to_take() ? Hold::none : parts_->reader.feed.hold;
}

std::optional<Tick> Watcher::agreed() const {
    return parts_->agreed;
}

const std::optional<Ending>& Watcher::ending() const {
    return parts_->ending;
}

}  // namespace scurry::link
