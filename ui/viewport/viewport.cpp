#include <QCoreApplication>
#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <utility>

#include "ui/viewport/viewport_inside.h"

// What the viewport shows, and its OpenGL context. Its storeys, camera and input have files of their own.
namespace scurry {
namespace {

/// Long enough that smoothing does not get between the frames of a drag.
constexpr int kRestMilliseconds = 120;

QSurfaceFormat surface_format() {
    QSurfaceFormat format;
    format.setRenderableType(QSurfaceFormat::OpenGL);
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    return format;
}

bool is_new_enough(const QOpenGLContext& context) {
    return !context.isOpenGLES() && context.format().version() >= surface_format().version();
}

}  // namespace

void Viewport::choose_surface_format() {
    QSurfaceFormat::setDefaultFormat(surface_format());
    QCoreApplication::setAttribute(Qt::AA_ShareOpenGLContexts);
}

QString Viewport::opengl_problem() {
    QOffscreenSurface surface;
    QOpenGLContext context;
    surface.setFormat(surface_format());
    context.setFormat(surface_format());
    if (context.create()) surface.create();
    if (context.isValid() && context.makeCurrent(&surface) && is_new_enough(context)) return {};
    return tr(
        "Scurry needs OpenGL 3.3, which this display does not offer. Install or update the graphics driver; "
        "Mesa's software one (libgl1-mesa-dri on Debian and Ubuntu) is enough.");
}

Viewport::Viewport(QWidget* parent) : QOpenGLWidget(parent), inside_(std::make_unique<Inside>()) {
    setFormat(surface_format());
    // Every pixel is drawn in every frame, so Qt need not clear them first.
    setUpdateBehavior(PartialUpdate);
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setMinimumSize(160, 120);
    inside_->smoothing.setSingleShot(true);
    connect(&inside_->smoothing, &QTimer::timeout, this, qOverload<>(&QWidget::update));
    connect(&inside_->flight, &QTimer::timeout, this, &Viewport::fly);
}

Viewport::~Viewport() {
    release_gl();
}

void Viewport::set_snapshot(std::shared_ptr<const Snapshot> snapshot, double blend) {
    render::Scene& scene = inside_->scene;
    if (snapshot.get() == scene.snapshot() && blend == scene.blend()) return;
    const bool first = scene.snapshot() == nullptr;
    scene.show(std::move(snapshot), blend, floor());
    if (first) {
        inside_->fit(size());
        camera_moved();
    }
    keep_following();
    keep_looking();
    update();
}

void Viewport::adopt_building(render::Building&& building, std::size_t floor) {
    inside_->scene.adopt(std::move(building));
    inside_->scene.view.floor = floor;
    ++inside_->adoptions;
}

void Viewport::remake_elsewhere(const std::function<void(Chore)>& start) {
    Inside& in = *inside_;
    in.scene.remake_with([this, &in, start](const std::shared_ptr<const render::Building>& before,
                                            const std::shared_ptr<const Snapshot>& snapshot, std::size_t in_hand) {
        const auto building = std::make_shared<render::Building>();
        const auto adopt = [this, &in, building, adoptions = in.adoptions] {
            if (adoptions != in.adoptions) return;
            adopt_building(std::move(*building), floor());
            in.scene.show_floor(floor());
            if (std::exchange(in.fit_is_due, false) && !is_first_person()) {
                in.fit(size());
                camera_moved();
            }
            update();
        };
        start([=]() -> std::function<void()> {
            *building = *before;
            building->update(*snapshot, in_hand);
            return adopt;
        });
    });
}

void Viewport::set_selected(std::vector<std::string> ids) {
    if (ids != inside_->scene.view.selected) update();
    inside_->scene.view.selected = std::move(ids);
}

void Viewport::set_highlighted(std::vector<std::string> ids) {
    if (ids != inside_->scene.view.highlighted) update();
    inside_->scene.view.highlighted = std::move(ids);
}

void Viewport::set_overlay(DrawList overlay) {
    if (overlay != inside_->overlay.drawing) update();
    inside_->overlay.drawing = std::move(overlay);
}

void Viewport::set_wall_mode(WallMode mode) {
    inside_->wall_mode = mode;
    camera_moved();
}

WallMode Viewport::wall_mode() const {
    return inside_->wall_mode;
}

void Viewport::set_badge(const QString& text, Color dot) {
    std::vector<render::Plate::Row> rows;
    if (!text.isEmpty()) rows.push_back({dot, text});
    if (rows != inside_->overlay.badge.rows) update();
    inside_->overlay.badge.rows = std::move(rows);
}

void Viewport::set_legend(std::vector<ViewportLegendEntry> legend) {
    std::vector<render::Plate::Row> rows;
    rows.reserve(legend.size());
    for (ViewportLegendEntry& entry : legend) rows.push_back({entry.color, std::move(entry.text)});
    if (rows != inside_->overlay.legend.rows) update();
    inside_->overlay.legend.rows = std::move(rows);
}

void Viewport::finish_next_frame() {
    inside_->finish = true;
    update();
}

int Viewport::draw_calls() const {
    return inside_->renderer ? inside_->renderer->draw_calls() : 0;
}

void Viewport::initializeGL() {
    if (!is_new_enough(*context())) {
        qWarning("%s", qUtf8Printable(opengl_problem()));
        return;
    }
    // Moving to another window replaces the context, and this is called again for the new one.
    inside_->context_watch = connect(context(), &QOpenGLContext::aboutToBeDestroyed, this, &Viewport::release_gl);
    inside_->renderer = std::make_unique<render::Renderer>();
}

void Viewport::release_gl() {
    if (!inside_->renderer) return;
    disconnect(inside_->context_watch);
    makeCurrent();
    inside_->renderer.reset();
    doneCurrent();
}

void Viewport::paintGL() {
    if (!inside_->renderer) return;
    render::Scene& scene = inside_->scene;
    render::Renderer& renderer = *inside_->renderer;
    scene.view.pixel_ratio = devicePixelRatioF();
    inside_->overlay.findings = scene.findings();
    const render::Overlay bare{.findings = scene.view.x_ray ? DrawList{} : inside_->overlay.findings,
                               .badge = inside_->overlay.badge};
    renderer.draw(scene.building(), scene.view, scene.view.x_ray ? inside_->overlay : bare, defaultFramebufferObject(),
                  std::exchange(inside_->finish, false));
    inside_->smoothing.stop();
    if (renderer.can_improve()) inside_->smoothing.start(renderer.changed() ? kRestMilliseconds : 1);
}

}  // namespace scurry
