// STONE is weathered: the monument, a spawner, a prop or an enemy close by.

in vec3 sunshine, rest, shadow_at, stone;
in vec4 fog;
out vec4 colour;

void main() {
    vec3 seen = rest + sunshine * texture(shadow_map, shadow_at);
#ifdef STONE
    seen *= 1.0 + stone.z * (1.5 * texture(grain, stone.xy).r - 0.85);
#endif
    colour = vec4(finish(mix(seen, fog.rgb, fog.a)), 1.0);
}
