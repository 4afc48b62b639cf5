// Particles, beams and decals. Each is written once and animated from its age; see sprites.py.

uniform mat4 p3d_ModelViewProjectionMatrix;
uniform samplerBuffer sprites;
in vec4 p3d_Vertex;  // the corner, from -1 to 1

out vec2 uv;
out vec4 tint;

const int BILLBOARD = 0, STREAK = 1, BEAM = 2, DECAL = 3, WEATHER = 4, WEATHER_STREAK = 5;
const float WEATHER_BOX = 18.0;

void main() {
    int first = gl_InstanceID * 5;
    vec4 start = texelFetch(sprites, first);       // position, birth
    vec4 motion = texelFetch(sprites, first + 1);  // velocity (or span, or normal), life
    vec4 base_colour = texelFetch(sprites, first + 2);   // additive colour, opacity
    vec4 physics = texelFetch(sprites, first + 3);    // first size, last size, gravity, drag
    vec4 style = texelFetch(sprites, first + 4);   // image, kind, rotation, repeats
    int kind = int(style.y);
    float age = style.w > 0.5 ? mod(time - start.w, motion.w) : time - start.w;
    float life_used = age / max(motion.w, 1e-4);
    float size = mix(physics.x, physics.y, life_used) * float(life_used >= 0.0 && life_used < 1.0);

    vec3 pos = start.xyz;
    if (kind != BEAM && kind != DECAL) {
        pos += motion.xyz * age / (1.0 + physics.w * age) - vec3(0.0, 0.0, 0.5 * physics.z * age * age);
    }
    if (kind >= WEATHER) {
        pos += 0.4 * sin(time * 0.7 + start.yzx);
        pos = eye + mod(pos - eye, WEATHER_BOX) - 0.5 * WEATHER_BOX;
    }
    // Collapse a particle so near that it has faded out (see below), so that it costs no pixels.
    size *= float(kind == BEAM || kind == DECAL || size < 0.85 * distance(eye, pos));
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
    // Fade a particle as it nears the camera, so that it never fills the view.
    float range = distance(eye, pos);
    if (kind != BEAM && kind != DECAL) {
        fade *= smoothstep(0.25, 1.0, range) * (1.0 - smoothstep(0.3, 0.9, size / range));
    }
    if (kind == BEAM) {
        float off_axis = length(cross(normalize(motion.xyz), eye - start.xyz));
        fade *= smoothstep(size, 5.0 * size + 1e-4, off_axis);
    }
    if (kind >= WEATHER) {
        vec3 offset = abs(pos - eye) / WEATHER_BOX;
        fade *= 1.0 - smoothstep(0.36, 0.5, max(offset.x, max(offset.y, offset.z)));
    }
    tint = base_colour * fade;
    uv = (corner * 0.49 + 0.5 + vec2(mod(style.x, 4.0), floor(style.x / 4.0))) / vec2(4.0, 3.0);
    gl_Position = p3d_ModelViewProjectionMatrix * vec4(pos, 1.0);
}
