uniform sampler2D u_texture;

out vec4 o_color;

void main() {
    o_color = vec4(texelFetch(u_texture, ivec2(gl_FragCoord.xy), 0).rgb, 1.0);
}
