#pragma once

#include "render/pass.h"
#include "render/sprites/sprite_atlas.h"

namespace duskline {

/// Draws the G-buffer: for each pixel, the height and the facing of what stands there.
class ReliefPass final : public Pass {
public:
    explicit ReliefPass(Device& device);

    void draw(PassContext& context) override;
    void forgetPictures() override { drawn_.reset(); }

private:
    using Instance = std::array<gl::Vec4, 4>;

    void drawAll(std::span<const ReliefState> reliefs);
    /// Draws the instances so far. `picture` is null for the atlas.
    void flush(const Picture* picture, bool areSprites);

    Device& device_;
    SceneTexture map_;
    SpriteAtlas atlas_;
    gl::VertexStream stream_;
    std::vector<std::optional<Rect>> places_;
    std::vector<Instance> instances_;
    std::optional<View> drawn_; ///< With `reliefs_`, what the map holds.
    std::vector<ReliefState> reliefs_;
    std::vector<std::weak_ptr<const Picture>>
        pictures_; ///< A new one may get a dead one's address.
    std::size_t version_ = 0;
};

} // namespace duskline
