// Far rock at low quality. Its colours in sun and in shade are computed for each vertex.
// TEXTURED is for the middle distance, where a wall would be seen to lose its texture.

uniform mat4 p3d_ModelViewProjectionMatrix;
in vec4 p3d_Vertex;
in vec3 p3d_Normal;
in vec4 params;  // as in terrain.vert

out vec3 shadow_pos;
flat out vec3 sunlit_colour, shaded_colour;
#ifdef TEXTURED
out vec3 place;
flat out vec4 face;  // xy: the level direction along it, z: its column's shade, w: 1 if it is flat
#endif

void main() {
    vec3 pos = p3d_Vertex.xyz, normal = p3d_Normal;
    vec4 baked = textureLod(light_map, light_map_uv(pos), 0.0), fog = fog_at(pos, fog_density);
    float is_flat = step(0.9, normal.z);
    vec3 albedo = rock * params.x * (0.6 + 0.39 * is_flat);
    albedo = mix(albedo, mix(cover_dark, cover_light, 0.45), is_flat * smoothstep(0.4, 0.68, baked.a));
    BakedLight volume = baked_light(pos, normal);
    fog.a *= volume.air;
    vec3 light = ambient_light(normal) * mix(1.1, baked.r, is_flat) * volume.sky + lifted(volume.placed, BASALT_LIFT);
    light += firelight(baked.g, 0.4 * params.y);
    shaded_colour = tone_map(mix(albedo * light, fog.rgb, fog.a));
    sunlit_colour = tone_map(mix(albedo * (light + sun * volume.sun_gain * max(dot(normal, sun_direction), 0.0)), fog.rgb, fog.a));
    shadow_pos = shadow_coords(pos, normal);
#ifdef TEXTURED
    place = pos;
    face = vec4(normal.y, -normal.x, params.x, is_flat);
#endif
    gl_Position = p3d_ModelViewProjectionMatrix * p3d_Vertex;
}
