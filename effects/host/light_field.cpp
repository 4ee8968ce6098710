#include "effects/host/light_field.h"

#include "shaders/shader_source.h"

#include <duskline/error.h>

namespace duskline {

LightField::LightField(const gl::Api& gl)
    : gl_(gl), seen_(gl, gl.drawsToHalfFloat ? gl::rgba16f : gl::rgba8),
      ground_(gl, gl.drawsToHalfFloat ? gl::rgba16f : gl::rgba8) {}

std::string LightField::glsl() {
    return shaderSource("light_field.glsl");
}

void LightField::begin(const View& view, bool hasDepth) {
    sunSlant_.reset();
    view_ = view;
    hasDepth_ = hasDepth;
    const auto size = [&](gl::RenderTarget& set) {
        set.begin(view.width, view.height, texturesPerSet);
        // A game's units have no samplers of ours.
        for (std::size_t i = 0; i < set.textureCount(); ++i) {
            set.texture(i).bind(0);
            for (const auto& [name, value] : {std::pair(GL_TEXTURE_MIN_FILTER, GL_LINEAR),
                                              {GL_TEXTURE_MAG_FILTER, GL_LINEAR},
                                              {GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE},
                                              {GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE}})
                gl_.TexParameteri(GL_TEXTURE_2D, GLenum(name), value);
        }
    };
    size(seen_);
    if (hasDepth)
        size(ground_);
    gl_.BindTexture(GL_TEXTURE_2D, 0);
}

void LightField::bind(GLuint program, int firstUnit) const {
    constexpr int lastFirstUnit = 8; // Every GPU has 16.
    if (!sunSlant_)
        throw BadArgument("there is no light field yet: call updateLightField() first");
    if (program == 0 || firstUnit < 0 || firstUnit > lastFirstUnit)
        throw BadArgument("the light field needs a program, and a first texture unit from 0 to 8");
    GLint active = 0;
    gl_.GetIntegerv(GL_ACTIVE_TEXTURE, &active);
    gl_.UseProgram(program);
    std::array name = std::to_array("dusklineField[0]");
    for (int i = 0; i < 2 * texturesPerSet; ++i) {
        const gl::RenderTarget& set = i >= texturesPerSet && hasDepth_ ? ground_ : seen_;
        set.texture(std::size_t(i % texturesPerSet)).bind(firstUnit + i);
        name[name.size() - 3] = char('0' + i);
        gl_.Uniform1i(gl_.GetUniformLocation(program, name.data()), firstUnit + i);
    }
    gl_.ActiveTexture(GLenum(active));
    const Vec2 scale = Vec2{1, -1} / view_.bounds().size(); // Its bottom row is first.
    gl_.Uniform4fv(gl_.GetUniformLocation(program, "dusklineToField"), 1,
                   gl::vec4(view_.origin.x, view_.origin.y, scale.x, scale.y).data());
    gl_.Uniform2f(gl_.GetUniformLocation(program, "dusklineSunSlant"), float(sunSlant_->x),
                  float(sunSlant_->y));
}

} // namespace duskline
