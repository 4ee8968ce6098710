// One stage of a sprite's effects. EFFECT is its name, SOURCE is the stage before it, and its
// numbers start at u_effectData[DATA].
vec4 EFFECT(vec2 uv) {
    vec4 eye = u_effectData[DATA];       // Centre; aspect.
    vec4 twist = u_effectData[DATA + 1]; // Turns at the centre, for two looks; mix; 1 / radius.
    vec2 offset = (uv - eye.xy) * eye.zw;
    float range = length(offset) * twist.w;
    float strength = max(1.0 - range, 0.0);

    // Once neighbouring pixels are turned far apart, one look-up each is noise. Average along the
    // arc that a pixel spans instead, and over the whole ring when it spans that.
    float arc = 0.0;
#ifdef SMOOTH_TIGHT_TWISTS
    float pixel = max(pixelStep.x * eye.z, pixelStep.y * eye.w) * twist.w;
    arc = clamp(2.0 * strength * pixel * abs(twist.x) * 1.25 - 0.125, 0.0, 1.0);
#endif
    int taps = arc > 0.0 ? 8 : 1;
    int groups = twist.z > 0.0 && strength > 0.0 ? 2 * taps : taps;

    vec4 color = vec4(0.0);
    float wholeWeight = sampleWeight;
    for (int group = 0; group < groups; ++group) {
        bool first = group < taps;
        float turns = arc < 1.0 ? strength * strength * (first ? twist.x : twist.y) : 0.0;
        float along = (float(first ? group : group - taps) + 0.5) / float(taps) - 0.5;
        float angle = tau * (fract(turns + 0.5) - 0.5 + arc * along);
        float c = cos(angle);
        float s = sin(angle);
        vec2 turned = vec2(offset.x * c - offset.y * s, offset.x * s + offset.y * c) / eye.zw;
        float weight = groups == taps ? 1.0 : first ? 1.0 - twist.z : twist.z;
        sampleWeight = wholeWeight * weight / float(taps);
        color += SOURCE(strength > 0.0 ? clamp(eye.xy + turned, 0.0, 1.0) : uv) * weight;
    }
    sampleWeight = wholeWeight;
    return color / float(taps);
}
