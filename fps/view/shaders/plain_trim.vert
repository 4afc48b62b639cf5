// Trim at low quality. Its faces are so thin that a software renderer shades several pixels
// for each one that it draws, so all its light but the sun's shadow is computed for each vertex.

uniform mat4 p3d_ModelViewProjectionMatrix;
in vec4 p3d_Vertex;
in vec3 p3d_Normal;
in vec4 params;  // as in masonry.vert

out vec3 shadow_pos, place, fill;
flat out vec3 sunlight, fog_colour;

void main() {
    vec3 pos = p3d_Vertex.xyz, normal = p3d_Normal;
    BakedLight baked = baked_light(pos, normal);
    vec4 fog = fog_at(pos, fog_density);
    float hidden = fog.a * baked.air, share = params.w * MATERIAL_ALBEDO * (1.0 - hidden);
    fill = (ambient_light(normal) * baked.sky + baked.placed + flash_light(pos, normal)) * share;
    sunlight = sun * baked.sun_gain * max(dot(normal, sun_direction), 0.0) * share;
    fog_colour = fog.rgb * hidden;
    place = params.xyz;
    shadow_pos = shadow_coords(pos, normal);
    gl_Position = p3d_ModelViewProjectionMatrix * p3d_Vertex;
}
