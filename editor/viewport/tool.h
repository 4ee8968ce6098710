#pragma once

#include "editor/commands/arrange.h"
#include "editor/viewport/gizmo.h"

#include <QCoreApplication>

class QKeyEvent;

namespace duskline::editor {

class OverlayPainter;

struct Pointer {
    Vec2 point;   ///< In the scene.
    double pixel; ///< The size of a screen pixel in scene units.
    Qt::KeyboardModifiers modifiers;
    QPoint onScreen;
};

/// What the left button does in the viewport. With any tool, the selection's handles can be
/// dragged, the arrow keys nudge it, and Escape takes a drag back.
class Tool {
    Q_DECLARE_TR_FUNCTIONS(Tool)

public:
    explicit Tool(Workspace& workspace);
    virtual ~Tool();
    Tool(const Tool&) = delete;
    Tool& operator=(const Tool&) = delete;

    /// One line for the status bar.
    [[nodiscard]] virtual QString hint() const = 0;

    void press(const Pointer& pointer);
    /// True if the overlay needs painting.
    virtual bool move(const Pointer& pointer);
    void release(const Pointer& pointer);
    /// False to have it count as a second press.
    virtual bool doubleClick(const Pointer& pointer);
    virtual bool keyPress(const QKeyEvent& event);
    /// Ends whatever is under way, keeping its edits.
    virtual void finish() { drag_.reset(); }

    /// Ends it without adding anything more.
    virtual void abandon() { drag_.reset(); }

    /// In the middle of a drag or a drawing.
    [[nodiscard]] virtual bool isBusy() const { return drag_.has_value(); }
    [[nodiscard]] Qt::CursorShape cursor() const;
    /// Whether the map's markers and collision outlines should stand out.
    [[nodiscard]] virtual bool worksWithMapShapes() const { return false; }
    /// Whether the view of what stands should be on.
    [[nodiscard]] virtual bool showsThings() const { return false; }
    virtual void paint(OverlayPainter& overlay);

protected:
    struct Drag {
        Gesture gesture = Gesture::Single;
        /// Called as the pointer moves, once it has gone further than a click's wobble.
        std::function<void(const Pointer&)> follow;
        /// Called on release if it never did.
        std::function<void()> click{};
        /// Called on release if it did.
        std::function<void()> done{};
    };

    /// Starts the tool's own work, on a press that hits no handle.
    virtual std::optional<Drag> begin(const Pointer& pointer) = 0;
    [[nodiscard]] virtual Qt::CursorShape idleCursor() const { return Qt::CrossCursor; }

    /// Selects an object if need be, and drags the selection along.
    Drag dragToMove(Id id, const Pointer& start);
    [[nodiscard]] bool isOverHandle() const { return activeHandle_.has_value(); }
    [[nodiscard]] Workspace& workspace() const { return workspace_; }

private:
    [[nodiscard]] std::vector<DragHandle> handles(double pixel) const;
    [[nodiscard]] std::optional<std::size_t> handleAt(const Pointer& pointer) const;

    Workspace& workspace_;
    std::optional<Drag> drag_;
    Vec2 pressedAt_;
    bool hasMoved_ = false;
    std::optional<std::size_t> activeHandle_;
    std::size_t handleCount_ = 0; ///< When the drag began.
    Gesture nudging_ = Gesture::Single;
    QMetaObject::Connection watch_;
};

} // namespace duskline::editor
