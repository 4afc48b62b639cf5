// One of GROUND, ROCK and GRASS is defined. RELIEF adds detail, and MOLTEN lava.
// Software OpenGL pays for every line, taken or not, so each is a shader of its own.

uniform sampler2D slabs;  // rg: slope, b: shade, a: distance from a joint
uniform vec3 cover_dark, cover_light;  // of the moss or the ash
uniform float cracks, ripples;
in vec3 at, shadow_at;
flat in vec3 normal, fill;
in vec4 fog, kind;
#ifndef GROUND
in vec4 baked;
#endif
out vec4 colour;

vec3 cover(float shade) { return mix(cover_dark, cover_light, shade); }

#ifdef RELIEF
// Each slab has a rounded shoulder and a height of its own.
float slab_height(vec4 slab) { return smoothstep(0.0, 0.22, slab.a) * (0.1 + 2.0 * slab.b); }
#endif

void main() {
#ifdef GROUND
    vec4 baked = textureLod(light_map, light_place(at), 0.0);
#endif
    vec3 facing = normal;
    vec3 glow = vec3(0.0);
    float open = baked.r;
    float molten = 0.0;
    float sunlit = texture(shadow_map, shadow_at);
#if defined(GROUND)
    vec2 place = at.xy / 12.0;
    vec4 slab = texture(slabs, place);
#ifdef RELIEF
    vec3 view = normalize(eye - at);
    vec2 sink = view.xy / (view.z + 0.3) * 0.0065;
    vec2 nearer = place + sink * (slab_height(slab) - 0.8) * 0.6;
    float height = slab_height(texture(slabs, nearer));
    place += sink * (height - 0.8);
    slab = texture(slabs, place);
    float sunward = slab_height(texture(slabs, place + sun_direction.xy * 0.008));
    float joint = clamp(2.2 * (sunward - slab_height(slab)) - 0.1, 0.0, 0.85);
#else
    float joint = 0.0;
#endif
    float covered = smoothstep(0.47 - 0.1 * ripples, 0.56 + 0.06 * ripples,
                               baked.a + 0.3 * (slab.b - 0.5) - 0.16 * slab.a + 0.14);
    sunlit *= 1.0 - joint * (1.0 - covered);
    // Turf is tufted, and ash lies in the wind's ripples.
    float tuft = fract(slab.r * 9.0 + slab.g * 7.0);
    float ripple = abs(fract(dot(at.xy, vec2(1.9, -0.6)) + baked.a * 17.0 + baked.r * 5.0) - 0.5) * 4.0 - 1.0;
    ripple *= ripples / (1.0 + 0.004 * dot(at - eye, at - eye));
    vec3 soft = cover(0.1 + baked.a * 0.5 + (0.35 - 0.22 * ripples) * tuft + 0.07 * ripple);
    vec3 albedo = mix(rock * (0.12 + 1.65 * slab.b), soft, covered);
    facing.xy = (slab.rg - 0.5) * (2.2 - (1.7 + 0.4 * ripples) * covered) + 0.09 * ripple * covered;
    float scorch = smoothstep(0.0, 0.35, baked.b);
    albedo *= 1.0 - 0.75 * scorch;
    float riven = 1.0 - smoothstep(0.0, 0.3 * cracks + 0.001, baked.a - 0.4 * cracks + 0.16);
    glow = FIRE * heat * (1.6 * scorch * (1.0 - smoothstep(0.0, 0.22, slab.a))
                          + min(cracks * 9.0, 0.5) * riven * (1.0 - smoothstep(0.0, 0.09, slab.a)));
    molten = baked.b + 0.22 * (0.45 - slab.a);
#elif defined(ROCK)
    bool level = normal.z > 0.9;
    vec2 side = vec2(dot(at.xy, vec2(normal.y, -normal.x)) + kind.x * 31.0, at.z + kind.x * 57.0);
    vec2 place = (level ? at.xy : side) / 4.5;
    vec4 noise = texture(grain, place);
    float strata = level ? noise.r : noise.a;
    vec3 albedo = rock * kind.x * (0.2 + 0.65 * noise.r + 0.95 * strata);
#ifdef RELIEF
    // Ledges catch the light from above, and pits show at arm's length.
    vec4 above = texture(grain, place + vec2(0.0, 0.004));
    albedo *= clamp(1.0 + 2.6 * (strata - (level ? above.r : above.a)), 0.45, 1.6);
    albedo *= 0.62 + 0.76 * texture(grain, place * 5.3).r;
#endif
    // Between walkable columns a bevel is a dark joint; on a wall it is a worn, bright edge.
    if (normal.z > 0.1 && !level) {
        albedo *= 0.7 + 0.9 * kind.w;
        facing = mix(vec3(0.2 * normal.xy, 1.0), normal, kind.w);
    }
    albedo *= level ? 1.0 : 0.62;
    float damp = level ? 0.0 : -0.1 - 0.22 * kind.y - 0.2 * ripples;
    float covered = smoothstep(0.5, 0.66, baked.a + 0.4 * (noise.r - 0.5) + damp + 0.04);
    albedo = mix(albedo, cover(0.9 * noise.r), covered);
    open = level ? baked.r : 0.65 + 0.6 * smoothstep(0.0, 2.6, kind.y);
    molten = kind.z;
#else
    vec3 blade = mix(cover(kind.x), vec3(0.075, 0.052, 0.026) * kind.x, ripples) * (0.7 + kind.w);
    vec3 albedo = mix(blade, mix(vec3(0.16, 0.06, 0.24), vec3(0.3, 0.29, 0.26), step(0.7, kind.x)), kind.z);
#endif
    sunlit *= max(dot(facing, sun_direction), 0.0);
    vec3 light = sun * sunlit + fill * open + firelight(baked.g, kind.y) + flash_light(at, normal);
    vec3 seen = albedo * light + glow;
#ifdef MOLTEN
    if (molten > 0.46) {
        vec3 flow = lava(at.xy + at.z, smoothstep(0.46, 0.95, molten));
        seen = mix(seen, flow, smoothstep(0.46, 0.54, molten));
    }
#endif
    colour = vec4(finish(mix(seen, fog.rgb, fog.a)), 1.0);
}
