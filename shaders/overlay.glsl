// For what is laid over the art. Include common.glsl first.
#include "affine.glsl"
#include "relief.glsl"

uniform vec4 u_toPixel[2]; // From gl_FragCoord to a pixel of the view.
uniform vec4 u_artPixels;  // The size of one in pixels of the view; where one starts.
uniform vec4 u_toRelief;   // Scale and offset, to its texels.

vec2 pixelHere() {
    return mapped(gl_FragCoord.xy, u_toPixel);
}

// The middle of the art's pixel, if the scene is pixel art.
vec2 snapped(vec2 pixel) {
#ifdef PIXEL_ART
    return (floor((pixel - u_artPixels.yz) / u_artPixels.x) + 0.5) * u_artPixels.x + u_artPixels.yz;
#else
    return pixel;
#endif
}

Relief standingAt(vec2 pixel) {
#ifdef DEPTH
    return reliefAt(clamp(ivec2(pixel * u_toRelief.xy + u_toRelief.zw), ivec2(0),
                          textureSize(u_relief, 0) - 1));
#else
    return unpackRelief(vec4(0.0));
#endif
}
