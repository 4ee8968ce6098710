#pragma once

#include "frame/state/light_state.h"
#include "render/device.h"

namespace duskline {

/// The cookies of a frame's lights in one texture, so that they still take one draw call.
class CookieAtlas {
public:
    explicit CookieAtlas(Device& device) : device_(device), tiles_(device.gl, gl::rgba8) {}

    /// Redraws it if a light's cookie is not in it.
    void update(std::span<const LightState> lights);
    /// -1 for no cookie.
    [[nodiscard]] int tileOf(const Picture* cookie) const;
    void bind(gl::Program& program, int unit) const;

private:
    Device& device_;
    gl::RenderTarget tiles_;
    std::vector<std::weak_ptr<const Picture>> held_;
    int columns_ = 1;
};

} // namespace duskline
