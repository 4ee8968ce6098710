#include "editor/document/workspace.h"

#include "frame/rates.h"
#include "scene/timing.h"
#include "scene/walk.h"

namespace duskline::editor {

Workspace::Workspace(std::shared_ptr<OpenProjects> projects) : document(std::move(projects)) {
    const auto restartClock = [this] {
        phases = {};
        areRatesStale_ = true;
        clock.restart(document.scene().startHour());
    };
    QObject::connect(&document, &Document::replaced, &clock, restartClock);
    restartClock();
    const auto followAllRates = [this] {
        followWind(phases, document.shown(), clock.hour(), clock.time());
        if (clock.time() > 0 && std::exchange(areRatesStale_, false))
            forEachObject(document.shown(), [&](const Object& object) {
                followRates(phases, object, document.assets(), WhichRates::All, clock.hour(),
                            clock.time());
            });
    };
    QObject::connect(&document, &Document::changed, &clock, [=, this] {
        areRatesStale_ = true;
        followAllRates();
    });
    QObject::connect(&document, &Document::statesShown, &clock, [=, this] {
        areRatesStale_ = true;
        followAllRates();
    });
    QObject::connect(&states, &StatePreview::switched, &document,
                     [this] { document.setEditsPresets(false); });
    QObject::connect(&clock, &PreviewClock::aboutToTick, &clock, [=, this] {
        followAllRates();
        phases.settle(clock.hour(), clock.time());
    });
    QObject::connect(&selection, &Selection::changed, &document, [this] {
        document.setSharing({});
        document.setEditsPresets(false);
    });
    // A paused strobe may be in its dark half, where no edit to it would show.
    const auto holdSelectionSteady = [this] {
        std::vector<Id> ids = clock.isPlaying() ? std::vector<Id>() : selection.ids();
        std::erase_if(ids, [&](Id id) {
            const Animating* animating =
                content().object(id) ? partOf<Animating>(*content().object(id)) : nullptr;
            return animating == nullptr || animating->animation == LightAnimation::None;
        });
        viewing.set(&Viewing::Settings::steady, ids);
    };
    QObject::connect(&selection, &Selection::changed, &viewing, holdSelectionSteady);
    QObject::connect(&document, &Document::changed, &viewing, holdSelectionSteady);
    QObject::connect(&clock, &PreviewClock::playingChanged, &viewing, holdSelectionSteady);
    workers.setMaxThreadCount(4); // Cancelled work that runs on must not hold up the next.
}

void Workspace::showTheEvening() {
    constexpr double noon = 12;
    if (clock.hour() == noon)
        clock.setHour(document.scene().environment.moments.at("dusk") - 1.25);
}

FrameRequest Workspace::frameRequest() const {
    return {view,    clock.hour(), clock.time(), {.parallax = showsParallax}, &viewing.inspection(),
            nullptr, &phases};
}

SceneView Workspace::sceneView() const {
    return {document.shown(), document.assets(), clock.hour(),
            showsParallax ? std::optional(view.bounds().centre()) : std::nullopt};
}

const Picture* Workspace::pictureOf(const Sprite& sprite) const {
    return document.assets().surfaceOf(sprite, now().playedBy(sprite)).image;
}

Affine Workspace::poseOf(Id id) const {
    const std::optional<Place> place = content().index().find(id);
    if (!place)
        return {};
    const Object* object = content().object(id);
    const auto* occluder = std::get_if<Occluder>(object);
    const Selector* selector = object != nullptr ? selectorOf(*object) : nullptr;
    if (selector != nullptr && (occluder == nullptr || !occluder->borrowsShape())) {
        const std::vector<InstanceAnchor>* found =
            &copies.within(sceneView(), *selector, view.bounds());
        if (found->empty())
            found = &copies.all(sceneView(), *selector);
        const Vec2 offset = partOf<Placed>(*object)->position.at(clock.hour());
        const auto distanceOf = [&](const InstanceAnchor& copy) {
            return length(copy.pose.map(offset) - lastPress);
        };
        if (!found->empty())
            return std::ranges::min(*found, {}, distanceOf).pose;
    }
    return {sceneView().shiftOf(document.shown().layers[place->layer])};
}

Vec2 Workspace::shiftOf(Id id) const {
    const Object* object = content().object(id);
    const Vec2 position =
        object && selectorOf(*object) ? partOf<Placed>(*object)->position.at(clock.hour()) : Vec2();
    return poseOf(id).map(position) - position;
}

} // namespace duskline::editor
