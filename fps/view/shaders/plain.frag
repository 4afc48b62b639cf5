uniform vec4 p3d_ColorScale;
out vec4 colour;

void main() {
    colour = p3d_ColorScale;
}
