// The HUD's strokes, which open out from their centre. A BRACKET also stands round a body in the scene.

uniform mat4 p3d_ModelViewProjectionMatrix;
uniform vec4 p3d_ColorScale;
uniform vec2 spread_opacity;  // the spread is in the canvas's pixels
in vec4 p3d_Vertex;
in vec2 outward;  // how far the vertex moves for each pixel of the spread
in vec2 stroke_uv;
out vec2 uv;
flat out vec4 tint;

#ifdef BRACKET
const float MIN_HALF_SIZE = 12.0, MAX_HALF_SIZE = 170.0;  // pixels

uniform mat4 trans_world_to_clip_of_viewer;
uniform vec3 body_feet;
uniform vec2 body_size;  // its radius and its height, in metres

// Return a point's place in the window, from -1 to 1, and then whether it is in view.
vec3 place_in_window(vec3 point) {
    vec4 clip = trans_world_to_clip_of_viewer * vec4(point, 1.0);
    bool is_in_view = max(abs(clip.x), abs(clip.y)) < clip.w;
    return is_in_view ? vec3(clip.xy / clip.w, 1.0) : vec3(0.0);
}
#endif

void main() {
    vec2 centre = vec2(0.0), spread = vec2(spread_opacity.x);
    float is_shown = float(spread_opacity.y > 0.0);
#ifdef BRACKET
    mat4 to_clip = trans_world_to_clip_of_viewer;
    vec2 right = normalize(vec2(to_clip[0].x, to_clip[1].x));
    vec3 middle = place_in_window(body_feet + vec3(0.0, 0.0, body_size.y / 2.0));
    vec3 corner = place_in_window(body_feet + vec3(right * body_size.x, body_size.y));
    vec2 pixel = vec2(p3d_ModelViewProjectionMatrix[0].x, p3d_ModelViewProjectionMatrix[2].y);
    centre = middle.xy / pixel;
    spread += clamp(abs(corner.xy - middle.xy) / pixel, MIN_HALF_SIZE, MAX_HALF_SIZE);
    is_shown *= middle.z * corner.z;
#endif
    vec2 place = (centre + p3d_Vertex.xz + outward * spread) * is_shown;
    gl_Position = p3d_ModelViewProjectionMatrix * vec4(place.x, 0.0, place.y, 1.0);
    uv = stroke_uv;
    tint = p3d_ColorScale * vec4(1.0, 1.0, 1.0, spread_opacity.y);
}
