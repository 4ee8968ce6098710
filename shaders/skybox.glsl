// The sky that is seen, as SkyboxState describes it.

uniform vec4 u_skyFrame; // The middle of the horizon in pixels; the sizes of a pixel and of a step.
uniform vec4 u_zenith;   // Its alpha is 1 over its height.
uniform vec4 u_horizon;  // Its alpha is the x of the glow.
uniform vec4 u_horizonGlow;
uniform float u_haze;
uniform vec4 u_body; // Its place; 1 for the moon.
uniform vec4 u_bodyColor;
uniform vec2 u_stars;  // How bright; the phase of their twinkling.
uniform vec4 u_clouds; // How many; how far the near ones and the far ones have drifted.
uniform vec4 u_cloudColor;
uniform mediump sampler2D u_cloudMap;

vec2 placeInSky(vec2 pixel) {
    vec2 place = (pixel - u_skyFrame.xy) * vec2(u_skyFrame.z, -u_skyFrame.z);
#ifdef PIXEL_ART
    place = (floor(place / u_skyFrame.w) + 0.5) * u_skyFrame.w;
#endif
    return place;
}

float glowShareAt(vec2 place) {
    float up = place.y * u_zenith.a * (place.y > 0.0 ? 1.0 : 0.6);
    float aside = place.x - u_horizon.a;
    float near = 1.0 / (1.0 + 1.6 * aside * aside);
    float fall = 1.0 / (1.0 + up * up * (22.0 - 17.0 * near));
    return u_horizonGlow.a * (0.3 + 0.7 * near) * fall * fall;
}

vec3 gradientAt(vec2 place) {
    float up = clamp(place.y * u_zenith.a, 0.0, 1.0);
    return mix(mix(u_horizon.rgb, u_zenith.rgb, up * (1.4 + up * (0.1 - 0.5 * up))),
               u_horizonGlow.rgb, glowShareAt(place));
}

// The sky's colour with the art's light and shade in it, so a painted sky keeps its clouds.
vec3 hazeOver(vec4 art, vec2 pixel) {
    float light = luma(art.rgb) / max(art.a, 1e-3);
    float high = max(light - 0.8, 0.0);
    return min(gradientAt(placeInSky(pixel)) * (0.35 + 0.72 * light + 1.5 * high), 1.0) * art.a;
}

float discAt(vec2 away, float radius) {
    return clamp((radius - length(away)) / u_skyFrame.w + 0.5, 0.0, 1.0);
}

// At most one to a cell.
vec3 starsAt(vec2 place) {
    float side = max(1.0 / 34.0, 9.0 * u_skyFrame.w);
    vec2 cell = floor(place / side);
    uvec2 key = uvec2(ivec2(cell) + 4096);
    uint bits = (key.x * 0x9e3779b1u) ^ (key.y * 0x85ebca77u);
    bits = (bits ^ (bits >> 15)) * 0x2c1b3c6du;
    bits = (bits ^ (bits >> 13)) * 0x297a2d39u;
    vec4 chance = vec4(uvec4(bits, bits >> 8, bits >> 16, bits >> 24) & 255u) / 255.0;
    vec2 centre =
        (floor((cell + 0.2 + 0.6 * chance.xy) * side / u_skyFrame.w) + 0.5) * u_skyFrame.w;
    float size = max(chance.w * 2.0 - 1.0, 0.0);
    float radius = max(0.0012 + 0.002 * size * size * size, 1.05 * u_skyFrame.w);
    float twinkle = abs(fract(u_stars.y * floor(12.0 + 24.0 * chance.z) + chance.x) * 2.0 - 1.0);
    return mix(vec3(0.75, 0.85, 1.0), vec3(1.0, 0.92, 0.8), chance.z) *
           (max(1.0 - distance(place, centre) / radius, 0.0) * size * (0.8 + 0.6 * twinkle));
}

vec3 withBody(vec3 sky, vec2 place) {
    vec2 away = place - u_body.xy;
    float isMoon = u_body.z;
    float radius = 0.04 - 0.006 * isMoon;
    float spread = dot(away, away) / (radius * radius);
    float aura = (0.75 - 0.5 * isMoon) / (1.0 + 0.4 * spread) +
                 (0.16 - 0.1 * isMoon) / (1.0 + 0.02 * spread);
    vec3 warm = u_bodyColor.rgb * mix(vec3(1.0, 0.95, 0.8), vec3(0.85, 0.9, 1.0), isMoon);
    sky += (1.0 - sky) * warm * (aura * u_bodyColor.a);
    float seas = max(discAt(away + radius * vec2(0.3, -0.3), 0.3 * radius),
                     max(discAt(away + radius * vec2(-0.38, 0.05), 0.2 * radius),
                         discAt(away + radius * vec2(0.08, 0.5), 0.16 * radius)));
    vec3 face = mix(warm, vec3(1.0), 0.65) * (1.0 - isMoon * 0.14 * seas);
    return mix(sky, face, discAt(away, radius) * min(2.0 * u_bodyColor.a, 1.0));
}

vec3 withHeavens(vec3 sky, vec2 place) {
#ifdef STARS
    sky += starsAt(place) * (u_stars.x * smoothstep(0.0, 0.4, place.y * u_zenith.a));
#endif
    return withBody(sky, place);
}

// The map's red is a signed distance to a cloud's edge, its green the cover at which that cloud
// shows, its blue how far a texel faces right, and its alpha how far it faces up.
vec3 withClouds(vec3 sky, vec3 air, vec2 place, vec2 uv, float scale, float strength) {
    vec4 cloud = textureLod(u_cloudMap, uv, 0.0);
    float edge = max(0.03, 22.0 * u_skyFrame.w * u_zenith.a * scale);
    float cover = smoothstep(-edge, edge, cloud.r - 0.5) *
                  clamp(10.0 * (1.1 * u_clouds.x - cloud.g), 0.0, 1.0);
    vec2 toBody = u_body.xy - place;
    float range = length(toBody) + 1e-3;
    vec2 light = mix(vec2(0.0, 1.0), toBody / (range + 0.15) + vec2(0.0, 0.6), 0.8 * u_bodyColor.a);
    float lit = smoothstep(-0.75, 0.3, dot(cloud.ba * 2.0 - 1.0, light) + 0.04 / (0.1 + range));
    vec3 shade = mix(u_cloudColor.rgb * vec3(0.8, 0.82, 0.92), air, 0.4);
    vec3 color =
        mix(shade, mix(u_cloudColor.rgb, u_horizonGlow.rgb, 0.6 * glowShareAt(place)), lit);
    return mix(sky, mix(air, color, strength), cover * u_cloudColor.a);
}

vec3 skyboxAt(vec2 pixel) {
    vec2 place = placeInSky(pixel);
    float up = place.y * u_zenith.a;
    vec3 air = gradientAt(place);
    vec3 sky = withHeavens(air, place);
#ifdef CLOUDS
    vec2 across = vec2(0.25 * place.x * u_zenith.a, up);
    sky = withClouds(sky, air, place, vec2(2.2 * across.x - u_clouds.z + 0.37, 0.94 - 2.2 * up),
                     2.2, 0.5);
    sky = withClouds(sky, air, place, vec2(across.x - u_clouds.y, 1.1 - up), 1.0, 1.0);
#endif
    return sky;
}
