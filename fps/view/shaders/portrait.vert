// A model at rest, for the menus. Its light is fixed to the camera.

uniform mat4 p3d_ModelViewProjectionMatrix;
uniform mat3 p3d_NormalMatrix;
uniform vec4 tint;
in vec4 p3d_Vertex;
in vec3 p3d_Normal;
in vec3 base_colour;
in vec4 params;  // is emissive, is metallic, joint, shade under a tint

out vec3 shaded;

#ifdef TEXTURED
in vec4 texcoords, texturing;
in vec3 emission;
out vec4 uv;
out vec3 paint, glowing;
flat out vec4 layers;
flat out float exposure;
#endif

void main() {
    vec3 normal = normalize(p3d_NormalMatrix * p3d_Normal);
    float key = max(dot(normal, normalize(vec3(-0.45, 0.7, 0.55))), 0.0);
    float rim = pow(max(1.0 - abs(normal.z), 0.0), 3.0);
    vec3 light = vec3(0.5, 0.55, 0.66) + vec3(1.9, 1.65, 1.3) * (key + params.y * pow(key, 10.0));
#ifdef TEXTURED
    uv = texcoords;
    layers = texturing;
    paint = base_colour;
    glowing = emission * 1.5 + 0.05 * rim;
    exposure = params.w;
    shaded = mix(light, vec3(1.7), params.x);
#else
    vec3 albedo = mix(base_colour, tint.rgb * params.w * 0.6, tint.a * sign(params.w));
    shaded = tone_map(mix(albedo * light + 0.05 * rim, base_colour * 1.5, params.x));
#endif
    gl_Position = p3d_ModelViewProjectionMatrix * p3d_Vertex;
}
