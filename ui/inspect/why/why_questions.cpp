#include <algorithm>
#include <array>
#include <utility>

#include "core/edit/document/whereabouts.h"
#include "core/explain/pretence.h"
#include "core/level/object_shape.h"
#include "core/overlay/topics/why.h"
#include "ui/inspect/paragraph.h"
#include "ui/inspect/why/why_dock.h"
#include "ui/session/session.h"
#include "ui/theme/to_qt.h"

// The Why dock's three tools.
namespace scurry {

Pointing WhyDock::pointing_for(Question question) {
    const auto grab = [this](Vec2 point, double reach) { return grab_point(point, reach); };
    if (question == Question::why_not) {
        return {"Click furniture or the floor, to see how it fared in the selected animal's decision. Esc stops.",
                [this](Vec2 point, const PointerEvent& event) {
                    const auto picked = whereabouts(*session().snapshot(), event.picked);
                    // A rug is floor, as is all else that is there to be walked on.
                    const bool on_object = picked && picked->object != nullptr && picked->object->kind != "rug" &&
                                           !is_walkway(picked->object->kind);
                    object_ = on_object ? event.picked : "";
                    points_ = {on_object ? picked->pose.pos : point};
                    answer();
                    return false;
                }};
    }
    if (question == Question::probe) {
        return {"Drag the pretend rat and threat. A click moves the rat, and Shift+click the threat. Esc stops.",
                [this](Vec2 point, const PointerEvent& event) {
                    points_.resize(2, point);
                    points_[event.extend ? 1 : 0] = point;
                    answer();
                    return false;
                },
                grab};
    }
    return {"Click two points to test the way and the line of sight between them. Drag an end to move it. Esc stops.",
            [this](Vec2 point, const PointerEvent& /*event*/) {
                if (points_.size() == 2) points_.clear();
                points_.push_back(point);
                answer();
                return false;
            },
            grab,
            [this](DrawList& list, Vec2 point) {
                if (points_.size() == 1) Pen(focus(), list).line({palette::kWhite, Glyph::dashes}, points_[0], point);
            }};
}

Pointing::Follow WhyDock::grab_point(Vec2 point, double reach) {
    const auto nearest =
        std::ranges::min_element(points_, {}, [point](Vec2 each) { return glm::distance(each, point); });
    if (points_.size() < 2 || glm::distance(*nearest, point) > reach) return {};
    return [this, index = static_cast<std::size_t>(nearest - points_.begin())](Vec2 to) {
        if (index < points_.size()) points_[index] = to;
        answer();
    };
}

void WhyDock::ask(Question question) {
    if (std::exchange(question_, question) == question) return;
    answering_.cancel();
    points_.clear();
    probed_.reset();
    if (question == Question::probe) place_probe();
    answer();
    show_table();
}

void WhyDock::place_probe() {
    const Snapshot& snapshot = *session().snapshot();
    const ActorView* actor = snapshot.actor(inspected());
    if (explanation_ && explanation_->sought_cover && explanation_->floor == session().floor()) {
        points_ = {explanation_->from, explanation_->threat.value_or(explanation_->from)};
    } else if (actor != nullptr && actor->floor == session().floor()) {
        points_ = {actor->pose.pos, actor->pose.to_world({1, 0})};
    }
}

void WhyDock::answer() {
    const std::size_t needed = question_ == Question::why_not ? 1 : 2;
    const bool ready = points_.size() == needed && session().snapshot()->past &&
                       session().floor() < session().snapshot()->level->floors.size();
    if (ready && question_ == Question::probe) return answer_probe();
    if (ready && question_ == Question::segment) return answer_segment();
    if (ready && question_ == Question::why_not && explanation_) return answer_why_not();
    answering_.cancel();
    why_not_.reset();
    segment_.reset();
    constexpr std::array kAdvice{"", "Click a piece of furniture, or a place on the floor.",
                                 "Click where the pretend rat stands.", "Click the two ends."};
    show_answer(kAdvice.at(static_cast<std::size_t>(question_)));
}

void WhyDock::answer_why_not() {
    if (!explanation_) return;
    why_not_.reset();
    answering_.start([this, snapshot = session().snapshot(), explanation = *explanation_, point = points_[0],
                      object = object_](const Cancelled& /*cancelled*/) {
        return [this, found = why_not(*snapshot->past, explanation, point, object, why::names_in(*snapshot))] {
            why_not_ = found;
            show_answer(found.sentence);
        };
    });
}

void WhyDock::answer_probe() {
    redraw_overlay();
    answering_.start([this, cache = probe_cache_, snapshot = session().snapshot(), floor = session().floor(),
                      actor = inspected(), points = points_](const Cancelled& /*cancelled*/) {
        if (cache->snapshot != snapshot || cache->floor != floor || cache->actor != actor) {
            *cache = {snapshot, floor, actor,
                      std::make_shared<CoverProbe>(simulation_of(*snapshot).state(), floor, actor)};
        }
        return [this, found = cache->probe->ask(points[0], points[1])] {
            probed_ = found;
            show_answer(found ? "" : "A rat does not fit there.");
            show_table();
        };
    });
}

void WhyDock::answer_segment() {
    answering_.start([this, snapshot = session().snapshot(), floor = session().floor(), actor = inspected(),
                      points = points_](const Cancelled& /*cancelled*/) {
        return [this, snapshot, test = test_segment(simulation_of(*snapshot), actor, floor, points[0], points[1])] {
            segment_ = test;
            show_answer(why::sentence_of(*snapshot, test));
        };
    });
}

void WhyDock::show_answer(const std::string& text) {
    answer_->show_text(qt_text(text));
    redraw_overlay();
}

void WhyDock::draw_question(DrawList& list) const {
    const Pen pen(focus(), list);
    const Snapshot& snapshot = *session().snapshot();
    if (question_ == Question::why_not && why_not_ && explanation_ && explanation_->floor == session().floor())
        why::draw(pen, snapshot, *explanation_, *why_not_);
    if (question_ == Question::segment) {
        if (segment_) why::draw(pen, snapshot, *segment_);
        for (const Vec2 end : points_) pen.mark({palette::kWhite, Glyph::ring}, end, 14);
    }
    if (question_ != Question::probe || points_.size() < 2) return;
    pen.mark({palette::kWhite, Glyph::dot}, points_[0], 16);
    pen.label(palette::kWhite, points_[0], "Probe rat");
    pen.mark({why::kThreat.color, Glyph::dot}, points_[1], 16);
    pen.label(palette::kWhite, points_[1], "Threat");
}

}  // namespace scurry
