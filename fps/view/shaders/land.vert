// Floors, columns, stones and grass. Their vertices are in world space.

uniform mat4 p3d_ModelViewProjectionMatrix;
in vec4 p3d_Vertex;
in vec3 p3d_Normal;
in vec4 traits;  // shade, height above the floor at its foot, molten, wall; for grass: shade, 0, petal, sway

out vec3 at, shadow_at;
flat out vec3 normal, fill;
out vec4 fog, kind;
#ifndef GROUND
out vec4 baked;  // these faces are narrow, so their corners' light will do
#endif

void main() {
    at = p3d_Vertex.xyz;
#ifdef GRASS
    at.xy += traits.w * 0.05 * sin(time * vec2(1.9, 1.3) + at.x * 0.7 + at.y * 0.4);
#endif
    normal = p3d_Normal;
    kind = traits;
    shadow_at = shadow_place(at, normal);
    fill = sky_light(normal);
#ifndef GROUND
    baked = textureLod(light_map, light_place(at + normal * 0.2), 0.0);
#endif
    fog = air(at, murk);
    gl_Position = p3d_ModelViewProjectionMatrix * vec4(at, 1.0);
}
