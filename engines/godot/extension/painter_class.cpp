#include "engines/godot/extension/painter_class.h"

#include "engines/godot/extension/script_class.h"
#include "engines/godot/extension/world_class.h"

namespace duskline::godot {

namespace {

/// Its size, with no pixels yet. Throws unless it is an Image of 8-bit RGBA.
Painter::Sink sinkLike(const Variant& image) {
    constexpr std::int64_t rgba8 = 5;
    if (!image.call("is_class", "Image").as<bool>() || image.call("is_empty").as<bool>() ||
        image.call("get_format").as<std::int64_t>() != rgba8)
        throw BadArgument("expected an Image in FORMAT_RGBA8");
    return {int(image.call("get_width").as<std::int64_t>()),
            int(image.call("get_height").as<std::int64_t>())};
}

World& worldOf(const Variant& object) {
    return ScriptClass<ScriptWorld>::instanceOf(object).get();
}

} // namespace

Painter& ScriptPainter::get() {
    if (!painter)
        throw BadArgument("the painter has not started");
    return *painter;
}

void registerPainter() {
    using Self = ScriptPainter&;
    ScriptClass<ScriptPainter>()
        .method("start",
                [](Self self, bool usesGodotsContext) {
                    return failureOf([&] { self.painter.emplace(usesGodotsContext); });
                })
        .method("add_texture",
                [](Self self, const Variant& image) {
                    const Painter::Sink size = sinkLike(image);
                    return std::int64_t(
                        self.get()
                            .addTexture(size.width, size.height, engine.pixelsOf(image.as<void*>()))
                            .name);
                })
        .method("remove_texture",
                [](Self self, std::int64_t name) { self.get().removeTexture(GLuint(name)); })
        .method("begin",
                [](Self self, Vec2 centre, double zoom, double rotation, double stretch,
                   std::int64_t quality, bool neighbours) {
                    self.get().characters.clear();
                    self.camera = {
                        .centre = centre, .zoom = zoom, .rotation = rotation, .stretch = stretch};
                    self.options = {.quality = Quality(std::clamp<std::int64_t>(quality, 0, 2)),
                                    .neighbours = neighbours};
                })
        .method("add_character",
                [](Self self, std::int64_t image, std::int64_t normalMap, bool smooth, Vec2 corner,
                   Vec2 size, Vec2 foot, Vec2 pivot, Vec2 scale, double rotation, Color tint) {
                    CharacterTexture texture = self.get().texture(GLuint(image));
                    texture.smooth = smooth;
                    if (normalMap != 0) {
                        const CharacterTexture normals = self.get().texture(GLuint(normalMap));
                        texture.normalMap = normals.name;
                        texture.revision = std::max(texture.revision, normals.revision);
                    }
                    self.get().characters.push_back(
                        {texture, corner, size, foot, pivot, scale, rotation, tint});
                })
        .method("set_character_layer",
                [](Self self, Handle layer) { self.get().characterLayer = layer; })
        // Into `texture` or, if that is 0, into `image`. A `grey` below 0 stands for none.
        .method("paint",
                [](Self self, const Variant& world, double grey, const Variant& image,
                   std::int64_t texture) {
                    return failureOf([&] {
                        Painter::Sink sink = sinkLike(image);
                        sink.texture = GLuint(texture);
                        if (texture == 0)
                            sink.pixels = engine.writablePixelsOf(image.as<void*>());
                        self.get().paint(worldOf(world), self.camera, self.options,
                                         grey < 0 ? std::nullopt : std::optional(float(grey)),
                                         sink);
                    });
                })
        .method("prepare", [](Self self, const Variant& world, Vec2 size) {
            self.get().prepare(worldOf(world), self.camera, self.options, int(size.x), int(size.y));
        });
}

} // namespace duskline::godot
