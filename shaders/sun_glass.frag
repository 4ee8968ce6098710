#include "light_model.glsl"
#include "relief.glsl"

uniform mediump sampler2D u_shadows;
uniform mediump sampler2D u_patches;
uniform vec4 u_toShadows; // Scale and offset, from gl_FragCoord to (u, v).
uniform vec4 u_toPatches;

out vec4 o_shade;

void main() {
    vec3 stopped =
        textureLod(u_patches, gl_FragCoord.xy * u_toPatches.xy + u_toPatches.zw, 0.0).rgb;
#ifdef DEPTH
    if (reliefAt(ivec2(gl_FragCoord.xy)).mass > 0.0)
        stopped = vec3(0.0); // The patches lie on the ground.
#endif
    // Added, so that no seam of light shows where glass meets a wall.
    o_shade = vec4(
        stopped + textureLod(u_shadows, gl_FragCoord.xy * u_toShadows.xy + u_toShadows.zw, 0.0).r,
        1.0);
}
