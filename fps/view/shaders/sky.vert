// A dome round the eye. Its vertices are unit directions.

uniform mat4 p3d_ModelViewProjectionMatrix;
in vec4 p3d_Vertex;

out vec3 ray, clear, cloud_lit, cloud_dark;

void main() {
    ray = p3d_Vertex.xyz;
    float sunward = max(dot(ray, sun_direction), 0.0);
    float up = sqrt(clamp(ray.z * 1.25 - 0.02, 0.0, 1.0));
    clear = mix(haze(ray), zenith * 0.8, up * (1.0 - 0.45 * pow(sunward, 6.0)));
    cloud_lit = horizon * 0.62 + sun * (0.05 + 0.2 * sunward * sunward);
    cloud_dark = mix(haze(ray) * 0.62, zenith * 0.4 + horizon * 0.16, up);
    gl_Position = p3d_ModelViewProjectionMatrix * vec4(eye + ray * 5000.0, 1.0);
}
