// PER_PIXEL adds weathering and shadow for each pixel, for a near enemy, prop, spawner or monument.
// Any other model's faces are so small that lighting each vertex is enough.

out vec4 colour;

#ifdef PER_PIXEL
in vec3 direct, indirect, shadow_pos, detail;
in vec4 fog;

void main() {
    vec3 shaded = indirect + direct * texture(shadow_map, shadow_pos);
    shaded *= 1.0 + detail.z * (1.5 * texture(rock_noise, detail.xy).r - 0.85);
    colour = vec4(tone_map(mix(shaded, fog.rgb, fog.a)), 1.0);
}
#else
SHADING in vec3 shaded;

void main() {
    colour = vec4(shaded, 1.0);
}
#endif
