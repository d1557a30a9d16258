// One triangle that covers the screen, as far away as can be.

out vec3 v_ray;

void main() {
    gl_Position = vec4(gl_VertexID == 1 ? 3.0 : -1.0, gl_VertexID == 2 ? 3.0 : -1.0, 1.0, 1.0);
    mat3 to_clip = transpose(mat3(u_view_projection[0].xyw, u_view_projection[1].xyw, u_view_projection[2].xyw));
    v_ray = gl_Position.xyw * inverse(to_clip);
}
