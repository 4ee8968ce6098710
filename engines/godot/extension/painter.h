#pragma once

#include "cli/headless_context.h"
#include "render/gl/objects.h"
#include "render/gl/state.h"

#include <map>

namespace duskline::godot {

/// Draws worlds for Godot to show: into its textures where it has a GL context, or else in a
/// context of our own, from which the pixels are copied.
class Painter {
public:
    /// One of Godot's textures, or the pixels of its Image. Both get the bottom row first.
    struct Sink {
        int width = 0;
        int height = 0;
        GLuint texture = 0;
        void* pixels = nullptr;
    };

    /// Throws an Error where there is no OpenGL.
    explicit Painter(bool usesGodotsContext);

    /// Keeps a copy of RGBA pixels for characters, and gives its name and its revision.
    CharacterTexture addTexture(int width, int height, const void* pixels);
    void removeTexture(GLuint name);
    [[nodiscard]] CharacterTexture texture(GLuint name) const;

    /// With a `grey`, it draws only the light, on art of that level.
    void paint(const World& world, const Camera& camera, const DrawOptions& options,
               std::optional<float> grey, const Sink& sink);
    void prepare(const World& world, const Camera& camera, const DrawOptions& options, int width,
                 int height);

    std::vector<Character> characters;
    Handle characterLayer;

private:
    struct Kept {
        gl::Texture texture;
        unsigned revision;
    };

    /// Godot keeps track of its context's state.
    [[nodiscard]] gl::StateGuard guard() const { return gl::StateGuard(gl_, !context_); }

    std::unique_ptr<HeadlessContext> context_;
    gl::Api gl_;
    Renderer renderer_;
    gl::Name<&gl::Api::GenFramebuffers, &gl::Api::DeleteFramebuffers> framebuffer_;
    gl::Texture own_;
    std::map<GLuint, Kept> textures_;
    unsigned revisions_ = 0;
};

} // namespace duskline::godot
