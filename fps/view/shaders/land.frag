// One of GROUND, ROCK and GRASS is defined.

uniform sampler2D slabs;  // rg: slope, b: shade, a: distance from a joint
uniform sampler2D grain;  // r: fine noise, g: broad noise, b: distance from a crust's edge, a: strata
in vec3 at, shadow_at;
flat in vec3 normal, fill;
in vec4 fog, kind;
out vec4 colour;

vec3 green(float shade) {
    return mix(vec3(0.011, 0.026, 0.01), vec3(0.046, 0.06, 0.014), shade);
}

// Dark crust adrift on molten rock; it cools toward the bank, where `depth` is 0.
vec3 lava(vec2 place, float depth) {
    vec4 swirl = textureLod(grain, place / 21.0 + time * vec2(0.002, 0.005), 1.0);
    vec4 crust = textureLod(grain, place / 11.0 + swirl.g * 0.13 + time * vec2(-0.003, 0.008), 0.5);
    float opening = depth * (0.06 + 1.25 * swirl.g * swirl.g) + 0.03;
    float hot = clamp(1.0 - crust.b / opening + 0.5 * (crust.r - 0.5), 0.0, 1.0);
    vec3 melt = mix(vec3(0.8, 0.035, 0.002), vec3(2.9, 0.62, 0.04), hot * hot * depth);
    vec3 skin = vec3(0.05, 0.008, 0.004) * (0.2 + 1.6 * crust.r * (1.0 - 0.6 * crust.b));
    return mix(skin, heat * melt, smoothstep(0.0, 0.45, hot));
}

void main() {
    vec4 baked = texture(light_map, light_place(at + normal * 0.2));
    vec3 facing = normal;
    vec3 glow = vec3(0.0);
    float open = baked.r;
    float molten = 0.0;
#if defined(GROUND)
    vec4 slab = texture(slabs, at.xy / 12.0);
    float moss = smoothstep(0.47, 0.56, baked.a + 0.3 * (slab.b - 0.5) - 0.16 * slab.a + 0.14);
    float tuft = fract(slab.r * 9.0 + slab.g * 7.0);
    vec3 albedo = mix(rock * (0.12 + 1.65 * slab.b), green(0.1 + baked.a * 0.5 + 0.35 * tuft), moss);
    facing.xy = (slab.rg - 0.5) * (2.2 - 1.7 * moss);
    float scorch = smoothstep(0.0, 0.35, baked.b);
    albedo *= 1.0 - 0.75 * scorch;
    glow = FIRE * heat * 1.6 * scorch * (1.0 - smoothstep(0.0, 0.22, slab.a));
    molten = baked.b + 0.22 * (0.45 - slab.a);
#elif defined(ROCK)
    bool level = normal.z > 0.9;
    vec2 side = vec2(dot(at.xy, vec2(normal.y, -normal.x)) + kind.x * 31.0, at.z + kind.x * 57.0);
    vec4 noise = texture(grain, level ? at.xy / 4.5 : side / 4.5);
    float strata = level ? noise.r : noise.a;
    vec3 albedo = rock * kind.x * (0.2 + 0.65 * noise.r + 0.95 * strata);
    // Between walkable columns a bevel is a dark joint; on a wall it is a worn, bright edge.
    if (normal.z > 0.1 && !level) {
        albedo *= 0.7 + 0.9 * kind.w;
        facing = mix(vec3(0.2 * normal.xy, 1.0), normal, kind.w);
    }
    albedo *= level ? 1.0 : 0.62;
    float damp = level ? 0.0 : -0.1 - 0.22 * kind.y;
    float moss = smoothstep(0.5, 0.66, baked.a + 0.4 * (noise.r - 0.5) + damp + 0.04);
    albedo = mix(albedo, green(0.9 * noise.r), moss);
    open = level ? baked.r : 0.65 + 0.6 * smoothstep(0.0, 2.6, kind.y);
    molten = kind.z;
#else
    vec3 albedo = green(kind.x) * (0.7 + 1.0 * kind.w);
#endif
    float sunlit = texture(shadow_map, shadow_at) * max(dot(facing, sun_direction), 0.0);
    vec3 light = sun * sunlit + fill * open + firelight(baked.g, kind.y) + flash_light(at, normal);
    vec3 seen = albedo * light + glow;
    if (molten > 0.46) {
        vec3 flow = lava(at.xy + at.z, smoothstep(0.46, 0.95, molten));
        seen = mix(seen, flow, smoothstep(0.46, 0.54, molten));
    }
    colour = vec4(finish(mix(seen, fog.rgb, fog.a)), 1.0);
}
