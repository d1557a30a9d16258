#pragma once

#include <QObject>
#include <QProcess>
#include <QSize>
#include <functional>

#include "core/base/result.h"
#include "core/io/files/drafts.h"
#include "core/replay/viewpoint.h"

namespace scurry {

class Session;
class Viewport;

/// Takes the run through a stretch of ticks, and hands the viewport's frames to ffmpeg. The file's name decides the
/// format. It deletes itself when it is done, and an older file stays unless it succeeds.
class Film : public QObject {
public:
    static constexpr Tick kTicksEachFrame = 3;

    /// `done` is not called for one that is deleted first, which cancels it.
    Film(Session& session, Viewport& viewport, TickRange ticks, QString file, std::function<void(Result<>)> done);
    ~Film() override;

    std::function<void(Tick)> on_progress = [](Tick /*tick*/) {};

private:
    void go_to(Tick tick);
    void await_frame();
    void take_frame();
    void start_encoder();
    void keep_the_file();
    void finish(const QString& trouble);

    Session& session_;
    Viewport& viewport_;
    TickRange ticks_;
    QString file_;
    std::function<void(Result<>)> done_;
    Tick tick_ = 0;
    QSize size_;
    DraftName scratch_;
    QProcess encoder_;
};

}  // namespace scurry
