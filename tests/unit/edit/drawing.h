#pragma once

#include "core/edit/drawing/drawing_tools.h"
#include "core/edit/drawing/floors.h"
#include "core/edit/drawing/remodel.h"
#include "core/level/walls.h"
#include "tests/unit/edit/bench.h"

namespace scurry {

/// An empty plan, at a centimetre a pixel.
class Drawing : public testing::Test {
protected:
    static PointerEvent at(Vec2 point) { return {.pixel = point * 100.0, .origin = {point, 50}, .on_plan = true}; }

    void use(std::unique_ptr<Tool> (*make)(Workbench&)) { tools.use("drawing", make(bench)); }
    void click(Vec2 point) {
        if (!tools.press(at(point)) || tools.release()) tools.click(at(point));
    }
    void hold(Vec2 from, Vec2 to) {
        ASSERT_TRUE(tools.press(at(from)));
        tools.drag(at((from + to) / 2.0));
        tools.drag(at(to));
    }
    void drag(Vec2 from, Vec2 to) {
        hold(from, to);
        tools.release();
    }
    void type(std::string_view keys) {
        for (const char key : keys) tools.type(key);
    }

    // These go back to selecting.
    void draw(std::unique_ptr<Tool> (*make)(Workbench&), Vec2 from, Vec2 to) {
        use(make);
        drag(from, to);
        tools.put_away();
    }
    void add(std::unique_ptr<Tool> (*make)(Workbench&), Vec2 point) {
        use(make);
        click(point);
        tools.put_away();
    }
    void name_room(std::size_t index, const std::string& name) {
        remodel(bench, "Rename", [&](Floor& shown, IdSet& /*taken*/) {
            shown.rooms.at(index).name = name;
            shown.rooms.at(index).floor.pattern = Pattern::tiles;
        });
    }

    const Floor& floor() const { return floor_shown(bench); }
    /// In square metres, to two places.
    std::vector<double> areas() const {
        std::vector<double> areas;
        for (const Room& room : floor().rooms) areas.push_back(rounded(std::abs(signed_area(room.polygon)), 100));
        return areas;
    }
    Vec2 middle_of(const auto& opening) const {
        return kNoSnapping.position(point_along(*find_by_id(floor().walls, opening.wall), opening.offset));
    }
    std::vector<std::string> labels() const {
        DrawList list;
        tools.draw(list);
        std::vector<std::string> texts;
        std::ranges::transform(list.labels, std::back_inserter(texts), &DrawList::Label::text);
        return texts;
    }

    std::shared_ptr<const Level> original = std::make_shared<const Level>(empty_plan());
    PausedRun run{original};
    Workbench bench{original, run};
    Toolbox tools{bench};
};

}  // namespace scurry
