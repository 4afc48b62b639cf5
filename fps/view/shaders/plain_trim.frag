uniform sampler2DArray material_colours;
in vec3 shadow_pos, place, fill;
flat in vec3 sunlight, fog_colour;
out vec4 colour;

void main() {
    vec3 texel = texture(material_colours, place).rgb;
    vec3 light = fill + sunlight * texture(shadow_map, shadow_pos);
    colour = vec4(tone_map(texel * texel * light + fog_colour), 1.0);
}
