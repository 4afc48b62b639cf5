uniform sampler2D clouds;  // r: thickness, gb: its slope east and north
in vec3 ray, clear, cloud_lit, cloud_dark;
out vec4 colour;

void main() {
    vec2 place = ray.xy / (abs(ray.z) + 0.2) * vec2(0.1, 0.16) + time * vec2(0.0011, 0.0004);
    vec3 cloud = textureLod(clouds, place, 0.0).rgb;
    float cover = smoothstep(0.47, 0.7, cloud.r) * smoothstep(0.0, 0.16, ray.z);
    float lit = clamp(1.75 - 2.0 * cloud.r - 2.4 * dot(cloud.gb - 0.5, sun_direction.xy), 0.0, 1.0);
    float off_sun = 1.0 - dot(normalize(ray), sun_direction);
    vec3 open = clear + sun * (1.0 - smoothstep(0.0004, 0.0007, off_sun) + 0.0005 / (off_sun + 0.002));
    colour = vec4(finish(mix(open, mix(cloud_dark, cloud_lit, lit), 0.9 * cover)), 1.0);
}
