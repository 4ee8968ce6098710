#include "common.glsl"
#include "light.glsl"
#include "light_map.glsl"

uniform highp sampler2D u_lights;
uniform highp isampler2D u_cells; // Laid out by CellLists.
uniform int u_cellShift;
uniform int u_columns;
uniform vec4 u_fullyClear; // The most that any light gives, by channel.

int cellData(int index) {
    return texelFetch(u_cells, dataTexel(index), 0).r;
}

vec4 lightData(int index) {
    return texelFetch(u_lights, dataTexel(index), 0);
}

Light lightAt(int index) {
    int at = 7 * index;
#ifdef OUTLINES
    vec4 outlines = lightData(at + 6);
#else
    vec4 outlines = vec4(0.0);
#endif
    return unpackLight(lightData(at), lightData(at + 1), lightData(at + 2), lightData(at + 3),
                       lightData(at + 4), lightData(at + 5), outlines);
}

void main() {
    ivec2 cell = ivec2(gl_FragCoord.xy) >> u_cellShift;
    int list = cell.y * u_columns + cell.x;
    int end = cellData(list + 1);
    LightSample sum = noLights();
    Relief relief = reliefHere();
    for (int entry = cellData(list); entry < end; ++entry) {
        sum = combine(sum, sampleLight(lightAt(cellData(entry)), gl_FragCoord.xy, relief));
#if defined(BRIGHTEST) && !defined(SLOPES) && !defined(DYE_MAP)
        if (all(greaterThanEqual(sum.light.rgb, u_fullyClear.rgb)))
            break;
#endif
    }
    writeLightMap(sum);
}
