// Far rock at low quality: its colours in sun and in shade are worked out at its corners.

uniform mat4 p3d_ModelViewProjectionMatrix;
uniform vec3 cover_dark, cover_light;
in vec4 p3d_Vertex;
in vec3 p3d_Normal;
in vec4 traits;  // as in land.vert

out vec3 shadow_at;
flat out vec3 sunny, shady;

void main() {
    vec3 at = p3d_Vertex.xyz, normal = p3d_Normal;
    vec4 baked = textureLod(light_map, light_place(at), 0.0), fog = air(at, murk);
    float level = step(0.9, normal.z);
    vec3 albedo = rock * traits.x * (0.6 + 0.39 * level);
    albedo = mix(albedo, mix(cover_dark, cover_light, 0.45), level * smoothstep(0.4, 0.68, baked.a));
    vec3 light = sky_light(normal) * mix(1.1, baked.r, level) + firelight(baked.g, 0.4 * traits.y);
    shady = finish(mix(albedo * light, fog.rgb, fog.a));
    sunny = finish(mix(albedo * (light + sun * max(dot(normal, sun_direction), 0.0)), fog.rgb, fog.a));
    shadow_at = shadow_place(at, normal);
    gl_Position = p3d_ModelViewProjectionMatrix * p3d_Vertex;
}
