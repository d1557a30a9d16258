#pragma once

#include "core/analysis/findings.h"
#include "ui/panels/analyse/job.h"

namespace scurry {

class Session;

/// Checks the level on another thread, soon after each edit.
class LiveChecks : public QObject {
    Q_OBJECT

public:
    explicit LiveChecks(Session& session);

    const std::vector<Finding>& findings() const { return findings_; }
    /// Whether they are of the level as it is now.
    bool is_current() const;

    // Each is one step of undo.
    void fix(std::size_t finding);
    void toggle_waiver(std::size_t finding);

signals:
    void changed();

private:
    void check();

    Session& session_;
    std::shared_ptr<const Level> checked_;
    std::vector<Finding> findings_;
    QTimer due_;
    Job job_;
};

}  // namespace scurry
