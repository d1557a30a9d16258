#include "core/replay/key_frames.h"

#include <algorithm>
#include <iterator>

namespace scurry {
namespace {

constexpr Tick kNearSpacing = 60;
constexpr Tick kLeastFarSpacing = 180;
constexpr std::size_t kMostNearFrames = 12;
/// Near frames may take one part in this many of the budget.
constexpr std::size_t kNearShare = 32;

Tick tick_of(const std::shared_ptr<const KeyFrame>& frame) {
    return frame->state.tick;
}

bool is_far(const std::shared_ptr<const KeyFrame>& frame) {
    return frame->good_from > tick_of(frame);
}

std::shared_ptr<const KeyFrame> make_frame(const State& state, ReportLog reports, const DrawnTails& tails,
                                           Tick good_from) {
    std::size_t bytes = sizeof(KeyFrame) + reports.bytes(state.tick, 0) + tails.bytes() +
                        state.placements.size() * sizeof(Placement) + state.faults.size() * sizeof(FaultRecord);
    for (std::size_t i = 0; i < state.herds.size(); ++i) bytes += state.herds[i].bytes();
    return std::make_shared<const KeyFrame>(KeyFrame{state, std::move(reports), tails, good_from, bytes});
}

/// With the samples and decisions that it does not share with the frame before.
std::size_t cost_of(const KeyFrame& frame, Tick spacing) {
    return frame.bytes + frame.reports.bytes(frame.state.tick, spacing) - frame.reports.bytes(frame.state.tick, 0);
}

/// A layout is shared by all the frames between two edits.
std::size_t cost_of_layout(const KeyFrame& frame, const KeyFrame& before) {
    const auto& layout = frame.state.layout;
    return layout == before.state.layout ? 0 : layout->furnishings.size() * sizeof(Furnishing);
}

/// Where a frame of that tick belongs, or none if there is one already.
std::optional<KeyFrameList::const_iterator> gap_for(const KeyFrameList& frames, Tick tick) {
    const auto place = std::ranges::lower_bound(frames, tick, {}, tick_of);
    if (place != frames.end() && tick_of(*place) == tick) return std::nullopt;
    return place;
}

}  // namespace

KeyFrames::KeyFrames(std::size_t budget, const KeyFrameList& frames) : budget_(budget), spacing_(kLeastFarSpacing) {
    far_.push_back(frames.front());
    std::copy_if(frames.begin() + 1, frames.end(), std::back_inserter(far_), is_far);
    // They have been thinned already, and a branch that took every tick from here on would soon thin them again.
    if (far_.size() > 2) spacing_ = tick_of(far_[2]) - tick_of(far_[1]);
    count_far();
    thin_far();
}

void KeyFrames::offer(const State& state, const ReportLog& reports, const DrawnTails& tails, bool near) {
    const Tick tick = state.tick;
    if (const auto gap = tick % spacing_ == 0 ? gap_for(far_, tick) : std::nullopt)
        add_far(*gap, make_frame(state, reports.lasting(tick), tails, tick + ReportLog::kWarmUpTicks));
    if (const auto gap = near && tick % kNearSpacing == 0 ? gap_for(near_, tick) : std::nullopt) {
        near_.insert(*gap, make_frame(state, reports, tails, tick));
        thin_near(tick);
    }
}

void KeyFrames::take_later(const KeyFrameList& frames) {
    for (auto next = std::ranges::upper_bound(frames, tick_of(far_.back()), {}, tick_of); next != frames.end();
         ++next) {
        if (is_far(*next) && tick_of(*next) % spacing_ == 0) add_far(far_.end(), *next);
    }
}

void KeyFrames::add_far(KeyFrameList::const_iterator gap, const std::shared_ptr<const KeyFrame>& frame) {
    far_bytes_ += cost_of(*frame, spacing_) + cost_of_layout(*frame, **std::prev(gap));
    far_.insert(gap, frame);
    thin_far();
}

void KeyFrames::count_far() {
    far_bytes_ = 0;
    for (const auto& frame : far_) far_bytes_ += cost_of(*frame, spacing_);
    for (std::size_t i = 1; i < far_.size(); ++i) far_bytes_ += cost_of_layout(*far_[i], *far_[i - 1]);
}

void KeyFrames::thin_far() {
    while (far_.size() > 2 && far_bytes_ > budget_ - budget_ / kNearShare) {
        spacing_ *= 2;
        std::erase_if(far_, [this](const auto& frame) { return is_far(frame) && tick_of(frame) % spacing_ != 0; });
        count_far();
    }
}

void KeyFrames::thin_near(Tick tick) {
    const std::size_t most = std::clamp<std::size_t>(budget_ / kNearShare / near_.back()->bytes, 1, kMostNearFrames);
    while (near_.size() > most) {
        const bool first_is_furthest = tick - tick_of(near_.front()) >= tick_of(near_.back()) - tick;
        near_.erase(first_is_furthest ? near_.begin() : near_.end() - 1);
    }
}

void KeyFrames::begin_with(std::shared_ptr<const KeyFrame> first) {
    for (KeyFrameList* frames : {&far_, &near_})
        frames->erase(frames->begin(), std::ranges::upper_bound(*frames, tick_of(first), {}, tick_of));
    far_.insert(far_.begin(), std::move(first));
    count_far();
}

void KeyFrames::cut(Tick tick) {
    for (KeyFrameList* frames : {&far_, &near_})
        frames->erase(std::ranges::upper_bound(*frames, tick, {}, tick_of), frames->end());
    count_far();
}

const KeyFrame& KeyFrames::start_for(Tick tick) const {
    const auto good_from = [](const auto& frame) { return frame->good_from; };
    const KeyFrame& far = **std::prev(std::ranges::upper_bound(far_, tick, {}, good_from));
    const auto near = std::ranges::upper_bound(near_, tick, {}, good_from);
    return near != near_.begin() && tick_of(*std::prev(near)) >= far.state.tick ? **std::prev(near) : far;
}

KeyFrameList KeyFrames::all() const {
    KeyFrameList frames;
    frames.reserve(far_.size() + near_.size());
    std::ranges::merge(far_, near_, std::back_inserter(frames), {}, tick_of, tick_of);
    return frames;
}

}  // namespace scurry
