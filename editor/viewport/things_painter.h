#pragma once

#include "editor/document/workspace.h"

#include <QImage>

class QPainter;

namespace duskline::editor {

QColor colorOf(ThingShape shape);

/// Shows what stands: each thing in the colour of its shape, with a line where it meets the ground.
class ThingsPainter {
public:
    void paint(QPainter& painter, const Workspace& workspace);

private:
    struct Mask {
        std::shared_ptr<const void> keeper; ///< Of the figure, so that no other takes its address.
        QImage image;
        bool isUsed = false;
    };

    void paintOne(QPainter& painter, const View& view, const StandingState& thing,
                  std::shared_ptr<const void> keeper);

    std::map<const Figure*, Mask> masks_;
};

} // namespace duskline::editor
