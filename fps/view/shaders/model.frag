// STONE is weathered and shadowed by the pixel: the monument, a spawner, a prop or an enemy close
// by. Any other model's faces are so small that its corners' colours will do.

out vec4 colour;

#ifdef STONE
in vec3 sunshine, rest, shadow_at, stone;
in vec4 fog;

void main() {
    vec3 seen = rest + sunshine * texture(shadow_map, shadow_at);
    seen *= 1.0 + stone.z * (1.5 * texture(grain, stone.xy).r - 0.85);
    colour = vec4(finish(mix(seen, fog.rgb, fog.a)), 1.0);
}
#else
SHADING in vec3 seen;

void main() {
    colour = vec4(seen, 1.0);
}
#endif
