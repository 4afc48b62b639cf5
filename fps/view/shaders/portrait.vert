// A still model under a studio's light, which is fixed to the camera.

uniform mat4 p3d_ModelViewProjectionMatrix;
uniform mat3 p3d_NormalMatrix;
in vec4 p3d_Vertex;
in vec3 p3d_Normal;
in vec3 paint;
in vec3 traits;  // glows, is metal, joint

out vec3 seen;

void main() {
    vec3 normal = normalize(p3d_NormalMatrix * p3d_Normal);
    float key = max(dot(normal, normalize(vec3(-0.45, 0.7, 0.55))), 0.0);
    float rim = pow(max(1.0 - abs(normal.z), 0.0), 3.0);
    vec3 light = vec3(0.5, 0.55, 0.66) + vec3(1.9, 1.65, 1.3) * (key + traits.y * pow(key, 10.0));
    seen = finish(mix(paint * light + 0.05 * rim, paint * 1.5, traits.x));
    gl_Position = p3d_ModelViewProjectionMatrix * p3d_Vertex;
}
