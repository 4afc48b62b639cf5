// The volcano, and the islands, mesas or crater wall round the level.

uniform mat4 p3d_ModelViewProjectionMatrix;
in vec4 p3d_Vertex;
in vec3 p3d_Normal;
in vec4 params;  // bearing round the crater in turns, distance from it, fraction of its height, heat

flat out vec3 shaded;
out vec4 fog, surface;

void main() {
    surface = params;
    float wooded = moss * 2.0 * (1.0 - smoothstep(0.1, 0.45, params.z)) * p3d_Normal.z;
    vec3 albedo = mix(rock * 0.5, vec3(0.025, 0.045, 0.018), clamp(wooded, 0.0, 1.0));
    shaded = albedo * (sun * max(dot(p3d_Normal, sun_direction), 0.0) + ambient_light(p3d_Normal));
    shaded += molten_sea * FIRE * heat * 0.05 * exp(-p3d_Vertex.z / 45.0) * (1.3 - p3d_Normal.z);
    fog = fog_at(p3d_Vertex.xyz, min(fog_density, 0.0042) * (0.075 + 0.25 * exp(-6.0 * params.z)));
    fog.rgb = mix(fog.rgb, zenith * 0.75, 0.75 * smoothstep(0.0, 0.7, params.z));
    gl_Position = p3d_ModelViewProjectionMatrix * p3d_Vertex;
}
