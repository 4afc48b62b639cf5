// RELIEF adds bumps, grit and gloss. MOLTEN draws lava in place of the material.

uniform sampler2DArray material_colours;  // rgb: the square root of the colour, a: gloss
uniform sampler2DArray material_slopes;   // rg: the normal along the texture's axes
in vec3 pos, shadow_pos, normal, surface;
flat in float layer;
in vec4 fog;
#ifdef RELIEF
flat in vec3 along;
#endif
out vec4 colour;

void main() {
    vec4 texel = texture(material_colours, vec3(surface.xy, layer));
    vec3 albedo = texel.rgb * texel.rgb * (surface.z * MATERIAL_ALBEDO);
    vec3 facing = normal;
#ifdef RELIEF
    vec2 slope = texture(material_slopes, vec3(surface.xy, layer)).rg * 2.0 - 1.0;
    facing = normalize(normal + along * slope.x + cross(normal, along) * slope.y);
    // Grit keeps a surface sharp at arm's length, where its own texels are large.
    albedo *= 1.0 + (texture(rock_noise, surface.xy * 5.0).r - 0.5) * (0.5 - 0.4 * texel.a);
#endif
    BakedLight baked = baked_light(pos, normal);
    vec3 sunlight = sun * baked.sun * texture(shadow_map, shadow_pos);
    vec3 fill = ambient_light(facing) * baked.sky + baked.placed;
    vec3 radiance = albedo * (sunlight * max(dot(facing, sun_direction), 0.0) + fill + flash_light(pos, facing));
#ifdef RELIEF
    vec3 view = normalize(pos - eye), mirrored = reflect(view, facing);
    float glance = 1.0 - abs(dot(view, facing));
    float fresnel = 0.06 + 0.5 * glance * glance * glance * glance;
    float glint = pow(max(dot(mirrored, sun_direction), 0.0), 12.0 + 70.0 * texel.a);
    radiance += texel.a * surface.z * fresnel * (sunlight * glint * 1.6 + fill * 0.3);
#endif
#ifdef MOLTEN
    radiance = lava(pos.xy, 0.9);
#endif
    colour = vec4(tone_map(mix(radiance, fog.rgb, fog.a * baked.air)), 1.0);
}
