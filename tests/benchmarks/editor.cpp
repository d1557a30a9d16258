// Measures the editor's frames and stalls in a real window. docs/performance.md gives the method and the figures.
#include "ui/window/shell/editor.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QApplication>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QTemporaryDir>
#include <QTest>
#include <utility>

#include "core/edit/drawing/floors.h"
#include "core/generate/generate.h"
#include "tests/benchmarks/building.h"
#include "tests/benchmarks/measuring.h"
#include "ui/theme/theme.h"
#include "ui/window/shell/main_window.h"

namespace scurry {
namespace {

constexpr std::size_t kFrames = 41;
constexpr double kLongestStall = 0.05;

/// Keeps account of the time for which events hold the UI thread.
class TimedApplication : public QApplication {
public:
    using QApplication::QApplication;

    bool notify(QObject* receiver, QEvent* event) override {
        if (QThread::currentThread() != thread() || inside_) return QApplication::notify(receiver, event);
        const QScopedValueRollback outermost(inside_, true);
        const int frames_before = frames;
        bool handled = false;
        const double seconds = wall_seconds_for([&] { handled = QApplication::notify(receiver, event); });
        busy += seconds;
        double& longest = frames > frames_before ? longest_frame : longest_other;
        longest = std::max(longest, seconds);
        return handled;
    }

    int frames = 0;
    double busy = 0;
    double longest_frame = 0;
    double longest_other = 0;

private:
    bool inside_ = false;
};

struct FrameTimes {
    double still = 0;
    double turning = 0;
};

class EditorBench {
public:
    explicit EditorBench(TimedApplication& application) : application_(application), editor_(window_.editor()) {
        editor_.viewport.setFixedSize(1280, 720);
        QObject::connect(&editor_.viewport, &Viewport::frameSwapped, &window_, [this] { ++application_.frames; });
        editor_.workspaces.show(Workspace::debug);
        window_.show();
        await_frame();
    }

    /// As File ▸ Open does, up to the first frame that shows the animals.
    double open(const QString& file) {
        editor_.session.set_playing(false);
        const Level* before = editor_.session.level().get();
        return wall_seconds_for([&] {
            editor_.files.open(file);
            await([&] { return editor_.session.level().get() != before && editor_.session.snapshot()->past; });
            await_frame();
        });
    }

    /// The whole floor, playing, with the first animal selected and the overlays of both open docks on.
    FrameTimes frame_times() {
        const std::vector<ActorView>& actors = editor_.session.snapshot()->actors;
        if (!actors.empty()) editor_.session.select(actors.front().id);
        editor_.viewport.frame_all();
        const auto [target, distance] = view_of_all();
        editor_.session.set_playing(true);
        const double still = median_frame([](double /*yaw*/) {});
        return {still, median_frame([&, at = target, away = distance](double yaw) {
                    editor_.viewport.look_at(at, away, yaw, 50);
                })};
    }

    /// Prints the longest that one event held the UI thread, from the start of `act` until all is done.
    void print_stall(std::string_view measure, const std::function<void()>& act) {
        application_.longest_frame = application_.longest_other = 0;
        act();
        await([this] { return editor_.session.settled(); });
        await_frame();
        print_row(fmt::format("the UI thread's longest wait, {}", measure),
                  fmt::format("{:.0f} ms", application_.longest_other * 1e3),
                  fmt::format("its longest frame, {:.0f} ms", application_.longest_frame * 1e3), "", "50 ms",
                  application_.longest_other <= kLongestStall);
    }

    void show_storeys(StoreyMode mode) { editor_.viewport.set_storey_mode(mode); }

    void seek_about() {
        for (const Tick tick : {300, 20, 200}) {
            editor_.session.seek(tick);
            await([this] { return editor_.session.settled(); });
        }
    }

    /// Moves a wall of the storey in hand, and undoes that.
    void edit_a_wall() {
        in_an_event([this] {
            editor_.session.edit("Move wall", [this](Level& level) {
                auto& walls = level.floors[editor_.session.floor()].walls;
                if (!walls.empty()) walls.front().to += 0.25;
            });
        });
        in_an_event([this] { editor_.session.workbench().undo(); });
    }

    /// To the last, to the first, and back.
    void change_storeys() {
        const std::size_t last = editor_.session.level()->floors.size() - 1;
        for (const std::size_t floor : {last, std::size_t{0}, editor_.session.floor()})
            in_an_event([this, floor] { editor_.session.set_floor(floor); });
    }

    void survey() {
        editor_.workspaces.show(Workspace::analyse);
        bool done = false;
        const auto link = QObject::connect(&editor_.viewport, &Viewport::camera_changed, [&done] { done = true; });
        window_.findChild<QAbstractButton*>("survey_run")->click();
        await([&done] { return done; });
        QObject::disconnect(link);
        editor_.workspaces.show(Workspace::debug);
    }

    /// A step of the wheel in the Fear dock's list of every rat, with its repaint.
    double scroll_step() {
        editor_.workspaces.raise("fear_dock");
        await_frame();
        auto* list = window_.findChild<QAbstractItemView*>("fear_levels");
        if (list->verticalScrollBar()->maximum() == 0) throw std::runtime_error("the list has nothing to scroll\n");
        std::vector<double> steps;
        while (steps.size() < kFrames) {
            steps.push_back(wall_seconds_for([list] {
                list->verticalScrollBar()->setValue(list->verticalScrollBar()->value() + 60);
                list->viewport()->grab();
            }));
        }
        return median(steps);
    }

private:
    static void await(const std::function<bool()>& done) {
        if (!QTest::qWaitFor(done, 600'000)) throw std::runtime_error("the editor did not answer\n");
    }

    /// As a user's action comes, so that it is timed.
    void in_an_event(const std::function<void()>& act) {
        QMetaObject::invokeMethod(&window_, act, Qt::QueuedConnection);
        await_frame();
        await([this] { return editor_.session.settled(); });
    }

    void await_frame() {
        editor_.viewport.update();
        await([this, before = application_.frames] { return application_.frames > before; });
    }

    std::pair<Vec3, double> view_of_all() const {
        const ViewportPointer middle = editor_.viewport.pointer_at(QRectF(editor_.viewport.rect()).center());
        const Vec3 target{middle.floor_point.value_or(Vec2{0}), 0};
        return {target, glm::distance(target, middle.ray_origin)};
    }

    /// All that the UI thread does from one frame to the next: snapshots, docks, overlays and drawing.
    double median_frame(const std::function<void(double)>& move_camera) {
        std::vector<double> times;
        while (times.size() < kFrames) {
            const double moving = wall_seconds_for([&] { move_camera(60 + static_cast<double>(times.size())); });
            await_frame();
            times.push_back(moving + std::exchange(application_.busy, 0));
        }
        return median(times);
    }

    TimedApplication& application_;
    MainWindow window_{nullptr, {1700, 1000}};
    Editor& editor_;
};

void print_frames(std::string_view what, FrameTimes ours, FrameTimes empty, double target) {
    for (const auto& [camera, mine, base] :
         {std::tuple{"still", ours.still, empty.still}, {"turning", ours.turning, empty.turning}}) {
        print_row(fmt::format("a frame of {}, camera {}", what, camera), fmt::format("{:.1f} ms", mine * 1e3),
                  fmt::format("an empty level, {:.1f} ms", base * 1e3), fmt::format("{:.1f}× as long", mine / base),
                  fmt::format("{:g}×", target), mine / base <= target);
    }
}

void measure_editor(TimedApplication& application, const QString& home) {
    const QTemporaryDir folder;
    const auto saved = [&folder](const Level& level) {
        const QString file = folder.filePath(QString::fromStdString(level.name + ".scurry"));
        if (const Result<> done = save_level(level, native_path(file)); !done)
            throw std::runtime_error(done.error().message());
        return file;
    };
    if (const auto readable = load_file(native_path(home)); !readable)
        throw std::runtime_error(readable.error().message());
    EditorBench bench(application);
    print_heading();
    double opening = 0;
    bench.print_stall("opening the home", [&] { opening = bench.open(home); });
    print_row("opening it, to its first frame", fmt::format("{:.2f} s", opening), "", "", "2 s", opening < 2);
    const FrameTimes at_home = bench.frame_times();
    bench.print_stall("seeking in it", [&] { bench.seek_about(); });
    bench.print_stall("editing a wall of it", [&] { bench.edit_a_wall(); });
    bench.print_stall("surveying it", [&] { bench.survey(); });
    bench.open(saved(empty_plan()));
    const FrameTimes empty = bench.frame_times();
    print_frames("the home", at_home, empty, 2.5);

    bench.open(saved(generate_building({.floors = 2, .basement = true}).value()));
    for (const auto& [mode, name] : {std::pair{StoreyMode::cut_away, "cut away"},
                                     {StoreyMode::ghosted, "ghosted"},
                                     {StoreyMode::exploded, "exploded"},
                                     {StoreyMode::section, "in section"}}) {
        bench.show_storeys(mode);
        print_frames(fmt::format("three storeys, {}", name), bench.frame_times(), empty, 3);
    }
    bench.show_storeys(StoreyMode::cut_away);
    bench.print_stall("changing storey there", [&] { bench.change_storeys(); });

    const QString hundred = saved(*benchmark_building(10, 10, 1000, 0));
    bench.print_stall("opening 100 rooms", [&] { bench.open(hundred); });
    print_frames("100 rooms and 1000 rats", bench.frame_times(), empty, 4);
    bench.print_stall("seeking in them", [&] { bench.seek_about(); });

    bench.print_stall("editing a wall of them", [&] { bench.edit_a_wall(); });

    // Too many to be drawn whole, so each change makes the meshes of some.
    bench.open(saved(generate_building({.style = BuildingStyle::office, .rooms = 100, .floors = 20}).value()));
    bench.print_stall("changing storey among 20 of 100 rooms", [&] { bench.change_storeys(); });

    const QString thousand = saved(*benchmark_building(40, 25, 10'000, 0));
    bench.print_stall("opening 1000 rooms", [&] { bench.open(thousand); });
    bench.print_stall("seeking among their 10000 rats", [&] { bench.seek_about(); });
    const double step = bench.scroll_step();
    print_row("a step of scrolling their list", fmt::format("{:.1f} ms", step * 1e3), "", "", "17 ms", step < 0.017);
}

}  // namespace
}  // namespace scurry

int main(int argc, char** argv) try {
    if (argc != 2) throw std::runtime_error("usage: benchmark_editor HOME");
    scurry::Viewport::choose_surface_format();
    scurry::TimedApplication application(argc, argv);
    scurry::theme::apply();
    scurry::measure_editor(application, argv[1]);
    return 0;
} catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    return 2;
}
