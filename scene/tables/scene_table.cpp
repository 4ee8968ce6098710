#include "scene/tables.h"
#include "scene/tables/environment_rows.h"
#include "scene/tables/shared_rows.h"

namespace duskline {

namespace {

void frameRows(TableBuilder<Scene>& table) {
    table.advancedGroup("Bounds and parallax")
        .row(&Scene::topLeft,
             {.key = "top_left",
              .label = "Top left",
              .help = "Where a level begins that reaches above or to the left of (0, 0).",
              .valid = {-limits::coordinate, 0},
              .unit = "px"})
        .row(&Scene::parallaxAnchor,
             {.key = "parallax.anchor",
              .label = "Anchor",
              .help = "Where the camera looks when parallax moves no layer: at the level's centre, "
                      "or at the origin below.",
              .choices = {"centre", "origin"}})
        .onlyIf([](const Scene& s) { return s.parallaxAnchor == ParallaxAnchor::Origin; })
        .row(&Scene::parallaxOrigin, {.key = "parallax.origin",
                                      .label = "Origin",
                                      .help = "That point.",
                                      .valid = anyCoordinate,
                                      .unit = "px"});
}

template <auto edge>
constexpr auto openEdge = [](auto& scene) -> auto& {
    return scene.openEdges.*edge;
};

void openEdgeRows(TableBuilder<Scene>& table) {
    table.advancedGroup("Open to the sky")
        .onlyIf([](const Scene& s) { return s.perspective == Perspective::Side; })
        .row(openEdge<&OpenEdges::top>,
             {.key = "open_edges.top",
              .label = "Top",
              .help = "Whether daylight comes in over the level's top edge. Off suits a cave.",
              .since = 2})
        .row(openEdge<&OpenEdges::left>,
             {.key = "open_edges.left",
              .label = "Left",
              .help = "The same for the left edge, above the highest ground that touches it.",
              .since = 2})
        .row(openEdge<&OpenEdges::right>, {.key = "open_edges.right",
                                           .label = "Right",
                                           .help = "The same for the right edge.",
                                           .since = 2});
}

void pixelArtRows(TableBuilder<Scene>& table) {
    table.advancedGroup("Pixel art")
        .row(&Scene::pixelArt,
             {.key = "pixel_art.enabled",
              .label = "Enabled",
              .help = "Snaps light, shadow and swirls to the art's pixels. The camera and the "
                      "lights still move smoothly."})
        .onlyIf([](const Scene& s) { return s.pixelArt; })
        .row(&Scene::bands, {.key = "pixel_art.bands",
                             .label = "Bands",
                             .help = "How many steps light has from dark to full. 0 is smooth.",
                             .valid = {0, 64},
                             .slider = {0, 64}})
        .row(&Scene::bandDither,
             {.key = "pixel_art.dither",
              .label = "Dither",
              .help = "How much of each band blends into the next by a pattern.",
              .valid = zeroToOne,
              .slider = zeroToOne});
}

} // namespace

const Table& tableOf(const Scene& /*scene*/) {
    static const Table table =
        TableBuilder<Scene>("scene", "Scene")
            .row(&Scene::size, {.key = "size",
                                .label = "Size",
                                .help = "The level's width and height, from (0, 0).",
                                .valid = {1, limits::coordinate},
                                .unit = "px"})
            .row(&Scene::perspective,
                 {.key = "perspective",
                  .label = "Perspective",
                  .help = "How the level is seen. In three-quarter and isometric views, things "
                          "stand up and cast their own shadows. From the side, occluders are the "
                          "solid ground, and the sky is above.",
                  .choices = {perspectiveNames.begin(), perspectiveNames.end()},
                  .choiceLabels = {"Top-down", "Three-quarter", "Isometric", "Side"},
                  .since = 2})
            .row(&Scene::hour,
                 {.key = "hour",
                  .label = "Start hour",
                  .help = "The hour at which the scene opens, in the editor and in the game. It "
                          "wraps at 24.",
                  .valid = {-1e6, 1e6},
                  .slider = {0, hoursPerDay},
                  .unit = "h",
                  .isClock = true})
            .row(&Scene::background,
                 {.key = "background",
                  .label = "Background",
                  .help = "The colour behind all layers. It is lit like the art.",
                  .translucent = true})
            .with(skyRows)
            .with(weatherRows)
            .with(skyboxRows)
            .with(openEdgeRows)
            .with(sunAndMoonRows)
            .with(bloomAndGradingRows)
            .with(pixelArtRows)
            .with(frameRows)
            .customProperties()
            .build();
    return table;
}

const Table& tableOf(const Layer& /*layer*/) {
    static const Table table =
        TableBuilder<Layer>("layer", "Layer")
            .nameAndVisibility()
            .row(&Layer::parallax,
                 {.key = "parallax",
                  .label = "Parallax",
                  .help = "How fast it moves as the camera leaves the scene's anchor: 1 with the "
                          "world, 0 not at all.",
                  .valid = {-100, 100},
                  .isFactor = true})
            .row(&Layer::order,
                 {.key = "order",
                  .label = "Draw order",
                  .help = "As listed, or Y-sorted, with what is lower on the screen in front: by "
                          "each position, or by each sprite's bottom edge.",
                  .choices = {"list", "y", "feet"},
                  .choiceLabels = {"As listed", "Y-sort by position", "Y-sort by feet"}})
            .onlyIf([](const Layer& l) { return !l.group.empty(); })
            .row(&Layer::group,
                 {.key = "group",
                  .label = "Group",
                  .help = "The map's groups that hold it, outermost first, with / between."})
            .group("Look")
            .with(tintRows<Layer>)
            .row(&Layer::blend,
                 {.key = "blend",
                  .label = "Blend",
                  .help =
                      "How it meets the layers behind it. Multiply, overlay, dodge, burn and the "
                      "two lights change what is already lit, and so take no light themselves.",
                  .choices = {blendModeNames.begin(), blendModeNames.end()}})
            .group("Lighting")
            .onlyIf([](const Layer& l) { return !actsAsFilter(l.blend); })
            .row(&Layer::lit, {.key = "lit",
                               .label = "Lit",
                               .help = "Off draws its sprites as painted, whatever the sky and "
                                       "the lights do."})
            .onlyIf([](const Layer& l) { return l.takesLight(); })
            .row(&Layer::backdrop,
                 {.key = "backdrop",
                  .label = "Backdrop",
                  .help = "For a painted sky or far hills: it takes the hour's colour, and no "
                          "shadow, lamp or zone.",
                  .since = 2})
            .onlyIf([](const Layer& l) { return l.takesLight() && l.backdrop; })
            .row(&Layer::distance, {.key = "distance",
                                    .label = "Distance",
                                    .help = "Its share of the haze: at 1 it is the sky, and shows "
                                            "the sun and the stars. At 0, its parallax "
                                            "says how far it is.",
                                    .valid = zeroToOne,
                                    .slider = zeroToOne,
                                    .since = 2})
            .onlyIf([](const Layer& l) { return l.takesLamps(); })
            .row(&Layer::receivesShadows,
                 {.key = "shadows", .label = "Shadowed", .help = "Whether shadows fall on it."})
            .row(&Layer::channels, {.key = "channels",
                                    .label = "Channels",
                                    .help = "A light shines on it if they share a channel."})
            .with(gameDataRows<Layer>)
            .build();
    return table;
}

} // namespace duskline
