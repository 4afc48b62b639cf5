// A disc that follows the camera. It has a hole where the land hides it, which saves pixels.

uniform mat4 p3d_ModelViewProjectionMatrix;
in vec4 p3d_Vertex;

out vec3 pos;
out vec4 fog;

void main() {
    float radius = max(length(p3d_Vertex.xy), 1e-6);
    pos = vec3(p3d_Vertex.xy * max(sea_gap / radius, 1.0) + eye.xy, p3d_Vertex.z);
    fog = fog_at(pos, fog_density * 0.4);
#ifdef CLOUD
    fog.a = 1.0 - exp(-fog_density * 0.4 * distance(pos, eye));  // it does not fade into its own mist
#endif
    gl_Position = p3d_ModelViewProjectionMatrix * vec4(pos, 1.0);
}
