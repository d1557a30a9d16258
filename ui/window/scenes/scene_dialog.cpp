#include "ui/window/scenes/scene_dialog.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <array>
#include <utility>

#include "core/level/lookup.h"
#include "ui/theme/theme.h"
#include "ui/theme/to_qt.h"
#include "ui/viewport/viewport.h"
#include "ui/window/files/files.h"

namespace scurry {
namespace {

constexpr QSize kSceneDialogSize{900, 660};

QString describe_preview(const ScenePreview& preview) {
    if (!preview.loaded) {
        const QString cause = qt_text(preview.loaded.error().cause);
        // What follows is advice for the command line.
        return QObject::tr("It cannot be opened like this: %1. Try another unit or up axis.")
            .arg(cause.section(';', 0, 0));
    }
    std::size_t rooms = 0;
    std::size_t objects = 0;
    for (const Floor& floor : preview.loaded->level.floors) {
        rooms += floor.rooms.size();
        objects += floor.objects.size();
    }
    const auto metres = [](double length) { return QString::number(rounded(length, 10)); };
    return QObject::tr("%1 by %2 m, and %3 m high. Storeys: %4. Rooms: %5. Pieces of furniture: %6.")
        .arg(metres(preview.size.x), metres(preview.size.y), metres(preview.size.z))
        .arg(preview.loaded->level.floors.size())
        .arg(rooms)
        .arg(objects);
}

}  // namespace

SceneDialog::SceneDialog(Session& session, const QString& path, std::optional<SceneFrame> frame, QWidget* parent)
    : QDialog(parent),
      viewport_(new Viewport),
      unit_(new QComboBox),
      up_(new QComboBox),
      floor_(new QComboBox),
      summary_(theme::label(tr("Reading the file…"))),
      bar_(new GaugeBar("scene_dialog_progress")),
      errand_(session) {
    setObjectName("scene_dialog");
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Open the scene %1").arg(QFileInfo(path).fileName()));
    summary_->setObjectName("scene_summary");
    summary_->setWordWrap(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    open_ = buttons->button(QDialogButtonBox::Ok);
    open_->setObjectName("open_scene");
    open_->setText(frame ? tr("Apply") : tr("Open"));
    open_->setEnabled(false);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::accepted, this, [this] {
        if (preview_.loaded) emit chosen(*preview_.loaded);
    });

    auto* status = new QHBoxLayout;
    status->addWidget(summary_, 1);
    status->addWidget(bar_);
    auto* layout = new QVBoxLayout(this);
    layout->setSpacing(10);
    layout->addLayout(make_settings());
    layout->addWidget(viewport_, 1);
    layout->addLayout(status);
    layout->addWidget(buttons);
    resize(kSceneDialogSize);
    read(path, frame);
}

SceneDialog::~SceneDialog() {
    gauge_->cancelled = true;
}

QLayout* SceneDialog::make_settings() {
    const std::array<std::pair<QString, double>, 6> units{{{tr("Metres"), 1},
                                                           {tr("Centimetres"), 0.01},
                                                           {tr("Millimetres"), 0.001},
                                                           {tr("Inches"), 0.0254},
                                                           {tr("Feet"), 0.3048},
                                                           {tr("Quake units, 32 to a metre"), 1.0 / 32}}};
    for (const auto& [text, metres] : units) unit_->addItem(text, metres);
    unit_->setObjectName("scene_unit");
    unit_->setToolTip(tr("How long one unit of the file is. The person is as tall as people are."));
    up_->addItems({"Y", "Z"});
    up_->setObjectName("scene_up");
    up_->setToolTip(tr("Try the other if the scene lies on its side"));
    floor_->setObjectName("scene_floor");
    floor_->setToolTip(tr("The storey to show"));
    auto* grid = new QGridLayout;
    grid->setVerticalSpacing(2);
    const std::array<std::pair<QString, QComboBox*>, 3> cells{
        {{tr("Unit"), unit_}, {tr("Up axis"), up_}, {tr("Storey"), floor_}}};
    for (int i = 0; i < std::ssize(cells); ++i) {
        grid->addWidget(theme::label(cells.at(i).first, "muted"), 0, i);
        grid->addWidget(cells.at(i).second, 1, i);
        cells.at(i).second->setEnabled(false);
    }
    connect(floor_, &QComboBox::activated, this, &SceneDialog::show_floor);
    return grid;
}

std::shared_ptr<Gauge> SceneDialog::fresh_gauge() {
    gauge_->cancelled = true;
    errand_.cancel();
    gauge_ = std::make_shared<Gauge>();
    bar_->watch(gauge_);
    return gauge_;
}

void SceneDialog::read(const QString& path, std::optional<SceneFrame> frame) {
    errand_.start([this, file = native_path(path), frame, gauge = fresh_gauge()](const auto&) -> Errand::Report {
        Result<SceneSource> source = load_scene(file, progress_into(gauge));
        gauge->done = true;
        if (gauge->cancelled) return [this] { reject(); };
        if (!source) return [this, error = source.error()] { summary_->setText(qt_text(error.message())); };
        const SceneFrame first = frame ? *frame : likely_frame(*source);
        return [this, first, shared = std::make_shared<const SceneSource>(std::move(*source))] {
            take_source(shared, first);
        };
    });
}

void SceneDialog::take_source(std::shared_ptr<const SceneSource> source, const SceneFrame& frame) {
    source_ = std::move(source);
    if (unit_->findData(frame.unit) < 0) unit_->addItem(tr("%1 m").arg(frame.unit), frame.unit);
    unit_->setCurrentIndex(unit_->findData(frame.unit));
    unit_->setEnabled(true);
    up_->setCurrentIndex(frame.up == UpAxis::z ? 1 : 0);
    up_->setEnabled(source_->format != "ifc");
    for (QComboBox* box : {unit_, up_}) connect(box, &QComboBox::currentIndexChanged, this, &SceneDialog::bake);
    bake();
}

void SceneDialog::bake() {
    open_->setEnabled(false);
    floor_->setEnabled(false);
    summary_->setText(tr("Finding its storeys, rooms and cover…"));
    const std::shared_ptr<Gauge> gauge = fresh_gauge();
    const SceneOptions options{unit_->currentData().toDouble(), up_->currentIndex() == 1 ? UpAxis::z : UpAxis::y,
                               progress_into(gauge)};
    errand_.start([this, source = source_, options, gauge](const auto&) -> Errand::Report {
        const ScenePreview preview = preview_of(*source, options);
        gauge->done = true;
        if (!preview.snapshot) return [this] { summary_->setText(tr("Cancelled. Choose a unit to try again.")); };
        return [this, preview] { show_preview(preview); };
    });
}

void SceneDialog::show_preview(ScenePreview preview) {
    preview_ = std::move(preview);
    const Level& level = *preview_.snapshot->level;
    floor_->clear();
    for (const Floor& floor : level.floors)
        floor_->addItem(qt_text(floor.name.empty() ? readable(floor.id) : floor.name));
    floor_->setCurrentIndex(static_cast<int>(ground_floor(level)));
    floor_->setEnabled(level.floors.size() > 1);
    summary_->setText(describe_preview(preview_));
    open_->setEnabled(preview_.loaded.has_value());
    viewport_->adopt_building(std::move(*preview_.building), ground_floor(level));
    viewport_->set_snapshot(preview_.snapshot);
    show_floor();
}

void SceneDialog::show_floor() {
    const auto floor = static_cast<std::size_t>(floor_->currentIndex());
    viewport_->set_floor(floor);
    viewport_->frame_all();
    viewport_->set_overlay({});
    viewport_->set_legend({});
    if (!preview_.loaded) return;
    errand_.cancel();
    errand_.start([this, snapshot = preview_.snapshot, floor](const auto&) {
        return [this, shading = walkable_in(*snapshot, floor)] {
            viewport_->set_overlay(shading);
            viewport_->set_legend(
                {{kGroundForAll, tr("A person and a rat can walk here")}, {kGroundForRats, tr("Only a rat can")}});
        };
    });
}

}  // namespace scurry
