#include "data.glsl"
#include "daylight.glsl"
#include "light_model.glsl"

uniform highp sampler2D u_sides;

uniform vec4 u_sun;

flat in vec4 v_ambient;
flat in vec4 v_sides;
flat in vec4 v_anchor;

out vec4 o_ambient;

bool turnsRight(vec2 from, vec2 to) {
    return from.x * to.y > from.y * to.x;
}

void main() {
    int firstSide = int(v_sides.x);
    int endSide = int(v_sides.y);
    float feather = v_sides.z;
    vec2 anchor = v_anchor.xy - gl_FragCoord.xy;
    float nearest = 1e20;
    bool inside = v_sides.w > 0.5; // As the anchor is.
    for (int at = firstSide; at < endSide; ++at) {
        vec4 side = texelFetch(u_sides, dataTexel(at), 0) - gl_FragCoord.xyxy;
        vec2 along = side.zw - side.xy;
        float share = clamp(-dot(side.xy, along) / max(dot(along, along), 1e-12), 0.0, 1.0);
        nearest = min(nearest, length(side.xy + along * share));
        // Each side between here and the anchor leads in or out.
        if (turnsRight(anchor, side.xy) != turnsRight(anchor, side.zw) &&
            turnsRight(along, -side.xy) != turnsRight(along, anchor - side.xy))
            inside = !inside;
    }
#ifdef SUN
    vec3 sun = u_sun.rgb * sunPassingAt(gl_FragCoord.xy).rgb *
               max(v_anchor.z * patchAt(gl_FragCoord.xy).r, v_anchor.w);
#else
    vec3 sun = vec3(0.0);
#endif
    o_ambient =
        underCover(v_ambient.rgb, sun, v_ambient.a * (inside ? 1.0 : zoneShare(nearest, feather)));
}
