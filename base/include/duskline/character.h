#pragma once

#include <duskline/values.h>

namespace duskline {

/// A GL_TEXTURE_2D of the game's. Each rectangle of it is read once, and kept.
struct CharacterTexture {
    unsigned name = 0;
    unsigned normalMap = 0; ///< Laid out like it, with green up. 0 for none.
    /// Change it whenever the pixels change, or the name is given to another texture.
    unsigned revision = 0;
    bool premultiplied = false;
    bool bottomRowFirst = false; ///< As in a texture that was drawn into.
    bool srgb = false;           ///< Whether its format is one that GL decodes as it reads.
    bool smooth = false;
};

/// A sprite that the game moves and animates itself.
struct Character {
    CharacterTexture texture;
    Vec2 corner; ///< Of its frame in the texture, in pixels from the top left.
    Vec2 size;
    Vec2 foot; ///< The scene point that it stands on.
    /// What lies on the foot, as a share of the frame. Past 1, it is in the air.
    Vec2 pivot{0.5, 1};
    Vec2 scale{1, 1};    ///< A negative one flips it.
    double rotation = 0; ///< About the foot.
    Color tint{};
};

} // namespace duskline
