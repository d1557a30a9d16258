#include "core/replay/input_log.h"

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
    std::shared_ptr<const Page>& shared = pages_[tick / kInputPageTicks];
    Page page = shared ? *shared : Page{};
    page[tick] = std::make_shared<const std::vector<Input>>(std::move(inputs));
    shared = std::make_shared<const Page>(std::move(page));
}

void InputLog::cut(Tick tick) {
    pages_.erase(pages_.upper_bound(tick / kInputPageTicks), pages_.end());
    if (last() <= tick) return;
    const auto shared = std::prev(pages_.end());
    shared->second = std::make_shared<const Page>(shared->second->begin(), shared->second->upper_bound(tick));
    if (shared->second->empty()) pages_.erase(shared);
}

Tick InputLog::last() const {
    return pages_.empty() ? 0 : pages_.rbegin()->second->rbegin()->first;
}

void InputLog::visit(const std::function<void(Tick, const Input&)>& visit) const {
    for (const auto& [number, page] : pages_) {
        for (const auto& [tick, inputs] : *page) {
            for (const Input& input : *inputs) visit(tick, input);
        }
    }
}

}  // namespace scurry
