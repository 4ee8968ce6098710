#pragma once

#include "frame/assets/assets.h"

#include <QString>

class QWidget;

namespace duskline::editor {

struct FrameChoice {
    std::string sheet;
    std::vector<TileId> tiles{};
};

/// Shows the frames and the animations of a scene's sheets, beginning at `current`. Nothing if it
/// is cancelled.
std::optional<FrameChoice> askForFrames(QWidget* parent, const QString& title, const Assets& assets,
                                        const FrameChoice& current, bool several);

} // namespace duskline::editor
