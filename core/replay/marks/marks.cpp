#include "core/replay/marks/marks.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <mutex>
#include <set>

namespace scurry {
namespace {

std::string joined_words(std::initializer_list<std::string_view> words) {
    std::string text;
    for (const std::string_view word : words) {
        if (!word.empty()) text.append(text.empty() ? "" : " ").append(word);
    }
    return text;
}

std::string without_underscores(std::string_view name) {
    std::string text{name};
    std::ranges::replace(text, '_', ' ');
    return text;
}

}  // namespace

std::string_view interned(std::string_view text) {
    static std::mutex mutex;
    static std::set<std::string, std::less<>> texts;
    const std::scoped_lock lock(mutex);
    const auto found = texts.find(text);
    return found != texts.end() ? *found : *texts.emplace(text).first;
}

std::string_view title_of(MarkKind kind) {
    constexpr std::array<std::string_view, kMarkKinds> kTitles{
        "State", "State", "Decision", "Fright", "Collision", "Sound", "Bite", "Event", "Anomaly", "Edit", "Trigger"};
    return kTitles[static_cast<std::size_t>(kind)];
}

std::string phrase_of(const Mark& mark, const std::function<std::string(std::string_view)>& name_of) {
    const std::string object = mark.object.empty() ? "" : name_of(mark.object);
    const std::string cause = mark.cause.empty() ? "" : name_of(mark.cause);
    switch (mark.kind) {
        case MarkKind::standing:
        case MarkKind::state:
            return "changed to " + std::string{mark.what};
        case MarkKind::decision:
            return joined_words({mark.what, object, mark.because.empty() ? "" : "because", mark.because, cause});
        case MarkKind::fright:
            return joined_words({"took fright at", mark.what == "sight" ? "the sight of" : "a sound",
                                 mark.what == "sight" || object.empty() ? "" : "from", object});
        case MarkKind::collision:
            return "ran into " + object;
        case MarkKind::sound:
            return fmt::format("{} of volume {:.2f}",
                               mark.what == "other" ? "a sound" : joined_words({"a", mark.what, "sound"}), mark.amount);
        case MarkKind::bite:
            return "bit " + object;
        case MarkKind::trigger:
            return joined_words({"set off the trigger", mark.object});
        case MarkKind::event:
            if (mark.what == "gave_up") return joined_words({"gave up:", mark.because, object});
            return joined_words({std::string{mark.what} + (object.empty() ? "" : ":"), object, mark.because});
        case MarkKind::anomaly:
            return "anomaly: " + without_underscores(mark.what);
        case MarkKind::edit:
            return "the level was edited";
    }
    return {};
}

}  // namespace scurry
