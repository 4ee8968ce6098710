// How much of a lamp a point sees past the things in the lamp's shadow map.
#include "lamp_faces.glsl"
#include "shadow_texel.glsl"

uniform highp sampler2D u_lampShadows;
uniform vec4 u_lampAtlas; // The side of a face, in texels; slots in a row.

// `offset` is the level step from the lamp on the stretched ground, and `up` the step in height.
// Each texel that is nearer than the point is projected back onto the lamp, and hides a strip of
// it. So a shadow is sharp where it starts, and softens with distance.
float pastThings(Light light, int slot, vec2 offset, float up, float mass, bool isNeeded) {
    float side = u_lampAtlas.x;
    float reach = fadedRadius(light) + light.halfLength;
    int face = faceOf(offset);
    vec2 level = onFace(face, offset);
    float along = max(level.y, 1e-3);
    vec2 scale = faceScale(side, light.height / reach) * (0.5 * side);
    vec2 at = vec2(level.x, up) / along * scale + 0.5 * side;
    at.y = clamp(at.y, 0.5, side - 0.501);
    vec2 first = floor(at - vec2(1.5, 0.5));
    int columns = int(u_lampAtlas.y);
    ivec2 corner = ivec2(4 * (slot % columns) + face, slot / columns) * int(side) + ivec2(first);

    float ownLimit = (along - u_depth.y * lampShadowBias(along / u_depth.y, true)) / reach;
    float otherLimit = (along - u_depth.y * lampShadowBias(0.0, false)) / reach;
    float source = (light.sourceRadius + 0.3 * light.halfLength) * scale.x / reach;
    float hidden = 0.0;
    int row = 0;
    do { // As in visibility(), the test stands last.
        float weight = 1.0 - abs(first.y + float(row) + 0.5 - at.y);
        for (int column = 0; column < 4; ++column) {
            vec4 texel = texelFetch(u_lampShadows, corner + ivec2(column, row), 0);
            float nearest = shadowValueOf(texel);
            float width = clamp(source * (1.0 / max(nearest, 1e-3) - reach / along), 0.75, 1.5);
            vec2 ends = discShare((vec2(0.0, 1.0) + (first.x + float(column) - at.x)) / width);
            hidden += nearest < (hasMass(texel, mass) ? ownLimit : otherLimit)
                          ? weight * (ends.y - ends.x)
                          : 0.0;
        }
    } while (++row < 2 && isNeeded);
    return isNeeded ? max(1.0 - hidden, 0.0) : 1.0;
}
