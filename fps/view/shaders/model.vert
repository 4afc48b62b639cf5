// Every model: instanced, and skinned from a texture of joint matrices.
// VIEWMODEL is the first-person weapon. STATIC has no joints.
// FLAT takes each face's colour from its last vertex.
// TEXTURED is an imported model: it has a smooth skin, and model.frag finds its colours.

uniform mat4 p3d_ModelViewProjectionMatrix;
uniform samplerBuffer poses;      // three texels for each joint of each frame
// (x, y, z, yaw), (frame, frame, blend, glow), (scale, tilt, hit, rim), tint,
// the steps of (x, y, z, yaw), and (blend's step, tilt's step, cracks, 0)
uniform samplerBuffer instances;
uniform int joints, first_row;
in vec4 p3d_Vertex;
in vec3 p3d_Normal;
in vec3 base_colour;
in vec4 params;  // is emissive, is metallic, joint, shade under a tint

#ifdef VIEWMODEL
uniform mat4 viewmodel_to_world;
uniform vec3 viewmodel_zoom;
uniform vec3 viewmodel_hue;  // of the weapon's shots, or black for its own
#endif

#ifdef TEXTURED
in vec4 bones, weights, texcoords, texturing;
in vec3 emission;
out vec4 uv;
out vec3 paint, glowing, sheen;
flat out vec4 layers, coat;
flat out vec3 finish;
#endif

#if defined(PER_PIXEL) || defined(TEXTURED)
out vec3 direct, indirect, shadow_pos;
out vec3 detail;  // xy: where to sample the rock noise, z: how much of it shows
out vec4 fog;
#else
vec3 direct, indirect, shadow_pos, detail;
vec4 fog;
SHADING out vec3 shaded;
#endif

#ifdef CRACKS
out vec3 crazing;  // xy: the position across two sets of cracks, z: how much they show
#endif

const float LEAST_BLEND = -0.5;  // a pose that is carried further back than this would tear apart

float cubed(float value) { return value * value * value; }

void main() {
    int texel = (first_row + gl_InstanceID) * 6;
    vec4 placement = texelFetch(instances, texel);
    vec4 animation = texelFetch(instances, texel + 1);
    vec4 style = texelFetch(instances, texel + 2);
    vec4 tint = texelFetch(instances, texel + 3);
    vec4 extras = texelFetch(instances, texel + 5);
    placement -= lag * texelFetch(instances, texel + 4);
    animation.z = max(animation.z - lag * extras.x, LEAST_BLEND);
    style.y -= lag * extras.y;
    float tints_glow = step(tint.a, -0.5);  // a negative alpha colours what glows, and nothing else
    tint.a = max(tint.a, 0.0) * sign(params.w);
#ifdef STATIC
    vec3 pos = p3d_Vertex.xyz, normal = p3d_Normal;
#elif defined(TEXTURED)
    vec3 pos = vec3(0.0), normal = vec3(0.0, 0.0, 1e-9);
    for (int bone = 0; bone < 4 && weights[bone] > 0.0; bone++) {
        ivec2 first = (ivec2(animation.xy) * joints + int(bones[bone])) * 3;
        for (int axis = 0; axis < 3; axis++) {
            vec4 row = mix(texelFetch(poses, first.x + axis), texelFetch(poses, first.y + axis), animation.z);
            pos[axis] += weights[bone] * dot(row, p3d_Vertex);
            normal[axis] += weights[bone] * dot(row.xyz, p3d_Normal);
        }
    }
#else
    ivec2 first = (ivec2(animation.xy) * joints + int(params.z)) * 3;
    vec3 pos, normal;
    for (int axis = 0; axis < 3; axis++) {
        vec4 row = mix(texelFetch(poses, first.x + axis), texelFetch(poses, first.y + axis), animation.z);
        pos[axis] = dot(row, p3d_Vertex);
        normal[axis] = dot(row.xyz, p3d_Normal);
    }
#endif
    detail = vec3(dot(p3d_Vertex.xy, vec2(0.8, 0.6)), p3d_Vertex.z + p3d_Vertex.x * p3d_Normal.z, 0.0) / 3.0;
    detail.z = 1.0 - max(params.x, params.y);
#ifdef CRACKS
    crazing.xy = p3d_Vertex.xyz * mat2x3(2.3, 1.1, 1.7, -1.9, 1.4, 1.5);
    crazing.z = extras.z * (1.0 - params.x);
#endif
    pos.yz = rotated(pos.yz, style.y);
    normal.yz = rotated(normal.yz, style.y);
    pos = vec3(rotated(pos.xy, placement.w), pos.z) * style.x + placement.xyz;
    normal = normalize(vec3(rotated(normal.xy, placement.w), normal.z));
#ifdef VIEWMODEL
    // The weapon has its own lens and the front of the depth range, so it never clips into a wall.
    gl_Position = vec4(pos.xz * viewmodel_zoom.xy, -0.92 * pos.y - 0.0015, pos.y);
    pos = (viewmodel_to_world * vec4(pos, 1.0)).xyz;
    normal = mat3(viewmodel_to_world) * normal;
    float height = 1.2;
    vec3 lit_at = eye;  // the weapon itself may be in a wall
#else
    gl_Position = p3d_ModelViewProjectionMatrix * vec4(pos, 1.0);
    float height = pos.z - placement.z;
    // A little way out from the face, and clear of the floor's own shade.
    vec3 lit_at = vec3(pos.xy + 0.25 * normal.xy, max(pos.z, placement.z + 0.3));
#endif

    // Faces are flat and small, so all the light but the shadow is computed here.
    vec3 view = normalize(eye - pos);
    vec3 reflected = reflect(-view, normal);
    float metal = params.y * (1.0 - 0.5 * tint.a);
    float edge = 1.0 - max(dot(normal, view), 0.0);
    float glint = cubed(cubed(max(dot(reflected, sun_direction), 0.0)));
    vec3 sky = mix(ambient * 0.35, horizon * 1.2 + ambient, smoothstep(-0.25, 0.45, reflected.z));
    float glow = textureLod(light_map, light_map_uv(pos), 0.0).g;
    BakedLight baked = light_on_face(lit_at, normal, flow_at(lit_at));
    vec3 light = mix(ambient_light(normal), sky * 1.2, 0.55 * metal) * baked.sky;
    light += lifted(baked.placed, MODEL_LIFT) * (0.55 + 0.22 * metal * reflected.z);
    light += firelight(glow, height) * (0.6 - 0.3 * normal.z) + flash_light(pos, normal);
    // Models are painted for a softer sun than a level's.
    vec3 albedo = mix(base_colour, tint.rgb * params.w, tint.a) * 0.62;
    // At night an enemy's darkest stone is lifted with its rim, or it would be lost against rock.
    // The lift is warm, to offset the blue light.
    float darkest = 0.024 * min(style.w, 4.0) * (1.0 - smoothstep(0.25, 0.4, ambient.g));
    albedo *= max(darkest * vec3(1.45, 1.05, 0.65) / (dot(albedo, vec3(0.45, 0.45, 0.1)) + 0.006), 1.0);
    // A red dusk would turn blue to mud, so the light on a tint loses most of its own colour.
    light = mix(light, vec3(dot(light, vec3(0.36))), 0.7 * tint.a);
    vec3 sunlight = mix(sun, vec3(dot(sun, vec3(0.33))), 0.7 * tint.a);
    vec3 rim = mix(horizon + FIRE, tint.rgb * 3.0 + 0.5, tint.a) * 0.08;
#ifdef TEXTURED
    uv = texcoords;
    layers = texturing;
    coat = tint;
    finish = vec3(params.x, params.w, darkest);
    paint = base_colour;
    glowing = emission * mix(vec3(1.0), tint.rgb * tint.rgb, tints_glow) * animation.w;
    // A smooth model turns away gradually, so its rim is narrower than a faceted one's.
    sheen = style.w * pow(edge, 5.0) * 0.6 * rim + style.z * (0.1 + edge * edge) * vec3(1.0, 0.5, 0.25);
    indirect = light;
    direct = sunlight * (max(dot(normal, sun_direction), 0.0) * (0.8 - 0.4 * metal) + glint * metal);
#else
    indirect = albedo * light + style.w * edge * edge * edge * rim;
    direct = albedo * sunlight * (max(dot(normal, sun_direction), 0.0) * (0.8 - 0.4 * metal) + glint * metal);
    vec3 emitted = base_colour * mix(vec3(1.0), tint.rgb * tint.rgb, tints_glow);
#ifdef VIEWMODEL
    vec3 hue = viewmodel_hue;
    emitted = hue == vec3(0.0) ? emitted : hue * hue * max(emitted.r, max(emitted.g, emitted.b));
#endif
    indirect = mix(indirect, emitted * animation.w, params.x) + style.z * (0.1 + edge * edge) * vec3(1.0, 0.5, 0.25);
    direct *= 1.0 - params.x;
#endif
    shadow_pos = shadow_coords(pos, normal);
    fog = fog_at(pos, fog_density * baked.air * (style.w > 0.0 ? 0.3 : 1.0));  // an enemy stays dark against the haze
#if !defined(PER_PIXEL) && !defined(TEXTURED)
    shaded = tone_map(mix(indirect + direct * textureLod(shadow_map, shadow_pos, 0.0), fog.rgb, fog.a));
#endif
}
