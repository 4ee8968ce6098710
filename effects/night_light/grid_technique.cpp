#include "effects/night_light/grid_technique.h"

#include "render/gl/state.h"

namespace duskline {

GridTechnique::GridTechnique(Device& device)
    : device_(device), cellData_(device.gl, gl::r32i), lightData_(device.gl, gl::rgba32f),
      rects_(device.gl) {}

bool GridTechnique::prepare(const LightJob& job, const LightBatch& batch) {
    // Mesa's software renderer leaves a shader's loops after 65,535 turns in all, with no error.
    constexpr std::size_t mostTurns = 60000;
    cells_.build(job.map, job.lights);
    return std::size_t(cells_.longestList()) * (2 + batch.longestShadowList()) <= mostTurns;
}

void GridTechnique::draw(const LightJob& job, LightBatch& batch, ScrollingMap& lightMap) {
    gl::Vec4 fullyClear{};
    for (const LightState& light : job.lights)
        fullyClear = {std::max(fullyClear[0], light.color.r),
                      std::max(fullyClear[1], light.color.g),
                      std::max(fullyClear[2], light.color.b), 0};

    cellData_.upload(cells_.data());
    lightData_.upload(batch.vectors());
    lightMap.begin(job.textureCount());
    gl::Program& program = batch.use("rect.vert", "light_grid.frag", true, job.coarseFlag());
    device_.bind(program, "u_lights", 0, lightData_.texture());
    device_.bind(program, "u_cells", 1, cellData_.texture());
    program.set("u_cellShift", cells_.shift());
    job.apply(device_, program);
    program.set("u_columns", cells_.columns());
    program.set("u_fullyClear", fullyClear);
    gl::setBlend(device_.gl, gl::Blend::Replace);
    rects_.draw(job.dirty, job.map);
}

} // namespace duskline
