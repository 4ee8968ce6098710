#include "effects/air/shaft_pass.h"

#include "render/overlay.h"

namespace duskline {

void ShaftPass::draw(PassContext& context) {
    const Frame& frame = context.frame;
    const DaylightState& daylight = frame.daylight;
    const FrameResources& resources = context.resources;
    const bool hasShafts = daylight.showsShafts();
    if (context.itemAs<LightInTheAir>() == nullptr || (!hasShafts && resources.beams == nullptr))
        return;
    const Overlay overlay(device_, context);
    const View& view = overlay.view();
    const std::array<VariantFlag, 8> variant{{{"SHAFTS", hasShafts},
                                              {"BEAMS", resources.beams != nullptr},
                                              {"SIDE", daylight.isSideView()},
                                              {"DEPTH", bool(frame.depth)},
                                              {"SUN_MAP", resources.sunShadows != nullptr},
                                              {"SUN_COLORS", resources.hasSunColors},
                                              {"PATCH_MAP", resources.patches != nullptr},
                                              overlay.pixelArt()}};
    gl::Program& program = device_.use("fill.vert", "shaft.frag", variant);
    overlay.apply(program);
    device_.bindMap(program, "u_sunMap", "u_toSun", 4, resources.sunShadows, view);
    device_.bindMap(program, "u_patchMap", "u_toPatches", 1, resources.patches, view);
    device_.bindMap(program, "u_zoneMap", "u_toZones", 2, resources.zones, view);
    device_.bindMap(program, "u_beamMap", "u_toBeams", 3, resources.beams, view);
    program.set("u_sun", gl::vec4(daylight.sun.r, daylight.sun.g, daylight.sun.b, daylight.shafts));

    const SunShadows& sun = frame.sunShadows;
    const Vec2 landing = (sun.shadow + Vec2{0, frame.depth ? 1.0 : 0.0}) * sun.wallHeight;
    program.set("u_landing", landing * view.zoom);
    constexpr double driftSeconds = 40;
    const Vec2 rays =
        daylight.isSideView() ? daylight.rays : landing / std::max(length(landing), 1e-6);
    const Vec2 across = turnedRight(rays) / (2 * frame.bounce.reach);
    program.set("u_streaks", gl::vec4(across.x / view.zoom, across.y / view.zoom,
                                      wrap(dot(across, view.origin - daylight.pivot), 1),
                                      wrap(context.request.time / driftSeconds, 1)));
    gl::setBlend(device_.gl, context.blendOfLightInTheAir());
    device_.fill();
}

} // namespace duskline
