#pragma once

#include <memory>
#include <optional>
#include <span>
#include <unordered_map>
#include <vector>

#include "core/replay/marks/marks.h"

namespace scurry {

/// The marks of `kTicks` ticks, packed.
struct MarkPage {
    static constexpr Tick kTicks = 300;

    struct Entry {
        std::uint32_t actor = 0;  ///< These five are places in `words`.
        std::uint32_t what = 0;
        std::uint32_t object = 0;
        std::uint32_t because = 0;
        std::uint32_t cause = 0;
        glm::vec2 pos{0};
        float amount = 0;
        std::uint16_t offset = 0;  ///< From `first`.
        MarkKind kind = MarkKind::state;
        std::uint8_t floor = 0;
    };

    Tick first = 0;
    Tick last = -1;  ///< The latest tick that it has been told of.
    std::vector<std::string_view> words{""};
    std::vector<Entry> entries;

    Mark mark(const Entry& entry) const;
    std::size_t bytes() const;
};

/// The index of a run: its states, decisions, events and anomalies in the order of their ticks. A copy is cheap.
class MarkIndex {
public:
    /// Shows the marks from `first` to `last`, both included, until `visit` returns false.
    void visit(Tick first, Tick last, const MarkTest& visit) const;
    /// The nearest mark of a later, or an earlier, tick that passes the test. Neither finds `standing` marks.
    std::optional<Mark> next(Tick after, const MarkTest& test) const;
    std::optional<Mark> previous(Tick before, const MarkTest& test) const;

    /// Page i starts at tick i × `kTicks`. One that was dropped to save memory is null until it is played again.
    const std::vector<std::shared_ptr<const MarkPage>>& pages() const { return pages_; }

private:
    friend class MarkIndexWriter;

    std::vector<std::shared_ptr<const MarkPage>> pages_;
};

class MarkIndexWriter {
public:
    /// Past `budget` bytes, the pages furthest from the one being written are dropped.
    explicit MarkIndexWriter(std::size_t budget, MarkIndex mark_index = {});

    /// Whether that tick's marks are the next that their page lacks.
    bool wants(Tick tick) const;
    /// Whether it has nothing of that tick's page.
    bool lacks(Tick tick) const { return page_with(tick) == nullptr; }
    /// For a tick that it wants, or the first of a run.
    void add(Tick tick, std::span<const Mark> marks);
    /// Forgets all that came after that tick.
    void cut(Tick tick);
    const MarkIndex& mark_index();
    /// Goes on from another index of the same branch.
    void replace(MarkIndex mark_index) { *this = MarkIndexWriter(budget_, std::move(mark_index)); }

private:
    const MarkPage* page_with(Tick tick) const;
    void turn_to(Tick tick);
    void keep_within_budget();
    std::uint32_t word(std::string_view text);

    std::size_t budget_;
    std::size_t bytes_ = 0;
    MarkIndex mark_index_;
    MarkPage open_;
    bool open_changed_ = false;
    std::unordered_map<std::string_view, std::uint32_t> open_words_;
};

}  // namespace scurry
