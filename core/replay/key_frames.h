#pragma once

#include <memory>
#include <span>
#include <vector>

#include "core/replay/drawn_tails.h"
#include "core/replay/report_log.h"

namespace scurry {

struct KeyFrame {
    State state;
    ReportLog reports;
    DrawnTails tails;
    /// The first tick that it gives the whole notes of. A far frame leaves out those that only linger.
    Tick good_from = 0;
    std::size_t bytes = 0;  ///< Without the samples and decisions that it may share.
};

using KeyFrameList = std::vector<std::shared_ptr<const KeyFrame>>;

/// Chooses the ticks to keep. Far frames lie evenly over the whole run, twice as far apart each time that they outgrow
/// their budget. Near frames lie a second apart around the tick that is shown, so that scrubbing is quick.
class KeyFrames {
public:
    /// `frames` are those of the same branch; the first is of its start.
    KeyFrames(std::size_t budget, const KeyFrameList& frames);

    /// Call after each step whose notes are whole. `near` is whether the user is about to look at it.
    void offer(const State& state, const ReportLog& reports, const DrawnTails& tails, bool near);
    /// Takes in the far ones that the same branch has made elsewhere, beyond its own.
    void take_later(const KeyFrameList& frames);
    /// Forgets those up to that frame, and takes it as the start.
    void begin_with(std::shared_ptr<const KeyFrame> first);
    /// Forgets those of later ticks.
    void cut(Tick tick);
    /// The latest from which that tick can be shown.
    const KeyFrame& start_for(Tick tick) const;
    /// In the order of their ticks.
    KeyFrameList all() const;

private:
    void add_far(KeyFrameList::const_iterator gap, const std::shared_ptr<const KeyFrame>& frame);
    void count_far();
    void thin_far();
    void thin_near(Tick tick);

    std::size_t budget_;
    Tick spacing_;
    std::size_t far_bytes_ = 0;
    KeyFrameList far_;
    KeyFrameList near_;
};

}  // namespace scurry
