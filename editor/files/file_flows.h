#pragma once

#include "editor/files/export_flow.h"
#include "editor/files/import_flow.h"
#include "editor/files/project_flow.h"

namespace duskline::editor {

/// The File menu's steps, with their questions and their error messages.
struct FileFlows {
    FileFlows(Workspace& workspace, QWidget* dialogParent) : context(workspace, dialogParent) {}

    FlowContext context;
    SaveFlow saving{context};
    OpenFlow opening{context, saving};
    ImportFlow importing{context, opening};
    ExportFlow exporting{context};
    ProjectFlow project{context, saving, opening};
};

} // namespace duskline::editor
