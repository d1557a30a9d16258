#include "core/io/recording/splices.h"

#include <cstddef>
#include <utility>

#include "core/level/revisions.h"

namespace scurry::recording {
namespace {

template <class List>
List spliced_list(ByteReader& in, const List& additions, List list) {
    std::size_t taken = 0;
    for (std::size_t left = in.length(); left > 0; --left) {
        const std::size_t at = in.below(list.size() + 1);
        const std::size_t removed = in.below(list.size() - at + 1);
        const std::size_t added = in.below(additions.size() - taken + 1);
        const auto place = [&](std::size_t i) { return list.begin() + static_cast<std::ptrdiff_t>(at + i); };
        if (removed > added) list.erase(place(added), place(removed));
        for (std::size_t i = 0; i < added; ++i) {
            if (i < removed) {
                list[at + i] = additions[taken++];
            } else {
                list.insert(place(i), additions[taken++]);
            }
        }
    }
    return list;
}

}  // namespace

Level additions_in(const Level& level, const Level& before) {
    Level additions = level;
    visit_lists(before, additions, []<class List>(const List& was, List& list) {
        const List whole = std::exchange(list, {});
        for (const Splice& splice : splices_between(was, whole)) {
            for (std::size_t i = 0; i < splice.added; ++i) list.push_back(whole[splice.to + i]);
        }
    });
    return additions;
}

void write_splices(ByteWriter& out, const Level& level, const Level& before) {
    visit_lists(before, level, [&out](const auto& was, const auto& list) {
        const std::vector<Splice> splices = splices_between(was, list);
        out.count(splices.size());
        for (const Splice& splice : splices) out.count(splice.to).count(splice.removed).count(splice.added);
    });
}

Level spliced(ByteReader& in, Level additions, const Level& before) {
    visit_lists(before, additions, [&in](const auto& was, auto& list) { list = spliced_list(in, list, was); });
    return additions;
}

}  // namespace scurry::recording
