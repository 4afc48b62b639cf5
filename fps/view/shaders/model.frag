// PER_PIXEL adds weathering and shadow for each pixel, for a near enemy, prop, spawner or monument.
// Any other model's faces are so small that lighting each vertex is enough.

out vec4 colour;

#ifdef PER_PIXEL
in vec3 direct, indirect, shadow_pos, detail;
in vec4 fog;
#ifdef CRACKS
in vec3 crazing;
#endif

void main() {
    vec3 shaded = indirect + direct * texture(shadow_map, shadow_pos);
    float grain = texture(rock_noise, detail.xy).r;
    shaded *= 1.0 + detail.z * (1.5 * grain - 0.85);
#ifdef CRACKS
    vec2 gap = abs(fract(crazing.xy + 0.3 * abs(fract(crazing.yx * 1.7) - 0.5) + 0.15 * grain) - 0.5);
    shaded = mix(shaded, vec3(0.55, 0.8, 1.0), crazing.z * step(min(gap.x, gap.y), 0.035));
#endif
    colour = vec4(tone_map(mix(shaded, fog.rgb, fog.a)), 1.0);
}
#else
SHADING in vec3 shaded;

void main() {
    colour = vec4(shaded, 1.0);
}
#endif
