// The edge of the view: flames for BURN, frost for SLOW, sparks for STUN, or else a lens's shade.

uniform vec3 burn, slow, stun, lens;  // each: its strength, 1 if it may move, and the view's aspect
in vec2 screen_pos;
out vec4 colour;

void main() {
    // 0 at the mesh's inner rim, and 1 at the middle of each side.
    float edge = (sqrt(length(screen_pos * screen_pos)) - 0.6) / 0.4;
#if defined(BURN)
    vec2 uv = screen_pos * vec2(0.42 * burn.z, 0.17) - vec2(0.0, 0.3 * time * burn.y);
    float tongues = textureLod(rock_noise, uv, 0.0).g + 0.5 * textureLod(rock_noise, uv * 2.0, 0.0).r;
    float flame = edge * burn.x - 0.25 * screen_pos.y - 1.3 * tongues + 0.08;
    vec3 glow = mix(vec3(0.85, 0.12, 0.01), vec3(1.0, 0.75, 0.2), smoothstep(0.0, 0.55, flame));
    colour = vec4(glow, 0.7 * smoothstep(0.0, 0.14, flame) * smoothstep(0.1, 0.45, edge));
#elif defined(SLOW)
    vec4 noise = textureLod(rock_noise, screen_pos * vec2(slow.z, 1.0) * 0.55, 0.0);
    float frost = smoothstep(0.3, 1.15, edge * slow.x + 0.7 * (noise.g - 0.5));
    float veins = 1.0 - smoothstep(0.0, 0.16, noise.b);
    colour = vec4(mix(vec3(0.4, 0.65, 0.95), vec3(0.9, 0.97, 1.0), veins), frost * (0.45 + 0.35 * veins));
#elif defined(STUN)
    float turn = atan(screen_pos.y, screen_pos.x) / 6.2832 + 0.12 * time * stun.y;
    float zigzag = abs(fract(turn * 26.0) - 0.5) + 0.6 * abs(fract(turn * 11.0 - time * stun.y) - 0.5);
    float spark = 1.0 - smoothstep(0.015, 0.06, abs(edge - 0.55 - 0.45 * zigzag));
    colour = vec4(vec3(1.0, 0.92, 0.45) * spark, stun.x * max(0.85 * spark, 0.55 * smoothstep(0.1, 1.1, edge)));
#else
    // A soft shade for a slight zoom. A strong one closes it to a scope, with a rim and four posts.
    vec2 point = abs(screen_pos * vec2(lens.z, 1.0));
    float scope = smoothstep(0.7, 1.0, lens.x);
    float radius = length(point) / mix(1.15, 0.94, scope);
    float shade = smoothstep(mix(1.0, 0.985, scope), mix(1.4, 1.0, scope), radius);
    float post = step(min(point.x, point.y), 0.025 * (radius - 0.66));
    float rim = scope * (1.0 - smoothstep(0.003, 0.009, abs(radius - 1.0)));
    float cover = max(0.88 * lens.x * shade, scope * max(0.85 * post, 0.4 * smoothstep(0.75, 1.0, radius)));
    colour = vec4(vec3(0.5, 0.38, 0.15) * rim, max(cover, rim));
#endif
}
