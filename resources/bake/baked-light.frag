#version 300 es
// Lights premultiplied art with one tile of a Duskline bake. For desktop GL, use "#version 330".
precision highp float;

uniform sampler2D art;
uniform sampler2D lightBefore, veilBefore; // Of the baked hour before the present one.
uniform sampler2D lightAfter, veilAfter;
uniform float share; // From 0 at the hour before to 1 at the hour after.
uniform vec4 area;   // The tile's, from the index.

in vec2 uv;
in vec2 scenePoint;
out vec4 color;

void main() {
    vec2 at = (scenePoint - area.xy) / area.zw; // The maps' top row is at 0.
    vec3 light = mix(texture(lightBefore, at).rgb, texture(lightAfter, at).rgb, share);
    vec3 veil = mix(texture(veilBefore, at).rgb, texture(veilAfter, at).rgb, share);
    color = texture(art, uv);
    color.rgb = color.rgb * light + veil * color.a;
}
