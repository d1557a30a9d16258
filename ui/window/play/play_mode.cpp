#include "ui/window/play/play_mode.h"

#include <QActionGroup>
#include <QElapsedTimer>
#include <QMouseEvent>
#include <set>

#include "core/edit/tools/playing.h"
#include "core/species/loaded.h"
#include "ui/window/play/mouse_look.h"
#include "ui/window/play/play_hud.h"
#include "ui/window/shell/editor.h"

namespace scurry {
namespace {

constexpr int kSteerMilliseconds = 16;
constexpr double kDegreesPerPixel = 0.22;
constexpr double kArrowDegreesPerSecond = 110;
constexpr double kSteepestLook = 85;
constexpr double kLookSlack = 4;

/// Any other plain key would work the editor's tools on things that the player cannot see.
bool stays_with_the_editor(const QKeyEvent& event) {
    const std::set<int> run_keys{Qt::Key_Space,       Qt::Key_Period,       Qt::Key_Comma,
                                 Qt::Key_BracketLeft, Qt::Key_BracketRight, Qt::Key_X};
    return (event.modifiers() & ~(Qt::ShiftModifier | Qt::KeypadModifier)) != 0 || run_keys.contains(event.key()) ||
           (event.key() >= Qt::Key_F1 && event.key() <= Qt::Key_F35);
}

/// Holds the place of the tool in use, so that the status bar tells of play and taking up another tool ends that.
class PlayTool final : public Tool {
public:
    static constexpr const char* kName = "play";

    bool click(const PointerEvent& /*event*/) override { return false; }
    PointerShape shape(const Hover& /*hover*/) const override { return {}; }
    std::string hint() const override {
        return "Move or drag the mouse to look. Tab frees it for the docks, and a click takes it back. Esc leaves.";
    }
};

/// Turns keys and the mouse into the player's actions. They enter the run as any input does, so play can be rewound.
///
/// The pointer is captured while the run plays. While it is free, or where it cannot be captured, a drag looks.
class PlayMode final : public QObject {
public:
    explicit PlayMode(Editor& editor)
        : QObject(&editor.view), e_(editor), hud_(new PlayHud(&editor.viewport)), mouse_(editor.viewport) {
        e_.viewport.installEventFilter(this);
        steering_.setInterval(kSteerMilliseconds);
        connect(&steering_, &QTimer::timeout, this, &PlayMode::steer);
        connect(&e_.session, &Session::snapshot_changed, this, &PlayMode::follow_run);
        connect(&e_.session, &Session::controls_changed, this, [this] {
            sent_.reset();
            follow_run();
            want_pointer(wants_pointer_);
        });
        // Later, since the toolbox may be in the middle of handling an event.
        connect(
            &e_.view, &ViewportLink::tools_changed, this,
            [this] {
                if (active_ && e_.view.tools().in_use() != PlayTool::kName) leave();
            },
            Qt::QueuedConnection);
        connect(&e_.session, &Session::opened, this, [this] {
            visitor_.reset();
            leave();
        });
    }

    void enter() {
        if (active_) return;
        layout_before_ = e_.actions["layout.3d"]->actionGroup()->checkedAction();
        e_.actions["layout.3d"]->trigger();
        e_.view.use_tool(PlayTool::kName, std::make_unique<PlayTool>());
        const ViewportPointer middle = e_.viewport.pointer_at(QRectF(e_.viewport.rect()).center());
        wish_ = {middle.floor_point.value_or(Vec2{middle.ray_origin}), yaw_of(Vec2{middle.ray_direction})};
        wish_floor_ = e_.session.floor();
        was_playing_ = e_.session.playing();
        active_ = true;
        invited_at_.reset();
        in_control_ = false;
        watching_ = true;
        hud_->setGeometry(e_.viewport.rect());
        hud_->show();
        e_.viewport.setFocus();
        e_.session.set_playing(true);
        follow_run();
        want_pointer(true);
        clock_.start();
        steering_.start();
    }

    void leave() {
        e_.actions["run.walk"]->setChecked(false);
        if (!std::exchange(active_, false)) return;
        steering_.stop();
        let_go();
        hud_->hide();
        if (e_.view.tools().in_use() == PlayTool::kName) e_.view.use_select_tool();
        e_.viewport.look_through(std::nullopt);
        if (e_.actions["layout.3d"]->isChecked()) layout_before_->trigger();
        const ActorView* player = player_in(*e_.session.snapshot());
        if (visitor_) {
            act(Remove{*std::exchange(visitor_, std::nullopt)});
        } else if (!watching_ && player != nullptr && player->player &&
                   (is_live() || player->speed > 0 || player->crouch < 1)) {
            act(Steer{});
        }
        if (!was_playing_) e_.session.set_playing(false);
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (!active_) return false;
        switch (event->type()) {
            case QEvent::ShortcutOverride:
            case QEvent::KeyPress:
            case QEvent::KeyRelease:
                return take_key(*static_cast<QKeyEvent*>(event));
            case QEvent::MouseButtonPress:
            case QEvent::MouseButtonDblClick:
            case QEvent::MouseMove:
            case QEvent::MouseButtonRelease:
                take_pointer(*static_cast<QMouseEvent*>(event));
                return true;
            case QEvent::Wheel:
                return true;
            case QEvent::FocusOut:
            case QEvent::WindowDeactivate:
            case QEvent::Hide:
                let_go();
                return false;
            case QEvent::Resize:
                hud_->setGeometry(e_.viewport.rect());
                return false;
            default:
                return false;
        }
    }

private:
    /// An input while playing backward would cut off what is being watched.
    bool is_live() const { return e_.session.playing() && !e_.session.backward(); }
    void act(Action action) { e_.session.workbench().act(std::move(action)); }
    double axis(Qt::Key more, Qt::Key less) const {
        return (held_.contains(more) ? 1 : 0) - (held_.contains(less) ? 1 : 0);
    }

    void let_go() {
        held_.clear();
        pointer_.reset();
        want_pointer(false);
    }

    /// A paused run is there to be inspected, so it leaves the pointer free.
    void want_pointer(bool wanted) {
        wants_pointer_ = wanted;
        if (!wanted || !is_live()) return mouse_.release();
        mouse_.capture();
    }

    bool take_key(QKeyEvent& event) {
        if (event.type() == QEvent::KeyRelease && !event.isAutoRepeat()) held_.erase(event.key());
        if (stays_with_the_editor(event)) return false;
        event.accept();
        if (event.type() != QEvent::KeyPress) return true;
        held_.insert(event.key());
        if (!event.isAutoRepeat()) press(event.key());
        return true;
    }

    void press(int key) {
        switch (key) {
            case Qt::Key_Escape:
                return leave();
            case Qt::Key_H:
                return hud_->toggle_keys();
            case Qt::Key_Tab:
                return want_pointer(!wants_pointer_);
            case Qt::Key_L:
                torch_ = !torch_;
                return follow_run();
            case Qt::Key_O:
                x_ray_ = !x_ray_;
                return follow_run();
            default:
                return press_as_player(key);
        }
    }

    void press_as_player(int key) {
        watching_ = false;
        // What is done must be aimed where the view is now.
        steer();
        const ActorView* player = player_in(*e_.session.snapshot());
        if (!in_control_ || player == nullptr || !player->player) return follow_run();
        if (key == Qt::Key_E) return act(Interact{});
        if (key == Qt::Key_Q) return act(Drop{});
        if (key == Qt::Key_M) return act(UseItem{});
        if (key == Qt::Key_G) return act(SetGhost{player->id, !player->player->ghost});
        if (key == Qt::Key_T && !player->player->takeable.empty()) act(Take{player->player->takeable});
    }

    void take_pointer(const QMouseEvent& event) {
        const bool clicks = event.type() != QEvent::MouseButtonRelease && event.button() == Qt::LeftButton;
        if (!mouse_.captured()) {
            if (clicks) want_pointer(true);
            if (!mouse_.captured()) take_drag(event);
        } else if (clicks) {
            press(Qt::Key_E);
        } else if (event.type() == QEvent::MouseMove) {
            const QPoint by = mouse_.take_movement();
            look_by(-by.x() * kDegreesPerPixel, -by.y() * kDegreesPerPixel);
        }
    }

    void take_drag(const QMouseEvent& event) {
        if (event.type() == QEvent::MouseButtonRelease) {
            if (pointer_ && !dragged_ && event.button() == Qt::LeftButton) press(Qt::Key_E);
            if (event.buttons() == Qt::NoButton) pointer_.reset();
        } else if (event.type() != QEvent::MouseMove) {
            pointer_ = event.position();
            dragged_ = false;
        } else if (pointer_) {
            const QPointF by = event.position() - *pointer_;
            dragged_ = dragged_ || by.manhattanLength() > kLookSlack;
            if (!dragged_) return;
            pointer_ = event.position();
            look_by(-by.x() * kDegreesPerPixel, -by.y() * kDegreesPerPixel);
        }
    }

    /// In a paused run it turns the view alone, so that a moment can be stepped through from another angle.
    void look_by(double left, double up) {
        const std::shared_ptr<const Snapshot> now = e_.session.snapshot();
        const ActorView* player = player_in(*now);
        if (player == nullptr || (left == 0 && up == 0) || (is_live() && !in_control_)) return;
        looks_aside_ = !in_control_;
        watching_ = watching_ && !in_control_;
        eyes_.yaw = wrap_degrees(eyes_.yaw.value_or(player->pose.yaw) + left);
        eyes_.pitch = std::clamp(eyes_.pitch.value_or(player->pitch) + up, -kSteepestLook, kSteepestLook);
        show_view();
    }

    void show_view() {
        eyes_.x_ray = x_ray_;
        eyes_.torch = torch_;
        e_.viewport.look_through(eyes_);
    }

    /// Only a change of the controls is an input, so standing still records nothing.
    void steer() {
        const double turn = kArrowDegreesPerSecond * std::min(static_cast<double>(clock_.restart()) / 1000, 0.1);
        look_by(axis(Qt::Key_Left, Qt::Key_Right) * turn, axis(Qt::Key_Up, Qt::Key_Down) * turn);
        const ActorView* player = player_in(*e_.session.snapshot());
        if (!in_control_ || watching_ || player == nullptr || !player->player) return;
        const bool ghost = player->player->ghost;
        const Steer controls{.move = {axis(Qt::Key_W, Qt::Key_S), axis(Qt::Key_A, Qt::Key_D)},
                             .rise = ghost ? axis(Qt::Key_R, Qt::Key_C) : 0,
                             .yaw = rounded(eyes_.yaw.value_or(player->pose.yaw), 100),
                             .pitch = rounded(eyes_.pitch.value_or(player->pitch), 100),
                             .run = held_.contains(Qt::Key_Shift),
                             .crouch = !ghost && held_.contains(Qt::Key_C),
                             .push = held_.contains(Qt::Key_F)};
        if (std::exchange(sent_, controls) != controls) act(controls);
    }

    /// The run has no player when play begins, and none again after a restart.
    void invite_visitor(const Snapshot& now) {
        if (!is_live() || !now.past || now.level->floors.empty()) return;
        if (invited_at_ && now.tick >= *invited_at_ && now.tick < *invited_at_ + kTickRate) return;
        invited_at_ = now.tick;
        const Spawn spawn = visitor_for(now, std::min(wish_floor_, now.level->floors.size() - 1), wish_);
        visitor_ = spawn.actor.id;
        act(spawn);
    }

    void follow_run() {
        if (!active_) return;
        const std::shared_ptr<const Snapshot> now = e_.session.snapshot();
        const ActorView* player = player_in(*now);
        const bool went_back = now->tick < std::exchange(tick_, now->tick);
        const bool had_control = std::exchange(in_control_, false) && !went_back;
        if (player == nullptr) return invite_visitor(*now);

        // While the run is paused or gone back in, the view is what the player saw at that tick, until it is turned.
        in_control_ = is_live() && player->player && conduct_of(player->state, player->kind) != Conduct::dead;
        looks_aside_ = looks_aside_ && !is_live();
        if (in_control_ && !had_control) sent_.reset();
        if (in_control_ && !had_control && !watching_) eyes_ = {player->id, player->pose.yaw, player->pitch};
        if (in_control_ ? watching_ : !looks_aside_) eyes_ = {player->id};
        e_.session.set_floor(player->floor);
        show_view();
        hud_->follow(*now, *player);
    }

    Editor& e_;
    PlayHud* hud_;
    MouseLook mouse_;
    QTimer steering_;
    QElapsedTimer clock_;
    bool active_ = false;
    bool in_control_ = false;
    bool watching_ = false;     ///< No control has been touched yet, so the script still has the player.
    bool looks_aside_ = false;  ///< The view was turned during a pause.
    bool was_playing_ = false;
    bool x_ray_ = false;
    bool torch_ = true;
    bool wants_pointer_ = false;
    Tick tick_ = 0;

    Pose wish_;  ///< Where the editor's camera looked.
    std::size_t wish_floor_ = 0;
    std::optional<std::string> visitor_;  ///< A player that was added for this, and leaves with it.
    std::optional<Tick> invited_at_;

    QAction* layout_before_ = nullptr;
    ViewportEyes eyes_;
    std::set<int> held_;
    std::optional<Steer> sent_;
    std::optional<QPointF> pointer_;  ///< While a button is down.
    bool dragged_ = false;
};

}  // namespace

void add_play_mode(Editor& editor) {
    auto* mode = new PlayMode(editor);
    editor.actions.add_switch(
        {"run.walk", "Play in first p&erson", "F5", "walk", "Meet the animals on foot. Esc returns."},
        [&editor, mode](bool on) { on && !editor.session.level()->floors.empty() ? mode->enter() : mode->leave(); });
}

}  // namespace scurry
