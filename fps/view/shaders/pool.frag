// WATER or LAVA is defined. Water is blended, with its alpha multiplied in.

uniform sampler2D clouds;  // its slopes serve as ripples
uniform vec3 glint_at[4], glint[4];  // the lamps that show in the water
in vec3 pos, shadow_pos, corner_light, corner_sky;
in float corner_air;
in vec4 fog;
flat in float depth, is_side;
out vec4 colour;

void main() {
#ifdef LAVA
    colour = vec4(tone_map(mix(lava(pos.xy + pos.z, 0.9), fog.rgb, 0.5 * fog.a)), 1.0);
#else
    vec2 slope = texture(clouds, pos.xy / 17.0 + time * vec2(0.009, -0.013)).gb;
    slope += texture(clouds, pos.yx / 7.0 + time * vec2(-0.021, 0.014)).bg - 1.0;
    vec3 normal = normalize(vec3(slope * 0.3, 1.0));
    vec3 ray = normalize(pos - eye);
    slope *= 1.0 - is_side;
    normal = mix(normal, -ray, is_side);
    vec3 reflected = reflect(ray, normal);
    BakedLight baked = baked_light(pos, UP);
    vec3 light = ambient * baked.sky + baked.placed + flash_light(pos, UP);
    if (!HAS_FINE_LIGHT) {
        light = corner_light;
        baked.sky = corner_sky;
        baked.air = corner_air;
    }
    float sunlit = texture(shadow_map, shadow_pos);
    light += sun * 0.3 * sunlit;

    float grazing = 1.0 - abs(dot(ray, normal));
    float fresnel = 0.04 + 0.8 * grazing * grazing * grazing * grazing;
    float murk = 1.0 - exp(-(0.16 + 0.6 * depth) / (abs(ray.z) + 0.15));
    vec3 sky = mix(haze(reflected), zenith * 0.7, clamp(reflected.z * 3.0, 0.0, 1.0));
    vec3 mirrored = sky * baked.sky * baked.sky + light * (0.1 + 0.5 * (slope.x + slope.y));
    float opacity = mix(murk, 1.0, fresnel);
    vec3 radiance = mix(light * vec3(0.008, 0.055, 0.065), max(mirrored, 0.0), fresnel / opacity);

    // The ripples gather light into a net of bright lines.
    float net = textureLod(rock_noise, pos.xy / 6.0 + slope * 0.09 + time * 0.008, 0.0).b;
    radiance += light / opacity * vec3(0.006, 0.014, 0.015) * (1.0 - smoothstep(0.0, 0.2, net)) * abs(ray.z) * (1.0 - is_side);
    vec3 shine = sun * sunlit * 0.6 * smoothstep(0.99, 0.998, dot(reflected, sun_direction));
    for (int lamp = 0; lamp < 4; lamp++) {
        vec3 to_lamp = glint_at[lamp] - pos;
        float aligned = dot(reflected, to_lamp) / length(to_lamp);
        shine += glint[lamp] * (0.7 * smoothstep(0.994, 0.9995, aligned) + 0.1 * smoothstep(0.94, 1.0, aligned));
    }
    radiance = mix(radiance, fog.rgb, fog.a * baked.air);
    colour = vec4(tone_map(radiance), 1.0) * opacity + vec4(min(shine, 1.0), 0.0);
#endif
}
