// Prepended to every shader: the act's light, tone mapping and fog.

#ifdef FLAT
#define SHADING flat
#else
#define SHADING smooth
#endif

const vec3 UP = vec3(0.0, 0.0, 1.0);
const vec3 FIRE = vec3(1.0, 0.23, 0.03);
const float MIST_TOP = 4.5;  // metres
const float MATERIAL_ALBEDO = 0.29;  // of a white material; the acts' light is made for dark rock

vec2 rotated(vec2 point, float angle) {
    return vec2(cos(angle) * point.x - sin(angle) * point.y, sin(angle) * point.x + cos(angle) * point.y);
}

// A filmic curve and gamma, applied in each shader so that no full-screen pass is needed.
vec3 tone_map(vec3 light) {
    vec3 curved = light * (2.51 * light + 0.03) / (light * (2.43 * light + 0.59) + 0.14);
    return sqrt(clamp(curved, 0.0, 1.0));
}

vec3 haze(vec3 ray) {
    float sunward = max(dot(ray, sun_direction), 0.0);
    float glare = sunward * sunward;
    return mix(horizon * 0.6, zenith * 0.9, 0.14 - 0.14 * sunward) + sun * 0.12 * glare * glare;
}

// The fog between the camera and a point. rgb: its colour, a: how much of the point it hides.
vec4 fog_at(vec3 pos, float density) {
    vec3 ray = pos - eye;
    float range = length(ray);
    float clear = 1.0 - mist * (1.0 - smoothstep(-2.0, MIST_TOP, pos.z));
    return vec4(haze(ray / range), 1.0 - clear * exp(-density * range));
}

// Light from the whole sky, with some of the sun thrown back by the ground. It is stronger
// from one side, so that a column's faces can be told apart in the shade.
vec3 ambient_light(vec3 normal) {
    float away = max(dot(normal.xy, -sun_direction.xy), 0.0);
    float sideways = dot(normal.xy, vec2(-sun_direction.y, sun_direction.x));
    return ambient * (1.15 + 0.1 * normal.z + 0.5 * sideways) + sun * (0.045 + 0.075 * away);
}
