// Prepended to every shader: the light map, the sun's shadow, and the one dynamic light.

uniform sampler2D light_map;  // r: open sky, g: firelight, b: lava, a: moss or ash
uniform sampler2DShadow shadow_map;
uniform mat4 to_shadow;
uniform vec4 light_bounds;  // xy: the light map's corner, zw: one over its size
uniform vec3 flash_at, flash;

vec2 light_map_uv(vec3 pos) { return (pos.xy - light_bounds.xy) * light_bounds.zw; }

// The point is biased off its surface, so that the surface does not shadow itself.
vec3 shadow_coords(vec3 pos, vec3 normal) {
    return (to_shadow * vec4(pos + normal * 0.09 + sun_direction * 0.06, 1.0)).xyz * 0.5 + 0.5;
}

vec3 firelight(float glow, float height) {
    return FIRE * heat * 9.0 * glow * glow / (1.0 + 0.3 * height * height);
}

struct BakedLight {
    vec3 sky;     // the share of the ambient light that arrives
    vec3 placed;  // from lamps, flames and lava
    float air;    // the share of the fog that shows
};

BakedLight baked_light(vec3 pos, vec3 normal) { return BakedLight(vec3(1.0), vec3(0.0), 1.0); }

vec3 flash_light(vec3 pos, vec3 normal) {
    vec3 ray = flash_at - pos;
    float distance_squared = dot(ray, ray) + 1.0;
    return flash * max(dot(ray, normal), 0.0) * inversesqrt(distance_squared) / distance_squared;
}
