layout(location = 0) in vec4 a_corner; // Its place in clip space; what the highest writes there.

flat out float v_shade;

void main() {
    gl_Position = vec4(a_corner.xyz, 1.0);
    v_shade = a_corner.w;
}
