#pragma once

#include "editor/viewport/things_painter.h"

#include <QCoreApplication>

class QPainter;

namespace duskline {
struct Frame;
class OccluderField;
} // namespace duskline

namespace duskline::editor {

/// Paints the View menu's aids over a frame: things, occluders, cost, the grid and the game's
/// camera.
class ViewsPainter {
    Q_DECLARE_TR_FUNCTIONS(Viewport)

public:
    explicit ViewsPainter(const Workspace& workspace);
    ~ViewsPainter();
    ViewsPainter(const ViewsPainter&) = delete;
    ViewsPainter& operator=(const ViewsPainter&) = delete;

    /// `notices` are said in a corner, with those of its own, so that no view is taken for the
    /// game's.
    void paint(QPainter& painter, QStringList notices, bool showsThings);

private:
    void paintOccluders(QPainter& painter);
    void paintCost(QPainter& painter);
    void paintLattice(QPainter& painter) const;
    void paintCamera(QPainter& painter, Vec2 size) const;

    const Workspace& workspace_;
    ThingsPainter things_;
    std::unique_ptr<Frame> frame_;
    std::unique_ptr<OccluderField> field_;
};

} // namespace duskline::editor
