#pragma once

#include "editor/document/own_file_watcher.h"
#include "editor/document/recovery.h"
#include "editor/files/flow_context.h"

namespace duskline::editor {

/// Saves the scene, and keeps its unsaved work safe meanwhile.
class SaveFlow : public QObject {
    Q_OBJECT

public:
    explicit SaveFlow(const FlowContext& context);

    bool save();
    bool saveAs();
    /// Offers to save unsaved changes. False if the user would rather keep the scene open.
    bool confirmClose();
    [[nodiscard]] Recovery& recovery() { return recovery_; }

private:
    bool saveTo(const QString& path);

    const FlowContext& context_;
    Workspace& workspace_ = context_.workspace();
    QWidget* parent_ = context_.dialogParent();
    Recovery recovery_;
    OwnFileWatcher ownFile_;
};

} // namespace duskline::editor
