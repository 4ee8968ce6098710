#include "render/lighting.h"

#include "frame/light_map_resolution.h"
#include "render/dither.h"

namespace duskline {

namespace {

/// Sets what shaders/skybox.glsl reads.
void applySkybox(const SkyboxState& sky, gl::Program& program, const View& view, bool isSnapped) {
    const double height = sky.frame.size().y;
    const Vec2 horizon =
        view.toPixels({sky.frame.centre().x, sky.frame.min.y + sky.height * height});
    program.set("u_skyFrame", gl::vec4(horizon.x, horizon.y, 1 / (height * view.zoom),
                                       1 / (height * (isSnapped ? 1 : view.zoom))));
    program.set("u_zenith", gl::vec4(sky.zenith.r, sky.zenith.g, sky.zenith.b, 1 / sky.height));
    program.set("u_horizon", gl::vec4(sky.horizon.r, sky.horizon.g, sky.horizon.b, sky.glowX));
    program.set("u_horizonGlow", toVec4(sky.glow));
    program.set("u_body", gl::vec4(sky.body.x, sky.body.y, sky.isMoon, 0));
    program.set("u_bodyColor", toVec4(sky.bodyColor));
    program.set("u_stars", Vec2{sky.stars, sky.twinkle});
    program.set("u_cloudColor", toVec4(sky.cloudColor));
    const double across = sky.cloudShift / (4 * sky.height); // The cloud map is 4 by 1.
    program.set("u_clouds", gl::vec4(sky.clouds, wrap(across, 1), wrap(0.8 * across, 1), 0));
}

} // namespace

std::array<VariantFlag, 19> Lighting::variant() const {
    constexpr bool harmless = true;
    return {{{"LIT", changesArt()},
             {"LIGHT_MAP", lights != nullptr, harmless},
             {"DARK_MAP", darks != nullptr, harmless},
             {"ZONE_MAP", zones != nullptr, harmless},
             {"SUN_MAP", sunShadows != nullptr, harmless},
             {"SUN_COLORS", sunShadows != nullptr && hasSunColors},
             {"DYE", dyes(), harmless},
             {"DYE_MAP", lights != nullptr && !lampDye, harmless},
             {"BOUNCE_MAP", bounce != nullptr},
             {"HAZE", haze > 0},
             {"SKYBOX", drawsSkybox},
             {"PAINTED_SKY", isPaintedSky},
             {"STARS", (drawsSkybox || isPaintedSky) && skybox->stars > 0},
             {"CLOUDS", drawsSkybox && skybox->clouds > 0},
             {"NIGHT", night.a > 0, harmless},
             {"GRADE", grades(), harmless},
             {"ZONE_GRADE", gradesZonesApart(), harmless},
             {"PIXEL_ART", pixelArt},
             {"BANDS", changesArt() && bands > 0}}};
}

void Lighting::apply(const Device& device, gl::Program& program, const View& view) const {
    if (haze > 0 || drawsSkybox || isPaintedSky) {
        applySkybox(*skybox, program, view, snapsToPixels(view, pixelArt));
        program.set("u_haze", haze);
    }
    if (grades() || device.usesUberShader()) {
        program.set("u_grade", std::span<const gl::Vec4>(grade.matrix()));
        program.set("u_zoneGrade",
                    std::span<const gl::Vec4>((gradesZonesApart() ? zoneGrade : grade).matrix()));
    }
    device.bindBlanks(
        program,
        {"u_lightMap", "u_slopeX", "u_slopeY", "u_dyeMap", "u_darkMap", "u_zoneMap", "u_sunMap"},
        10);
    if (!gradesZonesApart() && !changesArt())
        return;
    program.set("u_ambient", premultiplied({ambient.r, ambient.g, ambient.b, 1 - night.a}));
    program.set("u_shade", premultiplied({shade.r, shade.g, shade.b, 1 - night.a}));
    // Half a turn from the light map's own noise, so that the two do not add up.
    program.set("u_ditherStart", ditherStartOf(view) + 0.5);
    program.set("u_night", premultiplied(night));
    program.set("u_sunSlant", sunSlant);
    program.set("u_dye", gl::vec4(dye, dyes() ? shadeDye : 0, lampDye.value_or(0), 0));
    program.set("u_bands", Vec2{double(bands), bandDither});
    const double artPixel = snapsToPixels(view, pixelArt) ? 1 / view.zoom : 1;
    program.set("u_toArtPixel",
                gl::vec4(artPixel, artPixel, wrap(view.origin.x, 4), wrap(view.origin.y, 4)));

    int unit = 3;
    const auto bind = [&](const SceneTexture* map, std::string_view toMap,
                          std::initializer_list<std::string_view> samplers) {
        if (map == nullptr)
            return;
        const bool isSnapped = snapsToPixels(view, pixelArt);
        assert(map->target.textureCount() <= samplers.size());
        program.set(toMap, map->uvFrom(view));
        for (std::size_t i = 0; i < map->target.textureCount(); ++i)
            device.bind(program, samplers.begin()[i], unit++, map->target.texture(i),
                        isSnapped ? gl::Sampling::Nearest : map->samplingFor(view));
    };
    const bool hasSlopes = lights != nullptr && lights->target.textureCount() > 2;
    bind(lights, "u_toLight",
         {"u_lightMap", hasSlopes ? "u_slopeX" : "u_dyeMap", "u_slopeY", "u_dyeMap"});
    bind(darks, "u_toDark", {"u_darkMap"});
    bind(gradesZonesApart() ? gradedZones : zones, "u_toZones", {"u_zoneMap"});
    bind(sunShadows, "u_toSun", {"u_sunMap"});
    bind(bounce, "u_toBounce", {"u_bounceMap"});
}

} // namespace duskline
