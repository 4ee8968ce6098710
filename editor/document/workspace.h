#pragma once

#include "editor/document/document.h"
#include "editor/document/preview_clock.h"
#include "editor/document/selection.h"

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

    void holdHour() {
        if (clock.isHourRunning())
            clock.setPlaying(false);
    }

    Document document;
    Selection selection{document};
    PreviewClock clock;
};

} // namespace duskline::editor
