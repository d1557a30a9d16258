// Defines: FILL for plain triangles, and PICTURE for text. Colours go out premultiplied.

uniform sampler2D u_texture;

noperspective in vec4 v_shape;
flat in vec4 v_color;

out vec4 o_color;

const int kDashed = 1;
const int kDot = 2;
const int kRing = 3;
const int kCross = 4;

// In pixels, and negative inside.
float distance_to(int shape, vec2 p, float size) {
    if (shape == kDashed) return max(abs(p.y) - size, abs(mod(p.x, 10.0) - 5.0) - 3.0);
    if (shape < kDot) return abs(p.y) - size;
    if (shape == kDot) return length(p) - size;
    if (shape == kRing) return abs(length(p) - size + 1.0) - 1.0;
    p = abs(p);
    if (shape == kCross) return max(abs(p.x - p.y) * 0.707 - 1.0, (p.x + p.y) * 0.707 - size * 1.2);
    return (p.x + p.y - size) * 0.707;
}

void main() {
#if defined(PICTURE)
    o_color = texture(u_texture, v_shape.xy);
#elif defined(FILL)
    o_color = vec4(v_color.rgb, 1.0) * v_color.a;
#else
    int shape = int(v_shape.w + 0.5);
    float outside = distance_to(shape, v_shape.xy, v_shape.z);
    float ink = clamp(0.5 - outside * u_pixel_ratio, 0.0, 1.0);
    // A dark edge keeps any colour readable on any floor.
    float edge = clamp(0.5 - (outside - 1.1) * u_pixel_ratio, 0.0, 1.0) * (shape < kDot ? 0.5 : 0.85);
    o_color = mix(vec4(0.05, 0.06, 0.08, 1.0) * edge, vec4(v_color.rgb, 1.0), ink) * v_color.a;
#endif
}
