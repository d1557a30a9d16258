#include "ui/window/files/autosave.h"

#include <QAbstractButton>
#include <QDateTime>
#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLocale>
#include <QMessageBox>
#include <QUuid>

#include "core/edit/document/workbench.h"
#include "core/io/files/files.h"
#include "core/io/level/draft.h"
#include "ui/session/session.h"
#include "ui/theme/to_qt.h"
#include "ui/window/files/files.h"

namespace scurry {
namespace {

/// From a change to its draft. Further changes do not put it off.
constexpr int kAutosaveMilliseconds = 2000;

/// Beside a draft, it says where the level came from.
std::filesystem::path note_file_in(const QString& folder) {
    return native_path(folder) / "about.json";
}

std::string note_of(const QString& title, const Provenance& from) {
    const QJsonObject note{{"title", title},
                           {"path", from.path},
                           {"origin", from.origin},
                           {"imported", from.imported},
                           {"fingerprint", from.fingerprint}};
    return QJsonDocument(note).toJson().toStdString();
}

QJsonDocument read_note(const QString& folder) {
    return QJsonDocument::fromJson(QByteArray::fromStdString(read_regular_file(note_file_in(folder)).value_or("")));
}

int ask_about_draft(const Files& files, const QString& folder, const QDateTime& time) {
    const QJsonDocument note = read_note(folder);
    const QString path = QDir::toNativeSeparators(note["path"].toString());
    QMessageBox* box = files.make_box(
        QObject::tr("Scurry stopped before your changes to %1 were saved. Recover them?\n\nLast changed %2%3")
            .arg(note["title"].toString(QObject::tr("a level")), QLocale().toString(time, QLocale::ShortFormat),
                 path.isEmpty() ? path : "\n" + path),
        QMessageBox::Yes | QMessageBox::Discard | QMessageBox::Cancel);
    box->button(QMessageBox::Yes)->setText(QObject::tr("Recover"));
    box->button(QMessageBox::Discard)->setText(QObject::tr("Discard"));
    box->button(QMessageBox::Cancel)->setText(QObject::tr("Ask next time"));
    box->setDefaultButton(QMessageBox::Yes);
    return box->exec();
}

}  // namespace

Autosave::Autosave(Session& session, Files& files, const QString& data_folder)
    : session_(session),
      files_(files),
      root_(data_folder.isEmpty() ? QString{} : data_folder + "/recovery"),
      folder_(root_ + "/" + QUuid::createUuid().toString(QUuid::Id128)),
      lock_(folder_ + ".lock") {
    if (root_.isEmpty()) return;
    thread_.setMaxThreadCount(1);
    timer_.setSingleShot(true);
    connect(&timer_, &QTimer::timeout, this, [this] { write(); });
    connect(&session, &Session::level_changed, this, &Autosave::follow_level);
    connect(&files, &Files::title_changed, this, &Autosave::follow_level);
}

void Autosave::follow_level() {
    if (!files_.modified()) return clear();
    if (!timer_.isActive()) timer_.start(kAutosaveMilliseconds);
}

void Autosave::write(const std::function<void()>& then) {
    // A disk that is slower than the user must not pile up work.
    if (!then && thread_.activeThreadCount() > 0) return timer_.start(kAutosaveMilliseconds);
    const std::shared_ptr<const Level> level = session_.workbench().document().committed();
    if (writer_ && written_.lock() == level) return;
    written_ = level;
    if (!lock_.isLocked() && QDir().mkpath(root_)) lock_.tryLock();
    if (!writer_) writer_ = std::make_shared<DraftWriter>(native_path(folder_));
    const Provenance from = files_.provenance();
    thread_.start(
        [this, then, level, writer = writer_, note = note_of(files_.title(), from), origin = native_path(from.origin)] {
            QDir().mkpath(folder_);
            const Result<> written =
                write_file(note_file_in(folder_), note).and_then([&] { return writer->write(*level, origin); });
            if (written && then) then();
            if (written) return;
            const QString text = tr("Autosave failed: %1").arg(qt_text(written.error().message()));
            QMetaObject::invokeMethod(this, [this, text] { emit session_.notice(text); }, Qt::QueuedConnection);
        });
}

void Autosave::clear() {
    timer_.stop();
    if (std::exchange(writer_, nullptr)) thread_.start([folder = folder_] { QDir(folder).removeRecursively(); });
}

void Autosave::finish() {
    session_.disconnect(this);
    files_.disconnect(this);
    clear();
}

void Autosave::offer_recovery() {
    if (root_.isEmpty()) return;
    for (const QFileInfo& entry : QDir(root_).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time)) {
        const QString folder = entry.filePath();
        const auto lock = std::make_shared<QLockFile>(folder + ".lock");
        // Age proves nothing: a lock is free only once its process is gone.
        lock->setStaleLockTime(0);
        if (!lock->tryLock()) continue;
        const QFileInfo draft(draft_file_in(native_path(folder)));
        const int answer =
            draft.exists() ? ask_about_draft(files_, folder, draft.lastModified()) : QMessageBox::Discard;
        if (answer == QMessageBox::Discard) QDir(folder).removeRecursively();
        if (answer == QMessageBox::Yes && recover(folder, lock)) return;
    }
}

bool Autosave::recover(const QString& folder, const std::shared_ptr<QLockFile>& lock) {
    const QJsonDocument note = read_note(folder);
    const Provenance from{note["path"].toString(), note["origin"].toString(), note["imported"].toBool(),
                          note["fingerprint"].toString()};
    Result<LoadedLevel> level = load_draft(native_path(folder), native_path(from.origin));
    if (!level) {
        files_.report(tr("The work could not be recovered."), level.error());
        return false;
    }
    if (!files_.may_discard()) return false;
    session_.set_playing(false);
    files_.recover(std::move(*level), from);
    // The old draft goes only once this editor's own is whole.
    write([folder, lock] { QDir(folder).removeRecursively(); });
    return true;
}

}  // namespace scurry
