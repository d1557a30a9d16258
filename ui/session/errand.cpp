#include "ui/session/errand.h"

#include <utility>

#include "ui/session/session.h"

namespace scurry {

Errand::Errand(Session& session) : under_way_(session.errands_) {}

Errand::~Errand() {
    cancel();
    thread_.waitForDone();
    if (running_) --*under_way_;
}

void Errand::start(Work work) {
    waiting_ = std::move(work);
    if (!running_) launch();
}

void Errand::cancel() {
    *cancelled_ = true;
    waiting_ = nullptr;
}

void Errand::launch() {
    running_ = true;
    ++*under_way_;
    cancelled_ = std::make_shared<std::atomic<bool>>(false);
    thread_.start([this, work = std::exchange(waiting_, nullptr), cancelled = cancelled_] {
        const auto finish = [this, cancelled, report = work([&cancelled] { return cancelled->load(); })] {
            running_ = false;
            --*under_way_;
            if (!*cancelled && report) report();
            if (waiting_ && !running_) launch();
        };
        QMetaObject::invokeMethod(this, finish, Qt::QueuedConnection);
    });
}

}  // namespace scurry
