#include "lamp_faces.glsl"

// The step from the lamp, as a share of its reach; the mass.
layout(location = 0) in vec4 a_corner;

uniform int u_face;
uniform vec2 u_lamp; // The side of a face, in texels; the lamp's height over its reach.

out float v_value;
flat out float v_mass;

void main() {
#ifdef CLEAR
    gl_Position = vec4(vec2(gl_VertexID & 1, gl_VertexID >> 1) * 4.0 - 1.0, 0.9999, 1.0);
    v_value = 1.0;
    v_mass = 0.0;
#else
    const float near = 0.002;
    vec2 level = onFace(u_face, a_corner.xy);
    gl_Position = vec4(vec2(level.x, a_corner.z) * faceScale(u_lamp.x, u_lamp.y),
                       0.999 * level.y - 2.0 * near, level.y);
    v_value = level.y;
    v_mass = a_corner.w;
#endif
}
