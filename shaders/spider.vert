// a_rig: a SpiderPart, the number of a leg, and the shares of its knee's and its foot's movement that the vertex takes.

#include "figure.glsl"

const int kBody = 0;
const int kJoint = 2;
const float kThinWall = 0.07;

void main() {
    vec4 motion = field(kMotion);
    int part = int(a_rig.x);
    int leg = kSpine + 2 * int(a_rig.y);
    vec3 local = a_position + field(leg).xyz * a_rig.z + field(leg + 1).xyz * a_rig.w;
    // The body, and the legs where they join it, sway with the steps and pounce in a bite.
    float carried = 1.0 - a_rig.z - a_rig.w;
    local += vec3(0.07 * motion.z, 0.02 * sin(motion.x) * motion.y * a_position.x, motion.z * (0.02 + 0.25 * a_position.x)) * carried;

    mat3 frame = climber_frame();
    vec3 world = climber_origin() + frame * local * field(kSize).x;
    world.z = max(world.z, u_floor_z);
    emit(world, frame * a_normal);
    // In a corner its legs reach past the plane that it stands on, and should seem to rest on the next one.
    float cornering = smoothstep(0.0, 0.15, abs(frame[2].z) * length(frame[2].xy));
    float reach = field(kSize).x * (0.15 + 0.25 * a_rig.z + 0.55 * a_rig.w) * cornering;
    probe_from(world + normalize(u_eye - world) * min(reach, kThinWall));

    // Chevrons down the abdomen, and a stripe along the head.
    float aside = abs(a_position.y);
    float chevron = smoothstep(0.2, 0.7, sin((a_position.x + aside * 0.8) * 105.0)) * (1.0 - smoothstep(0.04, 0.075, aside));
    float marked = (a_position.x < 0.0 ? chevron : 1.0 - smoothstep(0.008, 0.03, aside)) * smoothstep(0.2, 0.6, a_normal.z);
    vec3 coat = mix(field(kPaints).rgb, field(kPaints + 1).rgb, part == kBody ? marked : 0.0);
    v_color = vec4(part == kJoint ? a_color.rgb : coat, a_gloss);
    v_coat = vec4(0.0);
}
