#include "ui/models/import_dialog.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

#include "core/io/models/model_file.h"
#include "core/level/model.h"
#include "core/species/loaded.h"
#include "ui/models/parts_editor.h"
#include "ui/models/preview.h"
#include "ui/theme/theme.h"
#include "ui/theme/to_qt.h"

namespace scurry {
namespace {

/// Working out the cover of something in a wrong unit would only keep the user waiting.
bool is_too_large(Vec3 size) {
    return std::max({size.x, size.y, size.z}) > kLargestFurniture;
}

QString describe_cover(const Cover& cover, const Hider& hider) {
    const QString animal = qt_text(one_of_kind(hider.kind));
    if (cover.fit == GapFit::none) return QObject::tr("It gives %1 no cover.").arg(animal);
    const QString gap = QObject::tr("The gap under it is %1 cm: ").arg(cover.gap * 100, 0, 'f', 1);
    if (cover.fit == GapFit::too_narrow) return gap + QObject::tr("the roof is too narrow for its height.");
    if (cover.fit == GapFit::too_low) return gap + QObject::tr("too low for %1.").arg(animal);
    return gap + (cover.fit == GapFit::fits ? QObject::tr("%1 fits.") : QObject::tr("%1 squeezes in.")).arg(animal);
}

QString describe_faults(const Mesh& mesh) {
    if (mesh.faults.empty()) return {};
    return QObject::tr("\nBut %1.").arg(qt_text(mesh.faults.front()));
}

}  // namespace

ImportDialog::ImportDialog(OwnModel entry, Mesh mesh, const Hider& hider, QWidget* parent)
    : QDialog(parent),
      entry_(std::move(entry)),
      mesh_(std::move(mesh)),
      hider_(hider),
      model_(std::make_shared<const Model>(upright(mesh_, entry_.up))),
      preview_(new ModelPreview),
      parts_(new PartsEditor([this] { show_parts(); })),
      summary_(theme::label()) {
    setObjectName("import_dialog");
    setWindowTitle(tr("Import %1").arg(QFileInfo(qt_text(entry_.path)).fileName()));
    summary_->setObjectName("model_summary");
    summary_->setTextFormat(Qt::PlainText);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    add_ = buttons->button(QDialogButtonBox::Ok);
    add_->setObjectName("add_model");
    add_->setText(entry_.id.empty() ? tr("Add to my models") : tr("Update my model"));
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* layout = new QVBoxLayout(this);
    layout->setSpacing(10);
    layout->addLayout(make_settings());
    layout->addWidget(preview_, 1);
    layout->addWidget(summary_);
    layout->addWidget(parts_);
    layout->addWidget(buttons);
    resize(760, 640);
    show_model(entry_.parts);
}

QLayout* ImportDialog::make_settings() {
    name_ = new QLineEdit(qt_text(entry_.name));
    name_->setObjectName("model_name");
    credit_ = new QLineEdit(qt_text(entry_.credit));
    credit_->setPlaceholderText(tr("Who made it, and its licence"));

    auto* unit = new QComboBox;
    unit->setObjectName("model_unit");
    const std::array<std::pair<QString, double>, 5> units{{{tr("Metres"), 1},
                                                           {tr("Centimetres"), 0.01},
                                                           {tr("Millimetres"), 0.001},
                                                           {tr("Inches"), 0.0254},
                                                           {tr("Feet"), 0.3048}}};
    for (const auto& [text, metres] : units) unit->addItem(text, metres);
    if (unit->findData(entry_.unit) < 0) unit->addItem(tr("%1 m").arg(entry_.unit), entry_.unit);
    unit->setCurrentIndex(unit->findData(entry_.unit));
    connect(unit, &QComboBox::currentIndexChanged, this, [this, unit] { set_unit(unit->currentData().toDouble()); });

    auto* up = new QComboBox;
    up->setObjectName("model_up");
    up->addItems({"Y", "Z", "X"});
    up->setCurrentIndex(static_cast<int>(entry_.up));
    up->setToolTip(tr("Try another if the model lies on its side. That resets its parts."));
    connect(up, &QComboBox::currentIndexChanged, this, [this](int index) { set_up(static_cast<UpAxis>(index)); });

    auto* grid = new QGridLayout;
    grid->setVerticalSpacing(2);
    const std::array<std::pair<QString, QWidget*>, 4> cells{
        {{tr("Name"), name_}, {tr("Unit"), unit}, {tr("Up axis"), up}, {tr("Credit"), credit_}}};
    for (int i = 0; i < std::ssize(cells); ++i) {
        grid->addWidget(theme::label(cells.at(i).first, "muted"), 0, i);
        grid->addWidget(cells.at(i).second, 1, i);
    }
    return grid;
}

OwnModel ImportDialog::entry() const {
    OwnModel entry = entry_;
    if (const QString name = name_->text().trimmed(); !name.isEmpty()) entry.name = name.toStdString();
    entry.credit = credit_->text().trimmed().toStdString();
    entry.parts = parts_->corrected();
    return entry;
}

void ImportDialog::set_unit(double unit) {
    const double factor = unit / std::exchange(entry_.unit, unit);
    std::optional<Parts> corrected = parts_->corrected();
    for (std::size_t i = 0; corrected && i < corrected->size(); ++i) {
        (*corrected)[i].min *= factor;
        (*corrected)[i].max *= factor;
    }
    show_model(corrected);
}

void ImportDialog::set_up(UpAxis up) {
    entry_.up = up;
    model_ = std::make_shared<const Model>(upright(mesh_, up));
    show_model(std::nullopt);
}

Vec3 ImportDialog::model_size() const {
    return model_->size() * entry_.unit;
}

void ImportDialog::show_model(std::optional<Parts> corrected) {
    const bool usable = !is_too_large(model_size());
    preview_->show_model(*model_, model_size());
    parts_->start(usable ? *model_->parts(model_size()) : Parts{}, std::move(corrected));
    parts_->setEnabled(usable);
    add_->setEnabled(usable);
}

void ImportDialog::show_parts() {
    const Vec3 size = model_size();
    const Cover cover = is_too_large(size) ? Cover{} : cover_of(parts_->parts(), 0, hider_);
    preview_->show_parts(parts_->parts(), parts_->chosen(), cover, size);
    const auto metres = [](double length) { return QString::number(rounded(length, 1000)); };
    summary_->setText(
        tr("%1 m wide, %2 m deep, %3 m high. ").arg(metres(size.x), metres(size.y), metres(size.z)) +
        (is_too_large(size) ? tr("That is too large: choose a smaller unit.") : describe_cover(cover, hider_)) +
        describe_faults(mesh_));
}

}  // namespace scurry
