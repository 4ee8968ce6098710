#pragma once

#include "base/view.h"
#include "editor/document/asset_watcher.h"
#include "editor/document/copies.h"
#include "editor/document/neighbour_watcher.h"
#include "editor/document/preview_clock.h"
#include "editor/document/selection.h"
#include "editor/document/source_watcher.h"
#include "editor/document/state_preview.h"
#include "editor/document/viewing.h"
#include "scene/phases.h"
#include "scene/placement.h"
#include "scene/timing.h"

#include <QThreadPool>
#include <mutex>

namespace duskline::editor {

/// What one editor's views share.
struct Workspace {
    explicit Workspace(std::shared_ptr<OpenProjects> projects = {});

    [[nodiscard]] const EditableScene& content() const { return document.content(); }

    /// `animated` after an edit to `value`: a new constant, or a key at the preview's hour. A key
    /// stops a running day, since one drag would otherwise leave a trail of them.
    template <class T>
    Animated<T> edited(const Animated<T>& animated, T value) {
        if (animated.isKeyed() || states.cue() != nullptr)
            holdHour();
        return animated.withValueAt(clock.hour(), value);
    }

    [[nodiscard]] SceneView sceneView() const;
    /// What the viewport shows, in its logical pixels and with default options.
    [[nodiscard]] FrameRequest frameRequest() const;
    [[nodiscard]] Instant now() const { return {clock.hour(), clock.time(), nullptr, {}, &phases}; }
    /// What a sprite shows now; null if that is missing.
    [[nodiscard]] const Picture* pictureOf(const Sprite& sprite) const;
    /// From where a layer or an object stands to where the viewport shows it. That is a shift by
    /// parallax or, for what is repeated, the pose of the copy that is nearest the last press.
    [[nodiscard]] Affine poseOf(Id id) const;
    /// How far that moves its position.
    [[nodiscard]] Vec2 shiftOf(Id id) const;

    /// Noon shows a level as its own editor does, and so shows least of its lighting.
    void showTheEvening();

    void holdHour() {
        if (clock.isHourRunning() || states.cue() != nullptr)
            clock.setPlaying(false);
    }

    Document document;
    Selection selection{document};
    PreviewClock clock;
    StatePreview states{document, clock};
    Phases phases;
    Viewing viewing{document};
    AssetWatcher watcher{document};
    SourceWatcher sources{document};
    NeighbourWatcher neighbours{document};
    mutable Copies copies;
    View view; ///< The viewport's, in its logical pixels.
    Vec2 lastPress;
    std::optional<Vec2> pointer; ///< While it is over the viewport.
    bool showsParallax = true;
    /// A cancelled export or bake tidies up after itself, which must not meet the next one.
    std::mutex outputTurn;
    QThreadPool workers; ///< For work that owns all that it reads.

private:
    bool areRatesStale_ = true;
};

} // namespace duskline::editor
