#pragma once

#include "base/view.h"
#include "editor/viewport/gizmo.h"

#include <QCoreApplication>
#include <QPainter>

namespace duskline::editor {

/// Paints what the editor shows over a frame, at a fixed size on screen.
class OverlayPainter {
    Q_DECLARE_TR_FUNCTIONS(Viewport)

public:
    /// `view` is in the painter's units.
    OverlayPainter(QPainter& painter, const View& view);

    /// Dims what lies outside the scene's rectangle: its neighbours less than the rest.
    void drawSurround(const Document& document);
    /// Stand-ins for missing images.
    void drawMissing(const Workspace& workspace);
    /// Icons and outlines for what has no picture of its own. The map's markers and
    /// collision outlines are faint, unless they are selected or `mapShapesWanted`.
    void drawMarkers(const Workspace& workspace, bool mapShapesWanted);
    /// Its outlines and captions.
    void drawGizmo(const Gizmo& gizmo);
    void drawOutline(const Outline& outline);
    void drawDots(std::span<const Vec2> points, const QColor& color);
    void drawHandle(const DragHandle& handle, bool active);
    /// A label beside a scene point.
    void drawTag(Vec2 point, const QString& text);
    /// Words in the middle of the view.
    void drawNotice(const QString& heading, const QString& text);

    [[nodiscard]] double pixel() const { return 1 / view_.zoom; }

private:
    void drawRegions(const Workspace& workspace, bool mapShapesWanted);
    void drawWalls(const OccluderField& walls, const QColor& color);
    void drawIcon(const Object& object, QPointF at, double hour);
    /// In place of an icon that would hide what is being worked on.
    void drawRing(QPointF at, bool selected);
    [[nodiscard]] QPointF toScreen(Vec2 point) const;

    QPainter& painter_;
    View view_;
};

} // namespace duskline::editor
