// A plug-in's animal. a_rig.x is how far the vertex swings with the stride, and its sign says with which legs.

#include "figure.glsl"

layout(location = 2) in vec2 a_uv;

out vec2 v_uv;

void main() {
    vec4 place = field(kPlace);
    vec4 motion = field(kMotion);
    vec3 local = a_position;
    local.x += 0.11 * a_rig.x * sin(motion.x) * motion.y;
    local.z += 0.04 * max(a_rig.x * cos(motion.x), 0.0) * motion.y;

    vec2 axis = vec2(cos(place.w), sin(place.w));
    local *= field(kSize).x;
    emit(place.xyz + vec3(turned(local.xy, axis), local.z), vec3(turned(a_normal.xy, axis), a_normal.z));
    v_color = vec4(a_color.rgb, a_gloss);
    v_coat = vec4(0.0);
    v_uv = a_uv;
}
