#include "effects/sprites/lighting.h"

#include "effects/night_light/map_resolution.h"

namespace duskline {

namespace {

std::array<gl::Vec4, 3> matrixOf(const Grade& grade) {
    constexpr std::array luma{0.2126, 0.7152, 0.0722};
    const double gain = std::exp2(grade.exposure / 2.2); // The values are sRGB, not linear.
    const std::array tint{grade.tint.r, grade.tint.g, grade.tint.b};
    std::array<gl::Vec4, 3> rows{};
    for (std::size_t out = 0; out < 3; ++out)
        for (std::size_t in = 0; in < 3; ++in)
            rows[out][in] =
                tint[out] * float(gain * std::lerp(luma[in], in == out ? 1 : 0, grade.saturation));
    return rows;
}

} // namespace

void Lighting::apply(const Device& device, gl::Program& program, const View& view) const {
    if (grade != Grade())
        program.set("u_grade", std::span<const gl::Vec4>(matrixOf(grade)));
    if (!changesArt())
        return;
    program.set("u_ambient", toVec4(ambient));
    program.set("u_shade", toVec4(shade));
    program.set("u_night", premultiplied(night));
    program.set("u_sunSlant", sunSlant);
    program.set("u_bands", Vec2{double(bands), bandDither});
    const double artPixel = snapsToPixels(view, pixelArt) ? 1 / view.zoom : 1;
    program.set("u_toArtPixel",
                gl::vec4(artPixel, artPixel, wrap(view.origin.x, 4), wrap(view.origin.y, 4)));

    int unit = 3;
    const auto bind = [&](const SceneMap* map, std::string_view toMap,
                          std::initializer_list<std::string_view> samplers) {
        if (map == nullptr)
            return;
        const bool texelsArePixels = map->view.zoom == view.zoom && map->view.origin == view.origin;
        const bool sharp = texelsArePixels || snapsToPixels(view, pixelArt);
        program.set(toMap, map->uvFrom(view));
        for (std::size_t i = 0; i < map->target.textureCount(); ++i)
            device.bind(program, samplers.begin()[i], unit++, map->target.texture(i),
                        sharp ? gl::Sampling::Nearest : gl::Sampling::Linear);
    };
    bind(lights, "u_toLight", {"u_lightMap", "u_slopeX", "u_slopeY"});
    bind(darks, "u_toDark", {"u_darkMap"});
    bind(zones, "u_toZones", {"u_zoneMap"});
    bind(sunShadows, "u_toSun", {"u_sunMap"});
}

} // namespace duskline
