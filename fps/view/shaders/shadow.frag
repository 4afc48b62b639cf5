out vec4 colour;

void main() {
    colour = vec4(1.0);  // only the depth is kept
}
