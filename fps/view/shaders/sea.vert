// A disc that follows the camera.

uniform mat4 p3d_ModelViewProjectionMatrix;
in vec4 p3d_Vertex;

out vec3 pos;
out vec4 fog;

void main() {
    pos = p3d_Vertex.xyz + vec3(eye.xy, 0.0);
    fog = fog_at(pos, fog_density * 0.4);
#ifdef CLOUD
    fog.a = 1.0 - exp(-fog_density * 0.4 * distance(pos, eye));  // it does not fade into its own mist
#endif
    gl_Position = p3d_ModelViewProjectionMatrix * vec4(pos, 1.0);
}
