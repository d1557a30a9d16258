#include <cmath>
#include <glm/gtc/type_precision.hpp>
#include <string>
#include <utility>

#include "core/draw/snake.h"
#include "core/io/export/animal_rigs.h"

// In lengths of the snake.
namespace scurry {
namespace {

constexpr std::size_t kSerpentLinks = 32;
constexpr double kSkull = 0.03;
constexpr double kSerpentLink = (1 - kSkull) / kSerpentLinks;
constexpr Vec3 kJawHinge{-0.026, 0, 0.019};
constexpr double kTongueLength = 0.042;

enum SerpentJoint : std::uint8_t {
    kBase,
    kSkullJoint,
    kUpperJaw,
    kLowerJaw,
    kTongue,
    kFangs,
    kSpine,
    kSpineEnd = kSpine + kSerpentLinks - 1
};

std::vector<Joint> make_serpent_joints() {
    std::vector<Joint> joints{{"root", kBase, {0, 0, 0}},
                              {"head", kBase, {-kSkull, 0, kSnakeRadius}},
                              {"upper_jaw", kSkullJoint, kJawHinge},
                              {"lower_jaw", kSkullJoint, kJawHinge},
                              {"tongue", kLowerJaw, {0.014, 0, 0.018}},
                              {"fangs", kUpperJaw, {0.012, 0, 0.019}}};
    for (std::size_t link = 0; link < kSerpentLinks; ++link) {
        joints.push_back({"spine_" + std::to_string(link + 1),
                          link == 0 ? std::size_t{kSkullJoint} : joints.size() - 1,
                          {-kSkull - 0.004 - kSerpentLink * static_cast<double>(link), 0, kSnakeRadius}});
    }
    return joints;
}

const std::vector<Joint>& serpent_joints() {
    static const std::vector<Joint> joints = make_serpent_joints();
    return joints;
}

Puppet::Grip serpent_grip(const Surface& surface, Vec3 point) {
    const std::string& part = surface.material.name;
    if (part == "tongue") return {{kTongue}};
    if (part == "fang") return {{kFangs}};
    Puppet::Grip grip = grip_along(serpent_joints(), kSpine, kSpineEnd, point.x);
    add_pull(grip, kSkullJoint, glm::smoothstep(-0.05, -kSkull, point.x));
    add_pull(grip, part == "jaw" || part == "gum" ? kLowerJaw : kUpperJaw, glm::smoothstep(-0.034, -0.018, point.x));
    return grip;
}

/// Lays the body behind the head. `heading` gives its yaw and pitch at each share of the way to the tail.
void lay_body(Stance& stance, const std::function<Vec2(double)>& heading) {
    Vec2 before{0};
    for (std::size_t joint = kSpine; joint <= kSpineEnd; ++joint) {
        const Vec2 now = heading((static_cast<double>(joint - kSpine) + 0.5) / kSerpentLinks);
        // Undoing the pitch first keeps every yaw about the upright, so that the body never rolls.
        stance.bend(joint, 0, -before.y);
        stance.bend(joint, now.x - before.x, now.y);
        before = now;
    }
}

void shift_body(Stance& stance, Vec3 offset) {
    stance.put(kSkullJoint, stance.place(kSkullJoint) + offset);
}

/// `reach` is 0 with the tongue drawn in.
void show_tongue(Stance& stance, double reach, double phase) {
    stance.put(kTongue, stance.place(kTongue) + stance.turn(kTongue) * Vec3{(reach - 1) * kTongueLength, 0, 0});
    stance.bend(kTongue, 0, 14 * reach * wave_at(12 * phase));
}

void pose_taste(Stance& stance, double phase) {
    show_tongue(stance, glm::smoothstep(0.1, 0.16, phase) - glm::smoothstep(0.32, 0.38, phase), phase);
}

void pose_bite(Stance& stance, double phase) {
    const double gape = glm::smoothstep(0.25, 0.45, phase) - glm::smoothstep(0.55, 0.75, phase);
    stance.put(kFangs, stance.place(kFangs) - Vec3{0, 0, 0.004 * gape});
    stance.bend(kUpperJaw, 0, 42 * gape);
    stance.bend(kLowerJaw, 0, -26 * gape);
    show_tongue(stance, 0, 0);
}

/// Every point follows the head through the same two waves.
void pose_glide(Stance& stance, double phase) {
    pose_taste(stance, phase);
    lay_body(stance, [phase](double share) { return Vec2{40 * wave_at(phase - 2 * share), 0}; });
    double aside = 0;
    for (std::size_t joint = kSpine; joint <= kSpineEnd; ++joint) aside += stance.place(joint).y / kSerpentLinks;
    shift_body(stance, {0, -aside, 0});
}

/// It draws its raised neck into an S, throws it straight and draws back. The rear half stays where it lies.
void pose_strike(Stance& stance, double phase) {
    const auto lay = [](Stance& body, double coiled) {
        lay_body(body, [coiled](double share) {
            if (share > 0.5) return Vec2{50 * wave_at(3 * (share - 0.5)), 0};
            return Vec2{95 * coiled * wave_at(4 * share), (8 + 14 * coiled) * wave_at(share)};
        });
    };
    const double drawn = 0.8 + 0.2 * glm::smoothstep(0.0, 0.25, phase) - 0.2 * glm::smoothstep(0.5, 1.0, phase);
    const double thrown = glm::smoothstep(0.3, 0.48, phase) - glm::smoothstep(0.58, 1.0, phase);
    Stance ready = stance;
    lay(ready, 0.8);
    pose_bite(stance, phase);
    lay(stance, drawn * (1 - 0.9 * thrown));
    const Vec3 tail{ready.place(kSpineEnd).x, ready.place(kSpineEnd).y, kSnakeRadius};
    shift_body(stance, tail - stance.place(kSpineEnd));
}

void pose_rattle(Stance& stance, double phase) {
    show_tongue(stance, 0, 0);
    for (std::size_t joint = kSpineEnd - 3; joint <= kSpineEnd; ++joint)
        stance.bend(joint, 5 * wave_at(3 * phase), -17);
}

/// Dark diamonds down the back, and a pale belly.
void paint_scales(Surface& scales) {
    const Color own = std::exchange(scales.material.color, Color{});
    for (Vertex& vertex : scales.vertices) {
        const double along = -vertex.position.x;
        const double round = yaw_of({vertex.normal.z, std::abs(vertex.normal.y)}) / 180;
        const double figure = std::abs(glm::fract(along * 16) - 0.5) * 1.9 + round * 2.3;
        const double dark = (1 - glm::smoothstep(0.7, 1.0, figure)) * glm::smoothstep(0.02, 0.035, along);
        const Vec3 back = glm::mix(Vec3{own.r, own.g, own.b}, Vec3{66, 44, 26}, dark);
        const glm::u8vec3 tint{glm::mix(back, Vec3{226, 212, 172}, glm::smoothstep(0.52, 0.66, round))};
        vertex.color = {tint.r, tint.g, tint.b};
    }
}

}  // namespace

Rig serpent_rig(double length, bool has_rattle) {
    Rig rig{.joints = serpent_joints(),
            .clips = {{"glide", 1.2, pose_glide},
                      {"strike", 0.8, pose_strike},
                      {"taste", 2, pose_taste},
                      {"bite", 0.8, pose_bite}},
            .grip = serpent_grip,
            .unit = length};
    if (has_rattle) rig.clips.push_back({"rattle", 0.4, pose_rattle});
    for (auto& [surface, part] : snake_surfaces()) {
        if (part == SnakePart::body || part == SnakePart::jaw) paint_scales(surface);
        if (part != SnakePart::rattle || has_rattle) rig.mesh.surfaces.push_back(std::move(surface));
    }
    return rig;
}

}  // namespace scurry
