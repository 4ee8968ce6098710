// Turns summed light into a light map texel. Its rgb, from 0 to 1 with the sum's hue, is how far
// each channel is brought out of the night. Its alpha holds the surplus, which brightens the art.
vec4 lightMapTexel(vec4 sum) {
    float strength = peak(sum.rgb);
#ifdef BRIGHTEST
    float cleared = min(strength, 1.0);
#else
    float cleared = min(strength, 1.0 - sum.a);
#endif
    float surplus = strength - cleared;
    return vec4(sum.rgb * (cleared / max(strength, 1e-6)), surplus / (surplus + 3.0)) + dither();
}
