#include "effects/host/characters.h"

#include "frame/things/silhouette.h"

namespace duskline {

namespace {

int solidRowsOf(const Image& image) {
    for (int y = image.height; y > 0; --y)
        for (int x = 0; x < image.width; ++x)
            if (isSolid(image.pixel(x, y - 1)))
                return y;
    return image.height;
}

} // namespace

Image Characters::read(GLuint name, const std::array<int, 4>& area, bool bottomRowFirst,
                       bool srgb) {
    Image image(area[2], area[3]);
    copy_.begin(image.width, image.height);
    gl::Program& program = device_.use("fill.vert", "read_texture.frag");
    device_.bind(program, "u_source", 0, name, gl::Sampling::Nearest);
    program.set("u_place", gl::vec4(area[0], area[1], bottomRowFirst, srgb));
    gl::setBlend(device_.gl, gl::Blend::Replace);
    device_.fill();
    gl::readPixels(device_.gl, copy_.destination().framebuffer, image.width, image.height,
                   image.rgba.data());
    bytesRead_ += image.rgba.size();
    return image;
}

Characters::Cut Characters::cutOut(const CharacterTexture& texture,
                                   const std::array<int, 4>& area) {
    Image image = read(texture.name, area, texture.bottomRowFirst, texture.srgb);
    if (!texture.premultiplied)
        premultiply(image);
    const int solidRows = solidRowsOf(image);
    return {Picture::fromPremultiplied(std::move(image), "character"),
            texture.normalMap == 0
                ? nullptr
                : std::make_shared<Picture>(
                      read(texture.normalMap, area, texture.bottomRowFirst, false), "character"),
            solidRows, texture.revision};
}

void Characters::forgetIdleCuts() {
    constexpr std::size_t spareBytes = std::size_t{64} << 20U;
    constexpr std::size_t idleLists = 600;
    if (bytesRead_ <= spareBytes)
        return;
    bytesRead_ = 0;
    std::erase_if(cuts_,
                  [&](const auto& entry) { return entry.second.lastUsed + idleLists < lists_; });
}

void Characters::forget(GLuint texture) {
    states_.clear();
    std::erase_if(cuts_, [&](const auto& entry) {
        return std::get<0>(entry.first) == texture || std::get<1>(entry.first) == texture;
    });
}

void Characters::set(std::span<const Character> characters, bool restoresState) {
    ++lists_;
    states_.clear();
    forgetIdleCuts();
    std::optional<gl::StateGuard> guard;
    for (const Character& character : characters) {
        const CharacterTexture& texture = character.texture;
        const auto whole = [](double pixels) { return int(std::lround(pixels)); };
        const std::array area{whole(character.corner.x), whole(character.corner.y),
                              whole(character.size.x), whole(character.size.y)};
        Cut& cut = cuts_[{texture.name, texture.normalMap, area, texture.premultiplied,
                          texture.bottomRowFirst, texture.srgb}];
        // One that this list has shown must outlive it.
        if (!cut.image || (cut.revision != texture.revision && cut.lastUsed != lists_)) {
            if (!guard)
                guard.emplace(device_.gl, restoresState);
            cut = cutOut(texture, area);
        }
        cut.lastUsed = lists_;

        const Vec2 size = cut.image->size() * character.scale;
        const bool isUpright = character.rotation == 0 && character.scale.y > 0;
        states_.push_back({{cut.image.get(), cut.normalMap.get()},
                           Affine::turning(character.rotation, character.foot)
                               .after(Affine::scaling(size, size * character.pivot * -1)),
                           character.foot,
                           isUpright ? std::round(cut.solidRows - character.pivot.y * area[3]) : 0,
                           character.tint,
                           texture.smooth ? Filter::Linear : Filter::Nearest,
                           Id(states_.size())});
    }
    std::ranges::sort(states_, {},
                      [](const CharacterState& each) { return std::pair(each.foot.y, each.id); });
}

} // namespace duskline
