#pragma once

#include "editor/document/workspace.h"

class QWidget;

namespace duskline::editor {

/// What the flows of one editor share.
class FlowContext {
public:
    FlowContext(Workspace& workspace, QWidget* dialogParent)
        : workspace_(workspace), parent_(dialogParent) {}

    [[nodiscard]] Workspace& workspace() const { return workspace_; }
    [[nodiscard]] QWidget* dialogParent() const { return parent_; }
    /// Some fields hand over their text only when they lose the focus.
    void finishTyping() const;
    /// The scene's file or, before it has one, a file beside its map or its first image.
    [[nodiscard]] QString likelyFile() const;

private:
    Workspace& workspace_;
    QWidget* parent_;
};

} // namespace duskline::editor
