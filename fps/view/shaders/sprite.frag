uniform sampler2D atlas;  // r: brightness, g: cover, b: white heat
in vec2 place;
in vec4 tint;
out vec4 colour;

void main() {
    vec3 picture = texture(atlas, place).rgb;
    colour = vec4(tint.rgb * picture.r + max(tint.r, tint.g) * picture.b, tint.a * picture.g);
}
