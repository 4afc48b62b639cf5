in vec3 shadow_pos;
flat in vec3 sunlit_colour, shaded_colour;
#ifdef TEXTURED
in vec3 place;
flat in vec4 face;
#endif
out vec4 colour;

void main() {
    colour = vec4(mix(shaded_colour, sunlit_colour, texture(shadow_map, shadow_pos)), 1.0);
#ifdef TEXTURED
    // The texture lies as in terrain.frag. It is weaker, because the colour is already tone mapped.
    vec2 side = vec2(dot(place.xy, face.xy) + face.z * 31.0, place.z + face.z * 57.0);
    vec4 noise = texture(rock_noise, mix(side, place.xy, face.w) / 4.5);
    colour.rgb *= 0.5 + 0.41 * noise.r + 0.6 * mix(noise.a, noise.r, face.w);
#endif
}
