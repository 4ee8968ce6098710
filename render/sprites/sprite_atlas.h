#pragma once

#include "base/geometry.h"
#include "image/picture.h"
#include "render/gl/objects.h"

#include <map>

namespace duskline {

/// Small pictures side by side in one texture, so that sprites which show different ones still go
/// in one draw call. Each mipmap level is a picture of its own with its edge repeated round it, so
/// none can bleed into another. Normal and emissive maps lie at the same places in two more
/// textures.
class SpriteAtlas {
public:
    explicit SpriteAtlas(const gl::Api& gl) : gl_(gl) {}

    /// Whether its pictures are small, and all of one size.
    static bool suits(const Surface& surface);

    /// Starts a list of sprites. It may take back all places that have been given.
    void beginList();
    /// In texels. Nothing if there is no room.
    std::optional<Rect> placeOf(const Surface& surface, int level);
    /// Call after the list's last placeOf(). It rebinds texture unit 0.
    void upload();

    /// 0 for the images, 1 for normal maps, 2 for emissive maps.
    [[nodiscard]] const gl::Texture& texture(std::size_t kind) const { return *textures_[kind]; }
    [[nodiscard]] int side() const { return side_; }

private:
    using Key = std::tuple<const Picture*, const Picture*, const Picture*, int>;
    struct Entry {
        std::array<std::weak_ptr<const Picture>, 3> pictures;
        Rect place;
        std::size_t lastUsed = 0;
        bool isUploaded = false;
    };
    /// A row of pictures of about one height.
    struct Shelf {
        int top = 0;
        int height = 0;
        int filled = 0;
    };

    std::optional<Vec2> findRoom(int width, int height);
    [[nodiscard]] bool isMostlyIdle() const;

    const gl::Api& gl_;
    std::map<Key, Entry> entries_;
    std::vector<Shelf> shelves_;
    std::array<std::optional<gl::Texture>, 3> textures_;
    int side_ = 0;
    double given_ = 0; ///< The texels of all places, in use or not.
    std::size_t list_ = 0;
    bool hasPending_ = false;
    bool isFilling_ = false; ///< Then it is checked for waste before the next list.
};

} // namespace duskline
