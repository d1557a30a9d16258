#include "core/base/spelling.h"

#include <algorithm>

namespace scurry {
namespace {

/// Shorter words are within one slip of too many others.
constexpr std::size_t kShortestWord = 3;
constexpr std::size_t kLongWord = 8;

char folded(char letter) {
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

/// A slip is a letter that is added, dropped or changed, or two that are swapped.
bool within_slips(std::string_view a, std::string_view b, int slips) {
    while (!a.empty() && !b.empty() && folded(a.front()) == folded(b.front())) {
        a.remove_prefix(1);
        b.remove_prefix(1);
    }
    if (a.empty() || b.empty()) return std::max(a.size(), b.size()) <= static_cast<std::size_t>(slips);
    if (slips == 0) return false;
    const bool swapped = a.size() > 1 && b.size() > 1 && a[0] == b[1] && a[1] == b[0];
    return within_slips(a.substr(1), b, slips - 1) || within_slips(a, b.substr(1), slips - 1) ||
           within_slips(a.substr(1), b.substr(1), slips - 1) ||
           (swapped && within_slips(a.substr(2), b.substr(2), slips - 1));
}

}  // namespace

std::string_view likely_meant(std::string_view typed, std::span<const std::string_view> known) {
    if (typed.size() < kShortestWord) return {};
    for (int slips = 1; slips <= (typed.size() < kLongWord ? 1 : 2); ++slips) {
        const auto found =
            std::ranges::find_if(known, [&](std::string_view word) { return within_slips(typed, word, slips); });
        if (found != known.end()) return *found;
    }
    return {};
}

}  // namespace scurry
