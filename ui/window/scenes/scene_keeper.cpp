#include "ui/window/scenes/scene_keeper.h"

#include <QFileInfo>
#include <algorithm>
#include <iterator>

#include "core/io/files/files.h"
#include "core/io/scenes/scene_level.h"
#include "core/level/scene/fitting.h"
#include "core/replay/branch_history.h"
#include "ui/panels/problems_panel.h"
#include "ui/session/timeline.h"
#include "ui/theme/to_qt.h"
#include "ui/window/shell/editor.h"

namespace scurry {
namespace {

constexpr int kScenePollMilliseconds = 400;

QString name_of_scene(const Level& level) {
    return level.scene ? QFileInfo(qt_text(level.scene->source->path)).fileName() : QString{};
}

}  // namespace

SceneKeeper::SceneKeeper(Editor& editor, GaugeBar& bar)
    : QObject(&editor.files), editor_(editor), bar_(bar), errand_(editor.session) {
    editor.session.workbench().bake_elsewhere = [this](const std::string& name,
                                                       const std::function<void(Level&)>& make) {
        changes_.push_back({name, make});
        make_changes();
    };
    connect(&editor.session, &Session::opened, this, &SceneKeeper::forget);
    connect(&editor.files, &Files::loaded, this, [this](const Warnings& warnings) { file_warnings_ = warnings; });
    startTimer(kScenePollMilliseconds);
}

SceneKeeper::~SceneKeeper() {
    forget();
}

void SceneKeeper::forget() {
    gauge_->cancelled = true;
    errand_.cancel();
    changes_.clear();
    seen_ = checked_ = {};
}

SceneKeeper::Sighting SceneKeeper::look() const {
    const std::optional<SceneLink>& link = editor_.session.level()->scene;
    const std::shared_ptr<const BranchHistory>& past = editor_.session.snapshot()->past;
    // A recording, or a game, plays in the scene that it was made in.
    if (!link || link->source->path.empty() || !past || past->recorded || editor_.session.timeline().game()) return {};
    QStringList stamps;
    for (const SceneFile& file : link->source->files) stamps << file_stamp(qt_text(file.path));
    return {stamps, link->source};
}

void SceneKeeper::timerEvent(QTimerEvent* /*event*/) {
    make_changes();
    const Sighting now = look();
    // A file that is still being written has another stamp at each look.
    const bool is_at_rest = std::exchange(seen_, now) == now;
    const bool is_free = !errand_.busy() && !editor_.session.workbench().in_gesture();
    if (is_at_rest && is_free && now != checked_ && !now.first.value(0).isEmpty()) reload(now);
}

void SceneKeeper::start(Bake bake, std::function<void()> settle, Arrival arrive) {
    gauge_ = std::make_shared<Gauge>();
    bar_.watch(gauge_);
    errand_.start([this, bake = std::move(bake), settle = std::move(settle), arrive = std::move(arrive), gauge = gauge_,
                   before = editor_.session.level(), floor = editor_.session.floor()](const auto& /*cancelled*/) {
        const Result<Level> level = bake(progress_into(gauge));
        const bool is_new = level && *level != *before;
        const auto building = std::make_shared<render::Building>();
        if (is_new) building->update({.level = std::make_shared<const Level>(*level)}, floor);
        gauge->done = true;
        return [=, this] {
            const bool is_current = editor_.session.level() == before && !editor_.session.workbench().in_gesture();
            if (is_current || gauge->cancelled) settle();
            if (is_current && !gauge->cancelled && (is_new || !level)) {
                if (level) emit editor_.files.staged(building.get(), editor_.session.floor());
                arrive(level);
            }
            make_changes();
        };
    });
}

void SceneKeeper::make_changes() {
    if (changes_.empty() || errand_.busy() || editor_.session.workbench().in_gesture()) return;
    Level next = *editor_.session.level();
    for (const Change& change : changes_) change.make(next);
    if (next == *editor_.session.level()) return changes_.clear();
    start([next](const Progress& progress) { return refitted(next, progress); },
          [this, count = std::ssize(changes_)] { changes_.erase(changes_.begin(), changes_.begin() + count); },
          [this, name = changes_.back().name](const Result<Level>& level) {
              if (level) return editor_.session.edit(name, [&level](Level& edited) { edited = *level; });
              emit editor_.session.notice(tr("That was not done: %1").arg(qt_text(level.error().cause)));
          });
}

void SceneKeeper::reload(const Sighting& sighting) {
    const auto bake = [level = editor_.session.level(), old = sighting.second](const Progress& progress) {
        if (std::ranges::all_of(old->files, is_unchanged)) return Result<Level>{*level};
        return load_scene(path_from_utf8(old->path), progress).and_then([&](SceneSource source) {
            return with_source(*level, std::move(source), {.progress = progress});
        });
    };
    start(
        bake, [this, sighting] { checked_ = sighting; },
        [this, sighting](const Result<Level>& level) {
            // What was read of a file that has changed again may be a part of it.
            if (look() == sighting) take_reloaded(level);
        });
}

void SceneKeeper::take_reloaded(const Result<Level>& level) {
    const std::shared_ptr<const Level> before = editor_.session.level();
    const QString name = name_of_scene(*before);
    if (!level) {
        return emit editor_.session.notice(
            tr("%1 changed, but was not reloaded: %2").arg(name, qt_text(level.error().cause)));
    }
    // Each other revision follows when undo or redo comes to it.
    editor_.session.workbench().amend_all([&](Level& revision) {
        if (revision == *before) revision = *level;
    });
    std::erase_if(file_warnings_, [](const std::string& warning) { return warning.starts_with(kAboutTheScene); });
    std::ranges::copy(scene_warnings(*level), std::back_inserter(file_warnings_));
    editor_.window.findChild<ProblemsPanel*>()->set_file_warnings(file_warnings_);
    const std::size_t lost = lost_nodes(*level).size();
    emit editor_.session.notice(
        lost == 0 ? tr("Reloaded %1").arg(name)
                  : tr("Reloaded %1. Marked nodes that it no longer has: %2. See Problems.").arg(name).arg(lost));
}

}  // namespace scurry
