#include "effects/night_light/cookie_atlas.h"

#include "render/gl/state.h"

namespace duskline {

namespace {

constexpr int tileSide = 256; // Also in shaders/light.glsl.

} // namespace

int CookieAtlas::tileOf(const Picture* cookie) const {
    for (std::size_t i = 0; cookie != nullptr && i < held_.size(); ++i)
        if (held_[i].lock().get() == cookie)
            return int(i);
    return -1;
}

void CookieAtlas::update(std::span<const LightState> lights) {
    const auto isMissing = [&](const LightState& light) {
        return light.cookie != nullptr && tileOf(light.cookie) < 0;
    };
    if (std::none_of(lights.begin(), lights.end(), isMissing))
        return;
    std::erase_if(held_, [](const auto& cookie) { return cookie.expired(); });
    for (const LightState& light : lights)
        if (isMissing(light))
            held_.push_back(light.cookie->weak_from_this());

    columns_ = int(std::ceil(std::sqrt(double(held_.size()))));
    tiles_.begin(columns_ * tileSide, columns_ * tileSide);
    gl::setBlend(device_.gl, gl::Blend::Replace);
    gl::Program& program = device_.use("fill.vert", "copy.frag");
    for (int i = 0; i < int(held_.size()); ++i) {
        const int column = i % columns_;
        const int row = i / columns_;
        device_.bind(program, "u_source", 0,
                     device_.textures.textureOf(*held_[std::size_t(i)].lock(), true),
                     gl::Sampling::Mipmapped);
        program.set("u_toSource", gl::vec4(1.0 / tileSide, 1.0 / tileSide, -column, -row));
        device_.gl.Viewport(column * tileSide, row * tileSide, tileSide, tileSide);
        device_.fill();
    }
}

void CookieAtlas::bind(gl::Program& program, int unit) const {
    device_.bind(program, "u_cookies", unit, tiles_.texture(), gl::Sampling::Linear);
    program.set("u_cookieGrid", Vec2{1, 1} * columns_);
}

} // namespace duskline
