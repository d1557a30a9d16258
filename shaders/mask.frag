// Red marks what is selected, and green what is highlighted.

uniform vec4 u_mask;

out vec4 o_color;

void main() {
    o_color = u_mask;
}
