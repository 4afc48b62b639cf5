// A dome round the camera. Its vertices are unit directions.

uniform mat4 p3d_ModelViewProjectionMatrix;
in vec4 p3d_Vertex;

out vec3 ray, clear_sky, cloud_lit, cloud_dark;

void main() {
    ray = p3d_Vertex.xyz;
    float sunward = max(dot(ray, sun_direction), 0.0);
    float up = sqrt(clamp(ray.z * 1.25 - 0.02, 0.0, 1.0));
    float over_crater = pow(max(dot(ray, normalize(crater - eye)), 0.0), 14.0);
    vec3 eruption = FIRE * heat * heat * over_crater;
    clear_sky = mix(haze(ray), zenith * 0.8, up * (1.0 - 0.45 * pow(sunward, 6.0))) + 0.05 * eruption;
    cloud_lit = horizon * (0.62 - 0.2 * up) + sun * (0.035 + 0.16 * sunward * sunward) + 0.2 * eruption;
    cloud_dark = mix(haze(ray) * 0.62, zenith * 0.4 + horizon * 0.13, up) + 0.04 * eruption;
    gl_Position = p3d_ModelViewProjectionMatrix * vec4(eye + ray * 5000.0, 1.0);
}
