#pragma once

#include "render/pass.h"
#include "render/rect_batch.h"
#include "render/sprites/sprite_atlas.h"

namespace duskline {

/// Draws the G-buffer: for each pixel, the height and the facing of what stands there.
class ReliefPass final : public Pass {
public:
    explicit ReliefPass(Device& device);

    void draw(PassContext& context) override;

private:
    using Instance = std::array<gl::Vec4, 4>;

    /// Its box is where it lies in the map, which is not quite where it lies in the frame.
    struct Placed {
        ReliefState relief;
        std::weak_ptr<const Picture> picture; ///< A new one may get a dead one's address.
    };

    /// Of `next_` from `placed_`. False if there are none.
    bool findChanges(double zoom);
    void drawWithin(std::span<const Rect> dirty);
    /// Draws the instances so far, which are all like the last. `picture` is null for the atlas.
    void flush(const Picture* picture, const ReliefState& last);

    Device& device_;
    ScrollingMap map_;
    SpriteAtlas atlas_;
    RectBatch rects_;
    gl::VertexStream stream_;
    std::vector<std::optional<Rect>> places_;
    std::vector<Instance> instances_;
    std::optional<std::size_t> drawnVersion_;
    std::vector<Placed> placed_;
    std::vector<Placed> next_;
    std::vector<Rect> changes_;
    std::size_t version_ = 0;
    bool hasDepths_ = false; ///< Whether characters are to be sorted among the rest.
};

} // namespace duskline
