#include "tests/ui/window_fixture.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QApplication>
#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QTest>
#include <QToolBar>

#include "core/edit/document/commands.h"
#include "core/edit/document/whereabouts.h"
#include "core/extension/loading.h"
#include "ui/theme/theme.h"

namespace scurry {

void WindowTest::launch() {
    if (window_) window_->close();
    window_.reset();
    window_ = std::make_unique<MainWindow>(&settings_, QSize(1366, 768));
    window_->show();
    wait_until([this] { return window_->windowHandle()->isExposed(); });
    settle();
}

void WindowTest::open_sample() {
    editor().files.open_sample();
    settle();
}

void WindowTest::open_room() {
    Level level = empty_room();
    add_thing(level.floors.front(), "table", "table-1", {{3, 2.5}});
    ASSERT_TRUE(save_level(level, path("room.scurry").toStdString()));
    editor().files.open(path("room.scurry"));
    wait_until([this] { return editor().files.title() == "room.scurry"; });
    settle();
}

void WindowTest::wait_until(const std::function<bool()>& done) {
    if (!QTest::qWaitFor(done, 120'000)) throw std::runtime_error("waited in vain");
}

void WindowTest::settle() {
    wait_until([this] { return session().settled(); });
    QApplication::processEvents();
}

void WindowTest::step_to(Tick tick) {
    settle();
    const Tick ticks = tick - now().tick;
    for (Tick i = 0; i < ticks / kTickRate; ++i) key(Qt::Key_Period, Qt::ControlModifier);
    for (Tick i = 0; i < ticks % kTickRate; ++i) key(Qt::Key_Period);
    settle();
    ASSERT_EQ(now().tick, tick);
}

bool WindowTest::comes_true(int seconds, const std::function<bool()>& condition) {
    for (; seconds > 0 && !condition(); --seconds) step_to(now().tick + kTickRate);
    return condition();
}

void WindowTest::key(Qt::Key code, Qt::KeyboardModifiers modifiers) {
    // No window manager is there to hand the keyboard back after a dialog.
    if (QApplication::activeWindow() != window_.get()) {
        window_->activateWindow();
        wait_until([this] { return QApplication::activeWindow() == window_.get(); });
    }
    QTest::keyClick(window_->windowHandle(), code, modifiers);
}

void WindowTest::type_into(const char* name, const QString& text) {
    click(find(name));
    key(Qt::Key_A, Qt::ControlModifier);
    for (const QChar letter : text) QTest::keyClick(window_->windowHandle(), letter.toLatin1());
    key(Qt::Key_Return);
    settle();
}

void WindowTest::click(QWidget& widget, QPoint at) {
    ASSERT_TRUE(widget.isVisible()) << widget.objectName().toStdString();
    QTest::mouseClick(window_->windowHandle(), Qt::LeftButton, {}, widget.mapTo(window_.get(), at));
    settle();
}

void WindowTest::click_tool_button(const char* action) {
    click(*find<QToolBar>("tool_bar").widgetForAction(editor().actions[action]));
}

void WindowTest::bring_up(const char* dock) {
    find(dock).raise();
    settle();
}

void WindowTest::click_row(const char* name, int row) {
    auto& view = find<QAbstractItemView>(name);
    view.scrollTo(view.model()->index(row, 0));
    click(*view.viewport(), view.visualRect(view.model()->index(row, 0)).center());
}

QPoint WindowTest::on_screen(Vec2 point, double height) {
    return editor().viewport.project({point, height}).toPoint();
}

QPoint WindowTest::grip_on(const std::string& id) {
    const Pose pose = whereabouts(now(), id).value().pose;
    for (const double height : {0.03, 0.4, 0.75, 1.2}) {
        for (const Vec2 offset : {Vec2{0}, Vec2{0.3, 0}, Vec2{-0.3, 0}, Vec2{0, 0.3}, Vec2{0, -0.3}}) {
            const QPoint pixel = on_screen(pose.to_world(offset), height);
            if (editor().viewport.pick(pixel) == id) return pixel;
        }
    }
    throw std::runtime_error("no click would pick " + id);
}

void WindowTest::press_and_move(QPoint from, QPoint to) {
    const auto in_window = [this](QPoint point) { return editor().viewport.mapTo(window_.get(), point); };
    QTest::mousePress(window_->windowHandle(), Qt::LeftButton, {}, in_window(from));
    QTest::mouseMove(window_->windowHandle(), in_window((from + to) / 2));
    QTest::mouseMove(window_->windowHandle(), in_window(to));
}

void WindowTest::release(QPoint at) {
    QTest::mouseRelease(window_->windowHandle(), Qt::LeftButton, {}, editor().viewport.mapTo(window_.get(), at));
    settle();
}

void WindowTest::drag(QPoint from, QPoint to) {
    press_and_move(from, to);
    release(to);
}

void WindowTest::answer(const std::function<bool(QWidget*)>& reply) {
    auto* poll = new QTimer(window_.get());
    QObject::connect(poll, &QTimer::timeout, poll, [poll, reply] {
        if (reply(QApplication::activeModalWidget())) poll->stop();
    });
    poll->start(10);
}

void WindowTest::expect_file_dialog(const QString& file) {
    answer([file](QWidget* modal) {
        auto* name =
            qobject_cast<QFileDialog*>(modal) != nullptr ? modal->findChild<QLineEdit*>("fileNameEdit") : nullptr;
        if (name == nullptr) return false;
        name->setText(file);
        QTest::keyClick(name, Qt::Key_Return);
        return true;
    });
}

void WindowTest::expect_message(int button) {
    said.clear();
    answer([this, button](QWidget* modal) {
        auto* box = qobject_cast<QMessageBox*>(modal);
        if (box == nullptr) return false;
        said = box->text();
        QTest::mouseClick(box->button(static_cast<QMessageBox::StandardButton>(button)), Qt::LeftButton);
        return true;
    });
}

QStringList WindowTest::rows_of(const char* name) {
    const auto& view = find<QAbstractItemView>(name);
    EXPECT_TRUE(view.isVisible()) << name;
    QStringList rows;
    for (int row = 0; row < view.model()->rowCount(); ++row) rows << view.model()->index(row, 0).data().toString();
    return rows;
}

}  // namespace scurry

int main(int argc, char** argv) {
    testing::InitGoogleTest(&argc, argv);
    scurry::Viewport::choose_surface_format();
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const QApplication application(argc, argv);
    QApplication::setQuitOnLastWindowClosed(false);
    scurry::add_stock_species();
    scurry::theme::apply();
    return RUN_ALL_TESTS();
}
