#include "effects/night_light/light_job.h"

#include "render/dither.h"

namespace duskline {

Rect LightJob::texelsOf(const LightState& light, double margin) const {
    Rect box = light.bounds();
    if (light.halfLength > 0 && !light.hasDepth) {
        const Vec2 half = Vec2{std::abs(light.axis.x), std::abs(light.axis.y)} * light.halfLength;
        box = Rect{light.position - half, light.position + half}.grown(light.radius() -
                                                                       light.halfLength);
    }
    box = Rect{map.toPixels(box.min), map.toPixels(box.max)}.grown(margin).within(texels());
    return {{std::floor(box.min.x), std::floor(box.min.y)},
            {std::ceil(box.max.x), std::ceil(box.max.y)}};
}

std::array<VariantFlag, 4> LightJob::variant() const {
    return {{{"BRIGHTEST", combine == Combine::Brightest},
             {"SLOPES", slopes},
             {"DYE_MAP", !dye, true},
             {"PIXEL_ART", pixelArt}}};
}

void LightJob::apply(const Device& device, gl::Program& program) const {
    program.set("u_ditherStart", ditherStartOf(map));
    if (coarseSums == nullptr)
        return;
    program.set("u_toCoarse", coarseSums->uvFrom(map));
    bindSums(device, program, coarseSums->target,
             {"u_coarseSum", "u_coarseRight", "u_coarseBelow", "u_coarseDye"}, 7,
             gl::Sampling::Linear);
}

void LightJob::bindSums(const Device& device, gl::Program& program, const gl::RenderTarget& sums,
                        const std::array<std::string_view, 4>& samplers, int firstUnit,
                        gl::Sampling sampling) const {
    for (std::size_t i = 0; i < textureCount(); ++i)
        device.bind(program, samplers[i == 1 && !slopes ? 3 : i], firstUnit + int(i),
                    sums.texture(i), sampling);
}

} // namespace duskline
