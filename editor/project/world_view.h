#pragma once

#include "editor/project/project_view.h"
#include "editor/project/world_layout.h"

#include <QWidget>

namespace duskline::editor {

/// A project's levels in their places, lit at the preview's hour.
class WorldView : public QWidget {
    Q_OBJECT

public:
    explicit WorldView(Workspace& workspace);

    /// Shows all of it, and keeps doing so until the user pans or zooms.
    void fit();
    void zoomBy(double factor, std::optional<QPointF> fixedPoint = {});
    [[nodiscard]] double zoom() const { return view_.zoom; }

signals:
    void levelWanted(const QString& scene);
    void zoomed(double zoom);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    using Placed = WorldLayout::Placed;

    void setView(Vec2 centre, double zoom);
    void wish();
    /// On whole pixels, so that two levels which touch leave no gap.
    [[nodiscard]] QRectF onScreen(const Rect& box) const;
    [[nodiscard]] const Placed* levelAt(QPointF pixel) const;
    void paintLevel(QPainter& painter, const Placed& placed) const;
    void paintName(QPainter& painter, const Placed& placed) const;

    Workspace& workspace_;
    ProjectView project_{workspace_};
    WorldLayout layout_;
    View view_;
    bool isFitted_ = true;
    Vec2 grip_;
    std::string hovered_;
    QTimer throttle_;
};

} // namespace duskline::editor
