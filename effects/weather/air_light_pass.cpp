#include "effects/weather/air_light_pass.h"

#include "effects/weather/weather_noise_pass.h"

namespace duskline {

const SceneTexture* AirLightPass::shelterOf(const PassContext& context, const View& view) {
    const Frame& frame = context.frame;
    if (frame.daylight.isSideView() || std::ranges::all_of(frame.zones, &ZoneState::roofed))
        return context.resources.zones;
    roofed_.clear();
    std::ranges::copy_if(frame.zones, std::back_inserter(roofed_), &ZoneState::roofed);
    painter_.tile(roofed_, view);
    roofs_.begin(view);
    roofs_.target.clear();
    painter_.draw(context, view);
    return &roofs_;
}

void AirLightPass::draw(PassContext& context) {
    const Frame& frame = context.frame;
    if (!frame.needsAirLight())
        return;
    const WeatherState& weather = frame.weather;
    const bool hasFog = weather.fog > 0 && context.resources.weatherNoise != nullptr;
    const View view = airViewOf(frame, 4);
    const SceneTexture* shelter = hasFog ? shelterOf(context, view) : nullptr;
    Lighting lighting = context.lightingOf(frame.groundGroup);
    lighting.bands = 0;
    lighting.pixelArt = false;
    map_.begin(view);
    const std::array<VariantFlag, 3> variant{
        {{"FOG", hasFog}, {"SHELTER", shelter != nullptr}, {"SIDE", frame.daylight.isSideView()}}};
    gl::Program& program =
        device_.use("fill.vert", "air_light.frag", joined(variant, lighting.variant()));
    device_.bindMap(program, "u_noise", "u_toNoise", 0, context.resources.weatherNoise, view);
    device_.bindMap(program, "u_shelter", "u_toShelter", 1, shelter, view);
    constexpr double sideHeights = 2.5; // From the side, it must rise to be seen behind the ground.
    program.set("u_floor", Vec2{view.toPixels({0, weather.fogFloor}).y,
                                1 / (sideHeights * weather.fogHeight * view.zoom)});
    lighting.apply(device_, program, view);
    gl::setBlend(device_.gl, gl::Blend::Replace);
    device_.fill();
    blur_.apply(map_, 1.5 / view.zoom);
    context.resources.airLight = &map_;
}

} // namespace duskline
