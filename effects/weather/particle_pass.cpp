#include "effects/weather/particle_pass.h"

namespace duskline {

void ParticlePass::draw(PassContext& context) {
    const Frame& frame = context.frame;
    if (context.itemAs<LightInTheAir>() == nullptr || frame.particles.empty())
        return;
    const Overlay overlay(device_, context);
    const View& view = overlay.view();
    const bool snaps = overlay.pixelArt().on;
    const double pixel = snaps ? view.zoom : 1;
    for (const ParticleState& particle : frame.particles) {
        const Vec2 place =
            snaps ? Vec2{std::floor(particle.centre.x) + 0.5, std::floor(particle.centre.y) + 0.5}
                  : particle.centre;
        const Vec2 centre = view.toPixels(place);
        const Vec2 half = particle.halfLine * view.zoom;
        const Vec2 extent{std::abs(particle.halfLine.x), std::abs(particle.halfLine.y)};
        // What is thinner than a pixel is drawn a pixel wide, and fainter.
        const double radius = std::max(particle.radius * view.zoom, pixel / 2);
        Color color = particle.color;
        color.a *= float(std::sqrt(particle.radius * view.zoom / radius));
        Rect box = overlay.pixelsOf(Rect{place - extent, place + extent}.grown(radius / view.zoom));
        // The box round a slanting drop is mostly empty, so its quad leans with it.
        const bool leans = particle.shape == ParticleState::Shape::Streak && extent.y > extent.x;
        const double shear = leans ? half.x / half.y : 0;
        if (leans && !box.isEmpty()) {
            const double reach = (radius + (snaps ? 0.71 * pixel : 0.5)) * length({1, shear}) + 0.1;
            box = {{centre.x - reach, box.min.y}, {centre.x + reach, box.max.y}};
        }
        quads_.add(box, gl::vec4(centre.x, centre.y, half.x, half.y), toVec4(color),
                   gl::vec4(radius, int(particle.shape), int(particle.light), particle.isOnGround),
                   gl::vec4(shear, 0, 0, 0));
    }
    const SceneTexture* air = context.resources.airLight;
    const SceneTexture* lamps =
        frame.weather.rain > 0 ? context.resources.lightMaps[frame.groundGroup].lights : nullptr;
    gl::Program& program = device_.use(
        "overlay.vert", "particle.frag",
        std::array{overlay.depth(), overlay.pixelArt(), VariantFlag{"SHEARED", true},
                   VariantFlag{"AIR", air != nullptr}, VariantFlag{"LAMPS", lamps != nullptr}});
    overlay.apply(program);
    device_.bindMap(program, "u_air", "u_toAir", 1, air, view);
    device_.bindMap(program, "u_lamps", "u_toLamps", 2, lamps, view);
    gl::setBlend(device_.gl, gl::Blend::Over);
    quads_.flush();
}

} // namespace duskline
