// WATER, LAVA or CLOUD is defined.

uniform sampler2D clouds;  // its slopes serve as waves
in vec3 pos;
in vec4 fog;
out vec4 colour;

#ifdef CLOUD
const float BILLOW_DEPTH = 7.0;  // metres from the tops of the billows down to the folds between them

// From 0 in a fold to about 1. Creases of noise at two sizes make rounded heaps.
float billow(vec2 at) {
    vec2 heaps = vec2(texture(clouds, at / 620.0 + time * 0.0006, 2.0).r, texture(clouds, at.yx / 170.0 - time * 0.0013, 1.5).r);
    return dot(sqrt(abs(heaps - 0.5) + 0.012), vec2(1.25, 0.55));
}
#endif

void main() {
    float shallow = 1.0 - textureLod(light_map, light_map_uv(pos), 0.0).r;
#ifdef LAVA
    // Its plates grow with distance, so that it never turns to noise.
    float far = smoothstep(40.0, 110.0, distance(pos, eye));
    vec3 radiance = mix(lava(pos.xy * 0.45, 0.5 + 0.5 * shallow), lava(pos.xy * 0.05, 0.4), far);
#elif defined(CLOUD)
    vec3 ray = normalize(pos - eye);
    vec2 deeper = ray.xy / (abs(ray.z) + 0.35) * BILLOW_DEPTH;
    vec2 at = pos.xy - deeper * billow(pos.xy);
    float height = billow(at);
    float lit = smoothstep(-0.2, 0.22, height - billow(at + sun_direction.xy * 4.0)) * smoothstep(0.2, 0.75, height);
    vec3 radiance = ambient * (0.08 + 0.3 * height) + sun * 0.17 * lit;
    radiance = mix(radiance, fog.rgb, 0.15 + 0.75 * shallow);
#else
    vec3 swell = texture(clouds, pos.xy / vec2(90.0, 55.0) + time * vec2(0.001, -0.007)).rgb;
    vec3 chop = texture(clouds, pos.yx / vec2(14.0, 23.0) + time * vec2(-0.017, 0.006)).rgb;
    vec3 normal = normalize(vec3((swell.gb + chop.bg - 1.0) * 0.75, 1.0));
    vec3 ray = normalize(pos - eye);
    vec3 reflected = reflect(ray, normal);
    float fresnel = 1.0 - abs(dot(ray, normal));
    vec3 water = (ambient + sun * 0.2) * mix(vec3(0.004, 0.028, 0.045), vec3(0.015, 0.1, 0.09), shallow);
    vec3 sky = mix(fog.rgb, zenith * 0.7, clamp(abs(reflected.z) * 3.0, 0.0, 1.0));
    vec3 radiance = mix(water, sky, 0.04 + 0.7 * fresnel * fresnel * fresnel * fresnel);
    radiance += sun * 0.7 * smoothstep(0.985, 0.998, dot(reflected, sun_direction));
    float surf = shallow * (0.62 + 0.2 * sin(time * 0.9 - shallow * 9.0 + swell.r * 12.0));
    radiance = mix(radiance, (ambient + sun * 0.25) * 0.3, 0.8 * smoothstep(0.82, 0.95, surf + chop.r * 0.9));
#endif
    colour = vec4(tone_map(mix(radiance, fog.rgb, fog.a)), 1.0);
}
