in vec3 sunshine, rest, shadow_at;
in vec4 fog;
out vec4 colour;

void main() {
    vec3 seen = rest + sunshine * texture(shadow_map, shadow_at);
    colour = vec4(finish(mix(seen, fog.rgb, fog.a)), 1.0);
}
