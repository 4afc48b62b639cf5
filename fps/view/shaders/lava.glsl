// Prepended to every shader: lava, for the terrain and for a sea of it.

uniform sampler2D rock_noise;  // r: fine noise, g: broad noise, b: distance from a crust's edge, a: strata

// Dark crust that drifts on molten rock. It cools toward the bank, where `depth` is 0.
vec3 lava(vec2 uv, float depth) {
    vec4 swirl = textureLod(rock_noise, uv / 21.0 + time * vec2(0.003, 0.009), 1.0);
    vec4 crust = textureLod(rock_noise, uv / 11.0 + swirl.g * 0.13 + time * vec2(-0.005, 0.016), 0.5);
    float opening = depth * (0.02 + 2.1 * swirl.g * swirl.g * swirl.g) + 0.03;
    float hot = clamp(1.0 - crust.b / opening + 0.7 * (crust.r - 0.5), 0.0, 1.0);
    vec3 melt = mix(vec3(0.7, 0.03, 0.002), vec3(2.9, 0.56, 0.04), hot * hot * depth * (0.3 + 1.3 * swirl.r));
    vec3 skin = vec3(0.05, 0.009, 0.005) * (0.2 + 1.6 * crust.r * (1.0 - 0.6 * crust.b));
    return mix(skin, heat * melt, smoothstep(0.0, 0.5, hot));
}
