// PLAIN copies a picture. BRIGHT and BLUR halve one, and BLOOM adds the halved ones back.
// GAMMA, beside PLAIN or BLOOM, applies the player's brightness.

uniform sampler2D picture;
in vec2 place;
out vec4 colour;

vec3 tap(sampler2D source, vec2 offset) {
    vec3 seen = texture(source, place + offset / vec2(textureSize(source, 0))).rgb;
#ifdef BRIGHT
    // Fire and the keeper's light are both bright and vivid; a pale sky is not.
    float most = max(seen.r, max(seen.g, seen.b));
    float vivid = most - min(seen.r, min(seen.g, seen.b));
    seen *= seen * smoothstep(0.9, 1.15, most + 0.4 * vivid);
#endif
    return seen;
}

vec3 blurred(sampler2D source) {
    return 0.25 * (tap(source, vec2(1, 1)) + tap(source, vec2(1, -1))
                   + tap(source, vec2(-1, 1)) + tap(source, vec2(-1, -1)));
}

#ifdef BLOOM
uniform sampler2D near_glow, middle_glow, far_glow;
uniform float bloom;
#endif

#ifdef GAMMA
uniform float gamma;
#endif

void main() {
#if defined(BRIGHT) || defined(BLUR)
    colour = vec4(blurred(picture), 1.0);
#elif defined(BLOOM)
    vec3 glow = 0.6 * blurred(near_glow) + 0.9 * blurred(middle_glow) + 1.5 * blurred(far_glow);
    colour = vec4(1.0 - (1.0 - texture(picture, place).rgb) * max(1.0 - bloom * glow, 0.0), 1.0);
#else
    colour = texture(picture, place);
#endif
#ifdef GAMMA
    colour.rgb = pow(colour.rgb, vec3(gamma));
#endif
}
