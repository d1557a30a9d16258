// A dusky gradient, with a faint grid of metres on the plane of the floor.

in vec3 v_ray;

out vec4 o_color;

float grid() {
    float depth = (u_floor_z - u_eye.z) / v_ray.z;
    vec2 ground = u_eye.xy + v_ray.xy * depth;
    vec2 pixel = fwidth(ground);
    vec2 line = clamp(1.0 - abs(fract(ground + 0.5) - 0.5) / pixel, 0.0, 1.0);
    return depth > 0.0 ? max(line.x, line.y) * clamp(1.0 - (pixel.x + pixel.y) * 7.0, 0.0, 1.0) : 0.0;
}

void main() {
    vec2 from_middle = gl_FragCoord.xy / u_screen - vec2(0.5, 0.6);
    float edge = dot(from_middle, from_middle) * 1.7;
    float dither = fract(dot(gl_FragCoord.xy, vec2(0.7549, 0.5698))) / 255.0;
    vec3 color = mix(vec3(0.27, 0.305, 0.355), vec3(0.15, 0.17, 0.21), edge);
    o_color = vec4(color + dither + grid() * 0.06 * (1.0 - edge), 1.0);
}
