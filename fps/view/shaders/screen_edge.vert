// A ring whose vertices are screen positions.

in vec4 p3d_Vertex;
out vec2 screen_pos;

void main() {
    screen_pos = p3d_Vertex.xy;
    gl_Position = vec4(screen_pos, 0.0, 1.0);
}
