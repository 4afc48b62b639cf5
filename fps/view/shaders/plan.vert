// The rectangles of the player's map. A line is one of no width, spread out by some pixels.

uniform mat4 p3d_ModelViewProjectionMatrix;
uniform vec4 p3d_ColorScale;
uniform float pixel_size;  // metres

in vec4 p3d_Vertex;
in vec2 spread;  // pixels
in vec4 base_colour;

out vec4 tint;

void main() {
    vec4 corner = p3d_Vertex + vec4(spread.x, 0.0, spread.y, 0.0) * pixel_size;
    gl_Position = p3d_ModelViewProjectionMatrix * corner;
    tint = base_colour * p3d_ColorScale;
}
