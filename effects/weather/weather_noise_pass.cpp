#include "effects/weather/weather_noise_pass.h"

namespace duskline {

gl::Vec4 toNoise(const NoiseField& field, const View& view) {
    const Vec2 start = field.at(view.origin);
    return gl::vec4(1 / (field.cell.x * view.zoom), 1 / (field.cell.y * view.zoom), start.x,
                    start.y);
}

View airViewOf(const Frame& frame, double texel) {
    constexpr double leastPixels = 3;
    texel = std::exp2(std::round(
        std::log2(std::max(texel * frame.weather.scale, leastPixels / frame.paddedView.zoom))));
    return frame.paddedView.regridded(texel, texel);
}

void WeatherNoisePass::draw(PassContext& context) {
    const WeatherState& weather = context.frame.weather;
    const bool hasFog = weather.fog > 0 && context.frame.draws<LightInTheAir>();
    if (weather.cloudShadows <= 0 && !hasFog)
        return;
    map_.begin(airViewOf(context.frame, 8));
    gl::Program& program = device_.use(
        "fill.vert", "weather_noise.frag",
        std::array{VariantFlag{"CLOUDS", weather.cloudShadows > 0}, VariantFlag{"FOG", hasFog}});
    const std::array fields{toNoise(weather.cloudField, map_.view),
                            toNoise(weather.fogFields[0], map_.view),
                            toNoise(weather.fogFields[1], map_.view)};
    program.set("u_toNoise", std::span<const gl::Vec4>(fields));
    program.set("u_cover", weather.cloudShadows);
    gl::setBlend(device_.gl, gl::Blend::Replace);
    device_.fill();
    context.resources.weatherNoise = &map_;
}

} // namespace duskline
