// One of GROUND, ROCK and GRASS is defined. RELIEF adds surface detail, and MOLTEN adds lava.
// A software renderer pays for every branch, taken or not, so each variant is compiled separately.

uniform sampler2D slabs;  // rg: slope, b: shade, a: distance from a joint
in vec3 pos, shadow_pos;
flat in vec3 normal, ambient_fill;
in vec4 fog, surface;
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
    vec4 baked = textureLod(light_map, light_map_uv(pos), 0.0);
#endif
    vec3 bumped_normal = normal;
    vec3 glow = vec3(0.0);
    float open_sky = baked.r;
    float molten = 0.0;
    float sunlit = texture(shadow_map, shadow_pos);
#if defined(GROUND)
    vec2 uv = pos.xy / 12.0;
    vec4 slab = texture(slabs, uv);
#ifdef RELIEF
    vec3 view = normalize(eye - pos);
    vec2 parallax = view.xy / (view.z + 0.3) * 0.0065;
    vec2 nearer = uv + parallax * (slab_height(slab) - 0.8) * 0.6;
    float height = slab_height(texture(slabs, nearer));
    uv += parallax * (height - 0.8);
    slab = texture(slabs, uv);
    float sunward = slab_height(texture(slabs, uv + sun_direction.xy * 0.008));
    float joint = clamp(2.2 * (sunward - slab_height(slab)) - 0.1, 0.0, 0.85);
#else
    float joint = 0.0;
#endif
    float covered = smoothstep(0.47 - 0.1 * ripples, 0.56 + 0.06 * ripples,
                               baked.a + 0.3 * (slab.b - 0.5) - 0.16 * slab.a + 0.14);
    sunlit *= 1.0 - joint * (1.0 - covered);
    // Turf is tufted, and ash lies in the wind's ripples.
    float tuft = fract(slab.r * 9.0 + slab.g * 7.0);
    float ripple = abs(fract(dot(pos.xy, vec2(1.9, -0.6)) + baked.a * 17.0 + baked.r * 5.0) - 0.5) * 4.0 - 1.0;
    ripple *= ripples / (1.0 + 0.004 * dot(pos - eye, pos - eye));
    vec3 cover_colour = cover(0.1 + baked.a * 0.5 + (0.35 - 0.22 * ripples) * tuft + 0.07 * ripple);
    vec3 albedo = mix(rock * (0.12 + 1.65 * slab.b), cover_colour, covered);
    bumped_normal.xy = (slab.rg - 0.5) * (2.2 - (1.7 + 0.4 * ripples) * covered) + 0.09 * ripple * covered;
#ifdef MOLTEN
    float scorch = smoothstep(0.0, 0.35, baked.b);
#else
    const float scorch = 0.0;
#endif
    albedo *= 1.0 - 0.75 * scorch;
    float cracked = 1.0 - smoothstep(0.0, 0.3 * cracks + 0.001, baked.a - 0.4 * cracks + 0.16);
    glow = FIRE * heat * (1.6 * scorch * (1.0 - smoothstep(0.0, 0.22, slab.a))
                          + min(cracks * 9.0, 0.5) * cracked * (1.0 - smoothstep(0.0, 0.09, slab.a)));
    molten = baked.b + 0.22 * (0.45 - slab.a);
#elif defined(ROCK)
    bool is_flat = normal.z > 0.9;
    vec2 side = vec2(dot(pos.xy, vec2(normal.y, -normal.x)) + surface.x * 31.0, pos.z + surface.x * 57.0);
    vec2 uv = (is_flat ? pos.xy : side) / 4.5;
    vec4 noise = texture(rock_noise, uv);
    float strata = is_flat ? noise.r : noise.a;
    vec3 albedo = rock * surface.x * (0.2 + 0.65 * noise.r + 0.95 * strata);
#ifdef RELIEF
    // Ledges catch the light from above, and pits show at arm's length.
    vec4 above = texture(rock_noise, uv + vec2(0.0, 0.004));
    albedo *= clamp(1.0 + 2.6 * (strata - (is_flat ? above.r : above.a)), 0.45, 1.6);
    albedo *= 0.62 + 0.76 * texture(rock_noise, uv * 5.3).r;
#endif
    // Between walkable columns a bevel is a dark joint; on a wall it is a worn, bright edge.
    if (normal.z > 0.1 && !is_flat) {
        albedo *= 0.7 + 0.9 * surface.w;
        bumped_normal = mix(vec3(0.2 * normal.xy, 1.0), normal, surface.w);
    }
    albedo *= is_flat ? 1.0 : 0.62;
    float wall_cover_bias = is_flat ? 0.0 : -0.1 - 0.22 * surface.y - 0.2 * ripples;
    float covered = smoothstep(0.5, 0.66, baked.a + 0.4 * (noise.r - 0.5) + wall_cover_bias + 0.04);
    albedo = mix(albedo, cover(0.9 * noise.r), covered);
    open_sky = is_flat ? baked.r : 0.65 + 0.6 * smoothstep(0.0, 2.6, surface.y);
    molten = surface.z;
#else
    vec3 blade = mix(cover(surface.x), vec3(0.075, 0.052, 0.026) * surface.x, ripples) * (0.7 + surface.w);
    vec3 albedo = mix(blade, mix(vec3(0.16, 0.06, 0.24), vec3(0.3, 0.29, 0.26), step(0.7, surface.x)), surface.z);
#endif
    sunlit *= max(dot(bumped_normal, sun_direction), 0.0);
    BakedLight volume = baked_light(pos, normal);
    vec3 light = sun * volume.sun_gain * sunlit + ambient_fill * open_sky * volume.sky + lifted(volume.placed, BASALT_LIFT);
    light += firelight(baked.g, surface.y) + flash_light(pos, normal);
    vec3 radiance = albedo * light + glow;
#ifdef MOLTEN
    if (molten > 0.46) {
        vec3 flow = lava(pos.xy + pos.z, smoothstep(0.46, 0.95, molten));
        radiance = mix(radiance, flow, smoothstep(0.46, 0.54, molten));
    }
#endif
    colour = vec4(tone_map(mix(radiance, fog.rgb, fog.a * volume.air)), 1.0);
}
