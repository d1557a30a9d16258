layout(location = 0) in vec2 a_pixel;  // Logical, from the top left corner.
layout(location = 1) in vec4 a_shape;  // Pixels from the shape's middle, its half width, and an OverlayShape.
layout(location = 2) in vec4 a_color;

noperspective out vec4 v_shape;
flat out vec4 v_color;

void main() {
    v_shape = a_shape;
    v_color = a_color;
    gl_Position = vec4((a_pixel * u_pixel_ratio / u_screen * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}
