#include "common.glsl"
#include "night.glsl"

uniform mediump sampler2D u_image;
uniform float u_detailLevel;

in vec2 v_uv;
in vec2 v_mapUv;
flat in vec4 v_tint;

out vec4 o_color;

#ifdef EFFECTS
uniform vec4 u_effectData[EFFECTS];

vec2 pixelStep; // How far one screen pixel moves u and v.

// Effects scatter their look-ups, so the level of detail cannot come from derivatives.
vec4 imageAt(vec2 uv) {
    return textureLod(u_image, uv, u_detailLevel);
}

// The sprite's effects follow this file, each reading the one before. This is the last.
vec4 effectsAt(vec2 uv);
#endif

void main() {
#if defined(BACKDROP)
    vec4 art = v_tint;
#elif defined(EFFECTS)
    pixelStep = fwidth(v_uv);
    vec4 art = effectsAt(v_uv) * v_tint;
#else
    vec4 art = texture(u_image, v_uv) * v_tint;
#endif

#ifdef LIT
    vec4 light = lightAt(v_mapUv);
    art = lit(art, light);
#ifdef BACKDROP
    art += veil(light) * (1.0 - art.a);
#endif
    art.rgb += dither() * art.a;
#endif
    o_color = art;
}
