// PER_PIXEL adds weathering and shadow for each pixel, for a near enemy, prop, spawner or monument.
// Any other model's faces are so small that lighting each vertex is enough.

out vec4 colour;

#if defined(PER_PIXEL) || defined(TEXTURED)
in vec3 direct, indirect, shadow_pos, detail;
in vec4 fog;
#ifdef CRACKS
in vec3 crazing;
#endif
#ifdef TEXTURED
in vec4 uv;
in vec3 paint, glowing, sheen;
flat in vec4 layers;  // of the colour and of the glow, the alpha below which it is cut out, wrap modes
flat in vec4 coat;    // the tint
flat in vec3 finish;  // is unlit, 1 over its typical luminance, how much its darkest parts are lifted
#endif

void main() {
    vec3 shaded = indirect + direct * texture(shadow_map, shadow_pos);
#ifdef TEXTURED
    const float grain = 0.5;
    vec4 texel = model_texel(uv.xy, layers.x, int(layers.w));
    vec3 glow = glowing * model_texel(uv.zw, layers.y, int(layers.w) / 9).rgb;
    if (texel.a < layers.z) discard;
    vec3 albedo = tinted(paint * texel.rgb * TEXTURE_ALBEDO, coat, finish.y / TEXTURE_ALBEDO) * 0.62;
    albedo *= max(finish.z / (dot(albedo, vec3(0.45, 0.45, 0.1)) + 0.006), 1.0);
    shaded = albedo * mix(shaded, vec3(1.7), finish.x) + glow + sheen;
#else
    float grain = texture(rock_noise, detail.xy).r;
    shaded *= 1.0 + detail.z * (1.5 * grain - 0.85);
#endif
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
