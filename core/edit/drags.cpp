#include "core/edit/drags.h"

#include <fmt/core.h>

#include "core/edit/commands.h"
#include "core/edit/handles.h"
#include "core/edit/indoors.h"
#include "core/level/object_shape.h"

namespace scurry {
namespace {

/// The height at which the pointer touches a thing. Sliding on that plane keeps the same spot under the pointer.
double height_of_grip(const Whereabouts& at, const PointerEvent& press, double floor_elevation) {
    const Vec3 from = press.origin - Vec3{0, 0, floor_elevation};
    const Vec3 to = from + press.direction * (2 * glm::distance(from, Vec3{at.pose.pos, 0}) + 10);
    double nearest = kInfinity;
    const auto touch = [&](const Prism& prism) {
        nearest = std::min(nearest, prism.pierce(from, to).value_or(kInfinity));
    };
    if (at.actor != nullptr) {
        touch({at.footprint(), 0, at.actor->height});
    } else {
        const auto parts = parts_of(*at.object);
        for (const Part& part : *parts) touch(place_part(part, at.pose, at.object->elevation));
    }
    if (nearest <= 1) return floor_elevation + glm::mix(from.z, to.z, nearest);
    return floor_elevation + (at.object != nullptr ? at.object->elevation : 0);
}

class MoveDrag final : public Drag {
public:
    MoveDrag(Workbench& bench, const Whereabouts& at, const PointerEvent& press)
        : bench_(bench),
          id_(press.picked),
          from_(at.pose.pos),
          outline_(at.footprint()),
          furniture_(at.object != nullptr),
          height_(height_of_grip(at, press, bench.floor_elevation())),
          grip_(press.at_height(height_).value_or(from_) - from_) {
        const bool selected = std::ranges::count(bench.selection(), id_) > 0;
        ids_ = selected ? bench.selection() : std::vector{id_};
        origins_ = placements_of(bench, ids_);
        if (!furniture_ && at.actor->kind != "person") indoors_.emplace(bench.level().floors[at.floor]);
    }

    std::string start() override {
        // Whoever drags a person while inspecting a rat wants to see what that rat does about it.
        const auto& selection = bench_.selection();
        const ActorView* watched = selection.size() == 1 ? bench_.snapshot()->actor(selection.front()) : nullptr;
        const bool person = !furniture_ && !indoors_;
        if (!person || watched == nullptr || watched->kind == "person") bench_.select(ids_);
        return step_name(bench_, "Move", ids_);
    }

    void update(const PointerEvent& event) override {
        const auto point = event.at_height(height_);
        if (!point) return;
        const Snapping snapping = furniture_ ? bench_.snapping.inverted_if(event.invert_snap) : kNoSnapping;
        const Vec2 to = snapping.position(*point - grip_);
        if (indoors_ && !indoors_->contains(to)) return;
        Placements placements = origins_;
        for (auto& [id, pose] : placements) {
            pose.pos = kNoSnapping.position(pose.pos + (to - from_));
            if (!furniture_) pose.yaw = kNoSnapping.yaw(pose.yaw);
        }
        bench_.arrange(placements);
    }

    void draw(DrawList& list) const override {
        const auto at = whereabouts(*bench_.snapshot(), id_);
        if (!at) return;
        const double z = bench_.floor_elevation();
        const Vec3 now{at->pose.pos, z};
        draw_outline(list, outline_, z, kHandleColor.with_opacity(0.6), true);
        draw_outline(list, at->footprint(), z, kHandleColor);
        list.lines.push_back({{from_, z}, now, kHandleColor.with_opacity(0.6), 1.5F, true});
        list.labels.push_back({now, fmt::format("{:.2f}, {:.2f} m", now.x, now.y), kHotHandleColor});
    }

private:
    Workbench& bench_;
    std::string id_;
    Vec2 from_;
    Footprint outline_;
    bool furniture_;
    double height_;
    Vec2 grip_;
    std::vector<std::string> ids_;
    Placements origins_;
    std::optional<Indoors> indoors_;  ///< Only for an animal.
};

class TurnDrag final : public Drag {
public:
    TurnDrag(Workbench& bench, std::string id, const Whereabouts& at, const PointerEvent& press)
        : bench_(bench),
          id_(std::move(id)),
          from_(at.pose),
          ring_(TurnRing::around(at, bench.floor_elevation())),
          grip_(bearing(press).value_or(0)),
          yaw_(from_.yaw) {}

    std::string start() override { return step_name(bench_, "Turn", {id_}); }

    void update(const PointerEvent& event) override {
        const auto towards = bearing(event);
        if (!towards) return;
        yaw_ = bench_.snapping.inverted_if(event.invert_snap).yaw(from_.yaw + *towards - grip_);
        bench_.arrange({{id_, {from_.pos, yaw_}}});
    }

    void draw(DrawList& list) const override {
        const TurnRing turned{ring_.centre, ring_.radius, ring_.front + yaw_ - from_.yaw};
        const double step = bench_.snapping.angle;
        for (int mark = 0; mark * step < 360; ++mark) {
            list.lines.push_back({ring_.point_at(mark * step, 0.94), ring_.point_at(mark * step), kHandleColor});
        }
        list.lines.push_back({ring_.centre, ring_.point_at(ring_.front), kHandleColor, 1.5F, true});
        list.lines.push_back({ring_.centre, turned.point_at(turned.front), kHotHandleColor});
        turned.draw(list, true);
        list.labels.push_back({turned.point_at(turned.front), fmt::format("{:g}°", yaw_), kHotHandleColor});
    }

private:
    std::optional<double> bearing(const PointerEvent& event) const {
        const auto point = event.at_height(ring_.centre.z);
        return point ? std::optional{yaw_of(*point - from_.pos)} : std::nullopt;
    }

    Workbench& bench_;
    std::string id_;
    Pose from_;
    TurnRing ring_;
    double grip_;
    double yaw_;
};

}  // namespace

std::unique_ptr<Drag> make_move_drag(Workbench& bench, const PointerEvent& press) {
    const auto at = whereabouts(*bench.snapshot(), press.picked);
    return at ? std::make_unique<MoveDrag>(bench, *at, press) : nullptr;
}

std::unique_ptr<Drag> make_turn_drag(Workbench& bench, const std::string& id, const PointerEvent& press) {
    const auto at = whereabouts(*bench.snapshot(), id);
    return at ? std::make_unique<TurnDrag>(bench, id, *at, press) : nullptr;
}

}  // namespace scurry
