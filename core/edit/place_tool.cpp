#include "core/edit/place_tool.h"

#include <fmt/core.h>

#include <array>

#include "core/edit/commands.h"
#include "core/edit/handles.h"
#include "core/edit/indoors.h"
#include "core/edit/preview.h"
#include "core/level/lookup.h"

namespace scurry {
namespace {

/// No file can hold this id.
constexpr const char* kGhostId = "\x01new";

class PlaceTool final : public Tool {
public:
    PlaceTool(Workbench& bench, std::string kind) : bench_(bench), kind_(std::move(kind)) {}

    bool click(const PointerEvent& event) override {
        const auto pose = pose_under(event);
        if (!pose) return false;
        if (!allowed(*pose)) {
            bench_.notice("Animals stay indoors. Click inside a room.");
            return false;
        }
        place(bench_, kind_, *pose);
        return !event.extend;
    }

    void turn(double degrees) override { yaw_ = kNoSnapping.yaw(yaw_ + degrees); }

    void draw(DrawList& list, const Hover& hover) const override {
        const auto pose = pose_under(hover);
        if (!pose) return;
        const Vec3 at{pose->pos, bench_.floor_elevation()};
        const Color color = allowed(*pose) ? kHandleColor : kRefusedColor;
        if (is_actor_kind(kind_)) {
            draw_circle(list, at, 0.3, color, 2);
        } else {
            const Object piece{.kind = kind_};
            draw_outline(list, Whereabouts{.pose = *pose, .object = &piece}.footprint(), at.z, color);
        }
        if (!allowed(*pose)) list.labels.push_back({at, "Animals stay indoors", color});
    }

    std::shared_ptr<const Snapshot> stage(std::shared_ptr<const Snapshot> scene, const Hover& hover) override {
        const auto pose = pose_under(hover);
        if (!pose || !allowed(*pose)) return scene;
        if (staged_from_ != std::pair{scene->level, bench_.floor()}) {
            staged_from_ = {scene->level, bench_.floor()};
            Level level = *scene->level;
            add_thing(level.floors[bench_.floor()], kind_, kGhostId, {});
            staged_ = std::make_shared<const Level>(std::move(level));
        }
        const std::array<Input, 2> inputs{Revise{staged_}, Move{kGhostId, pose->pos, pose->yaw}};
        return preview(std::move(scene), inputs);
    }

    PointerShape shape(const Hover& hover) const override {
        const auto pose = pose_under(hover);
        return pose && allowed(*pose) ? PointerShape::aim : PointerShape::forbidden;
    }

    std::string hint() const override {
        return fmt::format("{}: click to place, Shift+click to place several. R turns it and Esc stops.",
                           readable(kind_));
    }

private:
    std::optional<Pose> pose_under(const Hover& hover) const {
        if (!hover || bench_.level().floors.empty()) return std::nullopt;
        const auto point = hover->at_height(bench_.floor_elevation());
        if (!point) return std::nullopt;
        const Snapping snapping = is_actor_kind(kind_) ? kNoSnapping : bench_.snapping.inverted_if(hover->invert_snap);
        return Pose{snapping.position(*point), yaw_};
    }

    bool allowed(const Pose& pose) const {
        if (!is_actor_kind(kind_) || kind_ == "person") return true;
        if (const Source now{bench_.document().level(), bench_.floor()}; indoors_from_ != now) {
            indoors_from_ = now;
            indoors_.emplace(bench_.level().floors[bench_.floor()]);
        }
        return indoors_->contains(pose.pos);
    }

    /// The level and floor from which something was worked out.
    using Source = std::pair<std::shared_ptr<const Level>, std::size_t>;

    Workbench& bench_;
    std::string kind_;
    double yaw_ = 0;
    Source staged_from_;
    std::shared_ptr<const Level> staged_;
    mutable Source indoors_from_;
    mutable std::optional<Indoors> indoors_;
};

}  // namespace

std::unique_ptr<Tool> make_place_tool(Workbench& bench, std::string kind) {
    return std::make_unique<PlaceTool>(bench, std::move(kind));
}

}  // namespace scurry
