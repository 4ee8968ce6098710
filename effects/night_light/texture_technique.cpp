#include "effects/night_light/texture_technique.h"

#include "effects/night_light/shadow_mask.h"
#include "render/gl/state.h"
#include "render/overlay.h"

namespace duskline {

TextureTechnique::TextureTechnique(Device& device)
    : device_(device),
      stream_(device.gl, int(Instance().size()), gl::VertexStream::Rate::PerInstance),
      rects_(device.gl) {}

void TextureTechnique::clearDirty(const LightJob& job, const SceneTexture& bound,
                                  const gl::Vec4& value) {
    if (job.dirty.front() == job.texels()) {
        bound.target.clear(value);
        return;
    }
    device_.use("rect.vert", "clear.frag").set("u_value", value);
    gl::setBlend(device_.gl, gl::Blend::Replace);
    rects_.draw(job.dirty, job.map);
}

void TextureTechnique::sum(const LightJob& job, LightBatch& batch, const SceneTexture& sums) {
    clearDirty(job, sums, noLight);
    add(job, batch);
}

void TextureTechnique::add(const LightJob& job, LightBatch& batch) {
    gl::setBlend(device_.gl, job.combine == Combine::Brightest ? gl::Blend::Brightest
                                                               : gl::Blend::AddColorFadeAlpha);
    if (gather(job, batch, false, std::nullopt))
        drawGathered(job, batch.use("light_quad.vert", "light_quad.frag", false));
    if (gather(job, batch, true, -1))
        drawGathered(job, batch.use("light_quad.vert", "light_quad.frag", true));
    for (int channel = 0; job.shadowMask != nullptr && channel < ShadowMask::channelCount;
         ++channel) {
        if (!gather(job, batch, true, channel))
            continue;
        gl::Program& program =
            batch.use("light_quad.vert", "light_quad.frag", false, {"MASKED", true});
        device_.bind(program, "u_mask", 2,
                     job.shadowMask->target.texture(std::size_t(channel / 4)));
        program.set("u_channel", double(channel % 4));
        drawGathered(job, program);
    }
}

void TextureTechnique::drawMask(const LightJob& job, LightBatch& batch, const SceneTexture& mask) {
    clearDirty(job, mask, {});
    gl::setBlend(device_.gl, gl::Blend::Brightest);
    for (const bool shaded : {false, true}) {
        for (int channel = 0; channel < ShadowMask::channelCount; ++channel) {
            if (!gather(job, batch, shaded, channel))
                continue;
            gl::Program& program = batch.use("light_quad.vert", "shadow_mask.frag", shaded);
            program.set("u_channel", double(channel));
            drawGathered(job, program);
        }
    }
}

bool TextureTechnique::gather(const LightJob& job, const LightBatch& batch, bool shaded,
                              std::optional<int> maskChannel) {
    instances_.clear();
    for (const auto& [light, texels] : batch.pieces(shaded)) {
        if (maskChannel && job.lights[light].maskChannel != maskChannel)
            continue;
        Instance& instance = instances_.emplace_back();
        std::ranges::copy(batch.vectors().subspan(light * LightBatch::vectorsPerLight,
                                                  LightBatch::vectorsPerLight),
                          instance.begin());
        instance.back() = toVec4(texels);
    }
    if (!instances_.empty())
        stream_.upload(std::span<const Instance>(instances_));
    return !instances_.empty();
}

void TextureTechnique::drawGathered(const LightJob& job, gl::Program& program) {
    program.set("u_mapSize", job.map.pixels());
    stream_.drawQuads(instances_.size());
}

void TextureTechnique::resolve(const LightJob& job, std::span<const LightState> lit,
                               const SceneTexture& sums, ScrollingMap& lightMap) {
    lightMap.begin(job.textureCount());
    std::span<const Rect> areas = job.dirty;
    if (areas.front() == job.texels()) { // A clear is cheaper, where no light falls.
        lightMap.texture().target.clear();
        for (std::size_t i = 1; job.slopes && i <= 2; ++i)
            lightMap.texture().target.clearTexture(i, {0.5F, 0.5F, 0.5F, 1});
        const double margin =
            job.coarseSums != nullptr ? job.map.zoom / job.coarseSums->view.zoom : 0;
        cells_.reset(CellRect::round(job.texels()), CellMask::Cell::Spare);
        for (const LightState& light : lit)
            cells_.fill(CellRect::round(job.texelsOf(light, margin)), CellMask::Cell::Needed);
        areas = cells_.cover();
    }
    gl::Program& program = device_.use("rect.vert", "light_resolve.frag", job.variant());
    job.apply(device_, program);
    program.set("u_perTexel", Vec2{1, 1} / job.map.pixels());
    job.bindSums(device_, program, sums.target, {"u_sum", "u_fromRight", "u_fromBelow", "u_dye"}, 0,
                 gl::Sampling::Nearest);
    gl::setBlend(device_.gl, gl::Blend::Replace);
    rects_.draw(areas, job.map);
}

} // namespace duskline
