#pragma once

#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "core/overlay/table.h"

namespace scurry {

/// The rows of a table in the order in which a list shows them.
class Listing {
public:
    /// A held list stops growing at this many rows that are gone, in case the pointer is left on it overnight.
    static constexpr std::size_t kMostGone = 200;

    explicit Listing(Table table = {});

    /// The next table, held still: every row keeps its place and takes its new values, those that are gone stay
    /// and say so, and new ones join at the end. A table of another subject starts afresh.
    Listing held(Table table) const;

    const Table& table() const { return *table_; }
    std::size_t size() const { return places_.size(); }
    const std::string& key(std::size_t index) const { return places_[index].table->keys[places_[index].index]; }
    Row row(std::size_t index) const;
    std::optional<std::size_t> find_key(std::string_view key) const;
    /// The first row that is about the thing with this id.
    std::optional<std::size_t> find_id(std::string_view id) const;

private:
    struct Place {
        std::shared_ptr<const Table> table;  ///< The last that had the row.
        std::size_t index = 0;
    };

    std::shared_ptr<const Table> table_;
    std::vector<Place> places_;
    bool in_order_ = true;  ///< Whether the places are just those of the table.
};

}  // namespace scurry
