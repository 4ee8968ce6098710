// A lamp's shadow map is the four sides of a cube map. Each texel has the nearest caster's mass,
// and its distance along that side's axis as a share of the lamp's reach.

const float faceGuard = 3.0; // Texels at each side that repeat the next face, for filtering.

// From a level step to (across, along) the axis of a face.
vec2 onFace(int face, vec2 way) {
    return (face < 2 ? way.yx : way) * vec2(1.0, (face & 1) == 0 ? 1.0 : -1.0);
}

int faceOf(vec2 way) {
    return abs(way.x) >= abs(way.y) ? (way.x >= 0.0 ? 0 : 1) : (way.y >= 0.0 ? 2 : 3);
}

// From (across, up) over along, to -1 and 1 at a face's edges. A high lamp looks further down.
vec2 faceScale(float side, float heightOverReach) {
    return vec2(1.0 - 2.0 * faceGuard / side, 0.5 / max(1.0, 3.0 * heightOverReach));
}
