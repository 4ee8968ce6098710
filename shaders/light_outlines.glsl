// A polygon light's sides, and the glass in a light's way. LightBatch lists them.
uniform highp sampler2D u_outlines;

vec4 outlineData(int index) {
    return texelFetch(u_outlines, dataTexel(index), 0);
}

// From the nearest point of the light's polygon to `offset`; nothing if that is inside.
vec2 awayFromPolygon(Light light, vec2 offset) {
    vec2 nearest = offset;
    float least = 1e30;
    bool isInside = false;
    for (int at = int(light.firstSide); at < int(light.firstPane); ++at) {
        vec4 side = outlineData(at);
        vec2 away = awayFromSide(offset, side.xy, side.zw);
        if (dot(away, away) < least) {
            least = dot(away, away);
            nearest = away;
        }
        isInside = isInside != isRightOf(offset, side.xy, side.zw);
    }
    return isInside ? vec2(0.0) : nearest;
}

vec3 pastGlass(Light light, vec2 point, float height) {
    vec3 passing = vec3(1.0);
    for (int at = int(light.firstPane); at < int(light.endPane); at += 2) {
        vec4 side = outlineData(at) - point.xyxy;
        vec4 pane = outlineData(at + 1); // What passes; its height.
        passing *= mix(vec3(1.0), pane.rgb,
                       paneCover(side.xy, side.zw, light.position - point, light.sourceRadius,
                                 vec3(height, light.height, pane.a)));
    }
    return passing;
}
