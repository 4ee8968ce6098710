#include "quad.glsl"

// The top left one of four probes; the first of the walls between them, and the end of those.
layout(location = 0) in vec4 a_square;

uniform vec4 u_toProbes;
uniform vec2 u_mapSize;

flat out vec4 v_square;

void main() {
    vec2 pixel = (a_square.xy + 0.5 + quadCorner() - u_toProbes.xy) / u_toProbes.z;
    gl_Position = vec4(pixel / u_mapSize * 2.0 - 1.0, 0.0, 1.0);
    v_square = a_square;
}
