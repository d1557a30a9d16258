#pragma once

#include <QObject>
#include <QThreadPool>
#include <atomic>
#include <functional>
#include <memory>

namespace scurry {

class Session;

/// One kind of slow work, done off the UI thread. Of the requests that wait, only the latest is kept. The session is
/// not settled while there is any.
class Errand : public QObject {
public:
    /// It runs on the UI thread, unless the errand was cancelled or destroyed meanwhile.
    using Report = std::function<void()>;
    /// Its argument says whether to give up.
    using Work = std::function<Report(const std::function<bool()>&)>;

    explicit Errand(Session& session);
    ~Errand() override;

    /// Work that is under way finishes and reports first, so a stream of requests still gives answers.
    void start(Work work);
    void cancel();
    bool busy() const { return running_; }

private:
    void launch();

    std::shared_ptr<int> under_way_;
    std::shared_ptr<std::atomic<bool>> cancelled_ = std::make_shared<std::atomic<bool>>();
    Work waiting_;
    bool running_ = false;
    QThreadPool thread_;
};

}  // namespace scurry
