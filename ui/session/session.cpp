#include "ui/session/session.h"

#include <QTimer>
#include <utility>

#include "core/edit/document/preview.h"
#include "core/edit/document/workbench.h"
#include "ui/session/runner.h"
#include "ui/session/timeline.h"

namespace scurry {

/// Joins the workbench, which knows neither threads nor Qt, to the runner and the signals.
class Session::Link final : public EditHost {
public:
    explicit Link(Session& session) : session_(session) {}

    const std::shared_ptr<const Snapshot>& snapshot() const override { return session_.snapshot_; }

    void submit(Input input) override {
        session_.runner_->submit(std::move(input));
        session_.take_frame();
    }

    void restart(std::shared_ptr<const Level> level) override {
        session_.runner_->restart(std::move(level), std::exchange(stand_in, nullptr), std::exchange(past, nullptr));
        session_.timeline_->forget_recording();
        if (!session_.fear_) session_.runner_->submit(SetFear{false});
        session_.take_frame();
    }

    void changed(Change what) override {
        switch (what) {
            case Change::level:
                return emit session_.level_changed();
            case Change::floor:
                return emit session_.floor_changed();
            case Change::selection:
                return emit session_.selection_changed();
        }
    }

    void notice(const std::string& text) override { emit session_.notice(QString::fromStdString(text)); }

    /// Shown from the next restart until its run is ready.
    std::shared_ptr<const Snapshot> stand_in;
    /// What that run starts from, if not from its level.
    std::shared_ptr<const BranchHistory> past;

private:
    Session& session_;
};

Session::Session(std::shared_ptr<const Level> level, QObject* parent)
    : QObject(parent), link_(std::make_unique<Link>(*this)), workbench_(std::make_unique<Workbench>(level, *link_)) {
    const auto follow_run = [this] {
        take_frame();
        workbench_->catch_up();
    };
    runner_ = std::make_unique<Runner>(
        [this, follow_run] { QMetaObject::invokeMethod(this, follow_run, Qt::QueuedConnection); });
    timeline_ = new Timeline(*this);
    open(std::move(level));
}

Session::~Session() {
    runner_.reset();
}

void Session::open(std::shared_ptr<const Level> level, std::shared_ptr<const BranchHistory> past) {
    // The switch would be an input, and fork the run.
    if (past) fear_ = true;
    link_->past = std::move(past);
    highlight_ = {};
    link_->stand_in = preview(level);
    workbench_->open(std::move(level));
    emit opened();
    emit level_changed();
    emit floor_changed();
    emit selection_changed();
    emit highlight_changed();
}

void Session::take_frame() {
    Runner::Frame frame = runner_->take_frame();
    snapshot_ = preview(std::move(frame.snapshot), frame.pending);
    due_ = frame.due;
    emit snapshot_changed();
    if (frame.stopped || frame.ran_out) set_playing(false);
    if (frame.stopped) emit stopped(snapshot_->tick);
}

const std::shared_ptr<const Level>& Session::level() const {
    return workbench_->document().level();
}

void Session::edit(const std::string& name, const std::function<void(Level&)>& change) {
    workbench_->edit(name, change);
}

double Session::blend() const {
    if (!playing_ || backward_) return 1;
    const std::chrono::duration<double> since = Runner::Clock::now() - due_;
    return std::clamp(since.count() * speed_ * kTickRate, 0.0, 1.0);
}

const std::vector<std::string>& Session::selection() const {
    return workbench_->selection();
}

std::string Session::selected() const {
    return selection().empty() ? "" : selection().back();
}

void Session::select(const std::string& id) {
    workbench_->select(id.empty() ? std::vector<std::string>{} : std::vector{id});
}

void Session::inspect(const std::string& actor) {
    runner_->inspect(actor);
}

void Session::set_highlight(Highlight highlight) {
    if (highlight == highlight_) return;
    highlight_ = std::move(highlight);
    emit highlight_changed();
}

std::size_t Session::floor() const {
    return workbench_->floor();
}

void Session::set_floor(std::size_t floor) {
    workbench_->set_floor(floor);
}

void Session::set_playing(bool playing) {
    const bool was_backward = std::exchange(backward_, false);
    if (std::exchange(playing_, playing) != playing || was_backward) pace();
}

void Session::play_backward() {
    playing_ = backward_ = true;
    pace();
}

void Session::step(Tick ticks) {
    set_playing(false);
    runner_->seek_by(ticks);
}

void Session::seek(Tick tick) {
    set_playing(false);
    runner_->seek(tick);
}

void Session::set_stop(std::function<bool(const Moment&)> stop) {
    runner_->set_stop(std::move(stop));
}

void Session::restart() {
    workbench_->restart();
}

void Session::set_speed(double speed) {
    if (std::exchange(speed_, speed) != speed) pace();
}

void Session::pace() {
    runner_->set_rate(playing_ ? speed_ * (backward_ ? -kTickRate : kTickRate) : 0);
    emit controls_changed();
}

void Session::set_fear(bool on) {
    if (on == fear_ && on == snapshot_->fear_on) return;
    fear_ = on;
    link_->submit(SetFear{on});
    emit controls_changed();
}

bool Session::settled() const {
    return runner_->settled() && *errands_ == 0;
}

void Session::when_arrived(const std::function<void()>& then) {
    constexpr int kPollMilliseconds = 5;
    auto* poll = new QTimer(this);
    const auto give_up = [poll] {
        poll->stop();
        poll->deleteLater();
    };
    connect(this, &Session::opened, poll, give_up);
    connect(poll, &QTimer::timeout, this, [this, give_up, then] {
        if (!runner_->settled()) return;
        give_up();
        then();
    });
    poll->start(kPollMilliseconds);
}

}  // namespace scurry
