#include "core/extension/plug_in.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <utility>

#include "core/extension/creature_herd.h"
#include "core/io/files/bad_input.h"
#include "core/io/files/files.h"
#include "core/io/files/text.h"
#include "core/io/models/model_file.h"
#include "core/io/models/puppet_file.h"
#include "core/replay/marks/marks.h"
#include "core/species/loaded.h"

namespace scurry {
namespace {

constexpr double kShortestCreature = 0.02;
constexpr double kLongestDisc = 1;
constexpr double kLongestTrail = 3;
constexpr double kFurthestDread = 50;

void require_of_plug_in(bool holds, const char* field, const char* rule) {
    if (!holds) throw BadInput{rule, field};
}

/// It only takes note, so that nothing is thrown through the plug-in's code.
class Declared final : public api::Traits {
public:
    explicit Declared(PlugIn& plug_in) : plug_in_(plug_in) {}

    void hops() override { plug_in_.hops = true; }
    void takes_stairs() override { plug_in_.takes_stairs = true; }
    void long_body() override { plug_in_.is_long = true; }
    void hides() override { plug_in_.hides = true; }
    void turn_rate(double rate) override { plug_in_.turn_rate = rate; }
    void frightens(const char* kind, double range) override { frightened.push_back(dread_of(kind, range)); }
    void fears(const char* kind, double range) override { feared.push_back(dread_of(kind, range)); }
    void lies_still(int state) override { still_states.push_back(state); }
    void gait(int state, double stride) override { strides[state] = stride; }

    std::vector<Dread> frightened;
    std::vector<Dread> feared;
    std::vector<int> still_states;
    std::map<int, double> strides;

private:
    static Dread dread_of(const char* kind, double range) { return {interned(kind != nullptr ? kind : ""), range}; }

    PlugIn& plug_in_;
};

double longest_of(const PlugIn& plug_in) {
    return plug_in.is_long ? kLongestTrail : kLongestDisc;
}

void check_description(const PlugIn& plug_in) {
    const api::Species& it = plug_in.described;
    const auto require = require_of_plug_in;
    require(it.step != nullptr, "step", "it is missing");
    require(*it.plural != '\0', "plural", "it is missing");
    require(it.length >= kShortestCreature && it.length <= longest_of(plug_in), "length",
            "must be from 0.02 to 1 m, or to 3 m for a long body");
    require(it.height > 0 && it.height <= 2, "height", "must be more than 0 and at most 2 m");
    require(!it.states.empty() && it.states.size() <= 255, "states", "there must be from 1 to 255");
    require(it.fields.size() <= PlugIn::kMostFields, "fields", "there may be 16 at most");
    require(it.tuning.size() <= PlugIn::kMostRows, "tuning", "there may be 32 rows at most");
    for (const api::TuningRow& row : it.tuning)
        require(row.least <= row.standard && row.standard <= row.most, row.name, "its default is outside its range");
}

void check_traits(const PlugIn& it, const Declared& declared) {
    const auto require = require_of_plug_in;
    const auto is_state = [&it](int state) { return state >= 0 && std::cmp_less(state, it.states.size()); };
    const auto is_sound = [](const Dread& dread) {
        return !dread.kind.empty() && dread.range > 0 && dread.range <= kFurthestDread;
    };
    require(!it.is_long || (!it.hops && !it.takes_stairs), "long_body", "it can neither hop nor take stairs");
    require(!it.is_long || it.described.height <= it.described.length / 4, "long_body",
            "its height may be a quarter of its length at most");
    require(it.turn_rate > 0 && it.turn_rate <= PlugIn::kQuickestTurn, "turn_rate",
            "must be more than 0 and at most 900 degrees a second");
    require(std::ranges::all_of(declared.frightened, is_sound), "frightens", "it needs a kind, and up to 50 m");
    require(std::ranges::all_of(declared.feared, is_sound), "fears", "it needs a kind, and up to 50 m");
    require(std::ranges::all_of(declared.still_states, is_state), "lies_still", "there is no such state");
    for (const auto& [state, stride] : declared.strides) {
        require(is_state(state), "gait", "there is no such state");
        require(stride > 0, "gait", "a stride must be more than 0");
    }
}

/// Names each clip as its state is spelled. Blender calls one "Armature|Walk".
void cast_clips(Puppet& puppet, const PlugIn& plug_in, const Declared& declared, Warnings* warnings) {
    for (std::size_t i = 0; i < plug_in.states.size(); ++i) {
        const std::string state{plug_in.states[i]};
        const auto clip = std::ranges::find(puppet.clips, lower_case(state), [](const Puppet::Clip& each) {
            return lower_case(each.name.substr(each.name.rfind('|') + 1));
        });
        if (clip == puppet.clips.end()) {
            if (warnings != nullptr) warnings->push_back(fmt::format("its model has no clip named \"{}\"", state));
            continue;
        }
        clip->name = state;
        const auto stride = declared.strides.find(static_cast<int>(i));
        if (stride != declared.strides.end()) clip->stride = stride->second / plug_in.described.length;
    }
}

/// One that is sent plays its first gait, and one that is told to stay the clip of its first state.
void cast_clips_for_orders(Puppet& puppet, const PlugIn& plug_in) {
    const auto lend = [&puppet](auto clip, const char* state) {
        if (clip == puppet.clips.end()) return;
        Puppet::Clip copy = *clip;
        copy.name = state;
        puppet.clips.push_back(std::move(copy));
    };
    lend(std::ranges::find_if(puppet.clips, [](const Puppet::Clip& clip) { return clip.stride > 0; }), "sent");
    lend(std::ranges::find(puppet.clips, plug_in.states.front(), &Puppet::Clip::name), "stay");
}

Look look_of_plug_in(const PlugIn& plug_in, const Declared& declared, const std::filesystem::path& folder,
                     Warnings* warnings) {
    Look look{.build = plug_in.is_long ? Build::serpent : Build::beetle,
              .color = Color::hex(plug_in.described.color),
              .own = true};
    if (*plug_in.described.model == '\0') return look;
    const std::filesystem::path file = folder / path_from_utf8(plug_in.described.model);
    const auto model = load_model(file, UpAxis::y);
    if (!model) throw BadInput{model.error().message(), "model"};
    look.model.model = *model;
    Result<std::optional<Puppet>> puppet = load_puppet(file);
    if (!puppet) throw BadInput{puppet.error().message(), "model"};
    if (std::optional<Puppet>& animated = *puppet) {
        cast_clips(*animated, plug_in, declared, warnings);
        cast_clips_for_orders(*animated, plug_in);
        look.puppet = std::make_shared<const Puppet>(std::move(*animated));
    }
    return look;
}

/// Another plug-in, or an earlier build of this one, has no say.
Conduct built_in_conduct(std::string_view state) {
    for (const Species& species : all_species()) {
        if (!species.added && std::ranges::count(species.states, state) > 0) return conduct_of(state, species.kind);
    }
    return Conduct::roaming;
}

Hider hider_of_plug_in(const PlugIn& plug_in) {
    const api::Species& it = plug_in.described;
    const double width = plug_in.is_long ? it.height : it.length;
    return {width, width / 2, it.height, it.height};
}

}  // namespace

Species plug_in_species(const api::Species& described, void (*declare)(api::Traits*),
                        const std::filesystem::path& folder, Warnings* warnings) {
    const auto plug_in =
        std::make_shared<PlugIn>(PlugIn{described, {described.states.begin(), described.states.end()}});
    Declared declared(*plug_in);
    if (declare != nullptr) declare(&declared);
    check_description(*plug_in);
    check_traits(*plug_in, declared);
    for (const api::TuningRow& row : described.tuning) {
        plug_in->rows.push_back({interned(fmt::format("{}.{}", described.kind, row.name)), row.unit, row.least,
                                 row.most, row.standard, row.meaning});
    }
    Species species{.kind = described.kind,
                    .plural = described.plural,
                    .states = plug_in->states,
                    .look = look_of_plug_in(*plug_in, declared, folder, warnings),
                    .tuning = plug_in->rows,
                    .make_herd = [plug_in] { return make_creature_herd(plug_in); },
                    .agency = &creature_agency(),
                    .in_basements = true,
                    .lengths = {kShortestCreature, longest_of(*plug_in)},
                    .fields = {described.fields.begin(), described.fields.end()}};
    if (plug_in->hides)
        species.hider = [plug_in](const TuningValues& /*values*/) { return hider_of_plug_in(*plug_in); };
    species.fears = declared.feared;
    species.frightens = declared.frightened;
    // A plug-in gives a state its conduct by naming it as a built-in species does.
    for (std::size_t i = 0; i < plug_in->states.size(); ++i)
        species.conducts.set(i, built_in_conduct(plug_in->states[i]));
    for (const int state : declared.still_states)
        species.conducts.set(static_cast<std::size_t>(state), Conduct::waiting);
    return species;
}

}  // namespace scurry
