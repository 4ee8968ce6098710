// Sums of no light, to clear a part of the targets that light_quad.frag adds to.
layout(location = 0) out vec4 o_sums[4];

void main() {
    o_sums[0] = o_sums[1] = o_sums[2] = o_sums[3] = vec4(0.0, 0.0, 0.0, 1.0);
}
