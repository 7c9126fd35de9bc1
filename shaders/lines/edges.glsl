// Finds the pieces of a mesh's lines, in model space, from the records of Edges (src/core/mesh/edges.h).
uniform usampler2D faces;
uniform usampler2D fans;
uniform usampler2D sharpEdges;
uniform vec4 eye;      // Homogeneous.
uniform vec3 move;     // Of this part.
uniform vec4 section;  // The plane that cuts it, or zero.
uniform ivec2 wanted;  // Outlines, creases.
uniform bool isClosed;

struct Piece {
    vec3 from, to;
    float roughness;  // How far the faces may stick out past it.
    bool isBuried;    // It can't be seen, whatever the depth buffer says.
};

struct Fan {
    vec3 position, normal;
    bool isOnRim;
};

vec3 decodeDirection(uint bits) {
    vec2 place = vec2(bits >> 17, bits >> 2 & 32767u) / 16383.0 - 1.0;
    float z = 1.0 - abs(place.x) - abs(place.y);
    return normalize(vec3(place + min(z, 0.0) * (step(0.0, place) * 2.0 - 1.0), z));
}

Fan readFan(uint index) {
    uvec4 record = readRecord(fans, int(index & 0x3fffffffu));
    return Fan(uintBitsToFloat(record.xyz), decodeDirection(record.w), (record.w & 1u) != 0u);
}

vec3 toEye(vec3 position) {
    return eye.xyz - eye.w * (position + move);
}

// About n.v, less a margin, so that rounding can't speckle a flat face that is seen edge-on.
float measureFacing(vec3 position, vec3 normal) {
    return dot(normal, toEye(position)) - 3e-4;
}

// An edge between two faces is an outline if only one of them faces the eye.
bool isOutline(vec3 position, vec3 normal, vec3 otherNormal) {
    return measureFacing(position, normal) > 0.0 != measureFacing(position, otherNormal) > 0.0;
}

// Turns a face so that `a` is the one corner whose value differs in sign. False if none does.
bool isolateCorner(inout vec3 values, inout Fan a, inout Fan b, inout Fan c) {
    bvec3 above = greaterThan(values, vec3(0.0));
    Fan first = a;
    if (above.x == above.y) {
        a = c; c = b; b = first;
        values = values.zxy;
    } else if (above.x == above.z) {
        a = b; b = c; c = first;
        values = values.yzx;
    }
    return any(above) && !all(above);
}

// Where the silhouette crosses an edge, `t` of the way along it.
vec3 crossEdge(Fan start, Fan end, float t) {
    vec3 edge = end.position - start.position, turn = end.normal - start.normal, normal = start.normal + t * turn;
    float bulge = dot(edge, turn), rise = dot(edge, normal);
    bool isEndOuter = rise > 0.0 == bulge > 0.0;
    // On a machined part it keeps to the facets' edges, and so meets the rims at corners.
    if (start.isOnRim && end.isOnRim) return isEndOuter ? end.position : start.position;
    // Elsewhere it rises to the height of the edge's outer end, but not above an arc through both ends.
    float most = abs(bulge) / 8.0;
    return start.position + t * edge + clamp(rise * (isEndOuter ? 1.0 - t : -t), -most, most) * normal;
}

// The zeros of n.v, interpolated across a face (Hertzmann and Zorin 2000, "Illustrating Smooth Surfaces").
bool findSilhouette(Fan a, Fan b, Fan c, inout Piece piece) {
    vec3 facing = vec3(measureFacing(a.position, a.normal), measureFacing(b.position, b.normal),
                       measureFacing(c.position, c.normal));
    if (!isolateCorner(facing, a, b, c)) return false;
    vec2 t = facing.x / (facing.x - facing.yz);
    piece.from = crossEdge(a, b, t.x);
    piece.to = crossEdge(a, c, t.y);
    piece.roughness = max(abs(dot(b.position - a.position, a.normal)), abs(dot(c.position - a.position, a.normal)));
    // With the front on its left, a silhouette runs anticlockwise round a bulge. Past a cusp it runs back, along
    // a hollow that can only be seen from the surface's other side.
    vec3 outward = mix(a.normal, b.normal, t.x) + mix(a.normal, c.normal, t.y);
    piece.isBuried = isClosed && dot(cross(outward, piece.to - piece.from), toEye(piece.from)) * facing.x < 0.0;
    return piece.from != piece.to;
}

// Where the section's plane crosses a face.
bool findCut(Fan a, Fan b, Fan c, inout Piece piece) {
    vec3 beyond = section.xyz * mat3(a.position, b.position, c.position) + section.w;
    if (!isolateCorner(beyond, a, b, c)) return false;
    vec2 t = beyond.x / (beyond.x - beyond.yz);
    piece.from = mix(a.position, b.position, t.x);
    piece.to = mix(a.position, c.position, t.y);
    vec3 normal = normalize(mix(a.normal, b.normal, t.x) + mix(a.normal, c.normal, t.y));
    return (isOutline(piece.from, normal, section.xyz) ? wanted.x : wanted.y) != 0;
}

bool findSharpEdge(int index, inout Piece piece) {
    const uint crease = 0u, boundary = 1u;
    uvec4 record = readRecord(sharpEdges, index);
    piece.from = readFan(record.x).position;
    piece.to = readFan(record.y).position;
    uint kind = record.z & 3u;
    vec3 normal = decodeDirection(record.z);
    if (kind == boundary || isOutline(piece.from, normal, decodeDirection(record.w))) return wanted.x != 0;
    piece.isBuried = isClosed && measureFacing(piece.from, normal) < -0.01;
    return kind == crease && wanted.y != 0;
}

bool findWire(int corner, inout Piece piece) {
    uvec3 face = readRecord(faces, corner / 3).xyz;
    face = corner % 3 == 0 ? face : corner % 3 == 1 ? face.yzx : face.zxy;
    piece.from = readFan(face.x).position;
    piece.to = readFan(face.y).position;
    return face.x < 0x80000000u;
}
