#include "effects/night_light/grid_technique.h"

#include "gl/state.h"

namespace duskline {

GridTechnique::GridTechnique(Device& device)
    : device_(device), cellData_(device.gl, gl::r32i), lightData_(device.gl, gl::rgba32f) {}

bool GridTechnique::prepare(const LightBatch& batch) {
    // Mesa's software renderer leaves a shader's loops after 65,535 turns in all, with no error.
    constexpr int longestTrustedList = 4096;
    cells_.build(batch.map, batch.lights);
    return cells_.longestList() <= longestTrustedList;
}

void GridTechnique::draw(const LightBatch& batch, gl::RenderTarget& lightMap) {
    gl::Vec4 fullyClear{};
    for (const LightState& light : batch.lights)
        fullyClear = {std::max(fullyClear[0], light.color.r),
                      std::max(fullyClear[1], light.color.g),
                      std::max(fullyClear[2], light.color.b), 0};

    cellData_.upload(cells_.data());
    lightData_.upload(std::span(batch.vectors));
    lightMap.begin(batch.map.width, batch.map.height);
    gl::Program& program = device_.use("fill.vert", "light_grid.frag",
                                       {{"BRIGHTEST", batch.combine == Combine::Brightest}});
    lightData_.bind(0);
    cellData_.bind(1);
    program.set("u_lights", 0);
    program.set("u_cells", 1);
    program.set("u_cellShift", cells_.shift());
    program.set("u_columns", cells_.columns());
    program.set("u_fullyClear", fullyClear);
    gl::setBlend(device_.gl, gl::Blend::Replace);
    device_.fill();
}

} // namespace duskline
