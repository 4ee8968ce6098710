// Lays the sky and the maps of light on premultiplied art. Each u_to... is the scale and offset
// from a pixel of the frame to a map.
#if defined(HAZE) || defined(SKYBOX) || defined(PAINTED_SKY)
#include "skybox.glsl"
#endif

uniform vec4 u_ambient;  // As much of it as shows through the night.
uniform vec4 u_night;    // Premultiplied.
uniform vec4 u_shade;    // The ambient in the sun's shadow.
uniform vec2 u_sunSlant; // Towards the sun.
uniform mediump sampler2D u_lightMap;
uniform mediump sampler2D u_slopeX;
uniform mediump sampler2D u_slopeY;
uniform mediump sampler2D u_dyeMap;
uniform mediump sampler2D u_darkMap;
uniform mediump sampler2D u_zoneMap;
uniform mediump sampler2D u_sunMap;
uniform mediump sampler2D u_bounceMap;
uniform vec4 u_toBounce;
uniform vec4 u_toDark;
uniform vec4 u_toZones;
uniform vec4 u_toSun;
uniform vec4 u_toArtPixel;
uniform vec4 u_grade[3]; // The rows of a colour matrix.
uniform vec4 u_zoneGrade[3];
uniform vec4 u_dye;   // In the sun; in its shadow; of the lamps, if they all have the same.
uniform vec2 u_bands; // How many; how much dither.

#ifdef FIELD
// A light field has each place with its lamps and without, and says how far it dyes the art.
float lampGain = 1.0;
float lastDye = 0.0;
#endif

vec4 mapAt(mediump sampler2D map, vec4 toMap, vec2 pixel) {
    return textureLod(map, pixel * toMap.xy + toMap.zw, 0.0);
}

// Scales a value so that `level`, its strength, falls on a band.
vec4 banded(vec4 value, float level, vec2 pixel) {
#ifdef BANDS
    // A 4 by 4 ordered pattern, fixed to the art.
    ivec2 at = ivec2(pixel * u_toArtPixel.xy + u_toArtPixel.zw);
    int mixed = at.x ^ at.y;
    int rank = (mixed & 1) << 3 | (at.y & 1) << 2 | (mixed & 2) | (at.y & 2) >> 1;
    float threshold = 0.5 + ((float(rank) + 0.5) / 16.0 - 0.5) * u_bands.y;
    return value * bandScale(level, u_bands.x, threshold);
#else
    return value;
#endif
}

// What the maps hold for one pixel. Reading them all at once lets their cache misses overlap.
struct Maps {
    vec4 shade;
    vec4 zone;
    vec4 bounce;
    vec4 light;
    vec3 slopeX;
    vec3 slopeY;
    float dye;
    vec4 dark;
};

// `inLightMap` is the same place as `pixel`. WebGL checks the texture of any sampler that is named,
// used or not, so a variant names only its own.
Maps mapsAt(vec2 pixel, vec2 inLightMap) {
    Maps maps =
        Maps(vec4(0.0), vec4(0.0), vec4(0.0), vec4(0.0), vec3(0.5), vec3(0.5), 0.0, vec4(0.0));
#ifdef SUN_MAP
    maps.shade = mapAt(u_sunMap, u_toSun, pixel);
#endif
#ifdef ZONE_MAP
    maps.zone = mapAt(u_zoneMap, u_toZones, pixel);
#endif
#ifdef BOUNCE_MAP
    maps.bounce = mapAt(u_bounceMap, u_toBounce, pixel);
#endif
#ifdef LIGHT_MAP
    maps.light = textureLod(u_lightMap, inLightMap, 0.0);
#endif
#if defined(LIGHT_MAP) && defined(NORMAL_MAP)
    maps.slopeX = textureLod(u_slopeX, inLightMap, 0.0).rgb;
    maps.slopeY = textureLod(u_slopeY, inLightMap, 0.0).rgb;
#endif
#ifdef DYE_MAP
    maps.dye = textureLod(u_dyeMap, inLightMap, 0.0).r;
#endif
#ifdef DARK_MAP
    maps.dark = mapAt(u_darkMap, u_toDark, pixel);
#endif
    return maps;
}

vec4 lit(vec4 art, vec3 normal, vec2 pixel, Maps maps) {
    vec3 sky = u_ambient.rgb;
    float dye = u_dye.x;
#ifdef NIGHT
    vec4 night = u_night;
#else
    vec4 night = vec4(0.0);
#endif
#if defined(NORMAL_MAP) && defined(SUN)
    sky *= max(1.0 + dot(normal.xy, u_sunSlant), 0.0);
#endif
#ifdef SUN_MAP
    vec4 shade = maps.shade;
#ifdef SUN_COLORS
    shade = banded(shade, peak(shade.rgb), pixel);
#else
    shade = banded(shade, shade.r, pixel).rrrr;
#endif
    sky = mix(sky, u_shade.rgb, shade.rgb);
    dye = mix(dye, u_dye.y, shade.r);
#endif
#ifdef ZONE_MAP
    vec4 zone = banded(maps.zone, maps.zone.a, pixel);
    sky = skyInZone(sky, zone);
    night *= 1.0 - zone.a;
    dye *= 1.0 - zone.a;
#endif
#ifdef BOUNCE_MAP
    // Light that is no brighter than the sky here adds nothing, so an even night stays as it is.
    vec4 gathered = maps.bounce;
    vec3 excess = gathered.rgb - sky * (luma(gathered.rgb) / max(gathered.a * gathered.a, 1e-4));
    gathered.rgb = max(excess, 0.0);
    gathered.rgb *= clamp(2.0 * luma(excess) / max(luma(gathered.rgb), 1e-5) - 1.0, 0.0, 1.0);
    vec3 bounced = banded(gathered, peak(gathered.rgb), pixel).rgb;
    vec3 unbounced = sky;
    sky = skyWithLight(sky, bounced);
    vec2 tinting = lampShares(unbounced, sky, bounced);
    tinting = vec2(sqrt(tinting.x), 0.8 * tinting.y);
    dye = mix(dye, tinting.y, tinting.x);
    sky = litInHueOf(sky, bounced, tinting.x * tinting.y);
    night *= vec4(1.0 - bounced, 1.0 - peak(bounced));
#endif

    vec3 cleared = vec3(0.0);
    vec3 surplus = vec3(0.0);
#ifdef LIGHT_MAP
    vec4 light = maps.light;
#ifdef FIELD
    light *= lampGain;
#endif
#ifdef NORMAL_MAP
    light.rgb *=
        max(normal.z + normal.x * (2.0 * maps.slopeX - 1.0) + normal.y * (2.0 * maps.slopeY - 1.0),
            0.0);
#endif
    light.rgb = banded(light, peak(light.rgb), pixel).rgb;
    light.a = banded(light, light.a, pixel).a;
    cleared = light.rgb;
#ifdef NORMAL_MAP
    cleared /= max(peak(cleared), 1.0);
#endif
    vec3 lampless = sky;
    sky = skyWithLight(sky, cleared);
#ifdef DYE
    vec2 shares = lampShares(lampless, sky, cleared);
#ifdef DYE_MAP
    shares.y *= maps.dye + u_dye.z; // One of them is 0.
#else
    shares.y *= u_dye.z;
#endif
    dye = mix(dye, shares.y, shares.x);
    sky = litInHueOf(sky, cleared, shares.x * shares.y);
#endif
#endif
#ifdef DYE
    art.rgb = dyed(art.rgb, sky, dye);
#ifdef FIELD
    lastDye = dye;
#endif
#endif
#ifdef LIGHT_MAP
#ifdef NORMAL_MAP
    surplus = art.rgb * (light.rgb * (1.0 + surplusGain(light.a)) - cleared);
#else
    surplus = art.rgb * cleared * surplusGain(light.a);
#endif
#endif

    vec3 color = art.rgb * sky;
#if defined(NIGHT) || defined(NORMAL_MAP)
    color = withNight(color, art.a, night.rgb, cleared);
#endif
#ifdef LIGHT_MAP
    color = withSurplus(color, art.a, surplus);
#endif
#ifdef HAZE
    color = mix(color, hazeOver(art, pixel), u_haze);
#endif
#ifdef PAINTED_SKY
    // Only on its blue, and so not on the clouds or the hills that are painted into it.
    color = mix(color, withHeavens(color, placeInSky(pixel)),
                smoothstep(0.04, 0.12, art.b - art.r) * smoothstep(0.5, 0.65, art.b) *
                    step(0.99, art.a));
#endif
    vec4 result = vec4(color, art.a);
#ifdef BACKGROUND
    // Where no art is, the night is a veil over whatever the host has drawn.
    float cover = night.a * (1.0 - peak(cleared));
    result += vec4(min(night.rgb * (1.0 - cleared), cover), cover) * (1.0 - art.a);
#endif
#ifdef DARK_MAP
    result.rgb *= 1.0 - banded(maps.dark, peak(maps.dark.rgb), pixel).rgb;
#endif
    return result;
}

vec4 lit(vec4 art, vec3 normal, vec2 pixel, vec2 inLightMap) {
    return lit(art, normal, pixel, mapsAt(pixel, inLightMap));
}

vec4 graded(vec4 color, vec2 pixel) {
#ifdef GRADE
    vec3 result = gradedBy(color.rgb, u_grade[0], u_grade[1], u_grade[2]);
#ifdef ZONE_GRADE
    result = mix(result, gradedBy(color.rgb, u_zoneGrade[0], u_zoneGrade[1], u_zoneGrade[2]),
                 mapAt(u_zoneMap, u_toZones, pixel).a);
#endif
    color.rgb = clamp(result, 0.0, color.a);
#endif
    return color;
}
