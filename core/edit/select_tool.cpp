#include "core/edit/select_tool.h"

#include "core/edit/commands.h"
#include "core/edit/drags.h"
#include "core/edit/handles.h"

namespace scurry {
namespace {

constexpr double kRingReachInPixels = 8;

class SelectTool final : public Tool {
public:
    explicit SelectTool(Workbench& bench) : bench_(bench) {}

    std::unique_ptr<Drag> grab(const PointerEvent& event) override {
        if (on_ring(event)) return make_turn_drag(bench_, bench_.selection().front(), event);
        return make_move_drag(bench_, event);
    }

    bool click(const PointerEvent& event) override {
        std::vector<std::string> ids = event.extend ? bench_.selection() : std::vector<std::string>{};
        if (!event.picked.empty() && std::erase(ids, event.picked) == 0) ids.push_back(event.picked);
        bench_.select(std::move(ids));
        return false;
    }

    void turn(double degrees) override { turn_selection(bench_, degrees); }

    void draw(DrawList& list, const Hover& hover) const override {
        if (const auto handle = ring()) handle->draw(list, hover && on_ring(*hover));
    }

    PointerShape shape(const Hover& hover) const override {
        if (hover && on_ring(*hover)) return PointerShape::turn;
        return hover && !hover->picked.empty() ? PointerShape::move : PointerShape::arrow;
    }

    std::string hint() const override {
        if (ring()) return "Drag it to move it, or its ring to turn it. Ctrl+D duplicates and Del deletes.";
        if (!bench_.selection().empty()) return "F frames the selection and L follows it. Esc selects nothing.";
        return "Click an animal to inspect it. Drag furniture or a person to move them. F1 lists the controls.";
    }

private:
    /// An actor turns by itself once the run is under way, and a ring would only hide its overlays.
    std::optional<TurnRing> ring() const {
        if (bench_.selection().size() != 1) return std::nullopt;
        const auto at = whereabouts(*bench_.snapshot(), bench_.selection().front());
        if (!at || at->floor != bench_.floor()) return std::nullopt;
        if (at->actor != nullptr && bench_.snapshot()->tick > 0) return std::nullopt;
        return TurnRing::around(*at, bench_.floor_elevation());
    }

    /// The far side of the ring lies behind the thing itself, and there a press means the thing.
    bool on_ring(const PointerEvent& event) const {
        const auto handle = ring();
        if (!handle || event.picked == bench_.selection().front()) return false;
        if (bench_.snapshot()->actor(event.picked) != nullptr) return false;
        const auto point = event.at_height(handle->centre.z);
        if (!point) return false;
        const double off = std::abs(glm::distance(*point, Vec2{handle->centre}) - handle->radius);
        return off <= kRingReachInPixels * event.metres_per_pixel;
    }

    Workbench& bench_;
};

}  // namespace

std::unique_ptr<Tool> make_select_tool(Workbench& bench) {
    return std::make_unique<SelectTool>(bench);
}

}  // namespace scurry
