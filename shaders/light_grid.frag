#include "common.glsl"
#include "data.glsl"
#include "light.glsl"
#include "light_map.glsl"

uniform highp sampler2D u_lights;
uniform highp isampler2D u_cells; // Laid out by CellLists.
uniform int u_cellShift;
uniform int u_columns;
uniform vec4 u_fullyClear; // The most that any light gives, by channel.

out vec4 o_light;

int cellData(int index) {
    return texelFetch(u_cells, dataTexel(index), 0).r;
}

Light lightAt(int index) {
    return Light(texelFetch(u_lights, dataTexel(2 * index), 0),
                 texelFetch(u_lights, dataTexel(2 * index + 1), 0));
}

void main() {
    ivec2 cell = ivec2(gl_FragCoord.xy) >> u_cellShift;
    int list = cell.y * u_columns + cell.x;
    int end = cellData(list + 1);
    vec4 sum = vec4(0.0, 0.0, 0.0, 1.0);
    for (int entry = cellData(list); entry < end; ++entry) {
        sum = combine(sum, shine(lightAt(cellData(entry)), gl_FragCoord.xy));
#ifdef BRIGHTEST
        if (all(greaterThanEqual(sum.rgb, u_fullyClear.rgb)))
            break;
#endif
    }
    o_light = lightMapTexel(sum);
}
