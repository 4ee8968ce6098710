#pragma once

#include "editor/document/extent.h"

#include <QColor>
#include <QPainterPath>

#include <functional>

namespace duskline::editor {

/// A point to drag, which sets something of a selected object.
struct DragHandle {
    enum class Shape { Dot, Square, Diamond, Speck };

    QString label; ///< Names the property, beside the pointer and in the undo history.
    QString value;
    Vec2 position;
    Shape shape = Shape::Dot;
    /// The edits that put the handle at a scene point. It may keep state through one drag.
    std::function<Edits(Vec2 point)> dragTo;
    /// The edits for a double click, if it has any.
    std::function<Edits()> remove{};
    /// For a handle that swings round a point, which Shift has it do in steps.
    std::optional<Vec2> pivot{};
};

struct Outline {
    QPainterPath path; ///< In scene units.
    QColor color;
    Qt::PenStyle style = Qt::SolidLine;
    QColor fill = Qt::transparent;
};

/// What the viewport draws over a selected object, or for the scene's sun.
struct Gizmo {
    std::vector<Outline> outlines;
    std::vector<DragHandle> handles;
    std::vector<std::pair<Vec2, QString>> captions;

    void transform(const Affine& by);
};

/// `pixel` is the size of a screen pixel in scene units. It keeps handles from crowding.
Gizmo gizmoOf(Workspace& workspace, Id id, double pixel);

/// That of the one thing selected, or a frame that turns and scales several.
Gizmo gizmoOfSelection(Workspace& workspace, double pixel);

QPainterPath pathOf(const Rings& rings, bool closed);

} // namespace duskline::editor
