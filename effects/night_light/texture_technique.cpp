#include "effects/night_light/texture_technique.h"

#include "render/dither.h"
#include "render/gl/state.h"

namespace duskline {

TextureTechnique::TextureTechnique(Device& device)
    : device_(device),
      instances_(device.gl, LightBatch::vectorsPerLight, gl::VertexStream::Rate::PerInstance) {}

void TextureTechnique::draw(const LightJob& job, LightBatch& batch, gl::RenderTarget& sums,
                            SceneTexture& lightMap) {
    const bool brightest = job.combine == Combine::Brightest;
    instances_.upload(batch.vectors());
    sums.begin(job.map.width, job.map.height, job.textureCount());
    sums.clear({0, 0, 0, 1});
    batch.use("light_quad.vert", "light_quad.frag").set("u_mapSize", job.map.pixels());
    gl::setBlend(device_.gl, brightest ? gl::Blend::Brightest : gl::Blend::AddColorFadeAlpha);
    instances_.drawQuads(job.lights.size());

    lightMap.begin(job.map, job.textureCount());
    const std::array<VariantFlag, 4> variant{{{"DYE_MAP", !job.dye()},
                                              {"BRIGHTEST", brightest},
                                              {"SLOPES", job.slopes},
                                              {"PIXEL_ART", job.pixelArt}}};
    gl::Program& program = device_.use("fill.vert", "light_resolve.frag", variant);
    program.set("u_ditherStart", ditherStartOf(job.map));
    const std::array inputs{"u_sum", job.slopes ? "u_fromRight" : "u_dye", "u_fromBelow", "u_dye"};
    for (std::size_t i = 0; i < job.textureCount(); ++i)
        device_.bind(program, inputs[i], int(i), sums.texture(i));
    gl::setBlend(device_.gl, gl::Blend::Replace);
    device_.fill();
}

} // namespace duskline
