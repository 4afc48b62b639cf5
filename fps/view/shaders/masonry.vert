// Everything that is drawn in a material: walls, floors, trim, movers and natural rock.
// Low quality has plain_masonry and plain_trim instead.

in vec4 params;  // xy: the place in the texture, z: its layer, w: shade

out vec3 pos, shadow_pos;
out vec2 place;
out vec4 fog;
flat out float layer;
out vec3 normal;
out float shade;
flat out vec3 along;  // the texture's first axis

void main() {
    vec4 vertex;
    place_vertex(vertex, normal);
    pos = (p3d_ModelMatrix * vertex).xyz;
    normal = mat3(p3d_ModelMatrix) * normal;
    place = params.xy;
    layer = params.z;
    shade = params.w;
    shadow_pos = shadow_coords(pos, normal);
    fog = fog_at(pos, fog_density);
    along = abs(normal.z) > 0.999 ? vec3(1.0, 0.0, 0.0) : normalize(vec3(-normal.y, normal.x, 0.0));
    gl_Position = p3d_ModelViewProjectionMatrix * vertex;
}
