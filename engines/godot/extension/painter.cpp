#include "engines/godot/extension/painter.h"

#include <duskline/error.h>

namespace duskline::godot {

Painter::Painter(bool usesGodotsContext)
    : context_(usesGodotsContext
                   ? nullptr
                   : std::make_unique<HeadlessContext>(HeadlessContext::Flavour::Desktop)),
      gl_(HeadlessContext::loader()), renderer_(HeadlessContext::loader()), framebuffer_(gl_),
      own_(gl_, gl::rgba8) {
    renderer_.setRestoresState(false);
}

CharacterTexture Painter::addTexture(int width, int height, const void* pixels) {
    const gl::StateGuard state = guard();
    gl::Texture added(gl_, gl::rgba8);
    added.allocate(width, height, pixels);
    const GLuint name = added.name();
    textures_.emplace(name, Kept{std::move(added), ++revisions_});
    return texture(name);
}

void Painter::removeTexture(GLuint name) {
    renderer_.forgetTexture(name);
    textures_.erase(name);
}

CharacterTexture Painter::texture(GLuint name) const {
    const auto found = textures_.find(name);
    if (found == textures_.end())
        throw BadArgument("there is no such texture");
    return {.name = name, .revision = found->second.revision};
}

void Painter::paint(const World& world, const Camera& camera, const DrawOptions& options,
                    std::optional<float> grey, const Sink& sink) {
    const gl::StateGuard state = guard();
    if (sink.texture == 0 && (own_.width() != sink.width || own_.height() != sink.height))
        own_.allocate(sink.width, sink.height);
    const auto attach = [&](GLuint texture) {
        gl_.BindFramebuffer(GL_FRAMEBUFFER, framebuffer_.get());
        gl_.FramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture, 0);
    };
    renderer_.setCharacters(characters, characterLayer);
    attach(sink.texture != 0 ? sink.texture : own_.name());
    const gl::Vec4 start = grey ? gl::Vec4{*grey, *grey, *grey, 1} : gl::Vec4();
    gl_.ClearBufferfv(GL_COLOR, 0, start.data());
    const Target target{sink.width, sink.height, framebuffer_.get()};
    if (grey)
        renderer_.drawLightOver(world, camera, target, options);
    else
        renderer_.draw(world, camera, target, options);
    if (sink.pixels != nullptr)
        gl::readPixels(gl_, framebuffer_.get(), sink.width, sink.height, sink.pixels);
}

void Painter::prepare(const World& world, const Camera& camera, const DrawOptions& options,
                      int width, int height) {
    const gl::StateGuard state = guard();
    gl::RenderTarget target(gl_, gl::rgba8);
    target.begin(width, height);
    renderer_.setCharacters(characters, characterLayer);
    renderer_.prepare(world, camera, {width, height, target.destination().framebuffer}, options);
}

} // namespace duskline::godot
