#include <array>

#include "core/io/sweet_home/recipe.h"

namespace scurry::sweet_home {
namespace {

constexpr std::string_view kJointPrefix = "sweethome3d_";

/// A mannequin's shape, and the joints that carry it, from its trunk outward. Limbs take "left_" or "right_" before.
struct Limb {
    std::string_view shape;
    std::array<std::string_view, 4> joints;
};

constexpr std::string_view kChest = "abdomen_chest";
constexpr std::string_view kPelvis = "abdomen_pelvis";
constexpr auto kLimbs = std::to_array<Limb>({
    {"chest", {kChest}},
    {"neck", {kChest}},
    {"head", {kChest, "neck"}},
    {"shoulder", {kChest}},
    {"arm", {kChest, "shoulder"}},
    {"elbow", {kChest, "shoulder"}},
    {"forearm", {kChest, "shoulder", "elbow"}},
    {"wrist", {kChest, "shoulder", "elbow"}},
    {"hand", {kChest, "shoulder", "elbow", "wrist"}},
    {"pelvis", {kPelvis}},
    {"hip", {kPelvis}},
    {"thigh", {kPelvis, "hip"}},
    {"knee", {kPelvis, "hip"}},
    {"leg", {kPelvis, "hip", "knee"}},
    {"ankle", {kPelvis, "hip", "knee"}},
    {"foot", {kPelvis, "hip", "knee", "ankle"}},
});

glm::dmat4 joint_named(const Joints& joints, const std::string& name) {
    const auto found = joints.find(std::string{kJointPrefix} + name);
    return found != joints.end() ? found->second : glm::dmat4{1};
}

glm::dmat4 limb_pose(std::string_view name, const Joints& joints) {
    const std::string side = name.starts_with("left_") ? "left_" : name.starts_with("right_") ? "right_" : "";
    name.remove_prefix(side.size());
    const auto* limb = std::ranges::find_if(kLimbs, [name](const Limb& each) { return name.starts_with(each.shape); });
    glm::dmat4 pose{1};
    for (std::size_t i = 0; limb != kLimbs.end() && i < limb->joints.size(); ++i) {
        pose *= joint_named(joints, "mannequin_" + (i == 0 ? "" : side) + std::string{limb->joints.at(i)});
    }
    return pose;
}

/// "hinge_2" for what follows `link` in "opening_on_hinge_2_door"; empty where there is no joint there.
std::string joint_after(std::string_view name, std::string_view link) {
    const std::size_t at = name.find(link);
    if (at == std::string_view::npos) return {};
    name.remove_prefix(at + link.size());
    if (name.starts_with(kJointPrefix)) name.remove_prefix(kJointPrefix.size());
    if (!name.starts_with("hinge_") && !name.starts_with("rail_") && !name.starts_with("ball_")) return {};
    return std::string{name.substr(0, name.find_first_not_of("0123456789", name.find('_') + 1))};
}

/// A shape named "opening_on_hinge_1_and_hinge_2" is a joint that another carries.
std::string carrier_of(const std::string& joint, const ModelScene& scene) {
    for (const ModelShape& shape : scene) {
        for (const std::string& group : shape.groups) {
            if (joint_after(group, "_and_") == joint) return joint_after(group, "_on_");
        }
    }
    return {};
}

}  // namespace

glm::dmat4 pose_of(const ModelShape& shape, const ModelScene& scene, const Joints& joints) {
    constexpr std::string_view kMannequin = "sweethome3d_mannequin_";
    constexpr int kLongestChain = 16;
    if (joints.empty()) return glm::dmat4{1};
    for (const std::string_view group : shape.groups) {
        if (group.starts_with(kMannequin)) return limb_pose(group.substr(kMannequin.size()), joints);
        std::string joint = group.starts_with(kJointPrefix) ? joint_after(group, "_on_") : "";
        if (joint.empty()) continue;
        glm::dmat4 pose{1};
        for (int i = 0; i < kLongestChain && !joint.empty(); ++i, joint = carrier_of(joint, scene)) {
            pose = joint_named(joints, joint) * pose;
        }
        return pose;
    }
    return glm::dmat4{1};
}

}  // namespace scurry::sweet_home
