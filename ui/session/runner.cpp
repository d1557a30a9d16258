#include "ui/session/runner.h"

#include <cmath>
#include <utility>

#include "core/replay/run.h"

namespace scurry {
namespace {

using namespace std::chrono_literals;

/// A fast run takes several ticks for each snapshot, since no screen shows more.
constexpr auto kShortestFrame = 12ms;
/// With a thousand animals, snapshots would otherwise take the processor from the drawing of them.
constexpr int kSnapshotsApart = 8;
/// A machine that cannot keep up runs slower, rather than owing ever more ticks.
constexpr auto kLongestDebt = 100ms;
/// While the past or a what-if is shown, a game's new ticks only lengthen the timeline, and each time costs a redraw.
constexpr std::chrono::steady_clock::duration kBetweenUnseenExtensions = 1s;
/// A long seek shows its progress, and can be stopped, this often.
constexpr Tick kLongestStride = 120;

/// Whether the later input leaves nothing of the earlier one, as with the moves of a drag.
bool supersedes(const Input& later, const Input& earlier) {
    if (std::holds_alternative<Revise>(later)) return std::holds_alternative<Revise>(earlier);
    const auto* move = std::get_if<Move>(std::get_if<Action>(&later));
    const auto* before = std::get_if<Move>(std::get_if<Action>(&earlier));
    return move != nullptr && before != nullptr && move->id == before->id && move->pos && move->yaw;
}

}  // namespace

Runner::Runner(std::function<void()> on_frame) : on_frame_(std::move(on_frame)), thread_([this] { work(); }) {}

Runner::~Runner() {
    {
        const std::scoped_lock lock(mutex_);
        stopping_ = true;
    }
    wake_.notify_one();
    thread_.join();
}

void Runner::restart(std::shared_ptr<const Level> level, std::shared_ptr<const Snapshot> stand_in,
                     std::shared_ptr<const BranchHistory> past) {
    const std::scoped_lock lock(mutex_);
    ++generation_;
    // What shows now goes on showing until the new run is ready.
    entering_.insert(entering_.end(), waiting_.begin(), waiting_.end());
    entering_.emplace_back(Revise{level});
    if (stand_in) {
        frame_.snapshot = std::move(stand_in);
        entering_.clear();
    }
    restart_with_ = std::move(level);
    restart_from_ = std::move(past);
    waiting_.clear();
    commands_.clear();
    longer_.reset();
    game_goes_on_ = false;
    target_.reset();
    tick_ = 0;
    wake_.notify_one();
}

void Runner::command(std::function<void(Run&)> command) {
    const std::scoped_lock lock(mutex_);
    commands_.push_back(std::move(command));
    wake_.notify_one();
}

void Runner::extend(std::shared_ptr<const BranchHistory> longer, bool goes_on) {
    const std::scoped_lock lock(mutex_);
    longer_ = std::move(longer);
    game_goes_on_ = goes_on;
    wake_.notify_one();
}

void Runner::drop_waiting_inputs() {
    const std::scoped_lock lock(mutex_);
    waiting_.clear();
}

void Runner::set_loop(std::optional<TickRange> loop) {
    const std::scoped_lock lock(mutex_);
    loop_ = loop;
}

void Runner::submit(Input input) {
    const std::scoped_lock lock(mutex_);
    if (!waiting_.empty() && supersedes(input, waiting_.back())) waiting_.pop_back();
    waiting_.push_back(std::move(input));
    wake_.notify_one();
}

void Runner::set_rate(double rate) {
    const std::scoped_lock lock(mutex_);
    rate_ = rate;
    target_.reset();
    due_ = Clock::now();
    wake_.notify_one();
}

void Runner::set_stop(MomentTest stop) {
    const std::scoped_lock lock(mutex_);
    new_stop_ = std::move(stop);
}

void Runner::inspect(std::string actor) {
    const std::scoped_lock lock(mutex_);
    if (actor == inspected_) return;
    inspected_ = std::move(actor);
    // Every job ends with a snapshot.
    commands_.emplace_back([](Run& /*run*/) {});
    wake_.notify_one();
}

void Runner::seek(Tick tick) {
    const std::scoped_lock lock(mutex_);
    target_ = std::max<Tick>(tick, 0);
    wake_.notify_one();
}

void Runner::seek_by(Tick ticks) {
    const std::scoped_lock lock(mutex_);
    target_ = std::max<Tick>(target_.value_or(tick_) + ticks, 0);
    wake_.notify_one();
}

Runner::Frame Runner::take_frame() {
    const std::scoped_lock lock(mutex_);
    announced_ = false;
    Frame frame{frame_.snapshot, entering_, frame_.due, std::exchange(frame_.stopped, false),
                std::exchange(frame_.ran_out, false)};
    frame.pending.insert(frame.pending.end(), waiting_.begin(), waiting_.end());
    return frame;
}

bool Runner::settled() const {
    const std::scoped_lock lock(mutex_);
    return !busy_ && !announced_ && !restart_with_ && commands_.empty() && target_.value_or(tick_) == tick_;
}

void Runner::work() {
    std::optional<Run> run;
    MomentTest stop;
    // Freeing a snapshot of thousands of animals takes long, so this thread lets go of each one last.
    std::vector<std::shared_ptr<const Snapshot>> lent;
    std::unique_lock lock(mutex_);
    while (const std::optional<Job> job = await_job(lock)) {
        busy_ = true;
        const bool new_stop = new_stop_.has_value();
        if (new_stop_) stop = *std::exchange(new_stop_, std::nullopt);
        std::string inspected = inspected_;
        lock.unlock();
        if (job->level) run = job->past ? Run(job->past) : Run(job->level);
        if (new_stop || job->level) run->set_stop(stop ? MomentTest{std::ref(stop)} : MomentTest{});
        run->inspect(std::move(inspected));
        const bool stopped = perform(*job, *run);
        const auto started = Clock::now();
        std::erase_if(lent, [](const auto& one) { return one.use_count() == 1; });
        auto snapshot = lent.emplace_back(run->snapshot());
        lock.lock();
        between_frames_ =
            std::clamp<Clock::duration>(kSnapshotsApart * (Clock::now() - started), kShortestFrame, kLongestDebt);
        busy_ = false;
        take_stock(*job, *run, stopped);
        publish(*job, std::move(snapshot));
    }
}

bool Runner::perform(const Job& job, Run& run) {
    if (job.command) {
        job.command(run);
        if (!job.plays) return false;
    }
    for (const Input& input : job.inputs) run.submit(input);
    if (job.plays && job.to > run.tick()) return run.play_to(job.to);
    run.seek(job.to);
    return false;
}

void Runner::take_stock(const Job& job, const Run& run, bool stopped) {
    if (job.generation != generation_) return;
    tick_ = run.tick();
    start_ = run.start();
    end_ = run.end();
    shows_game_ = run.shows_game();
    if (target_) target_ = std::max(*target_, start_);
    const bool recording_ended = !job.command && !stopped && tick_ < job.to;
    if (recording_ended && target_ > tick_) target_.reset();
    const bool ran_out = job.plays && ((recording_ended && !follows_game()) ||
                                       (rate_ < 0 && tick_ == start_ && !(loop_ && loop_->first == start_)));
    if (stopped || ran_out) rate_ = 0;
    frame_.stopped = frame_.stopped || stopped;
    frame_.ran_out = frame_.ran_out || ran_out;
}

std::optional<Runner::Job> Runner::await_job(std::unique_lock<std::mutex>& lock) {
    while (!stopping_) {
        if (std::optional<Job> job = take_urgent_job()) return job;
        const auto now = Clock::now();
        if (now >= next_extension()) return take_extension();
        if (now >= next_tick()) {
            due_ = std::max(due_, now - period() - kLongestDebt);
            const Tick owed = (now - due_) / period();
            due_ += owed * period();
            return play_on(owed);
        }
        if (const auto next = std::min(next_extension(), next_tick()); next != Clock::time_point::max()) {
            wake_.wait_until(lock, next);
        } else {
            wake_.wait(lock);
        }
    }
    return std::nullopt;
}

std::optional<Runner::Job> Runner::take_urgent_job() {
    if (restart_with_) {
        return Job{.level = std::exchange(restart_with_, nullptr),
                   .generation = generation_,
                   .past = std::exchange(restart_from_, nullptr)};
    }
    if (!commands_.empty()) {
        Job job{.generation = generation_, .command = std::move(commands_.front())};
        commands_.pop_front();
        return job;
    }
    if (longer_ && target_ > end_) return take_extension();
    // Key frames make short work of what has been before, unless an input is about to change it.
    const Tick known = waiting_.empty() ? std::max(tick_, end_) : tick_;
    if (target_ && *target_ != tick_) return take_job(std::min(*target_, known + kLongestStride));
    target_.reset();
    return std::nullopt;
}

bool Runner::follows_game() const {
    return shows_game_ && (game_goes_on_ || longer_) && rate_ > 0 && tick_ >= end_ && waiting_.empty();
}

Runner::Clock::time_point Runner::next_extension() const {
    if (!longer_) return Clock::time_point::max();
    return extended_ + (follows_game() || !game_goes_on_ ? between_frames_ : kBetweenUnseenExtensions);
}

Runner::Clock::time_point Runner::next_tick() const {
    if (rate_ == 0 || follows_game()) return Clock::time_point::max();
    return due_ + std::max<Clock::duration>(period(), between_frames_);
}

Runner::Job Runner::take_extension() {
    Job job{.to = longer_->end, .generation = generation_, .plays = follows_game()};
    job.command = [longer = std::exchange(longer_, nullptr)](Run& run) { run.extend_branch(longer); };
    extended_ = Clock::now();
    if (job.plays) due_ = extended_;
    return job;
}

Runner::Job Runner::play_on(Tick ticks) {
    Tick to = std::max(rate_ > 0 ? tick_ + ticks : tick_ - ticks, start_);
    if (loop_ && rate_ > 0 && tick_ <= loop_->last)
        to = tick_ == loop_->last ? loop_->first : std::min(to, loop_->last);
    if (loop_ && rate_ < 0 && tick_ >= loop_->first)
        to = tick_ == loop_->first ? loop_->last : std::max(to, loop_->first);
    Job job = take_job(to);
    job.plays = true;
    return job;
}

Runner::Job Runner::take_job(Tick to) {
    if (to > tick_) entering_ = std::exchange(waiting_, {});
    tick_ = to;
    return {.to = to, .inputs = entering_, .generation = generation_};
}

Runner::Clock::duration Runner::period() const {
    return std::chrono::duration_cast<Clock::duration>(std::chrono::duration<double>(1 / std::abs(rate_)));
}

void Runner::publish(const Job& job, std::shared_ptr<const Snapshot> snapshot) {
    if (job.generation != generation_) return;
    if (job.level) due_ = Clock::now();
    entering_.clear();
    frame_.snapshot = std::move(snapshot);
    frame_.due = due_;
    if (!std::exchange(announced_, true)) on_frame_();
}

}  // namespace scurry
