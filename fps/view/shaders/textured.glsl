// Prepended to every shader: how an imported model reads its textures.

#ifdef TEXTURED
uniform sampler2DArray model_textures;

// `wrap` has a digit in base 3 for each axis: 0 repeats, 1 clamps and 2 mirrors. No layer is white.
vec4 model_texel(vec2 uv, float layer, int wrap) {
    if (layer < 0.0) return vec4(1.0);
    ivec2 modes = ivec2(wrap % 3, wrap / 3 % 3);
    vec2 edge = 0.5 / vec2(textureSize(model_textures, 0).xy);
    uv = mix(uv, 1.0 - abs(1.0 - mod(uv, 2.0)), equal(modes, ivec2(2)));
    uv = mix(uv, clamp(uv, edge, 1.0 - edge), greaterThan(modes, ivec2(0)));
    vec4 texel = texture(model_textures, vec3(uv, layer));
    return vec4(texel.rgb * (texel.rgb * (texel.rgb * 0.305 + 0.682) + 0.013), texel.a);  // from sRGB
}

// As tint.py does for a vertex. `exposure` is 1 over the model's typical luminance, or 0 for no tint.
vec3 tinted(vec3 albedo, vec4 tint, float exposure) {
    float shade = clamp(pow(dot(albedo, vec3(0.2126, 0.7152, 0.0722)) * exposure + 1e-5, 0.65), 0.18, 1.6);
    return mix(albedo, tint.rgb * shade * 0.7, tint.a * sign(exposure));
}

const float TEXTURE_ALBEDO = 0.5;  // of white: the game's own models are painted this much darker
#endif
