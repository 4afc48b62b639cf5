// Prepended to the vertex shaders of masonry: where a vertex is. RUBBLE flies a collapse's blocks.

uniform mat4 p3d_ModelViewProjectionMatrix, p3d_ModelMatrix;
in vec4 p3d_Vertex;
in vec3 p3d_Normal;

#ifdef RUBBLE
uniform vec2 rubble_clock;  // seconds from the break to the latest tick, and in that tick
uniform vec3 rubble_rules;  // gravity, and the seconds of a skid and of crumbling
in vec4 origin;             // xyz: the block's middle before the break, w: its delay
in vec4 flight;             // xyz: its velocity, w: seconds until it lands
in vec3 landing;            // xy: its spin in pitch and in yaw, z: the floor that it lands on
in vec3 stump;              // the share of its size that is left, along each axis
in vec3 chipped, chipped_normal;  // this corner, from the middle, once the block has broken away

const float BREAKING = 0.15;  // seconds
const float HOP = 0.9;        // four times the height of its one bounce, in metres

vec3 tumbled(vec3 point, vec2 angles) {
    point.yz = rotated(point.yz, angles.x);
    return vec3(rotated(point.xy, angles.y), point.z);
}

void place_vertex(out vec4 vertex, out vec3 normal) {
    float age = max(rubble_clock.x - lag * rubble_clock.y - origin.w, 0.0);
    float flown = min(age, flight.w), broken = min(age / BREAKING, 1.0);
    float crumbled = min((age - flown) / rubble_rules.z, 1.0), eased = crumbled * (2.0 - crumbled);
    float travel = flown + rubble_rules.y * eased;
    float height = origin.z + (flight.z - rubble_rules.x / 2.0 * flown) * flown;
    vec3 middle = vec3(origin.xy + flight.xy * travel, max(height, landing.z) + HOP * crumbled * (1.0 - crumbled));
    vec3 scale = mix(vec3(1.0), stump, eased), corner = mix(p3d_Vertex.xyz - origin.xyz, chipped, broken);
    vertex = vec4(middle + tumbled(corner * scale, landing.xy * travel), 1.0);
    normal = normalize(tumbled(mix(p3d_Normal, chipped_normal, broken) / max(scale, 1e-3), landing.xy * travel));
}
#else
void place_vertex(out vec4 vertex, out vec3 normal) {
    vertex = p3d_Vertex;
    normal = p3d_Normal;
}
#endif
