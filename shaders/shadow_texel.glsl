// A texel of a shadow map of things: a value from 0 to 1 in 16 bits, the caster's mass, and 1.
vec4 packShadowTexel(float value, float mass) {
    float steps = floor(clamp(value, 0.0, 1.0) * 65535.0 + 0.5);
    float coarse = floor(steps / 256.0);
    return vec4(coarse, steps - 256.0 * coarse, mass, 255.0) / 255.0;
}

float shadowValueOf(vec4 texel) {
    return (256.0 * texel.r + texel.g) / 257.0;
}

bool hasMass(vec4 texel, float mass) {
    return abs(255.0 * texel.b - mass) < 0.5;
}
