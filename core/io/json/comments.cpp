#include "core/io/json/comments.h"

#include <nlohmann/json.hpp>
#include <utility>

namespace scurry {
namespace {

/// Walks text that is known to be valid, in step with what it was parsed into.
class CommentFinder {
public:
    CommentFinder(std::string_view text, std::unordered_map<const Json*, Comments>& found)
        : rest_(text), found_(found) {}

    void read_document(const Json& json) {
        read_value(json);
        skip_space();
        give_waiting(json, Comment::Stands::beside);
    }

private:
    void read_value(const Json& json) {
        skip_space();
        give_waiting(json, Comment::Stands::before);
        just_ended_ = nullptr;
        if (json.is_structured()) {
            read_inside(json);
        } else if (json.is_string()) {
            take_string();
        } else {
            take(rest_.find_first_of(",]}/ \t\r\n"));
        }
        just_ended_ = &json;
    }

    void read_inside(const Json& json) {
        take(1);
        for (std::size_t i = 0; i < json.size(); ++i) {
            skip_space();
            just_ended_ = nullptr;
            read_value(json.is_array() ? json[i] : json.at(Json::parse(take_string()).get<std::string>()));
        }
        skip_space();
        give_waiting(json, Comment::Stands::at_end);
        take(1);
    }

    std::string_view take_string() {
        std::size_t end = 1;
        while (end < rest_.size() && rest_[end] != '"') end += rest_[end] == '\\' ? 2 : 1;
        return take(end + 1);
    }

    /// Commas and colons say nothing that the parsed value does not.
    void skip_space() {
        while (true) {
            const std::string_view space = take(rest_.find_first_not_of(",: \t\r\n\xEF\xBB\xBF"));
            if (space.find_first_of("\r\n") != std::string_view::npos) just_ended_ = nullptr;
            if (!rest_.starts_with('/')) return;
            read_comment();
        }
    }

    void read_comment() {
        std::string text{take(rest_.starts_with("//") ? rest_.find_first_of("\r\n") : rest_.find("*/", 2) + 2)};
        std::erase(text, '\r');
        const std::size_t next = rest_.find_first_not_of(", \t");
        const bool ends_line = next == std::string_view::npos || std::string_view{"\r\n/"}.find(rest_[next]) < 3;
        if (just_ended_ != nullptr && ends_line) {
            found_[just_ended_].push_back({"", Comment::Stands::beside, std::move(text)});
        } else {
            waiting_.push_back(std::move(text));
        }
    }

    void give_waiting(const Json& json, Comment::Stands stands) {
        for (std::string& text : std::exchange(waiting_, {})) found_[&json].push_back({"", stands, std::move(text)});
    }

    std::string_view take(std::size_t count) {
        const std::string_view taken = rest_.substr(0, count);
        rest_.remove_prefix(taken.size());
        return taken;
    }

    std::string_view rest_;
    std::unordered_map<const Json*, Comments>& found_;
    const Json* just_ended_ = nullptr;  ///< On the line in hand.
    std::vector<std::string> waiting_;  ///< For the next value.
};

}  // namespace

CommentIndex::CommentIndex(std::string_view text, const Json& json) {
    if (text.find("//") == std::string_view::npos && text.find("/*") == std::string_view::npos) return;
    // The parser takes a zero for the end of the text.
    CommentFinder{text.substr(0, text.find('\0')), by_value_}.read_document(json);
}

Comments CommentIndex::take(const Json& json, bool around_too) {
    Comments taken;
    take_under(json, "", around_too, taken);
    return taken;
}

void CommentIndex::take_under(const Json& json, const std::string& place, bool around_too, Comments& taken) {
    if (by_value_.empty()) return;
    if (const auto own = by_value_.find(&json); own != by_value_.end()) {
        Comments left;
        for (Comment& comment : own->second) {
            comment.place = place;
            (around_too || comment.stands == Comment::Stands::at_end ? taken : left).push_back(std::move(comment));
        }
        own->second = std::move(left);
        if (own->second.empty()) by_value_.erase(own);
    }
    if (!json.is_structured()) return;
    for (const auto& item : json.items()) take_under(item.value(), place + "/" + item.key(), true, taken);
}

}  // namespace scurry
