// From (0, 0) to (1, 1), for the four vertices of a triangle strip.
vec2 quadCorner() {
    return vec2(gl_VertexID & 1, gl_VertexID >> 1);
}
