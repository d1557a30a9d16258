#include "core/overlay/listing.h"

#include <unordered_map>

namespace scurry {

Listing::Listing(Table table) : table_(std::make_shared<const Table>(std::move(table))) {
    places_.reserve(table_->keys.size());
    for (std::size_t i = 0; i < table_->keys.size(); ++i) places_.push_back({table_, i});
}

Listing Listing::held(Table table) const {
    Listing next(std::move(table));
    const Table& fresh = *next.table_;
    if (fresh.subject != table_->subject) return next;
    if (in_order_ && fresh.keys == table_->keys) return next;

    std::unordered_map<std::string_view, std::size_t> unplaced;
    for (std::size_t i = 0; i < fresh.keys.size(); ++i) unplaced.emplace(fresh.keys[i], i);
    next.places_ = places_;
    next.in_order_ = false;
    std::size_t gone = 0;
    for (std::size_t i = 0; i < size(); ++i) {
        if (const auto found = unplaced.extract(key(i))) {
            next.places_[i] = {next.table_, found.mapped()};
        } else {
            ++gone;
        }
    }
    for (std::size_t i = 0; i < fresh.keys.size() && gone < kMostGone; ++i) {
        if (unplaced.contains(fresh.keys[i])) next.places_.push_back({next.table_, i});
    }
    return next;
}

Row Listing::row(std::size_t index) const {
    const Place& place = places_[index];
    Row row = place.table->row(place.index);
    row.gone = place.table != table_;
    return row;
}

std::optional<std::size_t> Listing::find_key(std::string_view key) const {
    for (std::size_t i = 0; i < size(); ++i) {
        if (this->key(i) == key) return i;
    }
    return std::nullopt;
}

std::optional<std::size_t> Listing::find_id(std::string_view id) const {
    if (id.empty()) return std::nullopt;
    if (table_->of_actors) return find_key(id);
    for (std::size_t i = 0; i < size(); ++i) {
        if (row(i).id == id) return i;
    }
    return std::nullopt;
}

}  // namespace scurry
