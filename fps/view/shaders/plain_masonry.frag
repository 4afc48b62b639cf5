uniform sampler2DArray material_colours;
in vec3 air_pos, shadow_pos, to_flash;
in vec2 place;
in vec4 fog;
flat in vec3 sky_light, sun_light, flash_share;
flat in float layer, facing, placed_share;
out vec4 colour;

void main() {
    vec3 texel = texture(material_colours, vec3(place, layer)).rgb;
    BakedLight baked = volume_light(air_pos);
    vec3 light = sun_light * baked.sun_gain * texture(shadow_map, shadow_pos) + sky_light * sky_on_face(baked.sky, facing);
    light += baked.placed * placed_share + flash_share * flash_falloff(to_flash);
    colour = vec4(tone_map(mix(texel * texel * light, fog.rgb, fog.a * baked.air)), 1.0);
}
