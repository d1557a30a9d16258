out vec4 o_color;

void main() {
    vec2 from_middle = gl_FragCoord.xy / u_screen - vec2(0.5, 0.6);
    float dither = fract(dot(gl_FragCoord.xy, vec2(0.7549, 0.5698))) / 255.0;
    o_color = vec4(mix(vec3(0.27, 0.305, 0.355), vec3(0.15, 0.17, 0.21), dot(from_middle, from_middle) * 1.7) + dither, 1.0);
}
