// Everything that is drawn in a material: walls, floors, trim, movers and natural rock.

uniform mat4 p3d_ModelViewProjectionMatrix, p3d_ModelMatrix;
in vec4 p3d_Vertex;
in vec3 p3d_Normal;
in vec4 params;  // xy: the place in the texture, z: its layer, w: shade

out vec3 pos, shadow_pos;
out vec2 place;
out vec4 fog;
flat out float layer;
#ifdef RELIEF
out vec3 normal;
out float shade;
flat out vec3 along;  // the texture's first axis
#else
flat out vec3 normal, sky_light, sun_light;  // without relief, only flat faces use this shader
flat out float shade;
#endif

void main() {
    pos = (p3d_ModelMatrix * p3d_Vertex).xyz;
    normal = mat3(p3d_ModelMatrix) * p3d_Normal;
    place = params.xy;
    layer = params.z;
    shade = params.w;
    shadow_pos = shadow_coords(pos, normal);
    fog = fog_at(pos, fog_density);
#ifdef RELIEF
    along = abs(normal.z) > 0.999 ? vec3(1.0, 0.0, 0.0) : normalize(vec3(-normal.y, normal.x, 0.0));
#else
    sky_light = ambient_light(normal);
    sun_light = sun * max(dot(normal, sun_direction), 0.0);
#endif
    gl_Position = p3d_ModelViewProjectionMatrix * p3d_Vertex;
}
