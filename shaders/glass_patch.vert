layout(location = 0) in vec4 a_corner;  // In clip space.
layout(location = 1) in vec4 a_stopped; // The share of each channel that the glass stops.

flat out vec4 v_stopped;

void main() {
    gl_Position = vec4(a_corner.xy, 0.0, 1.0);
    v_stopped = a_stopped;
}
