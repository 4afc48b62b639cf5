in vec3 shadow_at;
flat in vec3 sunny, shady;
out vec4 colour;

void main() {
    colour = vec4(mix(shady, sunny, texture(shadow_map, shadow_at)), 1.0);
}
