// A material with its bumps, grit and gloss. MOLTEN draws lava in place of the material.

uniform sampler2DArray material_colours;  // rgb: the square root of the colour, a: gloss
uniform sampler2DArray material_slopes;   // rg: the normal along the texture's axes
in vec3 pos, shadow_pos;
in vec2 place;
in vec4 fog;
flat in float layer;
in vec3 normal;
in float shade;
flat in vec3 along;
out vec4 colour;

const float REFLECTION_REACH = 2.2;  // metres along a mirrored ray at which its light is read

void main() {
    vec4 texel = texture(material_colours, vec3(place, layer));
    vec3 albedo = texel.rgb * texel.rgb * (shade * MATERIAL_ALBEDO);
    vec2 slope = texture(material_slopes, vec3(place, layer)).rg * 2.0 - 1.0;
    vec3 facing = normalize(normal + along * slope.x + cross(normal, along) * slope.y);
    // Grit keeps a surface sharp at arm's length, where its own texels are large.
    albedo *= 1.0 + (texture(rock_noise, place * 5.0).r - 0.5) * (0.5 - 0.4 * texel.a);
    vec3 sky_light = ambient_light(facing), sun_light = sun * max(dot(facing, sun_direction), 0.0);
    BakedLight baked = baked_light(pos, facing);
    vec3 sunlit = baked.sun_gain * texture(shadow_map, shadow_pos);
    vec3 radiance = albedo * (sun_light * sunlit + sky_light * baked.sky + baked.placed + flash_light(pos, facing));
    // Polish mirrors the sun, and dimly the light in the air that the mirrored ray passes through.
    vec3 view = normalize(pos - eye), mirrored = reflect(view, facing);
    float glance = 1.0 - abs(dot(view, facing));
    float fresnel = 0.05 + 0.45 * glance * glance * glance * glance;
    float glint = pow(max(dot(mirrored, sun_direction), 0.0), 12.0 + 70.0 * texel.a);
    BakedLight beyond = light_in_air(pos + normal * HALF_TEXEL + mirrored * REFLECTION_REACH);
    vec3 glow = ambient * beyond.sky * 0.35 + beyond.placed * min(beyond.placed, 1.5) * 0.3;
    radiance += texel.a * shade * fresnel * (sun * sunlit * glint * 1.6 + glow);
#ifdef MOLTEN
    radiance = lava(pos.xy, 0.9);
    baked = baked_light(pos, normal);  // so that it reads no slopes, which low quality lacks
#endif
    colour = vec4(tone_map(mix(radiance, fog.rgb, fog.a * baked.air)), 1.0);
}
