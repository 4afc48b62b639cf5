// PLAIN copies an image. BRIGHT and BLUR shrink one, and BLOOM adds the small images back.
// GAMMA, with PLAIN or BLOOM, applies the player's brightness.

uniform sampler2D source;
in vec2 uv;
out vec4 colour;

vec3 tap(sampler2D image, vec2 offset) {
    vec3 rgb_sample = texture(image, uv + offset / vec2(textureSize(image, 0))).rgb;
#ifdef BRIGHT
    // Only what is both bright and saturated blooms: fire and turquoise light, but not a pale sky.
    float brightest = max(rgb_sample.r, max(rgb_sample.g, rgb_sample.b));
    float saturation = brightest - min(rgb_sample.r, min(rgb_sample.g, rgb_sample.b));
    rgb_sample *= rgb_sample * smoothstep(0.9, 1.15, brightest + 0.4 * saturation);
#endif
    return rgb_sample;
}

vec3 blurred(sampler2D image) {
    return 0.25 * (tap(image, vec2(1, 1)) + tap(image, vec2(1, -1))
                   + tap(image, vec2(-1, 1)) + tap(image, vec2(-1, -1)));
}

#ifdef BLUR
uniform int reach;  // texels to the farthest tap: 1 to halve the image, and 4 to halve it twice
#endif

#ifdef BLOOM
uniform sampler2D near_glow, middle_glow, far_glow;
uniform float bloom;
#endif

#ifdef GAMMA
uniform float gamma;
#endif

void main() {
#if defined(BRIGHT)
    colour = vec4(blurred(source), 1.0);
#elif defined(BLUR)
    vec4 sum = vec4(0.0);
    for (int y = -reach; y <= reach; y += 2) {
        for (int x = -reach; x <= reach; x += 2) {
            sum += vec4(tap(source, vec2(x, y)), 1.0) * (abs(x) < reach ? 2.0 : 1.0) * (abs(y) < reach ? 2.0 : 1.0);
        }
    }
    colour = sum / sum.a;
#elif defined(BLOOM)
    vec3 glow = 0.6 * blurred(near_glow) + 0.9 * blurred(middle_glow) + 1.5 * blurred(far_glow);
    colour = vec4(1.0 - (1.0 - texture(source, uv).rgb) * max(1.0 - bloom * glow, 0.0), 1.0);
#else
    colour = texture(source, uv);
#endif
#ifdef GAMMA
    colour.rgb = pow(colour.rgb, vec3(gamma));
#endif
}
