#include "core/replay/report_log.h"

#include <algorithm>
#include <tuple>
#include <utility>

namespace scurry {
namespace {

constexpr std::size_t kMostRejected = 60;
constexpr std::size_t kMostContacts = 20;
/// A stimulus is a new fright after this long without one.
constexpr Tick kCalmTicks = kTickRate;

/// Drops the notes that have lingered long enough, but for those from `kept` on, and then all but the `most` latest.
template <class Note>
void forget(std::vector<Note>& notes, Tick now, Tick kept, std::size_t most = SIZE_MAX) {
    const auto stays = [=](const Note& note) { return now - note.tick <= kLingerTicks || note.tick >= kept; };
    const auto newest = notes.end() - static_cast<std::ptrdiff_t>(std::min(most, notes.size()));
    notes.erase(notes.begin(), std::find_if(newest, notes.end(), stays));
}

template <class T>
std::size_t bytes_in(const std::vector<T>& list) {
    return list.size() * sizeof(T);
}

}  // namespace

/// Files the reports of one step.
class ReportLog::Scribe final : public Observer {
public:
    Scribe(ReportLog& book, const State& state, std::vector<Mark>& marks, const Inspected& inspected)
        : book_(book), state_(state), marks_(marks), inspected_(inspected) {}

    bool wants_every_spot(Name actor) const override { return !inspected_ || id(actor) == *inspected_; }

    void looks_around(Name actor) override { book_.page_of(actor).sights.clear(); }

    void stimulus(Name actor, const StimulusReport& r) override {
        Page& page = book_.page_of(actor);
        (r.kind == "sight" ? page.sights : page.sounds).push_back({state_.tick, r});
        if (r.amount <= 0) return;
        const Tick before = std::exchange(page.alarmed_at, state_.tick);
        if (before > 0 && state_.tick - before <= kCalmTicks) return;
        marks_.push_back({.tick = state_.tick,
                          .kind = MarkKind::fright,
                          .actor = id(actor),
                          .what = r.kind,
                          .object = id(r.source),
                          .pos = Vec2{r.at},
                          .amount = r.amount});
    }

    void path(Name actor, const PathReport& r) override {
        if (r.rejected.empty()) {
            book_.page_of(actor).path = Dated<PathReport>{state_.tick, r};
        } else {
            book_.page_of(actor).rejected.push_back({state_.tick, r});
        }
    }

    void contact(Name actor, const Contact& c) override { book_.page_of(actor).contacts.push_back({state_.tick, c}); }

    void option(Name /*actor*/, const OptionReport& r) override {
        if (!r.gap) return;
        candidates_.push_back({id(r.object), r.to, *r.gap, r.terms, false, r.rejected, id(r.blocker),
                               r.blocked_at.value_or(r.to), r.exposed});
    }

    void hiding_decision(Name actor, Vec2 from, Vec2 threat, Name chosen) override {
        for (HidingNote& note : candidates_) note.chosen = chosen != 0 && note.object == id(chosen);
        std::ranges::stable_sort(candidates_, {}, [from](const HidingNote& note) {
            const bool rejected = !note.rejected.empty();
            return std::tuple{!note.chosen, rejected, rejected ? glm::distance(from, note.pos) : -sum_of(note.terms)};
        });
        candidates_.shrink_to_fit();
        book_.page_of(actor).hiding = std::make_shared<const HidingDecision>(
            HidingDecision{state_.tick, from, threat, std::exchange(candidates_, {}), wants_every_spot(actor)});
    }

    void decided(Name actor, const DecisionReport& r) override {
        if (r.carries_on) return;
        marks_.push_back({state_.tick, MarkKind::decision, id(actor), r.did, id(r.object), r.because, id(r.cause), 0,
                          r.to.value_or(Vec2{0})});
    }

private:
    const std::string& id(Name name) const { return state_.layout->names.id(name); }

    ReportLog& book_;
    const State& state_;
    std::vector<Mark>& marks_;
    const Inspected& inspected_;
    std::vector<HidingNote> candidates_;
};

void ReportLog::Page::forget_old(Tick now) {
    forget(rejected, now, path ? path->tick : now, kMostRejected);
    forget(contacts, now, contacts.empty() ? now : contacts.back().tick, kMostContacts);
    forget(sights, now, now);
    forget(sounds, now, now);
}

ReportLog::Page& ReportLog::page_of(Name actor) {
    if (actor >= numbers_.size()) numbers_.resize(actor + std::size_t{1});
    if (numbers_[actor] == 0) {
        pages_.emplace_back();
        numbers_[actor] = static_cast<std::uint32_t>(pages_.size());
    }
    return pages_[numbers_[actor] - 1];
}

void ReportLog::observe_step(Simulation& simulation, std::span<const Input> inputs, std::vector<Mark>& marks,
                             const Inspected& inspected) {
    Scribe scribe(*this, simulation.state(), marks, inspected);
    simulation.step(inputs, &scribe);
    const Tick tick = simulation.tick();
    if (tick % kSampleTicks == 0) sample(simulation.state());
    // Only to save memory: `notes_of` passes over what is old in any case.
    if (tick % kLingerTicks != 0) return;
    for (Page& page : pages_) page.forget_old(tick);
}

void ReportLog::hear(std::span<const EventView> events, Tick tick) {
    forget(sounds_, tick, tick);
    for (const EventView& event : events) {
        if (event.type == EventType::sound) sounds_.push_back(event);
    }
}

void ReportLog::sample(const State& state) {
    Sample points(pages_.size());
    state.visit_agents([&](AgentIndex /*index*/, const Agent& agent) {
        page_of(agent.name);
        points.resize(pages_.size());
        points[numbers_[agent.name] - 1] = {static_cast<float>(agent.fear), glm::vec2{agent.pos}};
    });
    if (samples_.size() >= kFearSamples) samples_.erase(samples_.begin());
    samples_.push_back(std::make_shared<const Sample>(std::move(points)));
}

ReportLog ReportLog::lasting(Tick tick) const {
    ReportLog kept{};
    kept.numbers_ = numbers_;
    kept.samples_ = samples_;
    kept.pages_.reserve(pages_.size());
    Page scratch;
    for (const Page& page : pages_) {
        scratch = page;
        scratch.forget_old(tick + kWarmUpTicks);
        kept.pages_.push_back(scratch);
    }
    return kept;
}

std::size_t ReportLog::bytes(Tick tick, Tick unshared) const {
    const std::size_t own_samples = std::min(samples_.size(), static_cast<std::size_t>(unshared / kSampleTicks));
    std::size_t total = bytes_in(numbers_) + bytes_in(pages_) + bytes_in(samples_) + bytes_in(sounds_) +
                        own_samples * (pages_.size() * sizeof(Point) + 2 * sizeof(Sample));
    for (const Page& page : pages_) {
        total += bytes_in(page.sights) + bytes_in(page.sounds) + bytes_in(page.rejected) + bytes_in(page.contacts);
        if (page.hiding && tick - page.hiding->tick < unshared) total += bytes_in(page.hiding->candidates);
    }
    return total;
}

void ReportLog::add_samples(std::size_t page, ActorNotes& notes) const {
    notes.fear.reserve(samples_.size());
    notes.trail.reserve(std::min(samples_.size(), kTrailSamples));
    for (std::size_t i = 0; i < samples_.size(); ++i) {
        const Sample& points = *samples_[i];
        if (page >= points.size() || points[page].fear < 0) continue;
        notes.fear.push_back(points[page].fear);
        if (i + kTrailSamples >= samples_.size()) notes.trail.emplace_back(points[page].pos);
    }
}

std::shared_ptr<const HidingDecision> ReportLog::hiding_decision_of(Name actor) const {
    return actor < numbers_.size() && numbers_[actor] != 0 ? pages_[numbers_[actor] - 1].hiding : nullptr;
}

ActorNotes ReportLog::notes_of(const State& state, AgentIndex index) const {
    const Herd& herd = state.herds[index.species];
    ActorNotes notes;
    Intent intent = herd.intent(index.member, state.tick);
    if (intent.fright) notes.fright = FrightNote{intent.frightened_at, *intent.fright};
    notes.ahead = std::move(intent.ahead);
    const Name name = herd.agent(index.member).name;
    if (name >= numbers_.size() || numbers_[name] == 0) return notes;

    Page page = pages_[numbers_[name] - 1];
    page.forget_old(state.tick);
    add_samples(numbers_[name] - 1, notes);
    const Names& names = state.layout->names;
    const auto path_note = [&names](const Dated<PathReport>& path) {
        const PathReport& r = path.report;
        return PathNote{path.tick, r.from, r.to, r.speed, r.goal, r.rejected, names.id(r.blocker), r.blocked_at};
    };
    for (const auto* stimuli : {&page.sights, &page.sounds}) {
        for (const auto& [tick, r] : *stimuli) {
            notes.stimuli.push_back({tick, r.kind, names.id(r.source), r.at, r.distance, r.amount, r.other_room,
                                     r.unnoticed, names.id(r.blocker), r.blocked_at, r.in_the_dark});
        }
    }
    std::ranges::stable_sort(notes.stimuli, {}, &StimulusNote::tick);
    if (page.path) notes.path = path_note(*page.path);
    for (const auto& path : page.rejected) notes.rejected.push_back(path_note(path));
    for (const auto& [tick, c] : page.contacts)
        notes.contacts.push_back({tick, c.point, c.normal, names.id(c.with), c.chosen});
    notes.hiding = std::move(page.hiding);
    return notes;
}

}  // namespace scurry
