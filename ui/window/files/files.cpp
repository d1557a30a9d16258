#include "ui/window/files/files.h"

#include <QAbstractButton>
#include <QApplication>
#include <QDateTime>
#include <QFileDialog>
#include <QSettings>
#include <QStandardPaths>
#include <map>

#include "core/base/hash.h"
#include "core/edit/drawing/floors.h"
#include "core/io/files/files.h"
#include "core/io/level/level_assets.h"
#include "core/level/lookup.h"
#include "ui/session/session.h"
#include "ui/session/timeline.h"
#include "ui/theme/to_qt.h"

namespace scurry {
namespace {

constexpr int kMostRecentFiles = 10;
constexpr const char* kRecentKey = "files/recent";

/// A field applies its text when it loses the focus.
void finish_typing(QWidget& window) {
    if (QWidget* field = QApplication::focusWidget()) field->clearFocus();
    window.setFocus();
}

/// Empty where there is no such file.
QString fingerprint_of(const QString& path) {
    const Result<std::string> bytes = read_regular_file(native_path(path));
    return bytes ? QString::number(hash_bytes(*bytes), 16) : QString{};
}

/// Making the meshes of a large building takes a second or more, which the UI thread cannot spare.
OpenedFile with_building(OpenedFile file) {
    if (file.recording) return file;
    file.building = std::make_shared<render::Building>();
    file.building->update({.level = std::make_shared<const Level>(file.loaded.level)}, ground_floor(file.loaded.level));
    return file;
}

bool is_scene_name(const QString& path) {
    return QDir::match(kScenePatterns, QFileInfo(path).fileName());
}

FileKind kind_saved_as(const QString& suffix) {
    static const std::map<QString, FileKind> kinds{{".scurry", FileKind::level}, {".scurryrec", FileKind::recording},
                                                   {".glb", FileKind::glb},      {".gif", FileKind::gif},
                                                   {".mp4", FileKind::video},    {".csv", FileKind::trace},
                                                   {".html", FileKind::html},    {".svg", FileKind::svg}};
    return kinds.at(suffix);
}

}  // namespace

std::filesystem::path native_path(const QString& path) {
    return path.isEmpty() ? std::filesystem::path{} : QFileInfo(path).filesystemAbsoluteFilePath();
}

QString file_stamp(const QString& path) {
    const QFileInfo file(path);
    return file.isFile() ? QString("%1 %2").arg(file.lastModified().toMSecsSinceEpoch()).arg(file.size()) : QString{};
}

bool is_furniture_file(const QString& path) {
    return QStringList{"gltf", "glb", "obj", "fbx", "dae", "3ds", "sh3f"}.contains(QFileInfo(path).suffix().toLower());
}

QString data_folder(const QSettings* settings) {
    if (settings == nullptr) return {};
    if (settings->organizationName().isEmpty()) return QFileInfo(settings->fileName()).absolutePath();
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/" + settings->organizationName();
}

Result<LoadedLevel> load_example(const QString& name) {
    QFile file(":/levels/" + name + ".scurry");
    const QByteArray text = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray{};
    return parse_level(text.toStdString(), name.toStdString() + ".scurry");
}

Result<OpenedFile> load_file(const std::filesystem::path& file, const SceneOptions& options) {
    if (!is_recording(file))
        return load_level(file, options).map([](const LoadedLevel& loaded) {
            return OpenedFile{loaded, {}, loaded.level.open_at};
        });
    return load_recording(file).map([](const Recording& recording) {
        // As with a home, a save must not write a level over it.
        return OpenedFile{{.warnings = recording.warnings, .imported = true},
                          recording,
                          OpeningMoment{seconds_in(recording.viewpoint.tick), recording.viewpoint.selected}};
    });
}

Files::Files(Session& session, QWidget* window, QSettings* settings)
    : session_(session), window_(window), settings_(settings) {
    startTimer(kFilePollMilliseconds);
}

Files::~Files() {
    gauge_->cancelled = true;
}

void Files::start_new() {
    if (!may_discard()) return;
    session_.set_playing(false);
    adopt({.level = empty_plan()}, {});
}

bool Files::open_example(const QString& name) {
    auto example = load_example(name);
    if (!example) report(tr("The example could not be opened."), example.error());
    if (!example || !may_discard()) return false;
    adopt(std::move(*example), {});
    return true;
}

void Files::ask_and_open() {
    const QString kinds =
        tr("Levels, homes, scenes and recordings (*.scurry *.sh3d *.sh3x *.zip %1 *.scurryrec);;All files (*)")
            .arg(kScenePatterns);
    const QString path =
        QFileDialog::getOpenFileName(window_, tr("Open a level, a home, a scene or a recording"), folder(), kinds);
    if (!path.isEmpty()) open(path);
}

void Files::open(const QString& path) {
    if (is_scene_name(path)) return emit scene_offered(path);
    if (is_furniture_file(path)) return emit furniture_offered(path);
    if (may_discard()) load(path);
}

void Files::load(const QString& path, const SceneOptions& options, const std::function<void()>& then) {
    const auto loader = [file = native_path(path), options](const Progress& progress) {
        return load_file(file, {options.unit, options.up, progress});
    };
    load_with(path, loader, then);
}

void Files::open_loaded(const LoadedLevel& level, const QString& path) {
    if (may_discard()) load_with(path, [level](const Progress& /*progress*/) { return OpenedFile{level}; }, {});
}

void Files::load_with(const QString& path, const Loader& loader, const std::function<void()>& then) {
    gauge_->cancelled = true;
    gauge_ = std::make_shared<Gauge>();
    const auto arrive = [this, path, then, gauge = gauge_, request = ++requests_,
                         given_up = session_.workbench().document().stamp()](Result<OpenedFile> result) {
        gauge->done = true;
        if (request != requests_) return;
        emit loading({});
        if (gauge->cancelled) return;
        if (!result) return refuse(path, result.error());
        // The user may have gone on editing while it loaded.
        if (session_.workbench().document().stamp() != given_up && !may_discard()) return;
        adopt_file(std::move(*result), path);
        if (then) then();
    };
    emit loading(QFileInfo(path).fileName());
    emit gauged(gauge_);
    readers_.start([this, arrive, loader, progress = progress_into(gauge_)] {
        QMetaObject::invokeMethod(
            this, [arrive, result = loader(progress).map(with_building)]() mutable { arrive(std::move(result)); },
            Qt::QueuedConnection);
    });
}

void Files::refuse(const QString& path, const Error& error) {
    emit load_failed(error);
    if (is_scene_name(path) && error.cause.find(kUnitAdvice) != std::string::npos) return emit scene_offered(path);
    report(tr("%1 could not be opened.").arg(QFileInfo(path).fileName()), error);
}

void Files::adopt(LoadedLevel level, const QString& path) {
    adopt_file({std::move(level)}, path);
}

void Files::adopt_file(OpenedFile file, const QString& path) {
    const QString whole = path.isEmpty() ? path : QFileInfo(path).absoluteFilePath();
    const Provenance from{whole, whole, file.loaded.imported, file.loaded.imported ? QString{} : fingerprint_of(whole)};
    if (file.building) emit staged(file.building.get(), ground_floor(file.loaded.level));
    show(std::move(file.loaded), from, false, file.recording ? &*file.recording : nullptr);
    if (file.moment) emit moment_offered(*file.moment);
    if (file.recording && !file.recording->warnings.empty() && (file.recording->damaged || session_.level()->scene))
        emit session_.notice(title() + ": " + qt_text(file.recording->warnings.front()));
}

void Files::recover(LoadedLevel level, const Provenance& from) {
    show(std::move(level), from, true);
}

void Files::show(LoadedLevel level, const Provenance& from, bool unsaved, const Recording* recording) {
    ++requests_;
    gauge_->cancelled = true;
    emit loading({});
    path_ = from.path;
    origin_ = from.origin;
    imported_ = from.imported;
    fingerprint_ = from.fingerprint;
    stamp_ = file_stamp(path_);
    unsaved_ = unsaved;
    if (recording != nullptr) {
        session_.timeline().open(recording->past, recording->viewpoint);
    } else {
        session_.open(std::make_shared<const Level>(std::move(level.level)));
    }
    remember(path_);
    emit loaded(level.warnings);
    emit title_changed();
}

bool Files::modified() const {
    return unsaved_ || session_.workbench().document().modified();
}

void Files::mark_unsaved() {
    unsaved_ = true;
    emit title_changed();
}

void Files::timerEvent(QTimerEvent* /*event*/) {
    const bool busy = QApplication::activeModalWidget() != nullptr || QApplication::activePopupWidget() != nullptr ||
                      QApplication::mouseButtons() != Qt::NoButton || !window_->isVisible();
    if (path_.isEmpty() || imported_ || busy) return;
    if (const QString stamp = file_stamp(path_); std::exchange(stamp_, stamp) == stamp) return;
    if (fingerprint_of(path_) == fingerprint_) return;
    if (stamp_.isEmpty()) {
        emit session_.notice(tr("%1 was moved or deleted by another program. Save to keep it.").arg(title()));
        return mark_unsaved();
    }
    const QString cost = modified() ? tr("\n\nYour unsaved changes would be lost.") : QString{};
    QMessageBox* box = make_box(tr("%1 was changed by another program. Reload it?").arg(title()) + cost,
                                QMessageBox::Yes | QMessageBox::No);
    box->button(QMessageBox::Yes)->setText(tr("Reload"));
    box->button(QMessageBox::No)->setText(tr("Keep mine"));
    box->setDefaultButton(modified() ? QMessageBox::No : QMessageBox::Yes);
    const bool reload = box->exec() == QMessageBox::Yes;
    // Until a reload has succeeded, what is open is all that is left of the old level.
    mark_unsaved();
    if (reload) load(path_);
}

bool Files::may_overwrite(const QString& path) {
    const QString now = fingerprint_of(path);
    if (now.isEmpty() || now == fingerprint_) return true;
    stamp_ = file_stamp(path);
    QMessageBox* box =
        make_box(tr("%1 was changed by another program. Saving would replace those changes.").arg(title()),
                 QMessageBox::Yes | QMessageBox::Cancel);
    box->button(QMessageBox::Yes)->setText(tr("Replace them"));
    box->setDefaultButton(QMessageBox::Cancel);
    return box->exec() == QMessageBox::Yes;
}

bool Files::save() {
    return path_.isEmpty() || imported_ ? save_as() : may_overwrite(path_) && write(path_);
}

bool Files::save_as() {
    const QString path = ask_for_name(tr("Save the level"), tr("Scurry levels"), "", ".scurry");
    return !path.isEmpty() && may_write({{native_path(path), FileKind::level}}, OpenFile::may_go) && write(path);
}

bool Files::may_write(const Outputs& outputs, OpenFile open_file) {
    Paths inputs = files_named_by(*session_.level(), native_path(origin_));
    if (open_file == OpenFile::stays) inputs.push_back(native_path(path_));
    const Result<> safe = check_outputs(outputs, inputs);
    if (!safe) report(tr("Nothing was written."), safe.error());
    return safe.has_value();
}

bool Files::may_write_unnamed(const Outputs& outputs) {
    constexpr int kMostNamed = 8;
    if (!may_write(outputs)) return false;
    QStringList names;
    for (const Output& output : outputs) {
        if (const QFileInfo there(output.file); there.isFile()) names.push_back(there.fileName());
    }
    if (names.isEmpty()) return true;
    QString list = names.mid(0, kMostNamed).join(", ");
    if (names.size() > kMostNamed) list += tr(" and %1 more").arg(names.size() - kMostNamed);
    QMessageBox* box =
        make_box(tr("The export would replace %1 in that folder.").arg(list), QMessageBox::Yes | QMessageBox::Cancel);
    box->button(QMessageBox::Yes)->setText(tr("Replace"));
    box->setDefaultButton(QMessageBox::Cancel);
    return box->exec() == QMessageBox::Yes;
}

QString Files::ask_where_to_save(const QString& caption, const QString& kind, const QString& suffix) {
    const QString path = ask_for_name(caption, kind, path_.endsWith(suffix) ? "-2" : "", suffix);
    return !path.isEmpty() && may_write({{native_path(path), kind_saved_as(suffix)}}) ? path : QString{};
}

QString Files::ask_for_name(const QString& caption, const QString& kind, const QString& tail, const QString& suffix) {
    QString stem = path_.isEmpty() ? title().replace('/', '-') : QFileInfo(path_).completeBaseName();
    QString path = QFileDialog::getSaveFileName(window_, caption, QDir(folder()).filePath(stem + tail + suffix),
                                                kind + " (*" + suffix + ")");
    if (path.isEmpty() || path.endsWith(suffix, Qt::CaseInsensitive)) return path;
    // The dialog asked about another name, so this one may still replace a file unannounced.
    path += suffix;
    if (!QFileInfo::exists(path)) return path;
    const QString question = tr("%1 exists already. Replace it?").arg(QFileInfo(path).fileName());
    return make_box(question, QMessageBox::Yes | QMessageBox::No)->exec() == QMessageBox::Yes ? path : "";
}

bool Files::write(const QString& path) {
    // A value that is still being typed belongs in the file, and half a drag does not.
    finish_typing(*window_);
    session_.workbench().cancel_gesture();
    QApplication::setOverrideCursor(Qt::WaitCursor);
    const Result<> saved = save_level(*session_.level(), native_path(path), native_path(origin_));
    QApplication::restoreOverrideCursor();
    if (!saved) {
        report(tr("The level was not saved."), saved.error());
        return false;
    }
    path_ = QFileInfo(path).absoluteFilePath();
    imported_ = false;
    unsaved_ = false;
    stamp_ = file_stamp(path_);
    fingerprint_ = fingerprint_of(path_);
    session_.workbench().mark_saved();
    remember(path_);
    emit title_changed();
    emit session_.notice(tr("Saved %1").arg(QDir::toNativeSeparators(path_)));
    return true;
}

bool Files::may_discard() {
    finish_typing(*window_);
    if (!modified()) return true;
    const QString question =
        imported_ ? tr("Save your changes to %1 as a Scurry level?") : tr("Save your changes to %1?");
    QMessageBox* box = make_box(question.arg(title()) + tr("\n\nThey will be lost otherwise."),
                                QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    box->setDefaultButton(QMessageBox::Save);
    const int answer = box->exec();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

QMessageBox* Files::make_box(const QString& text, QMessageBox::StandardButtons buttons) const {
    auto* box = new QMessageBox(QMessageBox::Warning, "Scurry", {}, buttons, window_);
    box->setTextFormat(Qt::PlainText);
    box->setText(text);
    box->setAttribute(Qt::WA_DeleteOnClose);
    return box;
}

void Files::report(const QString& heading, const Error& error) {
    make_box(heading + "\n\n" + qt_text(error.message()), QMessageBox::Ok)->open();
}

QString Files::title() const {
    if (!path_.isEmpty()) return QFileInfo(path_).fileName();
    return session_.level()->name.empty() ? tr("Untitled") : qt_text(session_.level()->name);
}

QString Files::folder() const {
    const QString latest = path_.isEmpty() ? recent().value(0) : path_;
    return latest.isEmpty() ? QDir::currentPath() : QFileInfo(latest).absolutePath();
}

QStringList Files::recent() const {
    return settings_ != nullptr ? settings_->value(kRecentKey).toStringList() : QStringList{};
}

void Files::clear_recent() {
    if (settings_ != nullptr) settings_->remove(kRecentKey);
}

void Files::remember(const QString& path) {
    if (settings_ == nullptr || path.isEmpty()) return;
    QStringList paths = recent();
    paths.removeAll(path);
    paths.prepend(path);
    settings_->setValue(kRecentKey, paths.mid(0, kMostRecentFiles));
}

}  // namespace scurry
