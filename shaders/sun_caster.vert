// Where the corner's shadow falls, in clip space; its height over the tallest; its mass.
layout(location = 0) in vec4 a_corner;

out float v_value;
flat out float v_mass;

void main() {
    gl_Position = vec4(a_corner.xy, 0.9 - 1.8 * a_corner.z, 1.0);
    v_value = a_corner.z;
    v_mass = a_corner.w;
}
