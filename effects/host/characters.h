#pragma once

#include "frame/state/character_state.h"
#include "render/device.h"

#include <duskline/character.h>

namespace duskline {

/// A game's own sprites. Each of their frames is read back once, and is then a picture like any
/// other: it goes in the atlas, and has a silhouette.
class Characters {
public:
    explicit Characters(Device& device) : device_(device), copy_(device.gl, gl::rgba8) {}

    /// It touches no GL state unless it must read a frame, and `restoresState` is for that.
    void set(std::span<const Character> characters, bool restoresState);
    void forget(GLuint texture);
    /// Back to front.
    [[nodiscard]] std::span<const CharacterState> states() const { return states_; }

private:
    /// The two textures, the rectangle, and the way in which they are stored.
    using Key = std::tuple<unsigned, unsigned, std::array<int, 4>, bool, bool, bool>;
    struct Cut {
        std::shared_ptr<const Picture> image;
        std::shared_ptr<const Picture> normalMap;
        int solidRows = 0; ///< Down to the lowest that has a solid pixel.
        unsigned revision = 0;
        std::size_t lastUsed = 0;
    };

    [[nodiscard]] Cut cutOut(const CharacterTexture& texture, const std::array<int, 4>& area);
    [[nodiscard]] Image read(GLuint name, const std::array<int, 4>& area, bool bottomRowFirst,
                             bool srgb);
    void forgetIdleCuts();

    Device& device_;
    gl::RenderTarget copy_;
    std::map<Key, Cut> cuts_;
    std::vector<CharacterState> states_;
    std::size_t lists_ = 0;
    std::size_t bytesRead_ = 0; ///< Since the last clearing.
};

} // namespace duskline
