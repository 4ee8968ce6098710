// What the steps of the water's surface share. All work in pixels of the scene colour.
#include "common.glsl"
#include "overlay.glsl"
#include "weather_model.glsl"

uniform mediump sampler2D u_behind;
uniform mediump sampler2D u_mask;
uniform mediump sampler2D u_looks; // Ripple, reflection and glint.
uniform highp sampler2D u_mirrors;
uniform vec4 u_toWaves[2];
// The weather's scale; how far it mirrors; the rows to one of u_mirrors; the y of its first.
uniform vec4 u_sizes;

vec4 texelAt(mediump sampler2D map, vec2 pixel) {
    return texelFetch(map, clamp(ivec2(pixel), ivec2(0), textureSize(map, 0) - 1), 0);
}

// Water shows where nothing has been drawn on it since it was marked.
float waterSeen(vec4 mask, vec4 behind) {
    return mask.a * (1.0 - smoothstep(0.004, 0.016 + 0.1 * peak(mask.rgb),
                                      peak(abs(behind.rgb - mask.rgb))));
}

// From -1 to 1.
float waveAt(vec2 pixel) {
    return valueNoise(pixel * u_toWaves[0].xy + u_toWaves[0].zw) +
           valueNoise(pixel * u_toWaves[1].xy + u_toWaves[1].zw) - 1.0;
}

vec4 packMirror(float line) {
    float steps = floor(8.0 * line + 32768.5);
    return vec4(floor(steps / 256.0), mod(steps, 256.0), 255.0, 0.0) / 255.0;
}

// The y of the line about which a pixel mirrors, and 1 if it has one.
vec2 mirrorAt(vec2 pixel) {
    float row = floor((pixel.y - u_sizes.w) / u_sizes.z);
    for (int below = 1; below >= 0; --below) {
        vec4 bytes =
            floor(texelFetch(u_mirrors, ivec2(pixel.x, row + float(below)), 0) * 255.0 + 0.5);
        float line = (row + float(below)) * u_sizes.z + u_sizes.w +
                     (256.0 * bytes.r + bytes.g - 32768.0) / 8.0;
        if (bytes.b > 0.0 && line <= pixel.y)
            return vec2(line, 1.0);
    }
    return vec2(0.0);
}
