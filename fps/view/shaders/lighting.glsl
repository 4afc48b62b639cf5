// Prepended to every shader: baked light, the sun's shadow, and the one dynamic light.
// A level with roofs, movers or lamps has a light volume; see light/texels.py.

uniform sampler2D light_map;  // r: open sky, g: firelight, b: lava, a: moss or ash
uniform sampler2DShadow shadow_map;
uniform mat4 to_shadow;
uniform sampler3D light_volume;  // cube roots. rgb: light from all but the sky and the sun, a: the sky's share
uniform sampler3D light_flow;    // rgb: the way to the light, a: 1 under a roof

const float BRIGHTEST = 8.0;  // in the light volume
const float HALF_TEXEL = 0.5;  // metres, likewise
const float MODEL_LIFT = 1.3, BASALT_LIFT = 1.1;
const float INDOOR_FOG = 0.3;
// To an eye that has adapted to a room, the sky's light is bluer, and the sun's is a bright gold.
const vec3 INDOOR_SKY = vec3(0.8, 1.0, 1.3), INDOOR_SUN = vec3(2.7, 2.2, 1.5);

vec2 light_map_uv(vec3 pos) { return (pos.xy - light_map_corner) * light_map_scale; }

// The point is biased off its surface, so that the surface does not shadow itself.
vec3 shadow_coords(vec3 pos, vec3 normal) {
    return (to_shadow * vec4(pos + normal * shadow_bias + sun_direction * 0.06, 1.0)).xyz * 0.5 + 0.5;
}

// The light map's fire, which nothing blocks. A light volume has its own.
vec3 firelight(float glow, float height) {
    return HAS_LIGHT_VOLUME ? vec3(0.0) : FIRE * heat * 9.0 * glow * glow / (1.0 + 0.3 * height * height);
}

struct BakedLight {
    vec3 sky;       // the share of the ambient light that arrives
    vec3 placed;    // from lamps, flames and lava
    float air;      // the share of the fog that shows
    vec3 sun_gain;  // a factor for the sunlight
};

vec3 volume_coords(vec3 pos) { return (pos - volume_corner) * volume_scale; }

BakedLight volume_light(vec3 coords) {
    if (!HAS_LIGHT_VOLUME) {
        return BakedLight(vec3(1.0), vec3(0.0), 1.0, vec3(1.0));
    }
    vec4 roots = textureLod(light_volume, coords, 0.0);
    vec4 light = roots * roots * roots;
    float indoors = 1.0 - smoothstep(0.3, 0.75, light.a);
    vec3 sky = light.a * mix(vec3(1.0), INDOOR_SKY, indoors);
    return BakedLight(sky, light.rgb * BRIGHTEST, mix(1.0, INDOOR_FOG, indoors), mix(vec3(1.0), INDOOR_SUN, indoors));
}

// The light at a point in the air, from all sides.
BakedLight light_in_air(vec3 pos) { return volume_light(volume_coords(pos)); }

// The fixed lean tells faces apart even where the light is flat.
float facing_gain(vec3 normal, vec3 flow) { return 1.0 + dot(normal, flow + vec3(0.1, 0.06, 0.1)); }

vec3 sky_on_face(vec3 sky, float facing) { return sky * mix(vec3(facing), vec3(1.0), sky); }

// Light at a point in the air, as a face turned toward `flow` or away from it would take it.
BakedLight light_on_face(vec3 pos, vec3 normal, vec3 flow) {
    BakedLight light = light_in_air(pos);
    float facing = facing_gain(normal, flow);
    light.placed *= facing;
    light.sky = sky_on_face(light.sky, facing);
    return light;
}

vec3 flow_at(vec3 pos) {
    return HAS_LIGHT_VOLUME ? (textureLod(light_flow, volume_coords(pos), 0.0).rgb - 0.5) * 1.6 : vec3(0.0);
}

vec3 in_front_of(vec3 pos, vec3 normal) { return pos + normal * vec3(HALF_TEXEL, HALF_TEXEL, volume_layer); }

// The light on a surface, which is read from the air in front of it.
BakedLight baked_light(vec3 pos, vec3 normal) {
    if (!HAS_LIGHT_VOLUME) {
        return light_in_air(pos);
    }
    vec3 in_front = in_front_of(pos, normal);
    return light_on_face(in_front, normal, HAS_FINE_LIGHT ? flow_at(in_front) : vec3(0.0));
}

// Dim light made stronger, for what is too dark to be read by it. Bright light changes little.
vec3 lifted(vec3 placed, float amount) { return placed * (1.0 + amount / (0.35 + placed.g)); }

// 1 under a roof, and 0 in the open.
float shelter(vec3 pos) {
    return HAS_LIGHT_VOLUME ? smoothstep(0.1, 0.5, textureLod(light_flow, volume_coords(pos), 0.0).a) : 0.0;
}

float flash_falloff(vec3 ray) {
    float distance_squared = dot(ray, ray) + 1.0;
    return 1.0 / (distance_squared * sqrt(distance_squared));
}

vec3 flash_light(vec3 pos, vec3 normal) {
    vec3 ray = flash_at - pos;
    return flash * (max(dot(ray, normal), 0.0) * flash_falloff(ray));
}
