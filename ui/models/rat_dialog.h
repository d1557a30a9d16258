#pragma once

#include <QDialog>

#include "core/level/things.h"

class QComboBox;
class QLabel;

namespace scurry {

/// Shows a model as it would walk, with its axes found from its shape, and lets the user correct them.
class RatDialog final : public QDialog {
public:
    /// `mesh` is as `load_mesh` gives it, and `source` the real path of its file.
    RatDialog(Mesh mesh, std::string source, QWidget* parent);

    const RatModel& rat() const { return rat_; }

private:
    void stand_up();
    void show_rat();

    Mesh mesh_;
    std::string source_;
    RatModel rat_;
    QComboBox* up_;
    QLabel* picture_;
};

}  // namespace scurry
