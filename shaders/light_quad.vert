#include "light_data.glsl"
#include "quad.glsl"

layout(location = 0) in vec4 a_packed0;
layout(location = 1) in vec4 a_packed1;
layout(location = 2) in vec4 a_packed2;
layout(location = 3) in vec4 a_packed3;
layout(location = 4) in vec4 a_packed4;
layout(location = 5) in vec4 a_packed5;
layout(location = 6) in vec4 a_packed6;

uniform vec2 u_mapSize;

flat out vec4 v_packed0;
flat out vec4 v_packed1;
flat out vec4 v_packed2;
flat out vec4 v_packed3;
flat out vec4 v_packed4;
flat out vec4 v_packed5;
flat out vec4 v_packed6;

void main() {
    Light light =
        unpackLight(a_packed0, a_packed1, a_packed2, a_packed3, a_packed4, a_packed5, a_packed6);
    vec2 extent = abs(light.axis) * light.halfLength + (fadedRadius(light) + 0.5);
    vec2 from = light.position - extent;
    vec2 to = light.position + extent;
#ifdef DEPTH
    // As LightState::bounds().
    float onGround = extent.y / u_depth.x;
    from.y = light.position.y -
             min(onGround + u_depth.z, light.height + length(vec2(onGround, extent.y)));
    to.y = light.position.y + onGround;
#endif
    vec2 corner = clamp(mix(from, to, quadCorner()), vec2(0.0), u_mapSize);
    gl_Position = vec4(corner / u_mapSize * 2.0 - 1.0, 0.0, 1.0);
    v_packed0 = a_packed0;
    v_packed1 = a_packed1;
    v_packed2 = a_packed2;
    v_packed3 = a_packed3;
    v_packed4 = a_packed4;
    v_packed5 = a_packed5;
    v_packed6 = a_packed6;
}
