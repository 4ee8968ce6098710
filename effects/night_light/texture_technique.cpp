#include "effects/night_light/texture_technique.h"

#include "effects/night_light/shadow_mask.h"
#include "render/gl/state.h"
#include "render/overlay.h"

namespace duskline {

TextureTechnique::TextureTechnique(Device& device)
    : device_(device),
      stream_(device.gl, int(Instance().size()), gl::VertexStream::Rate::PerInstance),
      rects_(device.gl) {}

void TextureTechnique::sum(const LightJob& job, LightBatch& batch, const SceneTexture& sums) {
    rects_.clear(device_, sums, job.dirty, noLight);
    add(job, batch);
}

void TextureTechnique::add(const LightJob& job, LightBatch& batch) {
    gl::setBlend(device_.gl, job.combine == Combine::Brightest ? gl::Blend::Brightest
                                                               : gl::Blend::AddColorFadeAlpha);
    for (const bool shaded : {false, true}) {
        gather(job, batch, shaded, std::nullopt);
        if (!instances_.empty())
            drawGathered(job, batch.use("light_quad.vert", "light_quad.frag", shaded));
    }
    for (std::size_t i = 0; job.shadowMask != nullptr && i < job.shadowMask->target.textureCount();
         ++i) {
        gather(job, batch, false, i);
        gather(job, batch, true, i);
        if (instances_.empty())
            continue;
        gl::Program& program =
            batch.use("light_quad.vert", "light_quad.frag", false, {"MASKED", true});
        device_.bind(program, "u_mask", 2, job.shadowMask->target.texture(i));
        drawGathered(job, program);
    }
}

void TextureTechnique::drawMask(const LightJob& job, LightBatch& batch, const SceneTexture& mask) {
    rects_.clear(device_, mask, job.dirty, {});
    gl::setBlend(device_.gl, gl::Blend::Brightest);
    for (std::size_t i = 0; i < mask.target.textureCount(); ++i) {
        mask.target.select(i, i + 1);
        for (const bool shaded : {false, true}) {
            gather(job, batch, shaded, i);
            if (!instances_.empty())
                drawGathered(job, batch.use("light_quad.vert", "shadow_mask.frag", shaded));
        }
    }
    mask.target.select(0, mask.target.textureCount());
}

void TextureTechnique::gather(const LightJob& job, const LightBatch& batch, bool shaded,
                              std::optional<std::size_t> maskTexture) {
    for (const auto& [light, texels] : batch.pieces(shaded)) {
        const int channel = job.lights[light].maskChannel;
        if ((channel < 0 ? std::nullopt
                         : std::optional(std::size_t(channel / ShadowMask::channelsPerTexture))) !=
            maskTexture)
            continue;
        Instance& instance = instances_.emplace_back();
        std::ranges::copy(batch.vectors().subspan(light * LightBatch::vectorsPerLight,
                                                  LightBatch::vectorsPerLight),
                          instance.begin());
        instance.back() = toVec4(texels);
    }
}

void TextureTechnique::drawGathered(const LightJob& job, gl::Program& program) {
    stream_.upload(std::span<const Instance>(instances_));
    program.set("u_mapSize", job.map.pixels());
    stream_.drawQuads(instances_.size());
    instances_.clear();
}

void TextureTechnique::divideDirty(const LightJob& job, std::span<const LightState> fine) {
    using Cell = CellMask::Cell;
    summed_.reserve(CellMask::usualRects);
    summed_.assign(job.dirty.begin(), job.dirty.end());
    onlyCoarse_ = {};
    if (job.coarseSums == nullptr && job.dirty.front() != job.texels())
        return;
    cells_.reset(CellRect::round(job.texels()), Cell::Barred);
    for (const Rect& dirty : job.dirty)
        cells_.fill(CellRect::round(dirty), Cell::Spare);
    for (const LightState& light : fine)
        cells_.needWithin(CellRect::round(job.texelsOf(light)));
    summed_.clear();
    for (const Rect& block : cells_.cover())
        summed_.push_back(block.within(job.texels()));
    if (job.coarseSums == nullptr)
        return;
    cells_.needWithin(CellRect::round(job.texels()));
    onlyCoarse_ = cells_.cover();
}

void TextureTechnique::draw(const LightJob& job, std::span<const LightState> fine,
                            LightBatch& batch, const SceneTexture* stillSums, SceneTexture& sums,
                            ScrollingMap& lightMap) {
    divideDirty(job, fine);
    double area = 64 * 64; // For what a draw call costs.
    for (const Rect& rect : summed_)
        area += rect.area();
    sums.begin(job.map, job.textureCount());
    if (stillSums != nullptr)
        sums.target.copyFrom(stillSums->target, job.dirty, 0, 0);
    else if (area > job.texels().area() / 3)
        sums.target.clear(noLight);
    else
        rects_.clear(device_, sums, summed_, noLight);
    add(job, batch);

    lightMap.begin(job.textureCount());
    if (job.coarseSums == nullptr && job.dirty.front() == job.texels()) {
        const gl::RenderTarget& target = lightMap.texture().target;
        for (std::size_t i = 0; i < job.textureCount(); ++i)
            target.clearTexture(i, job.slopes && (i == 1 || i == 2) ? gl::Vec4{0.5F, 0.5F, 0.5F, 1}
                                                                    : gl::Vec4());
    }
    gl::setBlend(device_.gl, gl::Blend::Replace);
    for (const bool isCoarse : {false, true}) {
        if (isCoarse && job.coarseSums == nullptr)
            break;
        gl::Program& program =
            device_.use("rect.vert", "light_resolve.frag",
                        joined(job.variant(),
                               std::array{job.coarseFlag(), VariantFlag{"ONLY_COARSE", isCoarse}}));
        job.apply(device_, program);
        program.set("u_perTexel", Vec2{1, 1} / job.map.pixels());
        job.bindSums(device_, program, sums.target,
                     {"u_sum", "u_fromRight", "u_fromBelow", "u_dye"}, 0, gl::Sampling::Nearest);
        rects_.draw(isCoarse ? onlyCoarse_ : summed_, job.map);
    }
}

} // namespace duskline
