#include "effects/things/relief_pass.h"

#include "frame/light_map_resolution.h"

namespace duskline {

ReliefPass::ReliefPass(Device& device)
    : device_(device), map_(device.gl), atlas_(device.gl),
      stream_(device.gl, int(Instance().size()), gl::VertexStream::Rate::PerInstance) {}

void ReliefPass::draw(PassContext& context) {
    const Frame& frame = context.frame;
    if (!frame.depth || (frame.lights.empty() && !frame.hasLightInTheAir() && !frame.skyLight &&
                         !frame.draws<WaterState>()))
        return;
    // Light must end just where a thing does, so this is never coarser than the art.
    const View view = lightMapViewFor(frame.paddedView, 0, Quality::High, frame.shading.pixelArt);
    if (std::exchange(drawn_, std::nullopt) != view || reliefs_ != frame.depth.reliefs ||
        std::ranges::any_of(pictures_, [](const auto& picture) { return picture.expired(); })) {
        map_.begin(view);
        map_.target.clear();
        drawAll(frame.depth.reliefs);
        reliefs_ = frame.depth.reliefs;
        pictures_.clear();
        for (const ReliefState& relief : reliefs_)
            pictures_.push_back(relief.picture->weak_from_this());
        ++version_;
    }
    drawn_ = view;
    context.resources.relief = {&map_, version_};
}

void ReliefPass::drawAll(std::span<const ReliefState> reliefs) {
    atlas_.beginList();
    places_.clear();
    for (const ReliefState& relief : reliefs)
        places_.push_back(relief.mass != 0 && SpriteAtlas::suits({relief.picture})
                              ? atlas_.placeOf({relief.picture}, 0)
                              : std::nullopt);
    atlas_.upload();

    const View& view = map_.view;
    constexpr double tieBreak = 1.0 / 128; // As for sprites.
    for (std::size_t i = 0; i < reliefs.size(); ++i) {
        const ReliefState& relief = reliefs[i];
        const Rect source = places_[i].value_or(Rect{{}, relief.picture->size()});
        const Rect box = Rect{view.toPixels(relief.box.min), view.toPixels(relief.box.max)}.moved(
            {-tieBreak, -tieBreak});
        const Vec2 scale = source.size() / box.size();
        const Vec2 offset = source.min - box.min * scale;
        const auto border = [](double at, int size) {
            return std::clamp(std::ceil(at - 0.5), 0.0, double(size));
        };
        instances_.push_back(
            {gl::vec4(border(box.min.x, view.width), border(box.min.y, view.height),
                      border(box.max.x, view.width), border(box.max.y, view.height)),
             gl::vec4(scale.x, scale.y, offset.x, offset.y),
             gl::vec4(source.min.x, source.min.y, source.max.x, source.max.y),
             gl::vec4(relief.heightScale, relief.mass, relief.hasRim, 0)});
        if (!places_[i] || i + 1 == reliefs.size() || !places_[i + 1])
            flush(places_[i] ? nullptr : relief.picture, relief.mass != 0);
    }
}

void ReliefPass::flush(const Picture* picture, bool areSprites) {
    const gl::Texture& texture =
        picture != nullptr ? device_.textures.textureOf(*picture, false) : atlas_.texture(0);
    stream_.upload(std::span<const Instance>(instances_));
    gl::Program& program =
        device_.use("relief.vert", "relief.frag", std::array{VariantFlag{"SPRITE", areSprites}});
    program.set("u_mapSize", map_.view.pixels());
    device_.bind(program, "u_source", 0, texture);
    gl::setBlend(device_.gl, gl::Blend::Replace);
    stream_.drawQuads(instances_.size());
    instances_.clear();
}

} // namespace duskline
