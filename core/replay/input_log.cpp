#include "core/replay/input_log.h"

#include <algorithm>
#include <utility>

namespace scurry {
namespace {

constexpr Tick kInputPageTicks = 256;

}  // namespace

std::span<const Input> InputLog::at(Tick tick) const {
    const auto page = pages_.find(tick / kInputPageTicks);
    if (page == pages_.end()) return {};
    const auto found = page->second->find(tick);
    return found == page->second->end() ? std::span<const Input>{} : *found->second;
}

void InputLog::set(Tick tick, std::vector<Input> inputs) {
    if (std::ranges::any_of(inputs, [](const Input& input) { return std::holds_alternative<Revise>(input); })) {
        std::vector<Tick> revised = revised_ ? *revised_ : std::vector<Tick>{};
        if (!std::ranges::binary_search(revised, tick)) revised.insert(std::ranges::upper_bound(revised, tick), tick);
        revised_ = std::make_shared<const std::vector<Tick>>(std::move(revised));
    }
    std::shared_ptr<const Page>& shared = pages_[tick / kInputPageTicks];
    Page page = shared ? *shared : Page{};
    page[tick] = std::make_shared<const std::vector<Input>>(std::move(inputs));
    shared = std::make_shared<const Page>(std::move(page));
}

void InputLog::erase_after(Tick tick, const std::function<bool(const Input&)>& goes) {
    const auto is_affected = [&](const Page::value_type& due) {
        return due.first > tick && std::ranges::any_of(*due.second, goes);
    };
    for (auto& [number, shared] : pages_) {
        if (number < tick / kInputPageTicks || std::ranges::none_of(*shared, is_affected)) continue;
        Page page;
        for (const Page::value_type& due : *shared) {
            std::vector<Input> kept = *due.second;
            if (due.first > tick) std::erase_if(kept, goes);
            if (!kept.empty()) page[due.first] = std::make_shared<const std::vector<Input>>(std::move(kept));
        }
        shared = std::make_shared<const Page>(std::move(page));
    }
    std::erase_if(pages_, [](const auto& page) { return page.second->empty(); });
}

void InputLog::forget_before(Tick tick) {
    pages_.erase(pages_.begin(), pages_.lower_bound(tick / kInputPageTicks));
}

Tick InputLog::last() const {
    return pages_.empty() ? 0 : pages_.rbegin()->second->rbegin()->first;
}

std::shared_ptr<const Level> InputLog::revision_at(Tick tick) const {
    std::shared_ptr<const Level> level;
    if (!revised_) return level;
    for (auto after = std::ranges::upper_bound(*revised_, tick); !level && after != revised_->begin();) {
        for (const Input& input : at(*--after)) {
            if (const auto* revise = std::get_if<Revise>(&input)) level = revise->level;
        }
    }
    return level;
}

void InputLog::visit(const std::function<void(Tick, const Input&)>& visit) const {
    for (const auto& [number, page] : pages_) {
        for (const auto& [tick, inputs] : *page) {
            for (const Input& input : *inputs) visit(tick, input);
        }
    }
}

}  // namespace scurry
