#pragma once

#include <functional>

#include "core/draw/draw_list.h"
#include "ui/scene/view/tiers.h"

namespace scurry::render {

/// A snapshot as a camera sees it, with one of its storeys in hand.
class Scene {
public:
    /// A floor that the snapshot lacks shows as empty.
    void show(std::shared_ptr<const Snapshot> snapshot, double blend, std::size_t floor);
    /// Starts from a building that was made elsewhere, for the next snapshot.
    void adopt(Building building);
    /// From now on `show` leaves slow changes of the building to `remake`, which is to update a copy of it for that
    /// snapshot and floor. The one that it is given never changes again, so another thread may make the copy.
    using Remake = std::function<void(std::shared_ptr<const Building>, std::shared_ptr<const Snapshot>, std::size_t)>;
    void remake_with(Remake remake) { remake_ = std::move(remake); }
    bool awaits_building() const { return awaits_building_; }
    void show_floor(std::size_t floor) { show(snapshot_, blend_, floor); }

    const Snapshot* snapshot() const { return snapshot_.get(); }
    double blend() const { return blend_; }
    const Building& building() const { return *building_; }
    /// The one in hand.
    const Stage& stage() const { return building_->stage(view.floor); }

    /// The floor that an actor or an object is on.
    std::optional<std::size_t> floor_of(std::string_view id) const;
    const Figure* figure(std::string_view id) const;
    /// Around an actor, or an object of the storey in hand.
    std::optional<Box> box_of(std::string_view id) const;
    /// Markers for the animals that are too small to see, and rings for the sounds.
    DrawList findings() const;
    /// Among the things of the storey in hand.
    std::string pick(Vec2 pixel, double tolerance) const;
    /// The storey of an actor who is seen at that pixel or, in an exploded view, of anything. Else the one in hand.
    std::size_t floor_at(Vec2 pixel, double tolerance) const;
    /// How far over its true height a storey is drawn.
    double lift_of(std::size_t floor) const;

    View view;

private:
    void add_rings(DrawList& list) const;

    std::shared_ptr<const Snapshot> snapshot_;
    double blend_ = 1;
    std::shared_ptr<Building> building_ = std::make_shared<Building>();
    Remake remake_;
    bool awaits_building_ = false;
};

}  // namespace scurry::render
