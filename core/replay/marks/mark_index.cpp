#include "core/replay/marks/mark_index.h"

#include <algorithm>
#include <utility>

namespace scurry {
namespace {

std::size_t page_of(Tick tick) {
    return static_cast<std::size_t>(std::max<Tick>(tick, 0) / MarkPage::kTicks);
}

std::size_t bytes_of(const std::shared_ptr<const MarkPage>& page) {
    return page ? page->bytes() : 0;
}

}  // namespace

Mark MarkPage::mark(const Entry& e) const {
    return {first + e.offset, e.kind,         words[e.actor], words[e.what], words[e.object],
            words[e.because], words[e.cause], e.floor,        Vec2{e.pos},   e.amount};
}

std::size_t MarkPage::bytes() const {
    return sizeof(MarkPage) + words.size() * sizeof(std::string_view) + entries.size() * sizeof(Entry);
}

void MarkIndex::visit(Tick first, Tick last, const MarkTest& visit) const {
    for (std::size_t i = page_of(first); i < pages_.size() && i <= page_of(last); ++i) {
        if (!pages_[i]) continue;
        for (const MarkPage::Entry& entry : pages_[i]->entries) {
            const Tick tick = pages_[i]->first + entry.offset;
            if (tick >= first && (tick > last || !visit(pages_[i]->mark(entry)))) return;
        }
    }
}

std::optional<Mark> MarkIndex::next(Tick after, const MarkTest& test) const {
    std::optional<Mark> found;
    visit(after + 1, static_cast<Tick>(pages_.size()) * MarkPage::kTicks, [&](const Mark& mark) {
        if (mark.kind != MarkKind::standing && test(mark)) found = mark;
        return !found;
    });
    return found;
}

std::optional<Mark> MarkIndex::previous(Tick before, const MarkTest& test) const {
    for (std::size_t i = std::min(page_of(before) + 1, pages_.size()); i-- > 0;) {
        if (!pages_[i]) continue;
        for (auto entry = pages_[i]->entries.rbegin(); entry != pages_[i]->entries.rend(); ++entry) {
            const Mark mark = pages_[i]->mark(*entry);
            if (mark.tick < before && mark.kind != MarkKind::standing && test(mark)) return mark;
        }
    }
    return std::nullopt;
}

MarkIndexWriter::MarkIndexWriter(std::size_t budget, MarkIndex mark_index)
    : budget_(budget), mark_index_(std::move(mark_index)), open_{.first = -1, .last = -2} {
    for (const auto& page : mark_index_.pages_) bytes_ += bytes_of(page);
}

const MarkPage* MarkIndexWriter::page_with(Tick tick) const {
    const std::size_t index = page_of(tick);
    if (open_.first >= 0 && index == page_of(open_.first)) return &open_;
    return index < mark_index_.pages_.size() ? mark_index_.pages_[index].get() : nullptr;
}

bool MarkIndexWriter::wants(Tick tick) const {
    const MarkPage* page = page_with(tick);
    return page != nullptr ? tick == page->last + 1 : tick % MarkPage::kTicks == 0;
}

void MarkIndexWriter::add(Tick tick, std::span<const Mark> marks) {
    if (open_.first < 0 || page_of(tick) != page_of(open_.first)) turn_to(tick);
    for (const Mark& m : marks) {
        open_.entries.push_back({word(m.actor), word(m.what), word(m.object), word(m.because), word(m.cause),
                                 glm::vec2{m.pos}, static_cast<float>(m.amount),
                                 static_cast<std::uint16_t>(tick - open_.first), m.kind,
                                 static_cast<std::uint8_t>(m.floor)});
    }
    open_.last = tick;
    open_changed_ = true;
}

void MarkIndexWriter::cut(Tick tick) {
    turn_to(tick);
    auto& pages = mark_index_.pages_;
    for (; pages.size() > page_of(tick) + 1; pages.pop_back()) bytes_ -= bytes_of(pages.back());
    std::erase_if(open_.entries, [&](const MarkPage::Entry& entry) { return open_.first + entry.offset > tick; });
    open_.last = std::min(open_.last, tick);
    open_changed_ = true;
}

const MarkIndex& MarkIndexWriter::mark_index() {
    if (!std::exchange(open_changed_, false)) return mark_index_;
    auto& pages = mark_index_.pages_;
    const std::size_t index = page_of(open_.first);
    pages.resize(std::max(pages.size(), index + 1));
    bytes_ = bytes_ + open_.bytes() - bytes_of(pages[index]);
    pages[index] = std::make_shared<const MarkPage>(open_);
    return mark_index_;
}

void MarkIndexWriter::turn_to(Tick tick) {
    const auto& pages = mark_index().pages_;
    const std::size_t index = page_of(tick);
    const Tick first = static_cast<Tick>(index) * MarkPage::kTicks;
    open_ = index < pages.size() && pages[index] ? *pages[index] : MarkPage{first, first - 1};
    open_words_.clear();
    for (std::uint32_t i = 0; i < open_.words.size(); ++i) open_words_.emplace(open_.words[i], i);
    keep_within_budget();
}

void MarkIndexWriter::keep_within_budget() {
    auto& pages = mark_index_.pages_;
    const std::size_t here = page_of(open_.first);
    // The last page stays, since the run goes on from it.
    std::size_t low = 0;
    std::size_t high = std::max(pages.size(), here + 2) - 2;
    while (bytes_ > budget_ && (low < here || high > here)) {
        const std::size_t furthest = here - low >= high - here ? low++ : high--;
        if (furthest < pages.size()) bytes_ -= bytes_of(std::exchange(pages[furthest], nullptr));
    }
}

std::uint32_t MarkIndexWriter::word(std::string_view text) {
    if (text.empty()) return 0;
    if (const auto known = open_words_.find(text); known != open_words_.end()) return known->second;
    const auto place = static_cast<std::uint32_t>(open_.words.size());
    open_words_.emplace(open_.words.emplace_back(interned(text)), place);
    return place;
}

}  // namespace scurry
