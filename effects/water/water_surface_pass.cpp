#include "effects/water/water_surface_pass.h"

#include "effects/weather/weather_noise_pass.h"
#include "frame/color_maths.h"
#include "frame/state/sky_at.h"

namespace duskline {

namespace {

int rowStepOf(const Frame& frame) {
    return int(std::clamp(6 * frame.weather.scale * frame.paddedView.zoom, 4.0, 64.0));
}

/// The rows that are searched are fixed to the scene, or a reflection would shake as the view pans.
double firstRowOf(const Frame& frame) {
    const View& view = frame.paddedView;
    return -wrap(nearestPixel(view.origin * view.zoom).y, rowStepOf(frame));
}

/// What still water would show of the sky.
Color mirroredSkyOf(const Frame& frame) {
    const Color light =
        skyAt(frame.shading.underClouds(frame.weather.cloudShadows), {0, 0, 0}, {0, 0, 0, 0});
    const Color clear =
        blend({0.62F, 0.8F, 1}, Color{0.8F, 0.84F, 0.88F}, frame.weather.clouds, Ease::Linear);
    const Color glow = frame.skybox.glow;
    return blend(multiplied(light, clear), multiplied(glow, {}), 0.55 * double(glow.a),
                 Ease::Linear);
}

} // namespace

gl::Program& WaterSurfacePass::use(const PassContext& context, const Overlay& overlay,
                                   std::string_view vertex, std::string_view fragment) {
    const Frame& frame = context.frame;
    const FrameResources& resources = context.resources;
    const View& view = overlay.view();
    const std::array<VariantFlag, 5> variant{{overlay.depth(),
                                              overlay.pixelArt(),
                                              {"SIDE", frame.daylight.isSideView()},
                                              {"SUN_MAP", resources.sunShadows != nullptr},
                                              {"ZONE_MAP", resources.zones != nullptr}}};
    gl::Program& program = device_.use(vertex, fragment, variant);
    overlay.apply(program);
    device_.bind(program, "u_behind", 1, behind_.target.texture());
    device_.bind(program, "u_mask", 2, resources.waterMask->target.texture(0));
    device_.bind(program, "u_looks", 3, resources.waterMask->target.texture(1));
    const double scale = frame.weather.scale;
    const double time = frame.weather.time;
    const Vec2 origin = frame.weather.origin;
    const std::array waves{
        toNoise({Vec2{26, 6} * scale, Vec2{7, 3} * (time * scale) - origin}, view),
        toNoise({Vec2{15, 4.3} * scale, Vec2{-6, -2.2} * (time * scale) - origin}, view)};
    program.set("u_toWaves", std::span<const gl::Vec4>(waves));
    program.set("u_sizes", gl::vec4(scale * view.zoom, reflectionReach * scale * view.zoom,
                                    rowStepOf(frame), firstRowOf(frame)));
    return program;
}

void WaterSurfacePass::drawSurface(const PassContext& context) {
    const Frame& frame = context.frame;
    const Overlay overlay(device_, context);
    gl::Program& program = use(context, overlay, "fill.vert", "water_surface.frag");
    device_.bind(program, "u_mirrors", 4, mirrors_.texture());
    device_.bindMap(program, "u_sunMap", "u_toSun", 5, context.resources.sunShadows,
                    overlay.view());
    device_.bindMap(program, "u_zoneMap", "u_toZones", 6, context.resources.zones, overlay.view());
    program.set("u_sky", toVec4(mirroredSkyOf(frame)));
    const std::optional<SkyLight>& light = frame.skyLight;
    program.set("u_glint",
                toVec4(light ? scaled(light->color, light->presence * (light->isSun ? 1 : 0.7))
                             : Color{0, 0, 0}));
    confineFillTo(device_.gl, overlay.pixelsOf(context.itemAs<WaterSurface>()->bounds));
    device_.fill();
}

void WaterSurfacePass::drawLamps(const PassContext& context) {
    const Frame& frame = context.frame;
    const Overlay overlay(device_, context);
    if (frame.lights.empty())
        return;
    const View& view = overlay.view();
    const double scale = frame.weather.scale;
    const double dark =
        frame.daylight.isSideView() || !frame.zones.empty()
            ? 1
            : std::min(1.4 * (1 - lumaOf(skyAt(frame.shading, {0, 0, 0}, {0, 0, 0, 0}))), 1.0);
    for (const LightState& light : frame.lights) {
        if (light.negative || light.radius() > 8 * reflectionReach * scale)
            continue;
        // Waves draw a lamp out into a streak. In a side view, only the shader knows where.
        const bool isSide = frame.daylight.isSideView();
        const Vec2 half{std::max(1.5 * light.sourceRadius, 9 * scale) +
                            light.halfLength * std::abs(light.axis.x),
                        std::min(0.35 * light.radius(), 70 * scale) + 0.4 * light.lift};
        const Vec2 image = light.position + Vec2{0, isSide           ? 0
                                                    : light.hasDepth ? light.lift
                                                                     : 0.6 * half.y};
        Rect box = Rect{image - half, image + half}.grown(8 * scale);
        box.max.y += isSide ? 2 * reflectionReach * scale : 0;
        const Vec2 centre = view.toPixels(image);
        quads_.add(overlay.pixelsOf(box.within(context.itemAs<WaterSurface>()->bounds)),
                   gl::vec4(centre.x, centre.y, half.x * view.zoom, half.y * view.zoom),
                   toVec4(scaled(light.color, dark / std::max(double(light.strength()), 1.0))));
    }
    device_.bind(use(context, overlay, "overlay.vert", "water_lamp.frag"), "u_mirrors", 4,
                 mirrors_.texture());
    gl::setBlend(device_.gl, gl::Blend::Screen);
    quads_.flush();
}

void WaterSurfacePass::draw(PassContext& context) {
    if (context.itemAs<WaterSurface>() == nullptr)
        return;
    const SceneTexture& sceneColor = *context.resources.sceneColor;
    const View& view = sceneColor.view;
    const Overlay overlay(device_, context);
    const Rect bounds = context.itemAs<WaterSurface>()->bounds;
    const double scale = context.frame.weather.scale;
    gl::setBlend(device_.gl, gl::Blend::Replace);
    behind_.begin(view);
    confineFillTo(
        device_.gl,
        overlay.pixelsOf(
            Rect{bounds.min - Vec2{0, reflectionReach * scale}, bounds.max}.grown(10 * scale)));
    device_.copy(sceneColor, view, gl::Sampling::Nearest);

    const int step = rowStepOf(context.frame);
    const Rect searched =
        overlay.pixelsOf(bounds.grown(10 * scale)).moved({0, -firstRowOf(context.frame)});
    mirrors_.begin(view.width, view.height / step + 3);
    confineFillTo(device_.gl, {searched.min / Vec2{1, double(step)},
                               searched.max / Vec2{1, double(step)} + Vec2{0, 1}});
    use(context, overlay, "fill.vert", "water_mirror.frag");
    device_.fill();
    drawSurface(context);
    drawLamps(context);
    context.resources.waterMask = nullptr;
}

} // namespace duskline
