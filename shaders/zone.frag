#include "data.glsl"

uniform highp sampler2D u_sides;

flat in vec4 v_ambient; // Premultiplied.
flat in vec4 v_sides;

out vec4 o_ambient;

void main() {
    float nearest = 1e20;
    bool inside = false;
    for (int at = int(v_sides.x); at < int(v_sides.y); ++at) {
        vec4 side = texelFetch(u_sides, dataTexel(at), 0) - gl_FragCoord.xyxy;
        vec2 along = side.zw - side.xy;
        float share = clamp(-dot(side.xy, along) / max(dot(along, along), 1e-12), 0.0, 1.0);
        nearest = min(nearest, length(side.xy + along * share));
        if ((side.y > 0.0) != (side.w > 0.0) &&
            (side.x * side.w > side.y * side.z) == (along.y > 0.0))
            inside = !inside;
    }
    o_ambient = v_ambient * smoothstep(-v_sides.z, v_sides.z, inside ? nearest : -nearest);
}
