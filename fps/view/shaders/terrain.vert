// Floors, columns, stones and grass. Their vertices are in world space.

uniform mat4 p3d_ModelViewProjectionMatrix;
in vec4 p3d_Vertex;
in vec3 p3d_Normal;
// Rock: shade, height above its foot, is molten, is a wall. Grass: shade, 0, is a petal, sway.
in vec4 params;

out vec3 pos, shadow_pos;
flat out vec3 normal, ambient_fill;
out vec4 fog, surface;
#ifndef GROUND
out vec4 baked;  // these faces are narrow, so the light at their vertices is enough
#endif

void main() {
    pos = p3d_Vertex.xyz;
#ifdef GRASS
    pos.xy += params.w * 0.05 * sin(time * vec2(1.9, 1.3) + pos.x * 0.7 + pos.y * 0.4);
#endif
    normal = p3d_Normal;
    surface = params;
    shadow_pos = shadow_coords(pos, normal);
    ambient_fill = ambient_light(normal);
#ifndef GROUND
    baked = textureLod(light_map, light_map_uv(pos + normal * 0.2), 0.0);
#endif
    fog = fog_at(pos, fog_density);
    gl_Position = p3d_ModelViewProjectionMatrix * vec4(pos, 1.0);
}
