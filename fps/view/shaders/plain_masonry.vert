// Flat faces in a material, at low quality. Whatever is the same all over a face is computed here.

in vec4 params;  // as in masonry.vert

out vec3 air_pos, shadow_pos, to_flash;
out vec2 place;
out vec4 fog;
flat out vec3 sky_light, sun_light, flash_share;
flat out float layer, facing, placed_share;

void main() {
    vec4 vertex;
    vec3 normal;
    place_vertex(vertex, normal);
    vec3 pos = (p3d_ModelMatrix * vertex).xyz;
    normal = mat3(p3d_ModelMatrix) * normal;
    float share = params.w * MATERIAL_ALBEDO;
    place = params.xy;
    layer = params.z;
    air_pos = volume_coords(in_front_of(pos, normal));
    shadow_pos = shadow_coords(pos, normal);
    fog = fog_at(pos, fog_density);
    to_flash = flash_at - pos;
    flash_share = flash * max(dot(to_flash, normal), 0.0) * share;
    facing = HAS_LIGHT_VOLUME ? facing_gain(normal, vec3(0.0)) : 1.0;
    placed_share = share * facing;
    sky_light = ambient_light(normal) * share;
    sun_light = sun * max(dot(normal, sun_direction), 0.0) * share;
    gl_Position = p3d_ModelViewProjectionMatrix * vertex;
}
