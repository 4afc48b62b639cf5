// STARS may be defined.

uniform sampler2D clouds;  // r: thickness, gb: its slope east and north
in vec3 ray, clear_sky, cloud_lit, cloud_dark;
out vec4 colour;

#ifdef STARS
// A few random cells of a grid round the camera each hold a star.
float star(vec3 direction) {
    vec3 cell = floor(direction * 70.0);
    float chance = fract(sin(dot(cell, vec3(12.99, 78.23, 37.72))) * 4375.85);
    float gap = length(direction * 70.0 - cell - 0.5);
    return smoothstep(0.85, 1.0, chance) * (1.0 - smoothstep(0.02, 0.2, gap)) * direction.z;
}
#endif

void main() {
    vec2 uv = ray.xy / (abs(ray.z) + 0.2) * vec2(0.1, 0.16) - time * wind * 0.0011;
    vec3 cloud = textureLod(clouds, uv, 0.0).rgb;
    float cover = smoothstep(0.0, 0.23, cloud.r - 0.65 + 0.4 * overcast) * smoothstep(0.0, 0.16, ray.z);
    float lit = clamp(1.75 - 2.0 * cloud.r - 0.6 * (overcast - 0.45)
                      - 2.4 * dot(cloud.gb - 0.5, sun_direction.xy), 0.0, 1.0);
    vec3 direction = normalize(ray);
    float off_sun = 1.0 - dot(direction, sun_direction);
    vec3 open_sky = clear_sky + sun * (1.0 - smoothstep(0.0004, 0.0007, off_sun) + 0.0005 / (off_sun + 0.002));
#ifdef STARS
    open_sky += stars * star(direction) * (1.0 - cover) * vec3(0.9, 1.0, 1.3);
#endif
    colour = vec4(tone_map(mix(open_sky, mix(cloud_dark, cloud_lit, lit), 0.9 * cover)), 1.0);
}
