// A line as a ribbon that faces the eye, and is equally wide on screen at any distance.

uniform mat4 p3d_ModelViewProjectionMatrix;
uniform float reach;  // metres at which a line has faded away

in vec4 p3d_Vertex;
in vec3 span;  // along the line for one edge of the ribbon, and back for the other
in vec4 paint;

out vec4 tint;

const float HALF_WIDTH = 0.0021;  // radians
const float PULL = 0.7;           // metres toward the eye: drawn rock strays from its clip box
const float FRONT = -0.7;         // a depth before the world, but behind the held weapon

void main() {
    vec3 ray = p3d_Vertex.xyz - eye;
    float far = max(length(ray), 1e-3);
    vec3 aside = cross(span, ray);
    ray += aside / max(length(aside), 1e-6) * far * HALF_WIDTH;
    ray *= max(0.97 - PULL / far, 0.4);
    gl_Position = p3d_ModelViewProjectionMatrix * vec4(eye + ray, 1.0);
#ifdef THROUGH
    gl_Position.z = FRONT * gl_Position.w;
#endif
    tint = vec4(paint.rgb, paint.a * (1.0 - smoothstep(0.6 * reach, reach, far)));
}
