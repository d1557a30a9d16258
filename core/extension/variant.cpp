#include "core/extension/variant.h"

#include "core/io/files/bad_input.h"
#include "core/replay/marks/marks.h"
#include "core/species/loaded.h"

namespace scurry {
namespace {

bool can_be_varied(const Species& species) {
    return !species.added && !species.frightening;
}

std::string kinds_that_can_be_varied() {
    std::vector<const Species*> bases = listed_species();
    std::erase_if(bases, [](const Species* species) { return !can_be_varied(*species); });
    std::string kinds;
    for (const Species* base : bases) {
        if (base != bases.front()) kinds += base == bases.back() ? " or " : ", ";
        kinds += base->kind;
    }
    return kinds;
}

/// By the variant's own keys. Its file may name them as a level would, after its kind or its base's.
TuningValues tuning_set_by(const Variant& variant) {
    TuningValues values;
    for (const auto& [typed, value] : variant.tuning) {
        const std::string first = typed.substr(0, typed.find('.'));
        const bool prefixed = first != typed && (first == variant.base || first == variant.kind) &&
                              find_tuning(variant.base + "." + typed) == nullptr;
        const std::string name = prefixed ? typed.substr(first.size() + 1) : typed;
        if (const Result<> valid = check_tuning(variant.base + "." + name, value); !valid)
            throw BadInput{valid.error().cause, "tuning." + typed};
        if (!values.emplace(variant.kind + "." + name, value).second)
            throw BadInput{name + " is given twice", "tuning." + typed};
    }
    return values;
}

}  // namespace

Species variant_species(const Variant& variant, Warnings* warnings) {
    const Species* base = find_species(variant.base);
    if (base == nullptr || !can_be_varied(*base)) throw BadInput{"must be " + kinds_that_can_be_varied(), "base"};
    if (variant.look && base->look.build != Build::rodent)
        throw BadInput{"only a variant of the rat can have a model", "look"};
    const TuningValues own = tuning_set_by(variant);
    Species species = *base;
    species.base = base->kind;
    species.kind = interned(variant.kind);
    species.plural = interned(variant.plural.empty() ? variant.kind + "s" : variant.plural);
    species.look.model = variant.look.value_or(RatModel{});
    for (TuningRow& row : species.tuning)
        row.key = interned(variant.kind + std::string{row.key.substr(base->kind.size())});
    if (warnings != nullptr) warn_of_crossed_ranges(species.tuning, own, *warnings);
    const std::vector<double> agreeing = agreeing_values(species.tuning, own);
    for (std::size_t i = 0; i < agreeing.size(); ++i) species.tuning[i].standard = agreeing[i];
    return species;
}

}  // namespace scurry
