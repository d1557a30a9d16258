#include "core/edit/document/whereabouts.h"

#include "core/level/lookup.h"
#include "core/level/object_shape.h"

namespace scurry {

Footprint Whereabouts::footprint() const {
    if (actor != nullptr) return Footprint::disc(pose.pos, actor->radius);
    return plan_of(*object, pose);
}

std::optional<Whereabouts> whereabouts(const Snapshot& snapshot, std::string_view id) {
    if (const ActorView* actor = find_by_id(snapshot.actors, id)) {
        const auto index = static_cast<std::size_t>(actor - snapshot.actors.data());
        return Whereabouts{.floor = actor->floor, .index = index, .pose = actor->pose, .actor = actor};
    }
    for (std::size_t floor = 0; floor < snapshot.objects.size(); ++floor) {
        const SharedList<Object>& objects = snapshot.level->floors[floor].objects;
        const std::optional<std::size_t> index = index_by_id(objects, id);
        if (!index) continue;
        const ObjectView& view = snapshot.objects[floor][*index];
        if (view.present)
            return Whereabouts{.floor = floor, .index = *index, .pose = view.pose, .object = &objects[*index]};
    }
    return std::nullopt;
}

std::vector<Whereabouts> whereabouts_of(const Snapshot& snapshot, const std::vector<std::string>& ids) {
    std::map<std::string_view, std::optional<Whereabouts>> wanted;
    for (const std::string& id : ids) wanted[id];
    const auto offer = [&wanted](const Whereabouts& at) {
        if (const auto found = wanted.find(at.id()); found != wanted.end()) found->second = at;
    };
    for (std::size_t floor = 0; floor < snapshot.objects.size() && !ids.empty(); ++floor) {
        for (std::size_t i = 0; i < snapshot.objects[floor].size(); ++i) {
            const ObjectView& view = snapshot.objects[floor][i];
            if (view.present) offer({floor, i, view.pose, &snapshot.level->floors[floor].objects[i]});
        }
    }
    for (std::size_t i = 0; i < snapshot.actors.size(); ++i)
        offer({snapshot.actors[i].floor, i, snapshot.actors[i].pose, nullptr, &snapshot.actors[i]});
    std::vector<Whereabouts> all;
    for (const std::string& id : ids) {
        if (const std::optional<Whereabouts>& at = wanted[id]) all.push_back(*at);
    }
    return all;
}

bool is_authored(const Level& level, std::string_view id) {
    return find_on_floors(level, &Floor::objects, id) != nullptr ||
           find_on_floors(level, &Floor::actors, id) != nullptr;
}

}  // namespace scurry
