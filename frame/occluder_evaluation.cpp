#include "frame/occluder_evaluation.h"

#include "frame/occluders/shadow_source.h"

namespace duskline {

namespace {

class OccluderEvaluator {
public:
    OccluderEvaluator(const NearbyObjects& nearby, const FrameRequest& request, Frame& frame)
        : nearby_(nearby), request_(request), frame_(frame) {}

    void run() {
        const std::optional<Rect> lamplit = lamplitArea();
        // A side view's sun has the terrain.
        const bool hasSun = frame_.skyLight && !frame_.daylight.isSideView();
        if (!lamplit && !hasSun)
            return;
        const Rect ground = frame_.groundInView();
        // In steps, so that the same occluders are found while lights and the camera move a little.
        const auto areaFor = [&](double height) {
            constexpr double step = 64;
            const SunShadows& sun = frame_.sunShadows;
            Rect area = lamplit.value_or(ground);
            if (hasSun)
                area = area.united(
                    sun.sunwardOf(ground, sun.heightOf(height)).grown(1.5 * sun.softness));
            return Rect{Vec2{std::floor(area.min.x / step), std::floor(area.min.y / step)} * step,
                        Vec2{std::ceil(area.max.x / step), std::ceil(area.max.y / step)} * step};
        };
        const Rect furthest =
            areaFor(endlessHeight)
                .united(areaFor(
                    nearby_.index ? std::min(nearby_.index->tallest(), endlessHeight - 1) : 0));
        occludersArea_ = furthest;
        for (std::size_t layer = 0; layer < scene_.layers.size(); ++layer)
            nearby_.forEachIn(layer, Role::Caster, furthest, [&](const Object& object, Vec2 shift) {
                if (const auto* occluder = std::get_if<Occluder>(&object);
                    occluder && occluder->visible)
                    addInstancesOf(*occluder, shift, areaFor(occluder->height.at(hour_)));
                else if (const auto* sprite = std::get_if<Sprite>(&object);
                         sprite && sprite->visible && !sprite->outline.empty() &&
                         !sceneView_.standing(*sprite, shift))
                    addInstanceOf(*sprite, shift, areaFor(sprite->height.at(hour_)));
            });
    }

private:
    /// Where an occluder can stand between a light and the padded view, or beside a door.
    [[nodiscard]] std::optional<Rect> lamplitArea() const {
        std::optional<Rect> area = doorsArea_;
        const bool hasRoofsInFog =
            frame_.weather.fog > 0 && !frame_.depth && !frame_.daylight.isSideView();
        if (needsWholeWalls_ || hasRoofsInFog ||
            (request_.inspection != nullptr && request_.inspection->allOccluders))
            area = frame_.groundInView().united(area.value_or(area_));
        for (const LightState& light : frame_.lights)
            if (light.shadows)
                area = area.value_or(frame_.groundInView())
                           .united(Rect{light.position, light.position}.grown(
                               light.sourceRadius + light.halfLength + ShadowSource::surroundings));
        return area;
    }

    /// `traceInto` writes its outline. It is kept only if that touches `area`.
    template <class Owner, class Trace>
    void addInstance(const Owner& owner, bool closed, const std::optional<Rect>& area,
                     Trace traceInto) {
        if (frame_.budget.isSpent())
            return;
        if constexpr (std::is_same_v<Owner, Occluder>) {
            if (const Color passes = owner.passes.at(hour_); isGlass(passes)) {
                traceInto(frame_.outlineScratch);
                addGlass(closed, owner.height.at(hour_), passes, area);
                return;
            }
        }
        const bool isLow = frame_.depth && owner.height.at(hour_) < endlessHeight;
        Reused<OccluderInstance>& list = isLow ? frame_.depth.lowOccluders : frame_.occluders;
        OccluderInstance& instance = list.add();
        traceInto(instance.outline);
        instance.closed = closed;
        instance.height = owner.height.at(hour_);
        instance.lightDepth = owner.lightDepth.at(hour_);
        if (instance.height > 0 && (!area || boundsOf(instance.outline).touches(*area))) {
            (isLow ? frame_.depth.lowOwners : frame_.occluderOwners)
                .push_back(nearby_.ownerOf(owner.id));
            instance.mass = frame_.depth ? frame_.depth.massOn(boundsOf(instance.outline)) : 0;
            // With the first occluder, each light that casts shadows needs its lists of edges.
            constexpr std::size_t perLight = 12;
            const auto lights = isLow || frame_.occluders.size() > 1
                                    ? 0
                                    : std::ranges::count(frame_.lights, true, &LightState::shadows);
            frame_.budget.spend(pointCount(instance.outline) + perLight * std::size_t(lights),
                                occludersArea_);
        } else {
            list.dropLast();
        }
    }

    /// Of the outline in the frame's scratch space.
    void addGlass(bool closed, double height, Color passes, const std::optional<Rect>& area) {
        Rings& outline = frame_.outlineScratch;
        if (height <= 0 || pointCount(outline) < 2 || (area && !boundsOf(outline).touches(*area)))
            return;
        appendGlass({.isClosed = closed, .height = height, .passes = passes}, outline,
                    frame_.depth.boundsScratch, frame_.glass);
        frame_.budget.spend(pointCount(outline) * (1 + frame_.lights.size() / 16), occludersArea_);
    }

    void addInstancesOf(const Occluder& occluder, Vec2 shift, const Rect& area) {
        const auto addCopy = [&](const Rings& copy, bool closed) {
            addInstance(occluder, closed, {}, [&](Rings& outline) { refill(outline, copy); });
            return !frame_.budget.isSpent();
        };
        if (frame_.depth && needsWholeWalls_ && occluder.borrowsShape() &&
            !isGlass(occluder.passes.at(hour_)))
            addTileWalls(occluder, area);
        if (occluder.isRepeated())
            frame_.walls.forEachOutline(sceneView_, occluder, area, std::cref(addCopy));
        else
            addInstance(occluder, occluder.shape != OccluderShape::Wall, area,
                        [&](Rings& outline) { trace(occluder, hour_, {shift}, outline); });
    }

    void addTileWalls(const Occluder& occluder, const Rect& area) {
        const SceneView flat{scene_, assets_, hour_, sceneView_.camera, nullptr};
        const auto addWall = [&](const Rings& outline, bool closed) {
            OccluderInstance& wall = frame_.depth.tileWalls.add();
            refill(wall.outline, outline);
            wall.closed = closed;
            wall.height = occluder.height.at(hour_);
            wall.lightDepth = occluder.lightDepth.at(hour_);
            return true;
        };
        frame_.walls.forEachOutline(flat, occluder, area, std::cref(addWall),
                                    MapWalls::Carriers::Tiles);
    }

    void addInstanceOf(const Sprite& sprite, Vec2 shift, const Rect& area) {
        if (const Vec2 size = assets_.sizeOf(sprite);
            size.x > 0 && size.y > 0 && sprite.opacity.at(hour_) > 0)
            addInstance(sprite, true, area,
                        [&](Rings& outline) { trace(sprite, size, hour_, {shift}, outline); });
    }

    const NearbyObjects& nearby_;
    const SceneView& sceneView_ = nearby_.sceneView;
    const Scene& scene_ = sceneView_.scene;
    const Assets& assets_ = sceneView_.assets;
    const double hour_ = sceneView_.hour;
    const FrameRequest& request_;
    Frame& frame_;
    const Rect area_ = frame_.paddedView.bounds();
    const std::optional<Rect> doorsArea_ =
        OpeningFinder::wallAreaOf(frame_, scene_.environment.sky.reach);
    const bool needsWholeWalls_ = doorsArea_ || request_.output == Output::Surfaces;
    Rect occludersArea_;
};

} // namespace

void findOccluders(const NearbyObjects& nearby, const FrameRequest& request, Frame& frame) {
    frame.occluders.clear();
    frame.occluderOwners.clear();
    frame.glass.clear();
    frame.walls.beginFrame();
    nearby.forEachLevel(
        [&](const NearbyObjects& level) { OccluderEvaluator(level, request, frame).run(); });
}

} // namespace duskline
