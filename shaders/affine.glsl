// `by` holds an affine map's two axes, and then its origin.
vec2 mapped(vec2 point, vec4 by[2]) {
    return point.x * by[0].xy + point.y * by[0].zw + by[1].xy;
}
