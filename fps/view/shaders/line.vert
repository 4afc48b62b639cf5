// A line, drawn as a ribbon that faces the camera and is equally wide on screen at any distance.

uniform mat4 p3d_ModelViewProjectionMatrix;
uniform float fade_distance;  // metres at which a line has faded away

in vec4 p3d_Vertex;
in vec3 span;  // along the line for one edge of the ribbon, and back for the other
in vec4 base_colour;

out vec4 tint;

const float HALF_WIDTH = 0.0021;  // radians
const float DEPTH_BIAS = 0.7;           // metres toward the camera: drawn rock strays from its collision box
const float X_RAY_DEPTH = -0.7;         // in front of the level, but behind the first-person weapon

void main() {
    vec3 ray = p3d_Vertex.xyz - eye;
    float range = max(length(ray), 1e-3);
    vec3 sideways = cross(span, ray);
    ray += sideways / max(length(sideways), 1e-6) * range * HALF_WIDTH;
    ray *= max(0.97 - DEPTH_BIAS / range, 0.4);
    gl_Position = p3d_ModelViewProjectionMatrix * vec4(eye + ray, 1.0);
#ifdef X_RAY
    gl_Position.z = X_RAY_DEPTH * gl_Position.w;
#endif
    tint = vec4(base_colour.rgb, base_colour.a * (1.0 - smoothstep(0.6 * fade_distance, fade_distance, range)));
}
