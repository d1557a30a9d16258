// A soft shadow on the ground: a strip along an animal's spine, or a disc under a person.

#include "figure.glsl"

uniform int u_last_point;  // Of the spine; 0 for a person.
uniform int u_body_points;

void main() {
    vec4 place = field(kPlace);
    vec4 size = field(kSize);
    float side = float(gl_VertexID % 2) * 2.0 - 1.0;
    int rung = gl_VertexID / 2 - 1;
    int point = clamp(rung, 0, u_last_point);
    float beyond = float(rung - point);

    vec4 spine = u_last_point == 0 ? vec4(place.xy, 1.0, 0.0) : field(kSpine + point);
    float along = float(point) / float(max(u_body_points - 1, 1));
    float girth = u_last_point == 0 ? 0.9 : along > 1.0 ? 0.2 : 0.5 + 0.6 * sin(kPi * (0.05 + 0.87 * along));
    vec2 offset = turned(vec2(beyond, side), spine.zw) * size.y * girth * 1.9 - u_sun.xy * min(size.z, 0.2) * 0.3 * girth;
    emit(vec3(spine.xy + offset, place.z), vec3(0.0, 0.0, 1.0));
    v_coat = vec4(beyond, side, along > 1.0 ? 0.25 : 0.5, 0.0);
}
