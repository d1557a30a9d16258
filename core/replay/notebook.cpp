#include "core/replay/notebook.h"

#include <utility>

namespace scurry {
namespace {

constexpr std::size_t kFearSamples = std::size_t{30} * kTickRate / kSampleTicks;
constexpr std::size_t kTrailSamples = std::size_t{10} * kTickRate / kSampleTicks;
constexpr std::size_t kMostRejected = 60;
constexpr std::size_t kMostContacts = 20;

template <class T>
void append(std::vector<T>& list, T item, std::size_t most) {
    if (list.size() >= most) list.erase(list.begin());
    list.push_back(std::move(item));
}

/// Drops the notes that have lingered long enough, but for those from `kept` on.
template <class Note>
void forget(std::vector<Note>& notes, Tick now, Tick kept) {
    std::erase_if(notes, [=](const Note& note) { return now - note.tick > kLingerTicks && note.tick < kept; });
}

void forget_old(ActorNotes& notes, Tick now) {
    forget(notes.rejected, now, notes.path ? notes.path->tick : now);
    forget(notes.contacts, now, notes.contacts.empty() ? now : notes.contacts.back().tick);
    forget(notes.stimuli, now, now);
}

}  // namespace

/// Turns the reports of one step into notes.
class Notebook::Scribe final : public Observer {
public:
    Scribe(std::map<Name, ActorNotes>& pages, const State& state) : pages_(pages), state_(state) {}

    void looks_around(Name actor) override {
        std::erase_if(pages_[actor].stimuli, [](const StimulusNote& note) { return note.kind == "sight"; });
    }

    void stimulus(Name actor, const StimulusReport& r) override {
        pages_[actor].stimuli.push_back({state_.tick, r.kind, id(r.source), r.at, r.distance, r.amount, r.other_room,
                                         r.unnoticed, id(r.blocker), r.blocked_at});
    }

    void path(Name actor, const PathReport& r) override {
        PathNote note{state_.tick, r.from, r.to, r.speed, r.goal, r.rejected, id(r.blocker), r.blocked_at};
        if (r.rejected.empty()) {
            pages_[actor].path = std::move(note);
        } else {
            append(pages_[actor].rejected, std::move(note), kMostRejected);
        }
    }

    void contact(Name actor, const Contact& c) override {
        append(pages_[actor].contacts, {state_.tick, c.point, c.normal, id(c.with), c.chosen}, kMostContacts);
    }

    void hiding_candidate(Name /*actor*/, const HidingReport& r) override {
        candidates_.push_back({id(r.object), r.pos, r.gap, r.terms, false, r.rejected, id(r.blocker), r.blocked_at});
    }

    void hiding_decision(Name actor, Vec2 from, Vec2 threat, Name chosen) override {
        for (HidingNote& note : candidates_) note.chosen = chosen != 0 && note.object == id(chosen);
        std::ranges::stable_sort(candidates_, {}, [from](const HidingNote& note) {
            const bool rejected = !note.rejected.empty();
            return std::tuple{!note.chosen, rejected, rejected ? glm::distance(from, note.pos) : -note.terms.score()};
        });
        pages_[actor].hiding = std::make_shared<const HidingDecision>(
            HidingDecision{state_.tick, from, threat, std::exchange(candidates_, {})});
    }

private:
    const std::string& id(Name name) const { return state_.layout->names.id(name); }

    std::map<Name, ActorNotes>& pages_;
    const State& state_;
    std::vector<HidingNote> candidates_;
};

void Notebook::observe_step(Simulation& simulation, std::span<const Input> inputs) {
    Scribe scribe(pages_, simulation.state());
    simulation.step(inputs, &scribe);
    const Tick tick = simulation.tick();
    forget(sounds_, tick, tick);
    for (EventView& event : simulation.events()) {
        if (event.type == EventType::sound) sounds_.push_back(std::move(event));
    }
    if (tick % kSampleTicks == 0) sample(simulation.state());
}

void Notebook::sample(const State& state) {
    state.visit_agents([&](AgentIndex /*index*/, const Agent& agent) {
        ActorNotes& notes = pages_[agent.name];
        append(notes.fear, static_cast<float>(agent.fear), kFearSamples);
        append(notes.trail, agent.pos, kTrailSamples);
        forget_old(notes, state.tick);
    });
}

std::shared_ptr<const ActorNotes> Notebook::notes_of(const State& state, AgentIndex index) const {
    const Herd& herd = state.herds[index.species];
    const auto page = pages_.find(herd.agent(index.member).name);
    auto notes = std::make_shared<ActorNotes>(page == pages_.end() ? ActorNotes{} : page->second);
    Intent intent = herd.intent(index.member, state.tick);
    if (intent.fright) notes->fright = FrightNote{intent.frightened_at, *intent.fright};
    notes->ahead = std::move(intent.ahead);
    forget_old(*notes, state.tick);
    return notes;
}

}  // namespace scurry
