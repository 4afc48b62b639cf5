// Every model: instanced, and posed from a texture of joint matrices. HELD is the weapon in hand.
// STILL has no joints, and FLAT takes each face's colour from its last vertex.

uniform mat4 p3d_ModelViewProjectionMatrix;
uniform samplerBuffer poses;      // three texels for each joint of each frame
uniform samplerBuffer instances;  // (x, y, z, yaw), (frame, frame, blend, glow), (scale, tilt, hit, rim)
uniform int joints, first_row;
in vec4 p3d_Vertex;
in vec3 p3d_Normal;
in vec3 paint;
in vec3 traits;  // glows, is metal, joint

#ifdef HELD
uniform mat4 held_to_world;
uniform vec3 held_zoom;
#endif

#ifdef STONE
out vec3 sunshine, rest, shadow_at;
out vec3 stone;  // where on the grain, and how much of it shows
out vec4 fog;
#else
vec3 sunshine, rest, shadow_at, stone;
vec4 fog;
SHADING out vec3 seen;
#endif

vec2 turned(vec2 point, float angle) {
    return vec2(cos(angle) * point.x - sin(angle) * point.y, sin(angle) * point.x + cos(angle) * point.y);
}

void main() {
    int texel = (first_row + gl_InstanceID) * 3;
    vec4 place = texelFetch(instances, texel);
    vec4 motion = texelFetch(instances, texel + 1);
    vec4 style = texelFetch(instances, texel + 2);
#ifdef STILL
    vec3 at = p3d_Vertex.xyz, normal = p3d_Normal;
#else
    ivec2 first = (ivec2(motion.xy) * joints + int(traits.z)) * 3;
    vec3 at, normal;
    for (int axis = 0; axis < 3; axis++) {
        vec4 row = mix(texelFetch(poses, first.x + axis), texelFetch(poses, first.y + axis), motion.z);
        at[axis] = dot(row, p3d_Vertex);
        normal[axis] = dot(row.xyz, p3d_Normal);
    }
#endif
    stone = vec3(dot(p3d_Vertex.xy, vec2(0.8, 0.6)), p3d_Vertex.z + p3d_Vertex.x * p3d_Normal.z, 0.0) / 3.0;
    stone.z = 1.0 - max(traits.x, traits.y);
    at.yz = turned(at.yz, style.y);
    normal.yz = turned(normal.yz, style.y);
    at = vec3(turned(at.xy, place.w), at.z) * style.x + place.xyz;
    normal = normalize(vec3(turned(normal.xy, place.w), normal.z));
#ifdef HELD
    // Its own lens, and the nearest sliver of the depth range, so that it never enters a wall.
    gl_Position = vec4(at.xz * held_zoom.xy, -0.92 * at.y - 0.0015, at.y);
    at = (held_to_world * vec4(at, 1.0)).xyz;
    normal = mat3(held_to_world) * normal;
    float height = 1.2;
#else
    gl_Position = p3d_ModelViewProjectionMatrix * vec4(at, 1.0);
    float height = at.z - place.z;
#endif

    // Faces are flat and small, so all the light but the shadow is worked out here.
    vec3 view = normalize(eye - at);
    vec3 mirrored = reflect(-view, normal);
    float metal = traits.y;
    float edge = 1.0 - max(dot(normal, view), 0.0);
    float glint = pow(max(dot(mirrored, sun_direction), 0.0), 9.0);
    vec3 sky = mix(ambient * 0.35, horizon * 1.2 + ambient, smoothstep(-0.25, 0.45, mirrored.z));
    float glow = textureLod(light_map, light_place(at), 0.0).g;
    vec3 light = mix(sky_light(normal), sky * 1.2, 0.55 * metal);
    light += firelight(glow, height) * (0.6 - 0.3 * normal.z) + flash_light(at, normal);
    // Models are painted for a softer sun than a level's.
    vec3 albedo = paint * 0.62;
    rest = albedo * light + style.w * edge * edge * edge * (horizon * 0.08 + FIRE * 0.08);
    sunshine = albedo * sun * (max(dot(normal, sun_direction), 0.0) * (0.8 - 0.4 * metal) + glint * metal);
    rest = mix(rest, paint * motion.w, traits.x) + style.z * (0.1 + edge * edge) * vec3(1.0, 0.5, 0.25);
    sunshine *= 1.0 - traits.x;
    shadow_at = shadow_place(at, normal);
    fog = air(at, murk * (style.w > 0.0 ? 0.3 : 1.0));  // an enemy stays dark against the haze
#ifndef STONE
    seen = finish(mix(rest + sunshine * textureLod(shadow_map, shadow_at, 0.0), fog.rgb, fog.a));
#endif
}
