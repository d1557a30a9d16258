#pragma once

#include <QWidget>

#include "core/analysis/study.h"
#include "ui/panels/analyse/job.h"

class QComboBox;
class QDoubleSpinBox;
class QLabel;
class QSpinBox;
class QTreeWidget;

namespace scurry {

class PlanFields;
class Session;

/// Runs the level at several values of one tuning key, and plots a figure against them.
class SweepPanel : public QWidget {
public:
    explicit SweepPanel(Session& session);

    const std::optional<Sweep>& sweep() const { return sweep_; }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void suggest_range();
    Job::Work prepare();
    void show_sweep();

    Session& session_;
    std::optional<Sweep> sweep_;
    QComboBox* key_;
    QDoubleSpinBox* from_;
    QDoubleSpinBox* to_;
    QSpinBox* steps_;
    PlanFields* plan_;
    QComboBox* figure_;
    QLabel* chart_;
    QTreeWidget* table_;
};

}  // namespace scurry
