// Particles, beams and decals. Each is written once and animated from its age; see sprites.py.

uniform mat4 p3d_ModelViewProjectionMatrix;
uniform samplerBuffer sprites;
in vec4 p3d_Vertex;  // the corner, from -1 to 1

out vec2 uv;
out vec4 tint;
out vec3 over_target;  // xy: from the target's middle, where its outline is 1 away. z: how much to thin

const int BILLBOARD = 0, STREAK = 1, BEAM = 2, DECAL = 3, WEATHER = 4, WEATHER_STREAK = 5;
const float WEATHER_BOX = 18.0;
const float LEAST_GLOW = 0.5;  // a sprite that blocks light and is dimmer than this is smoke or dust

void main() {
    int first = gl_InstanceID * 7;
    vec4 start = texelFetch(sprites, first);       // position, birth
    vec4 motion = texelFetch(sprites, first + 1);  // velocity (or span, or normal), life
    vec4 base_colour = texelFetch(sprites, first + 2);   // additive colour, opacity
    vec4 physics = texelFetch(sprites, first + 3);    // first size, last size, gravity, drag
    vec4 style = texelFetch(sprites, first + 4);   // image, kind, rotation, repeats
    vec4 extras = texelFetch(sprites, first + 5);  // see-through, cooling, fade-in, least angle
    int kind = int(style.y);
    float age = style.w > 0.5 ? mod(time - start.w, motion.w) : time - start.w;
    float life_used = age / max(motion.w, 1e-4);
    float size = mix(physics.x, physics.y, life_used);

    start.xyz -= lag * texelFetch(sprites, first + 6).xyz;  // its step
    vec3 pos = start.xyz;
    if (kind != BEAM && kind != DECAL) {
        pos += motion.xyz * age / (1.0 + physics.w * age) - vec3(0.0, 0.0, 0.5 * physics.z * age * age);
    }
    if (kind >= WEATHER) {
        pos += 0.4 * sin(time * 0.7 + start.yzx);
        pos = eye + mod(pos - eye, WEATHER_BOX) - 0.5 * WEATHER_BOX;
    }
    float sheltered = kind >= WEATHER ? shelter(pos) : 0.0;
    BakedLight baked = light_in_air(pos + (kind == DECAL ? HALF_TEXEL * motion.xyz : vec3(0.0)));
    float centre_range = distance(eye, pos);
    float least_size = extras.w * centre_range / magnification;
    size = max(size, least_size) * float(life_used >= 0.0 && life_used < 1.0 && sheltered < 1.0);
    if (kind == STREAK && extras.w > 0.0) {
        size = min(size, 3.0 * least_size);  // a spark stays a fine line as it flies past the eye
    }
    // The more of the view that a flame or a cloud fills, the thinner it is.
    float apparent_size = size * sqrt(magnification) / max(centre_range, 1e-3);
    float near_fade = 1.0 - extras.x * (0.7 * smoothstep(0.08, 0.3, apparent_size) + 0.3 * smoothstep(0.3, 0.6, apparent_size));
    // Collapse a particle so near that it has faded out, so that it costs no pixels.
    size *= float(kind == BEAM || kind == DECAL || (size < 0.85 * centre_range && near_fade > 0.01));
    vec3 facing = kind == DECAL ? motion.xyz : normalize(eye - pos);
    vec3 across = normalize(cross(abs(facing.z) < 0.99 ? vec3(0, 0, 1) : vec3(0, 1, 0), facing));
    vec3 along = cross(facing, across);
    vec2 corner = p3d_Vertex.xy;
    if (kind == STREAK || kind == BEAM || kind == WEATHER_STREAK) {
        vec3 span = kind == BEAM ? motion.xyz : (motion.xyz - vec3(0, 0, physics.z * age)) * (kind == WEATHER_STREAK ? 0.09 : 0.035);
        pos += span * (0.5 + 0.5 * corner.y);
        pos += normalize(cross(span, eye - pos)) * corner.x * size;
    } else {
        float angle = style.z + (kind == DECAL ? 0.0 : age * sin(style.z * 7.0) * 2.0 / (1.0 + 0.5 * motion.w));
        pos += (across * (corner.x * cos(angle) - corner.y * sin(angle))
               + along * (corner.x * sin(angle) + corner.y * cos(angle))) * size;
    }

    float fade = kind == DECAL ? min(8.0 * (1.0 - life_used), 1.0) : 1.0 - life_used * life_used;
    fade *= style.w > 0.5 ? min(life_used * 6.0, 1.0) : 1.0;
    fade *= extras.z > 0.0 ? min(life_used / extras.z, 1.0) : 1.0;
    // Fade a particle as it nears the camera, so that it never fills the view.
    float range = distance(eye, pos);
    if (kind != BEAM && kind != DECAL) {
        fade *= near_fade * smoothstep(0.25, 1.0, range) * (1.0 - smoothstep(0.3, 0.9, size / range));
    }
    if (kind == BEAM) {
        float nearest = clamp(dot(eye - start.xyz, motion.xyz) / (dot(motion.xyz, motion.xyz) + 1e-6), 0.0, 1.0);
        fade *= smoothstep(size, 5.0 * size + 1e-4, distance(eye, start.xyz + motion.xyz * nearest));
    }
    if (kind >= WEATHER) {
        vec3 offset = abs(pos - eye) / WEATHER_BOX;
        fade *= (1.0 - sheltered) * (1.0 - smoothstep(0.36, 0.5, max(offset.x, max(offset.y, offset.z))));
    }
    float peak = max(max(base_colour.r, base_colour.g), max(base_colour.b, 1e-4));
    vec3 hue = pow(base_colour.rgb / peak + 1e-5, vec3(1.0 + extras.y * (1.7 * life_used - 0.55)));
    float burnt_out = 0.9 * extras.y * extras.y * smoothstep(0.5, 0.9, life_used);  // fire ends as soot
    tint = vec4(hue * peak * (1.0 - burnt_out), base_colour.a) * fade;
    if (HAS_LIGHT_VOLUME && base_colour.a > 0.0 && peak < LEAST_GLOW) {
        tint.rgb *= sqrt(min(baked.sky + baked.placed, 2.0));
    }

    // Thinning must be nearly complete, since a flame is dozens of sprites deep.
    over_target = target_window(pos, centre_range) * vec3(1.0, 1.0, 0.95 * min(extras.x / 0.6, 1.0));
    uv = (corner * 0.49 + 0.5 + vec2(mod(style.x, 4.0), floor(style.x / 4.0))) / vec2(4.0, 5.0);
    gl_Position = p3d_ModelViewProjectionMatrix * vec4(pos, 1.0);
}
