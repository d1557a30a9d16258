// Draws a line around each shape in the mask, and tints its inside.

uniform sampler2D u_texture;

out vec4 o_color;

vec2 mask_at(vec2 offset) {
    return texelFetch(u_texture, ivec2(clamp(gl_FragCoord.xy + offset * u_pixel_ratio, vec2(0.0), u_screen - 1.0)), 0).rg;
}

void main() {
    vec2 inside = mask_at(vec2(0.0));
    vec2 near = mask_at(vec2(2.0, 1.0)) + mask_at(vec2(-1.0, 2.0)) + mask_at(vec2(-2.0, -1.0)) + mask_at(vec2(1.0, -2.0));
    vec2 strength = mix(min(near, 1.0) * vec2(1.0, 0.85), vec2(0.07, 0.1), inside);
    o_color = strength.r >= strength.g ? vec4(1.0, 0.86, 0.2, strength.r) : vec4(1.0, 1.0, 1.0, strength.g);
}
