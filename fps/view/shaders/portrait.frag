in vec3 shaded;  // for a TEXTURED model, only the light that falls on it
out vec4 colour;

#ifdef TEXTURED
uniform vec4 tint;
in vec4 uv;
in vec3 paint, glowing;
flat in vec4 layers;
flat in float exposure;

void main() {
    vec4 texel = model_texel(uv.xy, layers.x, int(layers.w));
    vec3 glow = glowing * model_texel(uv.zw, layers.y, int(layers.w) / 9).rgb;
    if (texel.a < layers.z) discard;
    vec3 albedo = tinted(paint * texel.rgb, tint, exposure) * TEXTURE_ALBEDO;
    colour = vec4(tone_map(albedo * shaded + glow), 1.0);
}
#else
void main() {
    colour = vec4(shaded, 1.0);
}
#endif
