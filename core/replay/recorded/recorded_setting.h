#pragma once

#include <optional>
#include <vector>

#include "core/replay/snapshot.h"
#include "core/sim/language/building_setting.h"

namespace scurry {

/// The building in one tick of a recording. It is put up only if a condition asks about it.
class RecordedSetting final : public Setting {
public:
    /// Both must outlive it.
    RecordedSetting(const Snapshot& scene, std::span<const Placement> placements)
        : scene_(scene), placements_(placements) {}

    bool is_open(std::string_view door) const override { return building().is_open(door); }
    bool is_lit(std::string_view room) const override { return building().is_lit(room); }
    bool is_inside(const ActorView& actor, std::string_view zone_or_room) const override {
        return building().is_inside(actor, zone_or_room);
    }
    bool sees(const ActorView& viewer, const ActorView& actor) const override { return building().sees(viewer, actor); }

private:
    const BuildingSetting& building() const;

    const Snapshot& scene_;
    std::span<const Placement> placements_;
    mutable std::vector<Swing> doors_;
    mutable std::vector<Darkness> dark_;
    mutable std::optional<BuildingSetting> building_;
};

}  // namespace scurry
