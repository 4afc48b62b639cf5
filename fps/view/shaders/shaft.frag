in vec2 from_middle;
in vec3 glow, over_target;
out vec4 colour;

void main() {
    float profile = max(1.0 - dot(from_middle, from_middle), 0.0);
    colour = vec4(glow * profile * profile * (1.0 - thinning(over_target)), 0.0);
}
