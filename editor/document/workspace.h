#pragma once

#include "base/view.h"
#include "editor/document/asset_watcher.h"
#include "editor/document/preview_clock.h"
#include "editor/document/selection.h"
#include "scene/placement.h"

namespace duskline::editor {

/// What one editor's views share.
struct Workspace {
    Workspace() {
        const auto restartClock = [this] { clock.restart(document.scene().startHour()); };
        QObject::connect(&document, &Document::replaced, &clock, restartClock);
        restartClock();
    }

    [[nodiscard]] const EditableScene& content() const { return document.content(); }

    /// `animated` after an edit to `value`: a new constant, or a key at the preview's hour. A key
    /// stops a running day, since one drag would otherwise leave a trail of them.
    template <class T>
    Animated<T> edited(const Animated<T>& animated, T value) {
        if (animated.isKeyed())
            holdHour();
        return animated.withValueAt(clock.hour(), value);
    }

    /// How far from its place in the scene the viewport shows a layer, or an object on it.
    [[nodiscard]] Vec2 shiftOf(Id id) const {
        const std::optional<Place> place = content().index().find(id);
        if (!place || !showsParallax)
            return {};
        const Scene& scene = document.scene();
        return parallaxShift(scene, scene.layers[place->layer], view.bounds().centre(),
                             clock.hour());
    }

    void holdHour() {
        if (clock.isHourRunning())
            clock.setPlaying(false);
    }

    Document document;
    Selection selection{document};
    PreviewClock clock;
    AssetWatcher watcher{document};
    View view; ///< The viewport's, in its logical pixels.
    bool showsParallax = true;
};

} // namespace duskline::editor
