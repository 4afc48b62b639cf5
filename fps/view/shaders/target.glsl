// Prepended to every shader: fire, smoke and shafts of light thin out in front of the player's target.

const float MAX_WINDOW = 0.3;  // radians, or a giant would put out all the fire in view

// xy: where the line of sight through a point passes the target, whose outline is 1 from its middle.
// z: 1 if something at this range is in front of it.
vec3 target_window(vec3 pos, float range) {
    float target_range = max(distance(eye, target_at), 0.1);
    vec3 ahead = (target_at - eye) / target_range;
    vec3 right = normalize(vec3(ahead.y, -ahead.x + 1e-5, 0.0));
    vec3 crossing = (pos - eye) * target_range / max(dot(pos - eye, ahead), 0.05);
    vec2 offset = vec2(dot(crossing, right), dot(crossing, cross(right, ahead)));
    float in_front = 1.0 - smoothstep(0.0, 1.5, range - target_range - target_shape.x);
    return vec3(offset / clamp(target_shape.xy, 0.02, MAX_WINDOW * target_range), target_shape.z * in_front);
}

float thinning(vec3 window) { return window.z * (1.0 - smoothstep(0.8, 3.2, dot(window.xy, window.xy))); }
