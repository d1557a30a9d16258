uniform sampler2D u_stage_depth;

in vec4 v_coat;
in vec2 v_probe;

out vec4 o_color;

void main() {
    bool covered = v_probe.x / v_probe.y * 0.5 + 0.5 > texelFetch(u_stage_depth, ivec2(gl_FragCoord.xy), 0).r;
    float darkness = v_coat.w * (1.0 - smoothstep(0.1, 1.0, length(v_coat.xy) / v_coat.z));
    o_color = vec4(0.04, 0.03, 0.05, covered ? 0.0 : darkness);
}
