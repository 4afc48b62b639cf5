// CELLS may be defined.

uniform vec3 tint, strength;
in vec2 place;
out vec4 colour;

// How far a point is toward the rim of its hexagon, in one of two lattices.
float rim(float shift) {
    const vec2 span = vec2(1.732, 3.0);
    vec2 offset = abs(mod(place * vec2(16.0, 9.0) + shift * span, span) - 0.5 * span);
    return max(offset.x, 0.5 * offset.x + 0.866 * offset.y);
}

void main() {
    vec2 square = place * place;
    float edge = clamp((sqrt(length(square)) - 0.6) / 0.55, 0.0, 1.0);
#ifdef CELLS
    edge *= 0.3 + 0.7 * clamp((min(rim(0.0), rim(0.5)) - 0.72) / 0.1, 0.0, 1.0);
#else
    edge *= 0.15 + 0.85 * edge;
#endif
    colour = vec4(tint, edge * strength.x);
}
