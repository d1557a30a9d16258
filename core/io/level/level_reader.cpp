#include <fmt/format.h>

#include <map>
#include <nlohmann/json.hpp>

#include "core/io/files/bad_input.h"
#include "core/io/json/json.h"
#include "core/io/level/extras.h"
#include "core/io/level/level_schema.h"
#include "core/io/level/level_text.h"
#include "core/io/level/unknown_fields.h"
#include "core/species/loaded.h"

namespace scurry {
namespace {

[[noreturn]] void expected(std::string_view wanted, const Json& found) {
    constexpr std::size_t kLongestShown = 40;
    std::string shown = found.dump();
    if (shown.size() > kLongestShown) shown = fmt::format("a long {}", found.is_array() ? "list" : found.type_name());
    throw BadInput{fmt::format("expected {}, but found {}", wanted, shown)};
}

/// Adds a step to the front of a fault's path as the reader unwinds.
void prefix_place(BadInput& fault, std::string_view step) {
    const bool dotted = !fault.place.empty() && fault.place.front() != '[';
    fault.place = fmt::format("{}{}{}", step, dotted ? "." : "", fault.place);
}

bool is_whole(const Json& json, double least, double most) {
    if (!json.is_number()) return false;
    const auto value = json.get<double>();
    return value == std::floor(value) && value >= least && value <= most;
}

/// What the reading of one document gathers besides its values.
struct Gleanings {
    struct Unknown {
        std::string place;  ///< It gains a step at its front as the reader returns from each.
        std::string words;
        std::size_t count = 0;
    };

    CommentIndex comments;
    std::vector<Unknown> unknown;
    std::map<std::pair<std::string, std::string_view>, std::size_t> by_name;  ///< And by the record's last field.

    /// A field that many records of one sort have is told of once.
    void meet_unknown(const std::string& name, std::span<const std::string_view> known) {
        if (is_users_own_field(name)) return;
        const auto [entry, fresh] = by_name.try_emplace({name, known.back()}, unknown.size());
        if (fresh) unknown.push_back({"." + name, about_unknown_field(name, known)});
        ++unknown[entry->second].count;
    }

    void prefix_since(std::size_t first, const auto& step) {
        for (std::size_t i = first; i < unknown.size(); ++i) unknown[i].place.insert(0, step());
    }
};

/// Reads one value of any type that a schema names.
struct ValueReader {
    const Json& json;
    Allowed allowed;
    Gleanings* gleanings = nullptr;  ///< Only lists and records need it.
    bool listed = false;

    void into(bool& value) const {
        if (!json.is_boolean()) expected("true or false", json);
        value = json.get<bool>();
    }

    void into(std::string& value) const {
        if (!json.is_string()) expected("text in quotes", json);
        value = json.get<std::string>();
    }

    void into(IdList& ids) const {
        if (json.is_string()) return into(ids.emplace_back());
        if (!json.is_array()) expected("an id or a kind, or a list of them", json);
        into<IdList>(ids);
    }

    void into(double& value) const {
        if (!json.is_number()) expected("a number", json);
        value = json.get<double>();
        if (value < allowed.least || value > allowed.most) {
            throw BadInput{fmt::format("must be {}, but is {}", allowed.words, value)};
        }
    }

    void into(std::uint64_t& value) const {
        if (!json.is_number_unsigned() && !is_whole(json, 0, 0x1p53)) expected("a whole number, 0 or more", json);
        value = json.get<std::uint64_t>();
    }

    template <int kCount>
    void into(glm::vec<kCount, double>& value) const {
        if (!json.is_array() || json.size() != kCount) expected(kCount == 2 ? "[x, y]" : "[x, y, z]", json);
        for (int i = 0; i < kCount; ++i) ValueReader{json[i], allowed}.into(value[i]);
    }

    void into(Color& color) const {
        const std::string text = json.is_string() ? json.get<std::string>() : "";
        if ((text.size() != 7 && text.size() != 9) || text[0] != '#' ||
            text.find_first_not_of("0123456789abcdefABCDEF", 1) != std::string::npos) {
            expected(R"(a colour such as "#c08040")", json);
        }
        const auto hex = [&text](std::size_t at, std::size_t digits) {
            return static_cast<std::uint32_t>(std::stoul(text.substr(at, digits), nullptr, 16));
        };
        color = Color::hex(hex(1, 6));
        if (text.size() == 9) color.a = static_cast<std::uint8_t>(hex(7, 2));
    }

    void into(CountRange& range) const {
        const bool pair = json.is_array() && json.size() == 2;
        const Json& least = pair ? json[0] : json;
        const Json& most = pair ? json[1] : json;
        if (!is_whole(least, 0, kInfinity) || !is_whole(most, least.get<double>(), kInfinity)) {
            expected("a count or a range [least, most]", json);
        }
        if (most > kMostActors) throw BadInput{fmt::format("{} is over the limit of 100,000 animals", most.dump())};
        range = {least.get<int>(), most.get<int>()};
    }

    void into(std::map<std::string, CountRange>& counts) const {
        if (!json.is_object()) expected("an object of kinds and counts", json);
        for (const auto& [kind, count] : json.items()) {
            try {
                ValueReader{count, allowed}.into(counts[kind]);
            } catch (BadInput& fault) {
                prefix_place(fault, kind);
                throw;
            }
        }
    }

    void into(std::map<std::string, double>& tuning) const {
        if (!json.is_object()) expected("an object of tuning keys and values", json);
        for (const auto& [key, value] : json.items()) {
            if (value.is_object()) throw BadInput{R"(tuning keys are flat and dotted, as in "fear.enabled")", key};
            if (!value.is_number() && !value.is_boolean()) throw BadInput{"expected a number, true or false", key};
            tuning[key] = value.is_boolean() ? static_cast<double>(value.get<bool>()) : value.get<double>();
        }
    }

    template <class Enum>
        requires std::is_enum_v<Enum>
    void into(Enum& value) const {
        const auto names = names_of(value);
        const auto found = std::ranges::find(names, json.is_string() ? json.get<std::string>() : "");
        if (found == names.end()) expected(fmt::format("one of \"{}\"", fmt::join(names, "\", \"")), json);
        value = static_cast<Enum>(found - names.begin());
    }

    template <class T>
    void into(std::optional<T>& value) const {
        into(value.emplace());
    }

    template <ItemList List>
    void into(List& list) const {
        if (!json.is_array()) expected("a list in [ ]", json);
        for (const Json& item : json) {
            try {
                const std::size_t met = gleanings->unknown.size();
                ValueReader{item, allowed, gleanings, true}.into(list.emplace_back());
                gleanings->prefix_since(met, [&list] { return fmt::format("[{}]", list.size() - 1); });
            } catch (BadInput& fault) {
                prefix_place(fault, fmt::format("[{}]", list.size() - 1));
                throw;
            }
        }
    }

    template <Record T>
    void into(T& record) const;
};

/// The fields of one JSON object, which remembers those that were asked for.
class JsonFields {
public:
    JsonFields(const Json& json, Gleanings& gleanings) : json_(json), gleanings_(gleanings) {
        if (!json.is_object()) expected("an object in { }", json);
    }

    template <class T>
    void read(std::string_view key, T& value, Allowed allowed, bool required) {
        known_.emplace_back(key);
        const auto found = json_.find(key);
        if (found == json_.end() && required) refuse_without(key);
        if (found == json_.end() || (found->is_null() && !required)) return;
        try {
            const std::size_t met = gleanings_.unknown.size();
            ValueReader{*found, allowed, &gleanings_}.into(value);
            gleanings_.prefix_since(met, [key] { return fmt::format(".{}", key); });
        } catch (BadInput& fault) {
            prefix_place(fault, key);
            throw;
        }
    }

    /// The comments around a record that is a field stay with its owner, which may outlast it.
    std::string extras(bool is_field) const {
        Json unknown;
        for (const auto& [key, value] : json_.items()) {
            if (is_known(key)) continue;
            unknown[key] = value;
            gleanings_.meet_unknown(key, known_);
        }
        return Extras{unknown.is_null() ? "" : json_on_one_line(unknown), gleanings_.comments.take(json_, !is_field)}
            .packed();
    }

private:
    bool is_known(std::string_view key) const { return std::ranges::find(known_, key) != known_.end(); }

    [[noreturn]] void refuse_without(std::string_view wanted) const {
        const std::string key{wanted};
        for (const auto& item : json_.items()) {
            if (is_known(item.key()) || likely_field(item.key(), {&wanted, 1}).empty()) continue;
            // Most things may have a name as well as an id.
            if (item.key() == "name") continue;
            throw BadInput{fmt::format("this field is missing; is {} a misspelling of it?", json_string(item.key())),
                           key};
        }
        throw BadInput{"this field is missing", key};
    }

    const Json& json_;
    Gleanings& gleanings_;
    std::vector<std::string_view> known_;
};

template <std::size_t kIndex = 0>
Action action_named(const std::string& name) {
    if constexpr (kIndex < kActionNames.size()) {
        return name == kActionNames[kIndex] ? Action{std::in_place_index<kIndex>} : action_named<kIndex + 1>(name);
    } else {
        throw BadInput{
            fmt::format("{} is not an action; the actions are {}", json_string(name), fmt::join(kActionNames, ", ")),
            "do"};
    }
}

BadInput counted_twice(const Species& species, const std::string& place) {
    return BadInput{fmt::format("they are counted under {} as well", json_string(species.plural)), place};
}

void read_other_counts(JsonFields& fields, Population& population) {
    std::map<std::string, CountRange> others;
    fields.read(kOtherCounts, others, {}, false);
    for (const auto& [kind, count] : others) {
        const Species* species = find_species(kind);
        const std::string place = fmt::format("{}.{}", kOtherCounts, kind);
        if (species != nullptr && !species->added) throw BadInput{"only variants and plug-ins are counted here", place};
        if (species != nullptr && population.counts.contains(kind)) throw counted_twice(*species, place);
        population.set_count(kind, count);
    }
}

void read_counts(JsonFields& fields, Population& population) {
    const std::vector<const Species*> counted = species_with_count_fields();
    std::map<std::string_view, std::optional<CountRange>> by_plural;
    for (const Species* species : counted) fields.read(species->plural, by_plural[species->plural], {}, false);
    for (const Species* species : counted) {
        const std::string_view kind = species->kind;
        const std::optional<CountRange>& count = by_plural.at(species->plural);
        std::optional<CountRange> by_kind;
        if (!by_plural.contains(kind) && kind != kOtherCounts && kind != "rooms") fields.read(kind, by_kind, {}, false);
        if (count && by_kind) throw counted_twice(*species, std::string{kind});
        population.set_count(kind, count.value_or(by_kind.value_or(CountRange{})));
    }
    read_other_counts(fields, population);
}

template <class T>
struct RecordReader {
    JsonFields& fields;
    T& record;

    void read() { Schema<T>::fields(*this); }
    void required(const char* key, auto member, Allowed allowed = {}) {
        fields.read(key, record.*member, allowed, true);
    }
    void optional(const char* key, auto member, Allowed allowed = {}) {
        fields.read(key, record.*member, allowed, false);
    }
    void counts() { read_counts(fields, record); }
    void time_unless_trigger() {
        std::optional<double> time;
        fields.read("time", time, kAnyTime, !record.is_trigger());
        if (time && record.is_trigger()) throw BadInput{R"(give "time" or "when", not both)", "time"};
        record.time = time.value_or(0);
    }
    void inlined(Pose T::* member) { RecordReader<Pose>{fields, record.*member}.read(); }
    void inlined(Action T::* member) {
        std::string name;
        fields.read("do", name, {}, true);
        record.*member = action_named(name);
        std::visit([this]<class Deed>(Deed& deed) { RecordReader<Deed>{fields, deed}.read(); }, record.*member);
        optional(key_of_trigger_actor(record.*member), &T::actor);
    }
};

template <Record T>
void ValueReader::into(T& record) const {
    try {
        JsonFields fields{json, *gleanings};
        RecordReader<T>{fields, record}.read();
        record.extras = fields.extras(!listed);
    } catch (BadInput& fault) {
        if constexpr (requires { record.id; }) {
            if (fault.id.empty()) fault.id = record.id;
        }
        throw;
    }
}

void read_format(JsonFields& fields, std::string_view wanted, std::uint64_t newest) {
    const std::string_view noun = wanted == kPresetFormat ? "preset" : wanted.substr(wanted.find('-') + 1);
    std::string format;
    fields.read("format", format, {}, false);
    if (format != wanted) {
        throw BadInput{fmt::format(R"(this is not a Scurry {}, which has "format": "{}")", noun, wanted), "format"};
    }
    std::uint64_t version = 0;
    fields.read("version", version, {}, true);
    if (version == 0) throw BadInput{"there is no version 0; the first is 1", "version"};
    if (version > newest) {
        throw BadInput{fmt::format("the {} is of version {}, and this release reads up to version {}; open it with "
                                   "a newer Scurry",
                                   noun, version, newest),
                       "version"};
    }
}

template <Record T>
T read_document(std::string_view text, std::string_view format, std::uint64_t newest, Warnings* warnings) {
    const Json json = parse_json(text);
    Gleanings gleanings{CommentIndex{text, json}};
    JsonFields fields{json, gleanings};
    read_format(fields, format, newest);
    T record;
    RecordReader<T>{fields, record}.read();
    record.extras = fields.extras(false);
    if (warnings == nullptr) return record;
    for (const auto& [place, words, count] : gleanings.unknown) {
        warnings->push_back(
            fmt::format("{}{}: {}", place.substr(1), count > 1 ? fmt::format(" and {} more", count - 1) : "", words));
    }
    return record;
}

}  // namespace

Level level_from_json(std::string_view text, Warnings* warnings) {
    return read_document<Level>(text, kLevelFormat, kLevelVersion, warnings);
}

Variant variant_from_json(std::string_view text, Warnings* warnings) {
    return read_document<Variant>(text, kVariantFormat, kVariantVersion, warnings);
}

Preset preset_from_json(std::string_view text, Warnings* warnings) {
    return read_document<Preset>(text, kPresetFormat, kPresetVersion, warnings);
}

OwnCatalogue catalogue_from_json(std::string_view text) {
    return read_document<OwnCatalogue>(text, kCatalogueFormat, kCatalogueVersion, nullptr);
}

}  // namespace scurry
