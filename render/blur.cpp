#include "render/blur.h"

#include "render/gl/state.h"
#include "render/overlay.h"

namespace duskline {

void Blur::apply(SceneTexture& map, double deviation, std::span<const Rect> areas) {
    const double texels = deviation * map.view.zoom;
    if (texels < 0.3)
        return;
    // Each look-up falls between two texels, and takes both in the right shares.
    constexpr int mostPairs = 8;
    const int pairs = std::min(int(std::ceil(texels * 1.15)), mostPairs);
    std::array<gl::Vec4, mostPairs> taps{};
    const auto weightAt = [&](int step) { return std::exp(-step * step / (2 * texels * texels)); };
    double total = 1;
    for (int i = 0; i < pairs; ++i) {
        const double weight = weightAt(2 * i + 1) + weightAt(2 * i + 2);
        taps[std::size_t(i)] = gl::vec4(2 * i + 1 + weightAt(2 * i + 2) / weight, weight, 0, 0);
        total += 2 * weight;
    }

    gl::setBlend(device_.gl, gl::Blend::Replace);
    std::array define = std::to_array("#define PAIRS 0\n");
    *std::ranges::find(define, '0') = char('0' + pairs);
    gl::Program& program = device_.use("fill.vert", "blur.frag", {}, define.data());
    program.set("u_taps", std::span<const gl::Vec4>(taps).first(std::size_t(pairs)));
    program.set("u_total", total);
    program.set("u_size", map.view.pixels());
    const auto pass = [&](const SceneTexture& from, SceneTexture& to, Vec2 way) {
        to.begin(from.view);
        device_.bind(program, "u_source", 0, from.target.texture(), gl::Sampling::Linear);
        program.set("u_way", way);
        if (areas.empty())
            device_.fill();
        for (const Rect& area : areas) {
            confineFillTo(device_.gl, to.texelsOf(area));
            device_.fill();
        }
    };
    pass(map, halfway_, {1, 0});
    pass(halfway_, map, {0, 1});
}

} // namespace duskline
