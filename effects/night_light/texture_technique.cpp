#include "effects/night_light/texture_technique.h"

#include "gl/state.h"

namespace duskline {

TextureTechnique::TextureTechnique(Device& device)
    : device_(device),
      instances_(device.gl, LightBatch::vectorsPerLight, gl::VertexStream::Rate::PerInstance),
      sum_(device.gl, gl::rgba16f) {}

void TextureTechnique::draw(const LightBatch& batch, gl::RenderTarget& lightMap) {
    const bool brightest = batch.combine == Combine::Brightest;

    instances_.upload(std::span(batch.vectors));
    sum_.begin(batch.map.width, batch.map.height);
    sum_.clear({0, 0, 0, 1});
    device_.use("light_quad.vert", "light_quad.frag").set("u_mapSize", batch.map.pixels());
    gl::setBlend(device_.gl, brightest ? gl::Blend::Brightest : gl::Blend::AddColorFadeAlpha);
    instances_.drawQuads(batch.lights.size());

    lightMap.begin(batch.map.width, batch.map.height);
    device_.use("fill.vert", "light_resolve.frag", {{"BRIGHTEST", brightest}}).set("u_sum", 0);
    sum_.texture().bind(0);
    gl::setBlend(device_.gl, gl::Blend::Replace);
    device_.fill();
}

} // namespace duskline
