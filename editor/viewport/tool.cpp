#include "editor/viewport/tool.h"

#include "editor/commands/clipboard.h"
#include "editor/document/qt_values.h"
#include "editor/document/snapping.h"
#include "editor/viewport/overlay_painter.h"

#include <QKeyEvent>

namespace duskline::editor {

namespace {

std::optional<Vec2> arrowOf(int key) {
    switch (key) {
    case Qt::Key_Left:
        return Vec2{-1, 0};
    case Qt::Key_Right:
        return Vec2{1, 0};
    case Qt::Key_Up:
        return Vec2{0, -1};
    case Qt::Key_Down:
        return Vec2{0, 1};
    default:
        return std::nullopt;
    }
}

Vec2 guided(const Workspace& workspace, const DragHandle& handle, Vec2 point,
            Qt::KeyboardModifiers modifiers) {
    constexpr double step = 15;
    if (handle.pivot && modifiers.testFlag(Qt::ShiftModifier)) {
        const Vec2 arm = point - *handle.pivot;
        return *handle.pivot + direction(std::round(angleOf(arm) / step) * step) * length(arm);
    }
    const bool snaps = handle.shape == DragHandle::Shape::Square && latticeOf(workspace) &&
                       !modifiers.testFlag(Qt::ControlModifier);
    return snaps ? snapped(workspace, point) : point;
}

/// The point of an object that snaps: the corner of its box, which for a light is its position.
Vec2 snapPointOf(const Workspace& workspace, Id id) {
    const Object& object = *workspace.content().object(id);
    const Placed* placed = partOf<Placed>(object);
    const Vec2 position = placed != nullptr ? placed->position.at(workspace.clock.hour()) : Vec2();
    return extentOf(workspace, object).value_or(Rect{position, position}).min +
           workspace.shiftOf(id);
}

} // namespace

// A host program may undo, or open a file, in the middle of a drag.
Tool::Tool(Workspace& workspace)
    : workspace_(workspace),
      watch_(QObject::connect(&workspace.document, &Document::interrupted, [this] { abandon(); })) {
}

Tool::~Tool() {
    QObject::disconnect(watch_);
}

std::vector<DragHandle> Tool::handles(double pixel) const {
    return gizmoOfSelection(workspace_, pixel).handles;
}

std::optional<std::size_t> Tool::handleAt(const Pointer& pointer) const {
    const std::vector<DragHandle> all = handles(pointer.pixel);
    std::optional<std::size_t> nearest;
    double reach = 9 * pointer.pixel;
    for (std::size_t i = 0; i < all.size(); ++i) {
        if (const double distance = length(all[i].position - pointer.point); distance < reach) {
            reach = distance;
            nearest = i;
        }
    }
    return nearest;
}

void Tool::press(const Pointer& pointer) {
    pressedAt_ = pointer.point;
    hasMoved_ = false;
    activeHandle_ = handleAt(pointer);
    if (!activeHandle_) {
        workspace_.lastPress = pointer.point;
        drag_ = begin(pointer);
        return;
    }
    const std::vector<DragHandle> all = handles(pointer.pixel);
    handleCount_ = all.size();
    const Gesture gesture = workspace_.document.newGesture();
    drag_ = Drag{gesture, [this, gesture, handle = all[*activeHandle_]](const Pointer& now) {
                     const Vec2 point =
                         guided(workspace_, handle, handle.position + now.point - pressedAt_,
                                now.modifiers);
                     workspace_.document.edit(tr("Change %1").arg(handle.label.toLower()),
                                              handle.dragTo(point), gesture);
                 }};
}

bool Tool::move(const Pointer& pointer) {
    if (!drag_) {
        const std::optional<std::size_t> hovered = handleAt(pointer);
        return std::exchange(activeHandle_, hovered) != hovered;
    }
    constexpr double wobble = 3;
    hasMoved_ = hasMoved_ || length(pointer.point - pressedAt_) > wobble * pointer.pixel;
    if (hasMoved_)
        drag_->follow(pointer);
    // Dragging a point of a shape can add handles before it in the list.
    if (const std::size_t count = activeHandle_ ? handles(pointer.pixel).size() : handleCount_;
        std::exchange(handleCount_, count) != count)
        activeHandle_ = handleAt(pointer);
    return true;
}

bool Tool::doubleClick(const Pointer& pointer) {
    const std::optional<std::size_t> index = handleAt(pointer);
    const auto remove = index ? handles(pointer.pixel)[*index].remove : nullptr;
    if (!remove)
        return false;
    activeHandle_.reset();
    workspace_.document.edit(tr("Remove point"), remove());
    return true;
}

void Tool::release(const Pointer& pointer) {
    const std::optional<Drag> ended = std::exchange(drag_, std::nullopt);
    if (const auto end = !ended ? nullptr : hasMoved_ ? ended->done : ended->click)
        end();
    activeHandle_ = handleAt(pointer);
}

bool Tool::keyPress(const QKeyEvent& event) {
    if (event.key() == Qt::Key_Escape) {
        if (const std::optional<Drag> ended = std::exchange(drag_, std::nullopt))
            workspace_.document.cancel(ended->gesture);
        else
            workspace_.selection.set({});
        return true;
    }
    const std::optional<Vec2> arrow = arrowOf(event.key());
    if (!arrow || drag_)
        return isBusy();
    if (!event.isAutoRepeat())
        nudging_ = workspace_.document.newGesture();
    const bool strides = event.modifiers().testFlag(Qt::ShiftModifier);
    const Vec2 stride = latticeOf(workspace_).value_or(Lattice{{}, {10, 10}}).cell;
    MoveGesture(workspace_, nudging_).moveBy(strides ? *arrow * stride : *arrow);
    return true;
}

Tool::Drag Tool::dragToMove(Id id, const Pointer& start) {
    if (!workspace_.selection.contains(id))
        workspace_.selection.set({id});
    const Gesture gesture = workspace_.document.newGesture();
    return {gesture,
            [=, this, grip = snapPointOf(workspace_, id),
             move = std::optional<MoveGesture>()](const Pointer& now) mutable {
                if (!move && now.modifiers.testFlag(Qt::AltModifier))
                    duplicateSelection(workspace_, {}, gesture);
                if (!move)
                    move.emplace(workspace_, gesture);
                // To pixels, it goes by whole steps, so that art which is centred between two stays
                // sharp.
                const Vec2 travel = now.point - start.point;
                Vec2 offset = now.modifiers.testFlag(Qt::ControlModifier) ? rounded(travel)
                              : latticeOf(workspace_) ? snapped(workspace_, grip + travel) - grip
                                                      : snapped(workspace_, travel);
                if (now.modifiers.testFlag(Qt::ShiftModifier))
                    (std::abs(travel.x) > std::abs(travel.y) ? offset.y : offset.x) = 0;
                move->moveBy(offset);
            },
            [this, id] { workspace_.selection.set({id}); }};
}

Qt::CursorShape Tool::cursor() const {
    return activeHandle_ ? Qt::PointingHandCursor : idleCursor();
}

void Tool::paint(OverlayPainter& overlay) {
    const std::vector<Id>& selected = workspace_.selection.ids();
    constexpr std::size_t mostOutlined = 40;
    if (selected.size() > 1 && selected.size() <= mostOutlined) {
        for (const Id id : selected) {
            Gizmo own = gizmoOf(workspace_, id, overlay.pixel());
            std::erase_if(own.outlines, [](const Outline& o) { return o.style == Qt::DotLine; });
            overlay.drawGizmo(own);
        }
    }
    const Gizmo gizmo = gizmoOfSelection(workspace_, overlay.pixel());
    overlay.drawGizmo(gizmo);
    const std::vector<DragHandle>& all = gizmo.handles;
    if (!drag_ && !workspace_.pointer)
        activeHandle_.reset();
    for (std::size_t i = 0; i < all.size(); ++i)
        overlay.drawHandle(all[i], i == activeHandle_);
    if (activeHandle_ && *activeHandle_ < all.size()) {
        const DragHandle& handle = all[*activeHandle_];
        overlay.drawTag(handle.position, handle.label + "  " + handle.value);
    }
}

} // namespace duskline::editor
