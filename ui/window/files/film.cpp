#include "ui/window/files/film.h"

#include <QFileInfo>
#include <QStandardPaths>
#include <QTimer>
#include <utility>

#include "core/io/files/files.h"
#include "ui/session/session.h"
#include "ui/theme/to_qt.h"
#include "ui/viewport/viewport.h"
#include "ui/window/files/files.h"

namespace scurry {
namespace {

constexpr int kFilmPollMilliseconds = 4;
constexpr qint64 kMostBytesQueued = 32 << 20;
constexpr int kWidestGif = 800;

QString filters_for(const QString& file) {
    // Most encoders want even sides.
    if (!file.endsWith(".gif", Qt::CaseInsensitive)) return "crop=trunc(iw/2)*2:trunc(ih/2)*2,format=yuv420p";
    return QString(
               "scale='min(%1,iw)':-1:flags=area,split[a][b];[a]palettegen[p];[b][p]paletteuse=dither=bayer:bayer_"
               "scale=4:diff_mode=rectangle")
        .arg(kWidestGif);
}

}  // namespace

Film::Film(Session& session, Viewport& viewport, TickRange ticks, QString file, std::function<void(Result<>)> done)
    : QObject(&session),
      session_(session),
      viewport_(viewport),
      ticks_(ticks),
      file_(std::move(file)),
      done_(std::move(done)),
      scratch_(real_path(native_path(file_)).parent_path()) {
    connect(&session, &Session::opened, this, [this] { finish(tr("another level was opened")); });
    connect(&encoder_, &QProcess::finished, this, &Film::keep_the_file);
    connect(&encoder_, &QProcess::errorOccurred, this, [this](QProcess::ProcessError error) {
        if (error == QProcess::FailedToStart) finish(tr("ffmpeg could not be started"));
    });
    QTimer::singleShot(0, this, [this] {
        if (!QStringList{"gif", "mp4", "webm", "mkv", "mov"}.contains(QFileInfo(file_).suffix().toLower()))
            return finish(tr("its name must end in .gif, .mp4, .webm, .mkv or .mov"));
        if (QStandardPaths::findExecutable("ffmpeg").isEmpty())
            return finish(tr("it needs ffmpeg, which is not installed"));
        go_to(ticks_.first);
    });
}

Film::~Film() {
    encoder_.disconnect(this);
    encoder_.kill();
    encoder_.waitForFinished();
}

void Film::go_to(Tick tick) {
    tick_ = tick;
    session_.seek(tick);
    await_frame();
}

void Film::await_frame() {
    if (!done_) return;
    // Even when it is ready it waits once more, since the overlays follow a snapshot by a turn of the event loop.
    const bool ready = session_.settled() && encoder_.bytesToWrite() <= kMostBytesQueued;
    QTimer::singleShot(kFilmPollMilliseconds, this, ready ? &Film::take_frame : &Film::await_frame);
}

void Film::take_frame() {
    if (!done_) return;
    if (!session_.settled()) return await_frame();
    // It would say that the run is paused.
    viewport_.set_badge({});
    viewport_.finish_next_frame();
    const QImage picture = viewport_.grabFramebuffer();
    if (size_.isEmpty()) {
        size_ = picture.size();
        start_encoder();
    }
    const QImage frame = picture.scaled(size_).convertToFormat(QImage::Format_RGBX8888);
    encoder_.write(reinterpret_cast<const char*>(frame.constBits()), frame.sizeInBytes());
    on_progress(tick_);
    // A recording may end before the stretch does.
    const bool goes_on = tick_ + kTicksEachFrame <= ticks_.last && session_.snapshot()->tick == tick_;
    goes_on ? go_to(tick_ + kTicksEachFrame) : encoder_.closeWriteChannel();
}

void Film::start_encoder() {
    const QString format = QFileInfo(file_).suffix().toLower().replace("mkv", "matroska");
    encoder_.start("ffmpeg", {"-loglevel", "error", "-f", "rawvideo", "-pixel_format", "rgb0", "-video_size",
                              QString("%1x%2").arg(size_.width()).arg(size_.height()), "-framerate",
                              QString::number(kTickRate / kTicksEachFrame), "-i", "-", "-filter_complex",
                              filters_for(file_), "-f", format, "-n", qt_text(to_utf8(scratch_.path()))});
}

void Film::keep_the_file() {
    if (encoder_.exitStatus() != QProcess::NormalExit || encoder_.exitCode() != 0)
        return finish(tr("ffmpeg failed: %1").arg(QString::fromUtf8(encoder_.readAllStandardError()).trimmed()));
    const Result<> kept = read_file(scratch_.path()).and_then([this](const std::string& bytes) {
        return write_file(native_path(file_), bytes);
    });
    finish(kept ? QString{} : qt_text(kept.error().cause));
}

void Film::finish(const QString& trouble) {
    deleteLater();
    const auto done = std::exchange(done_, nullptr);
    if (done) done(trouble.isEmpty() ? Result<>{} : failure({file_.toStdString(), "", trouble.toStdString()}));
}

}  // namespace scurry
