#pragma once

#include <algorithm>
#include <deque>
#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "core/io/recording/chunks.h"
#include "core/io/recording/motion.h"
#include "core/replay/recorded/recorded_run.h"

namespace scurry::recording {

/// Keeps a recording's bytes, and unpacks a span when it is played.
class StoredRun final : public RecordedRun {
public:
    explicit StoredRun(std::string bytes) : bytes_(std::move(bytes)) {}

    const std::string& bytes() const { return bytes_; }
    /// The chunk must lie in `bytes`. Throws `BadInput`, and then changes nothing. Returns its last tick.
    Tick add_span(const Chunk& chunk, const std::vector<std::shared_ptr<const Level>>& levels);
    /// The chunks that follow the head, as far as they are sound.
    std::string_view body;
    Tick start = 0;  ///< It is set before any span is added.

    std::vector<ActorView> actors(Tick tick) const override;
    std::vector<EventView> events(Tick tick) const override;
    std::shared_ptr<const Level> level(Tick tick) const override;
    void set_scene(Tick tick, Snapshot& snapshot) const override;
    ActorNotes notes(std::string_view actor, Tick tick) const override;
    std::string hash(Tick tick) const override;

private:
    struct Span {
        Tick first = 0;
        Tick ticks = 0;
        std::map<Tick, std::string> hashes;
        std::map<Tick, std::string> scenes;  ///< Each lasts until the next.
        std::vector<EventView> events;
        Motion motion;

        const std::string& scene(Tick tick) const { return std::prev(scenes.upper_bound(tick))->second; }
    };

    static Span unpack(const Chunk& chunk, Tick first);
    Tick first_of_span(Tick number) const { return std::max(start, (start / kSpanTicks + number) * kSpanTicks); }
    std::shared_ptr<const Span> span_of(Tick tick) const;

    std::string bytes_;
    std::vector<Chunk> spans_;
    std::map<Tick, std::string> hashes_;
    std::vector<std::shared_ptr<const Level>> levels_;
    mutable std::mutex mutex_;
    mutable std::deque<std::shared_ptr<const Span>> unpacked_;  ///< The latest last.
};

}  // namespace scurry::recording
