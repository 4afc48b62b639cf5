flat in vec3 shaded;
in vec4 fog, surface;
out vec4 colour;

void main() {
    vec4 noise = textureLod(rock_noise, vec2(surface.x * 2.0, surface.y * 0.55), 0.0);
    float lava_amount = surface.w * smoothstep(0.3, 1.0, surface.z + 0.9 * (noise.g - 0.5));
    float stream = 1.0 - smoothstep(0.0, 0.3 * lava_amount + 0.001, noise.b + 0.12 * noise.r - 0.03);
    float pulse = 0.85 + 0.15 * sin(surface.y * 60.0 - time * 0.8);
    vec3 fire = FIRE * heat * (2.0 * stream * lava_amount * pulse + 0.16 * lava_amount * lava_amount * surface.z);
    float strata = textureLod(rock_noise, vec2(surface.x, surface.z * 2.6), 1.0).a;
    float bedding = mix(0.15 + 1.9 * strata, 0.7 + 0.6 * noise.r, 0.8 * surface.w);
    colour = vec4(tone_map(mix(shaded * bedding, fog.rgb, fog.a) + fire * (1.0 - 0.6 * fog.a)), 1.0);
}
