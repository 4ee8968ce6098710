#include "effects/things/relief_pass.h"

#include "frame/light_map_resolution.h"

namespace duskline {

namespace {

/// The pixels that sprites are drawn on decide, so that light ends just where a thing does.
Rect boxInMap(const ReliefState& relief, const MapPlace& place) {
    Rect box{place.shown.toPixels(relief.box.min), place.shown.toPixels(relief.box.max)};
    // Enlarged a whole number of times, it is the same wherever it lies within a pixel.
    if (const Vec2 scale = box.size() / relief.picture->size();
        isWhole(scale) && std::min(scale.x, scale.y) > 0.5)
        box = box.moved(nearestPixel(box.min * -1) * -1 - box.min);
    return {place.drawn.toScene(box.min), place.drawn.toScene(box.max)};
}

} // namespace

ReliefPass::ReliefPass(Device& device)
    : device_(device), map_(device.gl, gl::rgba8, true), atlas_(device.gl), rects_(device.gl),
      stream_(device.gl, int(Instance().size()), gl::VertexStream::Rate::PerInstance) {}

void ReliefPass::draw(PassContext& context) {
    const Frame& frame = context.frame;
    if (!frame.depth ||
        (frame.lights.empty() && context.request.characters.empty() && !frame.hasLightInTheAir() &&
         !frame.skyLight && !frame.draws<WaterState>()))
        return;
    // This is never coarser than the art.
    const MapPlace place =
        MapPlace::round(lightMapViewFor(frame.paddedView, 0, Quality::High, frame.shading.pixelArt),
                        context.request.options.quality == Quality::High);
    next_.clear();
    for (ReliefState relief : frame.depth.reliefs) {
        relief.box = boxInMap(relief, place);
        next_.push_back({relief, relief.picture->weak_from_this()});
    }
    const bool hasChanged = findChanges(place.drawn.zoom);
    version_ += hasChanged ? 1 : 0;
    std::swap(placed_, next_);
    next_.reserve(placed_.capacity());
    context.resources.relief = {nullptr, place, version_, changes_};
    context.resources.relief.update(map_, std::exchange(drawnVersion_, std::nullopt));
    if (const std::span<const Rect> dirty = map_.takeDirtyRects(); !dirty.empty())
        drawWithin(dirty);
    drawnVersion_ = version_;
    context.resources.relief.map = &map_.texture();
}

// Those that have not changed must also be in the same order.
bool ReliefPass::findChanges(double zoom) {
    constexpr std::ptrdiff_t lookAhead = 64;
    bool hasChanged = false;
    const auto note = [&](const Placed& changed) {
        if (!std::exchange(hasChanged, true))
            changes_.clear();
        changes_.push_back(changed.relief.box.grown(1 / zoom));
    };
    auto old = placed_.begin();
    for (const Placed& fresh : next_) {
        const auto isSame = [&](const Placed& known) {
            ReliefState moved = known.relief;
            const Rect box = std::exchange(moved.box, fresh.relief.box);
            return moved == fresh.relief && !known.picture.expired() &&
                   (length(box.min - moved.box.min) + length(box.max - moved.box.max)) * zoom <
                       1e-6;
        };
        const auto end = old + std::min(lookAhead, placed_.end() - old);
        if (const auto found = std::find_if(old, end, isSame); found != end) {
            std::for_each(old, found, note);
            old = found + 1;
        } else {
            note(fresh);
        }
    }
    std::for_each(old, placed_.end(), note);
    return hasChanged;
}

void ReliefPass::drawWithin(std::span<const Rect> dirty) {
    map_.begin();
    const View& view = map_.place().drawn;
    rects_.clear(device_, map_.texture(), dirty, {});
    atlas_.beginList();
    places_.clear();
    for (const auto& [relief, held] : placed_)
        places_.push_back(relief.mass != 0 && SpriteAtlas::suits({relief.picture})
                              ? atlas_.placeOf({relief.picture}, 0)
                              : std::nullopt);
    atlas_.upload();

    hasDepths_ = std::ranges::any_of(placed_, [](const Placed& p) { return bool(p.relief.depth); });
    if (hasDepths_)
        device_.gl.Enable(GL_DEPTH_TEST);
    for (std::size_t i = 0; i < placed_.size(); ++i) {
        const ReliefState& relief = placed_[i].relief;
        const Rect source = places_[i].value_or(Rect{{}, relief.picture->size()});
        const Rect exact{view.toPixels(relief.box.min), view.toPixels(relief.box.max)};
        const Rect box = exact.moved({-tieBreak, -tieBreak});
        const Vec2 scale = source.size() / box.size();
        const Vec2 offset = source.min - box.min * scale;
        const Rect covered = coveredPixels(exact);
        for (const Rect& rect : dirty)
            if (const Rect part = covered.within(rect); !part.isEmpty())
                instances_.push_back(
                    {gl::vec4(part.min.x, part.min.y, part.max.x, part.max.y),
                     gl::vec4(scale.x, scale.y, offset.x, offset.y),
                     gl::vec4(source.min.x, source.min.y, source.max.x, source.max.y),
                     gl::vec4(relief.heightScale, relief.mass, relief.hasRim,
                              view.toPixels({0, relief.depth.value_or(0)}).y)});
        if (!places_[i] || i + 1 == placed_.size() || !places_[i + 1] ||
            bool(relief.depth) != bool(placed_[i + 1].relief.depth))
            flush(places_[i] ? nullptr : relief.picture, relief);
    }
    device_.gl.Disable(GL_DEPTH_TEST);
}

void ReliefPass::flush(const Picture* picture, const ReliefState& last) {
    if (instances_.empty())
        return;
    const gl::Texture& texture =
        picture != nullptr ? device_.textures.textureOf(*picture, false) : atlas_.texture(0);
    stream_.upload(std::span<const Instance>(instances_));
    gl::Program& program =
        device_.use("relief.vert", "relief.frag",
                    std::array<VariantFlag, 3>{{{"SPRITE", last.mass != 0},
                                                {"DEPTHS", hasDepths_},
                                                {"OWN_DEPTH", last.depth.has_value()}}});
    device_.gl.DepthFunc(last.depth ? GL_LEQUAL : GL_ALWAYS);
    program.set("u_zoom", map_.place().drawn.zoom);
    program.set("u_mapSize", map_.place().drawn.pixels());
    device_.bind(program, "u_source", 0, texture);
    gl::setBlend(device_.gl, gl::Blend::Replace);
    stream_.drawQuads(instances_.size());
    instances_.clear();
}

} // namespace duskline
