// The ribbons of a shaft of sunlight, which turn to face the camera, and its motes of dust.

uniform mat4 p3d_ModelViewProjectionMatrix;
in vec4 p3d_Vertex;  // on the ribbon's ray
in vec2 corner;      // x: the side, from -1 to 1. y: the same for a mote, or else how far along the ray
in vec4 params;      // half its width, its strength, a random number, is a mote

out vec2 from_middle;
out vec3 glow, over_target;

const float RIBBON_GLOW = 0.24, MOTE_GLOW = 0.75;
const float MOTE_SIZE = 0.014, MOTE_ANGLE = 0.0022, MOTE_RANGE = 15.0, MOTE_DRIFT = 0.4;

void main() {
    bool is_mote = params.w > 0.5;
    float phase = params.z * 60.0;
    vec3 pos = p3d_Vertex.xyz + params.w * MOTE_DRIFT * sin(time * vec3(0.21, 0.17, 0.13) + phase * vec3(1.0, 1.7, 2.3));
    float range = distance(pos, eye);
    vec3 view = (pos - eye) / range;
    vec3 across = normalize(cross(view, sun_direction) + 1e-5);
    float sunward = dot(view, sun_direction);
    float strength = params.y * textureLod(shadow_map, shadow_coords(pos, vec3(0.0)), 0.0);
    if (is_mote) {
        float size = max(MOTE_SIZE, MOTE_ANGLE * range);
        strength *= MOTE_GLOW * (0.6 + 0.4 * sin(time * 1.3 + phase)) * smoothstep(0.6, 1.5, range);
        strength *= 1.0 - smoothstep(0.3 * MOTE_RANGE, MOTE_RANGE, range);
        pos += (across * corner.x + cross(view, across) * corner.y) * size * step(0.01, strength);
    } else {
        // A ribbon fades at both ends, beside the eye, and when it is seen end on.
        strength *= RIBBON_GLOW * min(corner.y * 8.0, 1.0) * (1.0 - 0.45 * corner.y) * min(6.0 - 6.0 * corner.y, 1.0);
        strength *= (0.8 + 0.2 * sin(time * 0.5 + phase)) * (1.0 + 0.35 * sunward) / (0.7 + range / 45.0);
        strength *= smoothstep(1.0, 5.0, range) * (1.0 - smoothstep(0.93, 0.995, abs(sunward)));
        pos += across * corner.x * params.x * smoothstep(0.5, 3.0, range);
    }
    from_middle = vec2(corner.x, corner.y * params.w);
    glow = strength * sun * vec3(1.0, 0.96, 0.82) / (0.6 + max(sun.r, max(sun.g, sun.b)));
    over_target = target_window(pos, range);
    gl_Position = p3d_ModelViewProjectionMatrix * vec4(pos, 1.0);
}
