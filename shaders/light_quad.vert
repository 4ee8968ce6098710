#include "quad.glsl"

layout(location = 0) in vec4 a_packed0;
layout(location = 1) in vec4 a_packed1;
layout(location = 2) in vec4 a_packed2;
layout(location = 3) in vec4 a_packed3;
layout(location = 4) in vec4 a_packed4;
layout(location = 5) in vec4 a_packed5;
layout(location = 6) in vec4 a_packed6;
layout(location = 7) in vec4 a_texels;

uniform vec2 u_mapSize;

flat out vec4 v_packed0;
flat out vec4 v_packed1;
flat out vec4 v_packed2;
flat out vec4 v_packed3;
flat out vec4 v_packed4;
flat out vec4 v_packed5;
flat out vec4 v_packed6;

void main() {
    vec2 corner = mix(a_texels.xy, a_texels.zw, quadCorner());
    gl_Position = vec4(corner / u_mapSize * 2.0 - 1.0, 0.0, 1.0);
    v_packed0 = a_packed0;
    v_packed1 = a_packed1;
    v_packed2 = a_packed2;
    v_packed3 = a_packed3;
    v_packed4 = a_packed4;
    v_packed5 = a_packed5;
    v_packed6 = a_packed6;
}
