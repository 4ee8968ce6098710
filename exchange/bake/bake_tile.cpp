#include "exchange/bake/bake.h"
#include "exchange/bake/bounce.h"
#include "frame/evaluation.h"
#include "scene/walk.h"

namespace duskline {

namespace {

std::uint8_t toLevel(double level) {
    return std::uint8_t(std::clamp(std::lround(level), 0L, 255L));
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
    if (art >= brightEnough || (art > 0 && shortfall() < 0))
        light = toLevel(light + shortfall() * 255 / art);
    veil = toLevel(veil + shortfall());
}

BounceGrid bounceAround(const BakeSource& source, const BakeOptions& options,
                        FrameRequest request) {
    Inspection inspection = *request.inspection;
    request.inspection = &inspection;
    request.view =
        request.view.regridded(BounceGrid::cellSide, BounceGrid::marginFor(options.reach));
    request.options.quality = Quality::High;

    BounceInputs inputs{.view = request.view, .strength = options.bounce, .reach = options.reach};
    request.output = Output::Light;
    inputs.direct = source.draw(request);
    inspection.skyOnly = inspection.allOccluders = true;
    inputs.sky = source.draw(request);
    Frame frame;
    evaluateLighting(source.scene, source.assets, request, frame);
    OccluderField field;
    field.update(frame.occluders);
    for (const Edge& edge : field.edges())
        if (field.instances()[edge.instance].height >=
            Light().height.at(0)) // Light passes over the rest.
            inputs.walls.emplace_back(edge.from, edge.to);
    request.output = Output::Picture;
    request.options.unlit = true;
    inputs.art = source.draw(request);
    return {inputs, source.progress};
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
    source.progress(0);
    // No blend can move the picture, as a black hole does.
    Inspection still;
    forEachObject(source.scene, [&](const Object& object) {
        if (std::holds_alternative<BlackHole>(object))
            still.muted.insert(entityOf(object).id);
    });
    FrameRequest request{view, hour, 0, options.drawing, &still};
    request.options.parallax = false;
    const auto drawn = [&](Output output, bool unlit) {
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
    if (options.bounce <= 0)
        return tile;

    const BounceGrid bounce = bounceAround(source, options, request);
    for (int y = 0; y < view.height; ++y) {
        for (int x = 0; x < view.width; ++x) {
            const BounceGrid::Rgb added = bounce.at(view.toScene({x + 0.5, y + 0.5}));
            std::uint8_t* light = tile.light.pixel(x, y);
            for (std::size_t c = 0; c < added.size(); ++c)
                light[c] = toLevel(light[c] + double(added[c]) * (255 - light[c]));
        }
    }
    return tile;
}

} // namespace duskline
