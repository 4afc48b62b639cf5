// FIXTURE is the monument, a spawner or a prop, whose stone is weathered.

uniform sampler2D grain;
in vec3 sunshine, rest, shadow_at, stone;
in vec4 fog;
out vec4 colour;

void main() {
    vec3 seen = rest + sunshine * texture(shadow_map, shadow_at);
#ifdef FIXTURE
    seen *= 1.0 + stone.z * (1.2 * texture(grain, stone.xy).r - 0.8);
#endif
    colour = vec4(finish(mix(seen, fog.rgb, fog.a)), 1.0);
}
