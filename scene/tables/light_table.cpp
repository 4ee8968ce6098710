#include "scene/tables.h"
#include "scene/tables/shared_rows.h"

namespace duskline {

namespace {

template <auto name>
constexpr auto fromProperty = [](auto& light) -> auto& {
    return (*light.fromProperty).*name;
};

template <auto member>
constexpr auto inEmitter = [](auto& light) -> auto& {
    return (*light.emitter).*member;
};

void emitterRows(TableBuilder<Light>& table) {
    table.advancedGroup("Particles")
        .row(inEmitter<&Emitter::kind>,
             {.key = "particles.kind",
              .label = "Kind",
              .help = "What it gives off while it is on. Only embers need an intensity.",
              .choices = {"none", "embers", "fireflies", "dust", "smoke"},
              .since = 2})
        .onlyIf([](const Light& l) { return l.emitter->kind != ParticleKind::None; })
        .row(inEmitter<&Emitter::amount>, {.key = "particles.amount",
                                           .label = "Amount",
                                           .help = "1 is about a dozen at a time.",
                                           .valid = {0, 8},
                                           .slider = {0, 3},
                                           .since = 2})
        .row(inEmitter<&Emitter::radius>, {.key = "particles.radius",
                                           .label = "Spread",
                                           .help = "How far from it they start.",
                                           .valid = {0, 4096},
                                           .slider = {0, 200},
                                           .unit = "px",
                                           .since = 2});
}

void repeatRows(TableBuilder<Light>& table) {
    table.with(forEachRow<Light>)
        .onlyIf([](const Light& l) { return l.forEach.active; })
        .row(fromProperty<&PropertyNames::color>,
             {.key = "from_property.color",
              .label = "Colour from",
              .help =
                  "The name of a property. Where a tile or an object has it, that is the colour.",
              .whenEmpty = "Property name"})
        .row(fromProperty<&PropertyNames::size>,
             {.key = "from_property.size",
              .label = "Size from",
              .help = "The same for the inner radius plus the fade, in pixels. "
                      "The name \"shape\" takes half of "
                      "the object's longer side.",
              .whenEmpty = "Property name"})
        .row(fromProperty<&PropertyNames::intensity>,
             {.key = "from_property.intensity",
              .label = "Intensity from",
              .help = "The same for a number that multiplies the intensity.",
              .whenEmpty = "Property name"});
}

void reachRows(TableBuilder<Light>& table) {
    table.group("Reach")
        .row(&Light::shape,
             {.key = "shape",
              .label = "Shape",
              .help = "A point shines all round, a spot in a cone, and a line from all its length. "
                      "A polygon is lit all over, and fades outside.",
              .choices = {"point", "spot", "line", "polygon"}})
        .row(&Light::innerRadius, {.key = "glare",
                                   .label = "Inner radius",
                                   .help = "The light is at full strength out to this distance.",
                                   .valid = anyDistance,
                                   .slider = {0, 256},
                                   .unit = "px"})
        .row(&Light::fade,
             {.key = "fade",
              .label = "Fade",
              .help = "The further distance over which it dies away. 0 is a hard edge.",
              .valid = anyDistance,
              .slider = {0, 512},
              .unit = "px",
              .isForemost = true})
        .row(&Light::falloff,
             {.key = "falloff",
              .label = "Falloff",
              .help = "The curve of the fade. Smooth shows no rim; inverse square has a hot core "
                      "and a long, faint tail.",
              .choices = {"smooth", "linear", "inverse_square"}})
        .row(&Light::cookie,
             {.key = "cookie",
              .label = "Cookie",
              .help = "An image that the light is multiplied by, stretched over its reach.",
              .whenEmpty = "None",
              .textKind = Kind::ImagePath})
        .onlyIf([](const Light& l) { return l.shape != LightShape::Point || !l.cookie.empty(); })
        .rotation("Where a spot points and a line runs, clockwise from the right. It turns the "
                  "cookie too.")
        .onlyIf([](const Light& l) { return l.shape == LightShape::Spot; })
        .row(&Light::innerCone, {.key = "inner_cone",
                                 .label = "Inner cone",
                                 .help = "The whole angle within which a spot is at full strength.",
                                 .valid = {0, 360},
                                 .slider = {0, 180},
                                 .unit = "°"})
        .row(&Light::outerCone, {.key = "outer_cone",
                                 .label = "Outer cone",
                                 .help = "The whole angle outside which a spot gives no light.",
                                 .valid = {0, 360},
                                 .slider = {0, 180},
                                 .unit = "°"})
        .onlyIf([](const Light& l) { return l.shape == LightShape::Line; })
        .row(&Light::length, {.key = "length",
                              .label = "Length",
                              .help = "A line's length. Its position is its middle.",
                              .valid = anyDistance,
                              .slider = {0, 512},
                              .unit = "px"})
        .onlyIf([](const Light& l) { return l.shape == LightShape::Polygon; })
        .row(&Light::points, {.key = "points",
                              .label = "Points",
                              .help = "A polygon's corners, relative to its position.",
                              .valid = anyCoordinate,
                              .since = 2});
}

void appearanceRows(TableBuilder<Light>& table) {
    table.advancedGroup("Look")
        .row(&Light::tint,
             {.key = "tint",
              .label = "Tint",
              .help = "How far it puts its own colour in place of the art's, so that firelight on "
                      "green grass is warm. At 0 it only multiplies.",
              .valid = zeroToOne,
              .slider = zeroToOne,
              .since = 2})
        .row(&Light::source,
             {.key = "source",
              .label = "Source",
              .help = "How brightly the lamp itself shows, as a hot spot of the source radius.",
              .valid = zeroToOne,
              .slider = zeroToOne,
              .since = 2})
        .row(&Light::halo, {.key = "halo.strength",
                            .label = "Halo",
                            .help = "How brightly the air glows round the lamp in the dark.",
                            .valid = zeroToOne,
                            .slider = zeroToOne,
                            .since = 2})
        .onlyIf([](const Light& l) { return l.halo != Animated(0.0); })
        .row(&Light::haloRadius, {.key = "halo.radius",
                                  .label = "Halo radius",
                                  .help = "How far that glow reaches.",
                                  .valid = anyDistance,
                                  .slider = {0, 200},
                                  .unit = "px",
                                  .since = 2})
        .onlyIf(nullptr)
        .row(&Light::beam, {.key = "beam",
                            .label = "Beam",
                            .help = "How brightly its light shows in the air in the dark, cut by "
                                    "its shadows.",
                            .valid = zeroToOne,
                            .slider = zeroToOne,
                            .since = 2})
        .onlyIf([](const Light& l) { return !l.glowArea.empty(); })
        .row(&Light::glowArea,
             {.key = "glow.area",
              .label = "Glowing pixels",
              .help = "The panes or the flame that glow while it is on, from the centre of what it "
                      "is repeated on, or else from its position.",
              .valid = anyCoordinate,
              .since = 2})
        .onlyIf([](const Light& l) { return !l.glowArea.empty() || l.forEach.active; })
        .row(&Light::glowStrength, {.key = "glow.strength",
                                    .label = "Glow",
                                    .help = "How brightly those pixels glow.",
                                    .valid = zeroToOne,
                                    .slider = zeroToOne,
                                    .since = 2});
}

} // namespace

const Table& tableOf(const Light& /*light*/) {
    static const Table table =
        TableBuilder<Light>("light", "Light")
            .nameAndVisibility()
            .row(&Light::preset, {.key = "preset",
                                  .label = "Preset",
                                  .help = "The name of one of the scene's presets, which it "
                                          "follows in all that it does not set itself.",
                                  .inspected = false})
            .position()
            .row(&Light::color, {.key = "color",
                                 .label = "Colour",
                                 .help = "White shows the art as painted; a colour shows only "
                                         "that part of it."})
            .row(&Light::intensity,
                 {.key = "intensity",
                  .label = "Intensity",
                  .help = "1 clears the night fully, and more brightens the art, by day too. Below "
                          "0 it darkens: -1 takes all of its colour away.",
                  .valid = {-100, 100},
                  .slider = {-1, 3}})
            .with(repeatRows)
            .with(reachRows)
            .with(appearanceRows)
            .with(emitterRows)
            .group("Timing")
            .with(lightAnimationRows<Light>)
            .with(scheduleRows<Light>)
            .advancedGroup("Shadows and layers")
            .row(&Light::shadows, {.key = "shadows",
                                   .label = "Shadows",
                                   .help = "Whether occluders and things block it."})
            .onlyIf([](const Light& l) { return l.shadows; })
            .row(&Light::sourceRadius,
                 {.key = "source_radius",
                  .label = "Source radius",
                  .help = "The size of the glowing body, which softens shadows. 0 is hard.",
                  .valid = anyDistance,
                  .slider = {0, 40},
                  .unit = "px"})
            .onlyIf(nullptr)
            .row(&Light::height,
                 {.key = "height",
                  .label = "Height",
                  .help = "Above the ground. Where things stand, the ground under it is this far "
                          "down the picture. A low light rakes across normal maps.",
                  .valid = {0, 1e6},
                  .slider = {0, 200},
                  .unit = "px",
                  .isForemost = true})
            .row(&Light::channels,
                 {.key = "channels",
                  .label = "Channels",
                  .help = "It shines on the layers that share a channel with it."})
            .customProperties()
            .build();
    return table;
}

} // namespace duskline
