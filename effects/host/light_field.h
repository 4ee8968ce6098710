#pragma once

#include "render/scene_texture.h"

#include <string>

namespace duskline {

/// The light of a view, for a game's own shaders. shaders/light_field.glsl says what it holds.
class LightField {
public:
    static constexpr int texturesPerSet = 4;

    explicit LightField(const gl::Api& gl);

    static std::string glsl();

    /// Sizes it for a view. With no depth, the ground is what is seen, and is not drawn apart.
    void begin(const View& view, bool hasDepth);
    [[nodiscard]] gl::Destination seen() const { return seen_.destination(); }
    [[nodiscard]] gl::Destination ground() const { return ground_.destination(); }
    void finish(Vec2 sunSlant) { sunSlant_ = sunSlant; }

    /// Throws a BadArgument if it has never been finished.
    void bind(GLuint program, int firstUnit) const;

private:
    const gl::Api& gl_;
    gl::RenderTarget seen_;
    gl::RenderTarget ground_;
    View view_;
    bool hasDepth_ = false;
    std::optional<Vec2> sunSlant_;
};

} // namespace duskline
