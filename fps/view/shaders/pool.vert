// The surface of a pool, which rises and falls, and its open sides.

uniform mat4 p3d_ModelViewProjectionMatrix;
uniform vec3 level;
in vec4 p3d_Vertex;  // z: 1 at the surface, and 0 on the floor
in vec3 span;        // floor, ceiling, is a side

out vec3 pos, shadow_pos;
out vec3 corner_light, corner_sky;  // for low quality
out float corner_air;
out vec4 fog;
flat out float depth, is_side;

void main() {
    pos = vec3(p3d_Vertex.xy, mix(span.x, min(level.x, span.y), p3d_Vertex.z));
    depth = level.x - span.x;
    is_side = span.z;
    fog = fog_at(pos, fog_density);
    shadow_pos = shadow_coords(pos, UP);
    // A corner that runs into a wall takes the light at the wall's face.
    BakedLight baked = baked_light(vec3(round(pos.xy), pos.z), UP);
    corner_light = ambient * baked.sky + baked.placed + flash_light(pos, UP);
    corner_sky = baked.sky;
    corner_air = baked.air;
    // A span that is dry, or full to its ceiling, has no surface.
    bool shows = depth > 0.0 && (level.x < span.y || span.z > 0.5);
    gl_Position = shows ? p3d_ModelViewProjectionMatrix * vec4(pos, 1.0) : vec4(0.0, 0.0, 2.0, 1.0);
}
