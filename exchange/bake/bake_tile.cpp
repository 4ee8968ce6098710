#include "exchange/bake/bake.h"

namespace duskline {

namespace {

std::uint8_t toLevel(double level) {
    return std::uint8_t(std::clamp(level + 0.5, 0.0, 255.0));
}

/// The light on flat ground leaves out what depends on the art: normals, glow, bloom, layers that
/// are lit otherwise, and surplus. This moves one channel's two maps just enough to give it.
void fitToLive(double art, double live, std::uint8_t& light, std::uint8_t& veil) {
    constexpr double dither = 1;
    constexpr double brightEnough = 32; // On darker art, a level is a great change of light.
    const auto shortfall = [&] {
        const double error = live - (art * light / 255 + veil);
        return error - std::clamp(error, -dither, dither);
    };
    if (shortfall() == 0)
        return;
    if (art >= brightEnough || (art > 0 && shortfall() < 0))
        light = toLevel(light + shortfall() * 255 / art);
    veil = toLevel(veil + shortfall());
}

} // namespace

Image BakedTile::blended() const {
    Image lit = art;
    for (std::size_t i = 0; i < lit.rgba.size(); ++i)
        if (i % 4 != 3)
            lit.rgba[i] = toLevel(art.rgba[i] * light.rgba[i] / 255.0 + veil.rgba[i]);
    return lit;
}

BakedTile bakeTile(const BakeSource& source, const BakeOptions& options, const View& view,
                   double hour) {
    double done = 0;
    // No blend can move the picture, as a black hole does.
    Inspection still;
    still.bounce = options.bounce;
    still.bounceReach = options.reach;
    still.isStill = true;
    FrameRequest request{view, hour, 0, options.drawing, &still};
    request.options.parallax = false;
    const auto drawn = [&](Output output, bool unlit) {
        source.progress(done++ / 4);
        FrameRequest part = request;
        part.output = output;
        part.options.unlit = unlit;
        return source.draw(part);
    };

    BakedTile tile{drawn(Output::Picture, true), drawn(Output::Light, false),
                   drawn(Output::Veil, false)};
    const Image live = drawn(Output::Picture, false);
    for (std::size_t at = 0; at < live.rgba.size(); at += 4)
        for (std::size_t i = at; i < at + 3 && tile.art.rgba[at + 3] == 255; ++i)
            fitToLive(tile.art.rgba[i], live.rgba[i], tile.light.rgba[i], tile.veil.rgba[i]);
    return tile;
}

} // namespace duskline
