#pragma once

#include "editor/files/open_flow.h"

namespace duskline::editor {

/// Brings images, frames and maps into the open scene.
class ImportFlow {
    Q_DECLARE_TR_FUNCTIONS(ImportFlow)

public:
    ImportFlow(const FlowContext& context, OpenFlow& opening)
        : context_(context), opening_(opening) {}

    void addColorTable();
    void addImages(Vec2 position);
    void addFromSheet(Vec2 position);
    void importMap();
    /// Adds images and frames at `position`, or opens a scene or a map.
    void takeFiles(const QStringList& files, Vec2 position);

private:
    const FlowContext& context_;
    Workspace& workspace_ = context_.workspace();
    QWidget* parent_ = context_.dialogParent();
    OpenFlow& opening_;
};

} // namespace duskline::editor
