flat in vec3 lit;
in vec4 fog, slope;
out vec4 colour;

void main() {
    vec4 noise = textureLod(grain, vec2(slope.x * 2.0, slope.y * 0.55), 0.0);
    float reach = slope.w * smoothstep(0.3, 1.0, slope.z + 0.9 * (noise.g - 0.5));
    float stream = 1.0 - smoothstep(0.0, 0.3 * reach + 0.001, noise.b + 0.12 * noise.r - 0.03);
    float pulse = 0.85 + 0.15 * sin(slope.y * 60.0 - time * 0.8);
    vec3 fire = FIRE * heat * (2.0 * stream * reach * pulse + 0.16 * reach * reach * slope.z);
    float strata = textureLod(grain, vec2(slope.x, slope.z * 2.6), 1.0).a;
    float beds = mix(0.15 + 1.9 * strata, 0.7 + 0.6 * noise.r, 0.8 * slope.w);
    colour = vec4(finish(mix(lit * beds, fog.rgb, fog.a) + fire * (1.0 - 0.6 * fog.a)), 1.0);
}
