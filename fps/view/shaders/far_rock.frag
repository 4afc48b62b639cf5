in vec3 shadow_pos;
flat in vec3 sunlit_colour, shaded_colour;
out vec4 colour;

void main() {
    colour = vec4(mix(shaded_colour, sunlit_colour, texture(shadow_map, shadow_pos)), 1.0);
}
