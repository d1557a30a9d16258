#include "core/replay/actor_fields.h"

#include <fmt/format.h>

#include <bit>

#include "core/base/hash.h"
#include "core/replay/recorded/channels.h"
#include "core/sim/run/state.h"

namespace scurry {
namespace {

/// A herd shows its tuning, and then a list of its members. This tells whose field is being shown.
class MemberVisitor : public FieldVisitor {
public:
    explicit MemberVisitor(const Names& names) : names_(names) {}

    void enter(std::string_view name) override {
        if (path_.empty()) in_members_ = name == "members";
        path_.push_back({name, take_place()});
    }
    void leave() override { path_.pop_back(); }
    void index(std::string_view name, std::uint32_t& value) final {
        if (name.ends_with("floor") || value >= names_.size()) return FieldVisitor::index(name, value);
        thing(name, names_.id(value));
    }
    void text(std::string_view name, std::string& value) final { thing(name, value); }

protected:
    virtual void thing(std::string_view name, const std::string& id) = 0;

    std::optional<std::size_t> member() const {
        return in_members_ && path_.size() > 1 ? std::optional{path_[1].place} : std::nullopt;
    }

    std::string path_to(std::string_view name) {
        std::string text;
        const auto add = [&text](std::string_view step, std::size_t place) {
            text += step.empty() ? fmt::format("[{}]", place) : fmt::format("{}{}", text.empty() ? "" : ".", step);
        };
        for (std::size_t i = 2; i < path_.size(); ++i) add(path_[i].name, path_[i].place);
        add(name, take_place());
        return text;
    }

private:
    struct Step {
        std::string_view name;
        std::size_t place = 0;
        std::size_t children = 0;
    };

    std::size_t take_place() { return path_.empty() ? 0 : path_.back().children++; }

    const Names& names_;
    std::vector<Step> path_;
    bool in_members_ = false;
};

class FieldLister final : public MemberVisitor {
public:
    FieldLister(const Names& names, std::size_t wanted) : MemberVisitor(names), wanted_(wanted) {}

    void real(std::string_view name, double& value) override {
        if (member() == wanted_) fields.push_back({path_to(name), value, fmt::format("{}", value + 0.0)});
    }
    void whole(std::string_view name, std::int64_t& value) override {
        if (member() == wanted_) fields.push_back({path_to(name), static_cast<double>(value), std::to_string(value)});
    }

    std::vector<ActorField> fields;

private:
    void thing(std::string_view name, const std::string& id) override {
        if (member() == wanted_) fields.push_back({path_to(name), id.empty() ? 0.0 : 1.0, id.empty() ? "none" : id});
    }

    std::size_t wanted_;
};

class MemberDigests final : public MemberVisitor {
public:
    MemberDigests(const Names& names, std::size_t count) : MemberVisitor(names), digests(count) {}

    void real(std::string_view /*name*/, double& value) override { mix(std::bit_cast<std::uint64_t>(value + 0.0)); }
    void whole(std::string_view /*name*/, std::int64_t& value) override { mix(static_cast<std::uint64_t>(value)); }

    std::vector<std::uint64_t> digests;

private:
    void thing(std::string_view /*name*/, const std::string& id) override { mix(hash_bytes(id)); }
    void mix(std::uint64_t word) {
        if (const auto i = member()) digests[*i] = Random{digests[*i] ^ word}.next();
    }
};

template <class Value>
ActorField recorded_field(const Channel& channel, const Value& value) {
    if constexpr (std::is_arithmetic_v<Value>) {
        const double number = rounded(static_cast<double>(value), channel.per_unit);
        return {std::string{channel.name}, number, fmt::format("{}", number)};
    } else if constexpr (std::is_same_v<Value, std::vector<std::string>>) {
        return {std::string{channel.name}, static_cast<double>(value.size()),
                fmt::format("{}", fmt::join(value, ", "))};
    } else {
        return {std::string{channel.name}, value.empty() ? 0.0 : 1.0, value.empty() ? "none" : std::string{value}};
    }
}

}  // namespace

std::vector<ActorField> fields_of(const State& state, std::string_view actor) {
    const std::optional<AgentIndex> index = state.find(state.layout->names.find(actor));
    if (!index) return {};
    const Herd& herd = state.herds[index->species];
    FieldLister lister(state.layout->names, index->member);
    herd.describe(lister);
    for (ActorField& field : lister.fields) {
        if (field.path == "state") field.text = state.species()[index->species].states[herd.agent(index->member).state];
    }
    return std::move(lister.fields);
}

std::vector<ActorField> recorded_fields_of(const ActorView& actor) {
    std::vector<ActorField> fields;
    visit_channels(actor, [&fields](const Channel& channel, const auto& value) {
        if (channel.ticks == 1) fields.push_back(recorded_field(channel, value));
    });
    return fields;
}

std::map<std::string, std::uint64_t> digests_by_actor(const State& state) {
    std::map<std::string, std::uint64_t> all;
    const Names& names = state.layout->names;
    for (std::size_t species = 0; species < state.herds.size(); ++species) {
        const Herd& herd = state.herds[species];
        MemberDigests members(names, herd.size());
        herd.describe(members);
        for (std::size_t i = 0; i < herd.size(); ++i) all[names.id(herd.agent(i).name)] = members.digests[i];
    }
    return all;
}

}  // namespace scurry
