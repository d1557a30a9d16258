#include "ui/models/parts_editor.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>

#include "ui/panels/fields.h"
#include "ui/theme/theme.h"

namespace scurry {
namespace {

constexpr double kThinnestPart = 0.001;

QString describe_part(const Part& part) {
    const Vec3 size = (part.max - part.min) * 100.0;
    const auto tidy = [](double centimetres) { return rounded(centimetres, 10) + 0.0; };
    const QString words = QObject::tr("%1 %2 × %3 × %4 cm")
                              .arg(part.round ? "Cylinder" : "Box")
                              .arg(tidy(size.x))
                              .arg(tidy(size.y))
                              .arg(tidy(size.z));
    return part.min.z < kThinnestPart ? words : words + QObject::tr(", %1 cm up").arg(tidy(part.min.z * 100));
}

}  // namespace

PartsEditor::PartsEditor(std::function<void()> changed) : changed_(std::move(changed)), list_(new QListWidget) {
    list_->setObjectName("parts_list");
    list_->setFixedHeight(140);
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(list_, 0, 0, 2, 1);
    layout->addLayout(make_fields(), 0, 1);
    layout->addLayout(make_buttons(), 1, 1);
    layout->setColumnStretch(0, 1);
    layout->setColumnStretch(1, 1);
    connect(list_, &QListWidget::currentRowChanged, this, [this] {
        show_chosen();
        changed_();
    });
}

QLayout* PartsEditor::make_fields() {
    constexpr std::array kNames{"part_min_x", "part_min_y", "part_min_z", "part_max_x", "part_max_y", "part_max_z"};
    auto* grid = new QGridLayout;
    const std::array axes{tr("X"), tr("Y"), tr("Height")};
    for (int i = 0; i < 3; ++i) grid->addWidget(theme::label(axes.at(i), "muted"), 0, i + 1);
    grid->addWidget(theme::label(tr("From"), "muted"), 1, 0);
    grid->addWidget(theme::label(tr("To"), "muted"), 2, 0);
    for (int i = 0; i < 6; ++i) {
        bounds_.at(i) = new QuantityField(kNames.at(i), Measure::length, -100, 100);
        grid->addWidget(bounds_.at(i), 1 + i / 3, 1 + i % 3);
        grid->setColumnStretch(1 + i % 3, 1);
        connect(bounds_.at(i), &QDoubleSpinBox::valueChanged, this, [this, i](double value) { set_bound(i, value); });
    }
    return grid;
}

QLayout* PartsEditor::make_buttons() {
    auto* row = new QHBoxLayout;
    round_ = new QCheckBox(tr("Round"));
    round_->setToolTip(tr("The upright cylinder inside the box"));
    connect(round_, &QCheckBox::clicked, this,
            [this](bool on) { correct(chosen(), [&](Parts& parts) { parts.at(chosen()).round = on; }); });
    row->addWidget(round_, 1);
    const auto add = [this, row](const char* name, const QString& text, const std::function<void()>& run) {
        auto* button = new QPushButton(text);
        button->setObjectName(name);
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, run);
        row->addWidget(button);
        return button;
    };
    add("add_part", tr("Add"),
        [this] { correct(list_->count(), [](Parts& parts) { parts.push_back({{-0.1, -0.1, 0}, {0.1, 0.1, 0.2}}); }); });
    remove_ = add("remove_part", tr("Remove"),
                  [this] { correct(chosen(), [this](Parts& parts) { parts.erase(parts.begin() + chosen()); }); });
    reset_ = add("reset_parts", tr("Reset"), [this] { start(derived_, std::nullopt); });
    reset_->setToolTip(tr("Go back to the parts that were derived from the model"));
    return row;
}

void PartsEditor::start(Parts derived, std::optional<Parts> corrected) {
    derived_ = std::move(derived);
    corrected_ = std::move(corrected);
    refresh(0);
}

int PartsEditor::chosen() const {
    return list_->currentRow();
}

void PartsEditor::keyPressEvent(QKeyEvent* event) {
    // Enter in a number is meant for that number, and must not close the dialog.
    event->setAccepted(event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter);
}

void PartsEditor::correct(int row, const std::function<void(Parts&)>& change) {
    if (!corrected_) corrected_ = derived_;
    change(*corrected_);
    refresh(row);
}

void PartsEditor::set_bound(int index, double value) {
    if (chosen() < 0) return;
    correct(chosen(), [&](Parts& parts) {
        // The far side gives way, so that a part can be moved past itself one number at a time.
        double& least = parts.at(chosen()).min[index % 3];
        double& most = parts.at(chosen()).max[index % 3];
        (index < 3 ? least : most) = value;
        if (index < 3) most = std::max(most, value + kThinnestPart);
        if (index >= 3) least = std::min(least, value - kThinnestPart);
    });
}

void PartsEditor::refresh(int row) {
    {
        const QSignalBlocker quiet(list_);
        list_->clear();
        for (const Part& part : parts()) list_->addItem(describe_part(part));
        list_->setCurrentRow(std::min(row, list_->count() - 1));
    }
    reset_->setEnabled(corrected_.has_value());
    show_chosen();
    changed_();
}

void PartsEditor::show_chosen() {
    const bool any = chosen() >= 0;
    const Part part = any ? parts().at(chosen()) : Part{};
    for (int i = 0; i < 6; ++i) {
        bounds_.at(i)->show_value((i < 3 ? part.min : part.max)[i % 3]);
        bounds_.at(i)->setEnabled(any);
    }
    round_->setChecked(part.round);
    round_->setEnabled(any);
    remove_->setEnabled(any);
}

}  // namespace scurry
