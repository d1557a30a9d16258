#include "ui/session/session.h"

#include <utility>

#include "core/edit/preview.h"
#include "core/edit/workbench.h"
#include "ui/session/runner.h"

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
        session_.runner_->restart(std::move(level), std::exchange(stand_in, nullptr));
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
    open(std::move(level));
}

Session::~Session() {
    runner_.reset();
}

void Session::open(std::shared_ptr<const Level> level) {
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
    if (!frame.stopped) return;
    set_playing(false);
    emit stopped(snapshot_->tick);
}

const std::shared_ptr<const Level>& Session::level() const {
    return workbench_->document().level();
}

void Session::edit(const std::string& name, const std::function<void(Level&)>& change) {
    workbench_->edit(name, change);
}

double Session::blend() const {
    if (!playing_) return 1;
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
    if (std::exchange(playing_, playing) != playing) pace();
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
    runner_->set_rate(playing_ ? speed_ * kTickRate : 0);
    emit controls_changed();
}

void Session::set_fear(bool on) {
    if (on == fear_ && on == snapshot_->fear_on) return;
    fear_ = on;
    link_->submit(SetFear{on});
    emit controls_changed();
}

bool Session::settled() const {
    return runner_->settled();
}

}  // namespace scurry
