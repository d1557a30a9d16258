#pragma once

#include <QComboBox>
#include <QSpinBox>
#include <QTreeWidget>

#include "core/analysis/study.h"
#include "ui/panels/fields.h"

// What the docks of the Analyse workspace share.
namespace scurry {

/// How many seeds to run, and for how long.
class PlanFields : public QWidget {
public:
    PlanFields(const QString& prefix, int seeds, int seconds);

    /// The seeds count up from the level's.
    SurveyPlan plan_for(const Level& level) const;

private:
    QSpinBox* seeds_;
    QSpinBox* seconds_;
};

QComboBox* make_choice(const char* name, const QString& tip);
QTreeWidget* make_text_table(const char* name);
/// The first column takes the spare width.
void fill_text_table(QTreeWidget& view, const TextTable& table);
QWidget* side_by_side(std::initializer_list<QWidget*> widgets, int stretched);

}  // namespace scurry
