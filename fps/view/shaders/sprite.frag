uniform sampler2D atlas;  // r: brightness, g: opacity, b: white core
in vec2 uv;
in vec4 tint;
in vec3 over_target;
out vec4 colour;

void main() {
    vec3 texel = texture(atlas, uv).rgb;
    colour = vec4(tint.rgb * texel.r + max(tint.r, max(tint.g, tint.b)) * texel.b, tint.a * texel.g);
    colour *= 1.0 - thinning(over_target);
}
