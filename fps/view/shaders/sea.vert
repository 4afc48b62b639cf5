// A disc that follows the eye.

uniform mat4 p3d_ModelViewProjectionMatrix;
in vec4 p3d_Vertex;

out vec3 at;
out vec4 fog;

void main() {
    at = p3d_Vertex.xyz + vec3(eye.xy, 0.0);
    fog = air(at, murk * 0.4);
    gl_Position = p3d_ModelViewProjectionMatrix * vec4(at, 1.0);
}
