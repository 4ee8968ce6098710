#include "frame/draw_list_evaluation.h"

#include "frame/color_maths.h"
#include "frame/layer_evaluator.h"
#include "frame/precipitation.h"
#include "frame/shown_neighbours.h"

namespace duskline {

namespace {

class DrawListEvaluator {
public:
    DrawListEvaluator(const NearbyObjects& nearby, const Instant& now, const FrameRequest& request,
                      unsigned shiningChannels, Frame& frame)
        : nearby_(nearby), scene_(nearby.sceneView.scene), now_(now), request_(request),
          frame_(frame), hour_(request.hour), lit_(!request.options.unlit),
          shiningChannels_(shiningChannels) {}

    void fill() {
        frame_.chunks.beginFrame();
        frame_.tileSurfaces.beginFrame();
        frame_.groups.clear();
        frame_.sprites.clear();
        frame_.waterShapes.clear();
        frame_.effects.clear();
        frame_.drawList.clear();
        frame_.gradeSteps.clear();
        if (lit_ && request_.output == Output::Picture && !request_.endLayer &&
            !request_.isLightOnly())
            findGradeSteps(nearby_, now_,
                           request_.parallaxCentre.value_or(request_.wholeView().centre()),
                           frame_.gradeSteps);
        const bool isSurfaces = request_.output == Output::Surfaces;
        if (request_.output == Output::Picture || isSurfaces)
            frame_.drawList.emplace_back(SpriteRange{.hasBackground = request_.firstLayer == 0});
        frame_.background = request_.isLightOnly() ? Color() : scene_.background.at(hour_);
        if (frame_.skybox.isDrawn) // Where a cave hides the sky, something must take its place.
            frame_.background = frame_.background.a > 0 ? multiplied(frame_.background, {})
                                                        : Color{0.3F, 0.3F, 0.35F};
        const std::vector<Layer>& all = scene_.layers;
        const auto ground = request_.litAs ? all.begin() + std::ptrdiff_t(*request_.litAs)
                                           : std::ranges::find_if(all, [](const Layer& layer) {
                                                 return layer.visible && layer.takesLamps();
                                             });
        frame_.groundGroup = ground != all.end() ? groupOf(*ground) : groupOf(Layer());
        frame_.groups[frame_.groundGroup].inView = request_.firstLayer == 0;
        frame_.groups[frame_.groundGroup].hasNormalMaps = request_.output == Output::Field;
        if (!frame_.glows.empty())
            frame_.glowGroup = indexOf({});
        // Behind a side view is the sky, on which no shadow falls, or else the back of a cave.
        LightingGroup behind = frame_.groups[frame_.groundGroup];
        behind.takesSunShadows = !frame_.daylight.isSideView();
        frame_.backgroundGroup = indexOf(isSurfaces ? LightingGroup{.graded = false} : behind);
        if (!frame_.paintedWaters.empty())
            frame_.plainGroup = indexOf({.graded = false});
        addLayers();
        frame_.groups[frame_.groundGroup].inView |= frame_.needsAirLight();
    }

private:
    void addLayer(LayerEvaluator& layers, const Layer& layer, std::size_t index) {
        if (layer.visible && request_.output != Output::Surfaces)
            layers.add(index, groupOf(layer));
        else if (layer.visible && layer.takesLamps() && !needsBlendGroup(layer.blend))
            layers.add(index, frame_.backgroundGroup);
    }

    void addNeighbours(bool inFront) {
        forEachShownNeighbour(
            nearby_, now_, request_, inFront, [&](const NearbyObjects& level, const Instant& now) {
                LayerEvaluator layers(level, now, request_, frame_);
                for (std::size_t i = 0; i < level.sceneView.scene.layers.size(); ++i)
                    addLayer(layers, level.sceneView.scene.layers[i], i);
            });
    }

    void addCharacters(LayerEvaluator& layers) {
        if (!request_.characters.empty() && request_.output != Output::Surfaces)
            layers.addCharacters(frame_.characterLayer
                                     ? groupOf(scene_.layers[*frame_.characterLayer])
                                     : groupOf(Layer()));
    }

    void addLayers() {
        const std::vector<Layer>& all = scene_.layers;
        const auto firstNear = std::size_t(
            std::ranges::find_if(all, [](const Layer& layer) { return !layer.backdrop; }) -
            all.begin());
        std::size_t lastLit = 0;
        for (std::size_t i = 0; i < all.size(); ++i)
            lastLit = all[i].visible && all[i].takesLamps() ? i : lastLit;
        LayerEvaluator layers(nearby_, now_, request_, frame_);
        for (std::size_t i = 0; i < all.size(); ++i) {
            if (request_.showsArtOf(i)) {
                if (i == firstNear)
                    addNeighbours(false);
                addLayer(layers, all[i], i);
                if (frame_.characterLayer.value_or(all.size() - 1) == i &&
                    !layers.sortsCharactersIn(i))
                    addCharacters(layers);
                if (i == lastLit)
                    addNeighbours(true);
            }
            if (i == lastLit)
                finishLitLayers(request_.showsArtOf(i) || request_.output != Output::Picture ||
                                request_.isLightOnly() || request_.finishesTarget);
        }
        if (all.empty() && request_.showsArtOf(0))
            addCharacters(layers);
        if (all.empty())
            finishLitLayers(true);
        finishWater();
    }

    void finishLitLayers(bool areDrawn) {
        finishWater();
        if (!areDrawn || !request_.showsLightInTheAir)
            return;
        if (request_.showsParticles())
            addPrecipitation(frame_);
        if (frame_.hasLightInTheAir() && request_.output != Output::Surfaces)
            frame_.drawList.emplace_back(LightInTheAir());
    }

    void finishWater() {
        Rect marked;
        for (const DrawItem& item : frame_.drawList) {
            if (const auto* water = std::get_if<WaterState>(&item))
                marked = marked.isEmpty() ? water->bounds : marked.united(water->bounds);
            else if (std::holds_alternative<WaterSurface>(item))
                marked = {};
        }
        if (!marked.isEmpty())
            frame_.drawList.emplace_back(WaterSurface{marked});
    }

    // Layers that differ only in what makes no difference to this frame share their light maps.
    std::size_t groupOf(const Layer& layer) {
        LightingGroup group;
        if (actsAsFilter(layer.blend))
            group.graded = false;
        else if (lit_ && layer.lit && layer.backdrop)
            group = {.lit = true, .isBackdrop = true, .distance = distanceOf(layer)};
        else if (lit_ && layer.lit)
            group = {true,
                     layer.receivesShadows &&
                         (!frame_.occluders.empty() || !frame_.glass.empty() ||
                          frame_.depth.hasCasters() || frame_.weather.cloudShadows > 0 ||
                          frame_.daylight.isSideView()),
                     {layer.channels.bits & shiningChannels_}};
        return indexOf(group);
    }

    [[nodiscard]] double distanceOf(const Layer& layer) const {
        const double own = layer.distance.at(hour_);
        return own > 0 ? own : std::clamp(1 - layer.parallax.at(hour_).x, 0.0, 1.0);
    }

    std::size_t indexOf(const LightingGroup& group) {
        const auto same =
            std::ranges::find(frame_.groups, group.settings(), &LightingGroup::settings);
        const auto index = std::size_t(same - frame_.groups.begin());
        if (same == frame_.groups.end())
            frame_.groups.push_back(group);
        return index;
    }

    const NearbyObjects& nearby_;
    const Scene& scene_;
    const Instant& now_;
    const FrameRequest& request_;
    Frame& frame_;
    const double hour_;
    const bool lit_;
    const unsigned shiningChannels_;
};

} // namespace

void findDrawList(const NearbyObjects& nearby, const Instant& now, const FrameRequest& request,
                  unsigned shiningChannels, Frame& frame) {
    DrawListEvaluator(nearby, now, request, shiningChannels, frame).fill();
}

} // namespace duskline
