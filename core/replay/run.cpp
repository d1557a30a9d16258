#include "core/replay/run.h"

#include <utility>

#include "core/replay/reel.h"

namespace scurry {

struct Run::History {
    explicit History(const std::shared_ptr<const Level>& level) : reel(level), latest_level(level) {}

    Reel reel;
    std::shared_ptr<const Level> latest_level;
    MomentTest stop;
};

Run::Run(const std::shared_ptr<const Level>& level) : history_(std::make_unique<History>(level)) {}
Run::Run(Run&&) noexcept = default;
Run& Run::operator=(Run&&) noexcept = default;
Run::~Run() = default;

void Run::submit(Input input) {
    Reel& reel = history_->reel;
    const Tick next = tick() + 1;
    if (tick() < reel.end()) {
        InputLog inputs = reel.inputs();
        inputs.cut(tick());
        if (history_->latest_level != reel.past()->revision_at(tick()))
            inputs.set(next, {Revise{history_->latest_level}});
        reel.fork(std::move(inputs));
    }
    std::vector<Input> due(reel.inputs().at(next).begin(), reel.inputs().at(next).end());
    if (const auto* revision = std::get_if<Revise>(&input)) {
        history_->latest_level = revision->level;
        // A drag while paused makes many revisions, and only the last is ever in force.
        if (!due.empty() && std::holds_alternative<Revise>(due.back())) due.pop_back();
    }
    due.push_back(std::move(input));
    reel.set_inputs(next, std::move(due));
}

void Run::step() {
    seek(tick() + 1);
}

void Run::seek(Tick tick) {
    if (tick != this->tick()) history_->reel.seek(tick);
}

void Run::set_stop(MomentTest stop) {
    history_->stop = std::move(stop);
}

bool Run::play_to(Tick tick) {
    while (history_->stop && this->tick() < tick) {
        step();
        if (passes(history_->reel.simulation(), history_->stop)) return true;
    }
    seek(tick);
    return false;
}

Tick Run::tick() const {
    return history_->reel.tick();
}

std::shared_ptr<const Past> Run::past() const {
    return history_->reel.past();
}

std::shared_ptr<const Snapshot> Run::snapshot() const {
    auto snapshot = std::make_shared<Snapshot>(history_->reel.snapshot());
    snapshot->past = past();
    return snapshot;
}

}  // namespace scurry
