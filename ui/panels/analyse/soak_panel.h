#pragma once

#include <QWidget>

#include "core/soak/soak.h"
#include "ui/panels/analyse/job.h"

class QCheckBox;
class QLabel;
class QTreeWidget;

namespace scurry {

class PlanFields;
class Session;

/// Looks for anomalies over many seeds, and shrinks the one that is chosen.
class SoakPanel : public QWidget {
    Q_OBJECT

public:
    explicit SoakPanel(Session& session);

signals:
    /// A small level that shows the bug, and says when.
    void shrunk(const scurry::Level& level);

private:
    Job::Work prepare_soak();
    Job::Work prepare_shrinking();
    void show_soak(std::shared_ptr<const Soak> soak);

    Session& session_;
    std::shared_ptr<const Soak> soak_;
    std::vector<Bug> bugs_;
    PlanFields* plan_;
    QCheckBox* harass_;
    QLabel* status_;
    QTreeWidget* list_;
    JobBar* shrinking_;
};

}  // namespace scurry
