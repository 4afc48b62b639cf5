// What surfaces in the level share: the baked light, the sun's shadow, and a flash.

uniform sampler2D light_map;  // r: open sky, g: firelight, b: lava, a: moss or ash
uniform sampler2DShadow shadow_map;
uniform mat4 to_shadow;
uniform vec4 light_bounds;  // xy: the light map's corner, zw: one over its size
uniform vec3 flash_at, flash;

vec2 light_place(vec3 at) { return (at.xy - light_bounds.xy) * light_bounds.zw; }

// Lifted off the surface, so that it does not shade itself.
vec3 shadow_place(vec3 at, vec3 normal) {
    return (to_shadow * vec4(at + normal * 0.09 + sun_direction * 0.06, 1.0)).xyz * 0.5 + 0.5;
}

vec3 firelight(float glow, float height) {
    return FIRE * heat * 9.0 * glow * glow / (1.0 + 0.3 * height * height);
}

vec3 flash_light(vec3 at, vec3 normal) {
    vec3 ray = flash_at - at;
    float square = dot(ray, ray) + 1.0;
    return flash * max(dot(ray, normal), 0.0) * inversesqrt(square) / square;
}
