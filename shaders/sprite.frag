#include "common.glsl"
#include "night.glsl"
#ifdef BEHIND_THINGS
#include "relief.glsl"

uniform vec4 u_toRelief; // The scale and the offset to its texels; then pixels to a scene unit.
#endif

uniform mediump sampler2D u_image;
uniform mediump sampler2D u_normalMap;
uniform mediump sampler2D u_emissiveMap;

in vec2 v_uv;
in vec2 v_pixel;
in vec2 v_inLightMap;
in float v_ditherPhase;
flat in vec4 v_tint;
flat in vec4 v_normalBasis;
flat in vec4 v_glow;
in vec4 v_sampling;

layout(location = 0) out vec4 o_color;
#ifdef SURFACES
layout(location = 1) out vec4 o_emission;
#endif

// The maps are read wherever effects read the image, so normals and glow twist along with it.
float sampleWeight = 1.0;
float weightSum = 1e-9;
vec3 normalSum = vec3(0.0);
vec3 glowSum = vec3(0.0);

// Leaning to the finer mipmap keeps shrunken art from looking soft.
const float detailBias = -0.5;

#ifdef EFFECTS
uniform vec4 u_effectData[EFFECTS];
uniform vec4 u_effectInputs; // The image's size, time, hour.
uniform float u_detailLevel;

vec2 pixelStep; // How far one screen pixel moves u and v.

// Effects scatter their look-ups, so the level of detail cannot come from derivatives.
#define READ(map, uv) textureLod(map, uv, u_detailLevel + detailBias)

// The sprite's effects follow this file, each reading the one before. This is the last.
vec4 effectsAt(vec2 uv);
#elif defined(MIXED_SAMPLING)
uniform float u_texelsAcross;

vec4 mixedRead(mediump sampler2D map, vec2 uv) {
    vec2 nearest = (floor(uv * u_texelsAcross) + 0.5) / u_texelsAcross;
    return mix(texture(map, v_sampling.w > 0.5 ? nearest : uv), texture(map, v_sampling.xy),
               v_sampling.z);
}
#define READ(map, uv) mixedRead(map, uv)
#else
#define READ(map, uv) texture(map, uv, detailBias)
#endif

vec4 imageAt(vec2 uv) {
    weightSum += sampleWeight;
#ifdef NORMAL_MAP
    vec4 normal = READ(u_normalMap, uv);
    normalSum += (normal.rgb * (255.0 / 128.0) - normal.a) * sampleWeight;
#endif
#ifdef EMISSIVE_MAP
    glowSum += READ(u_emissiveMap, uv).rgb * sampleWeight;
#endif
#if defined(EFFECTS) && defined(KEEPS_OUTLINE)
    vec4 own = READ(u_image, v_uv);
    vec4 there = READ(u_image, uv);
    return (there + own * ((1.0 - there.a) / max(own.a, 1e-3))) * own.a;
#else
    return READ(u_image, uv);
#endif
}

void main() {
    Maps maps = mapsAt(v_pixel, v_inLightMap);
#ifdef REPEATS
    vec2 uv = fract(v_uv); // Each copy has the effects to itself.
#else
    vec2 uv = v_uv;
#endif
#if defined(BACKGROUND)
    vec4 art = v_tint;
#elif defined(EFFECTS) && defined(PIXEL_ART)
    pixelStep = 1.0 / u_effectInputs.xy;
    vec4 art = effectsAt((floor(uv * u_effectInputs.xy) + 0.5) * pixelStep) * v_tint;
#elif defined(EFFECTS)
    pixelStep = fwidth(v_uv);
    vec4 art = effectsAt(uv) * v_tint;
#elif defined(PLAIN)
    vec4 art = vec4(imageAt(uv).rgb, 1.0); // Opaque, and with no tint.
#else
    vec4 art = imageAt(uv) * v_tint;
#endif
#ifdef BEHIND_THINGS
    Relief there = reliefAt(clamp(ivec2(v_pixel * u_toRelief.x + u_toRelief.yz), ivec2(0),
                                  textureSize(u_relief, 0) - 1));
    if (there.mass > 0.0 && v_pixel.y + there.height * u_toRelief.w > v_glow.w)
        discard;
#endif
    o_color = art;

#ifdef LIT
    vec3 normal = vec3(0.0, 0.0, 1.0);
#ifdef NORMAL_MAP
    normal = normalize(vec3(normalSum.x * v_normalBasis.xy + normalSum.y * v_normalBasis.zw,
                            max(normalSum.z, 1e-3)));
#endif
    o_color = lit(art, normal, v_pixel, maps);
#endif

#if defined(SKYBOX) && defined(ZONE_MAP)
    // In a cave with no wall behind it, the background is that wall.
    o_color = mix(vec4(skyboxAt(v_pixel), 1.0), o_color,
                  smoothstep(0.25, 0.8, mapAt(u_zoneMap, u_toZones, v_pixel).a));
#elif defined(SKYBOX)
    o_color = vec4(skyboxAt(v_pixel), 1.0);
#endif

#if defined(EMISSIVE_MAP)
    vec3 emission = glowSum / weightSum * v_glow.rgb * art.a;
#else
    vec3 emission = art.rgb * v_glow.rgb;
#endif
#if defined(SURFACES)
    o_emission = vec4(emission, art.a);
#elif defined(EMISSIVE_MAP) || defined(GLOW)
    o_color.rgb = max(o_color.rgb, emission);
#endif
    o_color = graded(o_color, v_pixel);
#if defined(LIT) && !defined(PIXEL_ART)
    o_color.rgb += ditherAt(v_ditherPhase) * o_color.a;
#endif
}
