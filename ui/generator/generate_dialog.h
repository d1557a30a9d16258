#pragma once

#include <QDialog>
#include <QThreadPool>

#include "core/generate/generate.h"

class QCheckBox;
class QComboBox;
class QDialogButtonBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QSpinBox;

namespace scurry {

/// Asks what building to generate, and shows its plan. Both are made on another thread.
class GenerateDialog : public QDialog {
public:
    explicit GenerateDialog(QWidget* parent);
    ~GenerateDialog() override;

    /// The building that the fields describe. Null while it is being made, or where they ask for too much.
    std::shared_ptr<const Level> level() const;
    /// Waits, without blocking, for the building that is on its way.
    void accept() override;
    void reject() override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Preview {
        BuildingOptions options;
        std::shared_ptr<const Level> level;
        std::string problem;
        QImage picture;
    };

    QFormLayout* make_form();
    BuildingOptions options() const;
    void list_floors();
    void request_preview();
    void show_preview(const Preview& preview);

    QComboBox* style_;
    QSpinBox* rooms_;
    QSpinBox* floors_;
    QCheckBox* basement_;
    QLineEdit* seed_;
    QComboBox* floor_shown_;
    QLabel* picture_;
    QLabel* summary_;
    QDialogButtonBox* buttons_;
    Preview shown_;
    bool accepting_ = false;
    std::stop_source latest_;  ///< Stopped when a newer request makes this one pointless.
    QThreadPool worker_;
};

}  // namespace scurry
