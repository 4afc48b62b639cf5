// Tints the edge of the view. HONEYCOMB adds the shield's pattern. IMMERSED fills the view, as
// water or lava does round the eye.

uniform vec3 tint, strength;
in vec2 screen_pos;
out vec4 colour;

// How far this pixel is from the centre of its hexagon, in one of two offset grids.
float rim(float shift) {
    const vec2 span = vec2(1.732, 3.0);
    vec2 offset = abs(mod(screen_pos * vec2(16.0, 9.0) + shift * span, span) - 0.5 * span);
    return max(offset.x, 0.5 * offset.x + 0.866 * offset.y);
}

void main() {
    vec2 square = screen_pos * screen_pos;
    float edge = clamp((sqrt(length(square)) - 0.6) / 0.55, 0.0, 1.0);
#ifdef HONEYCOMB
    edge *= 0.3 + 0.7 * clamp((min(rim(0.0), rim(0.5)) - 0.72) / 0.1, 0.0, 1.0);
#else
    edge *= 0.15 + 0.85 * edge;
#endif
#ifdef IMMERSED
    vec2 waves = sin(screen_pos * vec2(7.0, 5.0) + 1.5 * sin(screen_pos.yx * 4.0 + time) + time * 1.3);
    colour = vec4(tint * (1.0 + 0.3 * screen_pos.y + 0.1 * waves.x * waves.y - 0.5 * edge), 0.62 + 0.3 * edge);
#else
    colour = vec4(tint, edge * strength.x);
#endif
}
