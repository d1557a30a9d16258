#include "core/extension/plug_in_turn.h"

#include <fmt/core.h>

#include <algorithm>
#include <cstring>
#include <optional>
#include <stdexcept>
#include <utility>

#include "core/extension/creature_motion.h"
#include "core/extension/creature_senses.h"
#include "core/replay/marks/marks.h"
#include "core/sim/agent/species_set.h"
#include "core/sim/props/lights.h"

namespace scurry {
namespace {

constexpr double kLightUnderCover = 0.25;
constexpr double kFastestCreature = 5;
constexpr double kFurthestQuery = 100;
constexpr double kLoudestCreature = 2;

/// A plug-in's slip must not send a query across the world, or put a NaN into the state.
double within(double value, double least, double most) {
    return value >= least ? std::min(value, most) : least;
}
Vec2 way_of(double yaw) {
    return direction_of(std::isfinite(yaw) ? yaw : 0);
}
Vec2 place_of(ScurryPoint point) {
    return {within(point.x, -2e4, 2e4), within(point.y, -2e4, 2e4)};
}
Vec3 feet_at(api::Place place) {
    return {place_of(place.pos), within(place.z, -2e4, 2e4)};
}

/// A plug-in that was built for an earlier release has only the start of each struct.
template <class Sized>
void copy_known(const Sized& from, Sized& to) {
    const std::uint64_t size = to.size;
    std::memcpy(static_cast<void*>(&to), &from, std::min({from.size, size, std::uint64_t{sizeof(Sized)}}));
    to.size = size;
}
template <class Sized>
bool hand_over(const std::optional<Sized>& answer, Sized& found) {
    if (answer) copy_known(*answer, found);
    return answer.has_value();
}

class CreatureTurn final : public api::Turn {
public:
    CreatureTurn(Creature& self, std::span<const double> tuning, const Surroundings& around)
        : self_(self),
          tuning_(tuning),
          around_(around),
          probe_(around.probe_for(self)),
          why_{around.observer, self.name},
          has_moved_(self.aloft == Aloft::hopping) {}

    std::int64_t tick() const override { return around_.tick; }
    ScurryPoint pos() const override { return {self_.pos.x, self_.pos.y}; }
    double yaw() const override { return self_.heading.yaw; }
    double tuning(int row) const override { return tuning_[checked(row, species().rows.size(), "row of tuning")]; }
    double& field(int index) override {
        return self_.fields[checked(index, species().described.fields.size(), "field")];
    }
    double& fear() override { return self_.fear; }
    int state() const override { return self_.state; }
    void become(int state) override {
        if (checked(state, species().states.size(), "state") == self_.state) return;
        self_.state_before = self_.state;
        self_.entered_before_at = std::exchange(self_.entered_at, around_.tick);
        enter(self_, state, species().states, around_);
    }

    ScurryPoint ahead(double yaw, double distance) const override {
        const Vec2 point = self_.pos + way_of(yaw) * distance;
        return {point.x, point.y};
    }
    double yaw_to(ScurryPoint point) const override { return yaw_of(place_of(point) - self_.pos); }
    double distance_to(ScurryPoint point) const override { return glm::distance(place_of(point), self_.pos); }
    double free_run(double yaw, double length) const override {
        return probe_.free_run(self_.pos, way_of(yaw), within(length, 0, kFurthestQuery), Crowd::kReach);
    }

    double light_at(ScurryPoint point) const override {
        if (is_dark(self_, place_of(point), around_)) return 0;
        return is_sheltered(probe_.place_at(place_of(point)), around_) ? kLightUnderCover : 1;
    }

    api::Fright sense(double range) override {
        return strongest_fright(self_, within(range, 0, kFurthestQuery), around_);
    }

    double draw(const char* what, double low, double high) override {
        return why_.between(self_.random, what, low, high);
    }

    bool move(double yaw, double speed) override {
        return std::exchange(has_moved_, true) ||
               step_along(self_, way_of(yaw), within(speed, 0, kFastestCreature), around_);
    }

    void fact(const char* what, double value) override { why_.fact({what, value}); }

    double consider(const char* what, ScurryPoint to, std::initializer_list<api::Term> terms) override {
        OptionReport option{.what = what, .to = place_of(to)};
        double score = 0;
        int count = 0;
        for (const api::Term& term : terms) {
            const auto& rows = species().rows;
            const std::string_view weight =
                term.weight < 0 ? "" : rows[checked(term.weight, rows.size(), "row of tuning")].key;
            option.terms[checked(count++, option.terms.size(), "term")] = {term.name, term.value, weight};
            score += term.value;
        }
        why_.option(option);
        return score;
    }

    void reject(const char* what, ScurryPoint to, const char* reason) override {
        why_.option({.what = what, .to = place_of(to), .rejected = reason});
        around_.report(self_, PathReport{self_.pos, place_of(to), 0, what, reason, 0, place_of(to)});
    }

    void decide(const char* did, const char* because, ScurryPoint to) override {
        if (place_of(to) != self_.pos) around_.report(self_, PathReport{self_.pos, place_of(to), self_.speed, did});
        why_.decided({did, because, place_of(to)});
    }

    api::Place place() const override { return api_place(self_.feet()); }
    double seconds_in_state() const override { return seconds_in(around_.tick - self_.entered_at); }

    api::Going go_to(api::Place to, double speed, double near) override {
        if (std::exchange(has_moved_, true)) return api::Going::under_way;
        return travel_to(self_, feet_at(to), within(speed, 0, kFastestCreature), within(near, 0, kFurthestQuery),
                         around_);
    }

    void make_sound(double volume, double range) override {
        around_.make_sound(self_, within(volume, 0, kLoudestCreature), Noise::other,
                           within(range, Probe::kSkin, kFurthestQuery));
    }

    bool bite(int id, double harm, bool poisons) override {
        if (!at_its_mouth(self_, id, around_)) return false;
        around_.bite(self_, static_cast<Name>(id), within(harm, 0, 1), poisons);
        return true;
    }
    int bitten_by() const override { return static_cast<int>(self_.bitten_by); }

    bool seize(int id) override {
        const std::optional<api::Other> prey = at_its_mouth(self_, id, around_);
        if (!prey || self_.jaws.wants != 0 || !around_.species.find(prey->kind)->can_be_held) return false;
        self_.jaws.wants = static_cast<Name>(id);
        return true;
    }
    int carrying() const override { return static_cast<int>(self_.jaws.wants); }
    void let_go() override { self_.jaws.wants = 0; }

private:
    bool fill_other(api::Other& found, const api::Search& asked) const override {
        api::Search search;
        copy_known(asked, search);
        search.range = within(search.range, 0, kFurthestQuery);
        if (search.kind == nullptr) search.kind = "";
        return hand_over(find_other(self_, search, around_), found);
    }

    bool fill_cover(api::Cover& found, double range, int rank) const override {
        if (!species().hides) throw std::logic_error("it asked for cover, and its traits do not say that it hides");
        return hand_over(find_cover(self_, within(range, 0, kFurthestQuery), rank, around_), found);
    }

    bool fill_opening(api::Opening& found, int rank) const override {
        return hand_over(find_opening(self_, rank, around_), found);
    }

    void fill_route(api::Route& found, api::Place to) const override {
        const Path path = route_for(self_, feet_at(to), 0, around_);
        api::Route route{.reaches = path.reaches, .next = place(), .end = api_place(path.end)};
        Vec3 corner = self_.feet();
        for (std::size_t i = 0; i < path.count; ++i) {
            const Vec3 next{path.points[i], path.heights[i]};
            if (i == 0) route.next = api_place(next);
            route.length += glm::distance(std::exchange(corner, next), next);
        }
        route.length += glm::distance(corner, path.end);
        copy_known(route, found);
    }

    const PlugIn& species() const { return *self_.species; }

    std::size_t checked(int index, std::size_t count, std::string_view what) const {
        if (index >= 0 && std::cmp_less(index, count)) return static_cast<std::size_t>(index);
        throw std::out_of_range(fmt::format("it asked for {} {}, and has {}", what, index, count));
    }

    Creature& self_;
    std::span<const double> tuning_;
    const Surroundings& around_;
    Probe probe_;
    Reporter why_;
    bool has_moved_;
};

/// The run goes on, and with it the editor and its unsaved work. The animal is soon reported as stuck.
void give_up_on(Creature& creature, std::string_view cause, const Surroundings& around) {
    creature.failed = true;
    creature.jaws.wants = 0;
    for (double& value : creature.fields) value = std::isnan(value) ? 0 : value;
    const std::string_view detail = interned(fmt::format("its plug-in failed: {}", cause));
    around.events.emplace_back(event_about(creature, EventType::refused)).detail = detail;
    fmt::print(stderr, "Scurry: {} stands still from tick {} on, because {}\n",
               around.world.layout()->names.id(creature.name), around.tick, detail);
}

}  // namespace

void take_plug_in_turn(Creature& creature, std::span<const double> tuning, const Surroundings& around) {
    CreatureTurn turn(creature, tuning, around);
    try {
        if (!creature.failed) creature.species->described.step(turn);
        if (std::ranges::any_of(creature.fields, [](double value) { return std::isnan(value); }))
            throw std::domain_error("it set a field to what is not a number");
    } catch (const std::exception& error) {
        give_up_on(creature, error.what(), around);
    } catch (...) {
        give_up_on(creature, "it threw", around);
    }
    creature.bitten_by = 0;
    creature.fear = within(creature.fear, 0, 1);
}

}  // namespace scurry
