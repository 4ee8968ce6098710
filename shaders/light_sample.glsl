struct LightSample {
    // Of one light, its colour and the share of the night that it clears. Of a sum, their colours
    // and the share of the night that is left.
    vec4 light;
    // The colour again, times 1 plus the x and the y of the unit step towards the light. Normal
    // maps need only these sums, however many lights there are.
    vec3 fromRight;
    vec3 fromBelow;
    vec2 dye; // Its strength times its tint, and its strength. Their ratio is the mean tint.
};

LightSample noLights() {
    return LightSample(vec4(0.0, 0.0, 0.0, 1.0), vec3(0.0), vec3(0.0), vec2(0.0));
}

// The texture technique does this by blending.
LightSample combine(LightSample sum, LightSample one) {
#ifdef BRIGHTEST
    return LightSample(max(sum.light, one.light), max(sum.fromRight, one.fromRight),
                       max(sum.fromBelow, one.fromBelow), max(sum.dye, one.dye));
#else
    return LightSample(vec4(sum.light.rgb + one.light.rgb, sum.light.a * (1.0 - one.light.a)),
                       sum.fromRight + one.fromRight, sum.fromBelow + one.fromBelow,
                       sum.dye + one.dye);
#endif
}
