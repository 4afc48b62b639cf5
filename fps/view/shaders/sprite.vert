// Particles, beams and decals. Each is written once and played from the time; see sprites.py.

uniform mat4 p3d_ModelViewProjectionMatrix;
uniform samplerBuffer sprites;
in vec4 p3d_Vertex;  // the corner, from -1 to 1

out vec2 place;
out vec4 tint;

const int BILLBOARD = 0, STREAK = 1, BEAM = 2, DECAL = 3, WEATHER = 4, BLOWN = 5;
const float WEATHER_BOX = 18.0;

void main() {
    int first = gl_InstanceID * 5;
    vec4 start = texelFetch(sprites, first);       // position, birth
    vec4 motion = texelFetch(sprites, first + 1);  // velocity (or span, or normal), life
    vec4 paint = texelFetch(sprites, first + 2);   // light added, light blocked
    vec4 body = texelFetch(sprites, first + 3);    // first size, last size, gravity, drag
    vec4 style = texelFetch(sprites, first + 4);   // picture, form, turn, repeats
    int form = int(style.y);
    float age = style.w > 0.5 ? mod(time - start.w, motion.w) : time - start.w;
    float spent = age / max(motion.w, 1e-4);
    float size = mix(body.x, body.y, spent) * float(spent >= 0.0 && spent < 1.0);

    vec3 at = start.xyz;
    if (form != BEAM && form != DECAL) {
        at += motion.xyz * age / (1.0 + body.w * age) - vec3(0.0, 0.0, 0.5 * body.z * age * age);
    }
    if (form >= WEATHER) {
        at += 0.4 * sin(time * 0.7 + start.yzx);
        at = eye + mod(at - eye, WEATHER_BOX) - 0.5 * WEATHER_BOX;
    }
    // One that has faded for filling the view must not be shaded either.
    size *= float(form == BEAM || form == DECAL || size < 0.85 * distance(eye, at));
    vec3 facing = form == DECAL ? motion.xyz : normalize(eye - at);
    vec3 across = normalize(cross(abs(facing.z) < 0.99 ? vec3(0, 0, 1) : vec3(0, 1, 0), facing));
    vec3 along = cross(facing, across);
    vec2 corner = p3d_Vertex.xy;
    if (form == STREAK || form == BEAM || form == BLOWN) {
        vec3 span = form == BEAM ? motion.xyz : (motion.xyz - vec3(0, 0, body.z * age)) * (form == BLOWN ? 0.09 : 0.035);
        at += span * (0.5 + 0.5 * corner.y);
        at += normalize(cross(span, eye - at)) * corner.x * size;
    } else {
        float angle = style.z + (form == DECAL ? 0.0 : age * sin(style.z * 7.0) * 2.0 / (1.0 + 0.5 * motion.w));
        at += (across * (corner.x * cos(angle) - corner.y * sin(angle))
               + along * (corner.x * sin(angle) + corner.y * cos(angle))) * size;
    }

    float fade = form == DECAL ? min(8.0 * (1.0 - spent), 1.0) : 1.0 - spent * spent;
    fade *= style.w > 0.5 ? min(spent * 6.0, 1.0) : 1.0;
    // Nothing that drifts may fill the view.
    float far = distance(eye, at);
    if (form != BEAM && form != DECAL) {
        fade *= smoothstep(0.25, 1.0, far) * (1.0 - smoothstep(0.3, 0.9, size / far));
    }
    if (form == BEAM) {
        float off_axis = length(cross(normalize(motion.xyz), eye - start.xyz));
        fade *= smoothstep(size, 5.0 * size + 1e-4, off_axis);
    }
    if (form >= WEATHER) {
        vec3 offset = abs(at - eye) / WEATHER_BOX;
        fade *= 1.0 - smoothstep(0.36, 0.5, max(offset.x, max(offset.y, offset.z)));
    }
    tint = paint * fade;
    place = (corner * 0.49 + 0.5 + vec2(mod(style.x, 4.0), floor(style.x / 4.0))) / vec2(4.0, 3.0);
    gl_Position = p3d_ModelViewProjectionMatrix * vec4(at, 1.0);
}
