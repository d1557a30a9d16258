#pragma once

#include <QTreeWidget>

#include "core/base/result.h"
#include "core/sim/views.h"

namespace scurry {

class Session;

/// The warnings from loading the level and starting its run, and the run's anomalies.
class ProblemsPanel : public QTreeWidget {
    Q_OBJECT

public:
    explicit ProblemsPanel(Session& session);

    void set_file_warnings(Warnings warnings);
    /// "2 warnings, 1 anomaly"; empty where there is nothing to tell.
    QString summary() const;

signals:
    void summary_changed();
    void anomaly_chosen(const scurry::Anomaly& anomaly);

private:
    void follow_run();
    void fill();
    void add_row(const QString& when, const QString& text, int anomaly = -1);

    Session& session_;
    Warnings file_warnings_;
    Warnings run_warnings_;
    std::vector<Anomaly> anomalies_;
};

}  // namespace scurry
