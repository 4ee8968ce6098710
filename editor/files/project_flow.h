#pragma once

#include "editor/files/open_flow.h"

namespace duskline::editor {

/// The Project menu's steps.
class ProjectFlow {
    Q_DECLARE_TR_FUNCTIONS(ProjectFlow)

public:
    ProjectFlow(const FlowContext& context, SaveFlow& saving, OpenFlow& opening)
        : context_(context), saving_(saving), opening_(opening) {}

    void openFolder();
    /// Into one that is there, or a new one. It also finds a project that was missing.
    void moveIntoProject();
    void addMaps();
    /// Saves first, since it works on the files.
    void lightAllLevels();

private:
    const FlowContext& context_;
    Workspace& workspace_ = context_.workspace();
    QWidget* parent_ = context_.dialogParent();
    SaveFlow& saving_;
    OpenFlow& opening_;
};

} // namespace duskline::editor
