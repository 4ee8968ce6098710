#pragma once

#include "editor/document/workspace.h"
#include "editor/panels/note_list.h"

#include <QCoreApplication>

namespace duskline::editor {

/// Lists what lights the probed point, and what blocks the rest. A click selects that object.
class ProbePanel : public NoteList {
    Q_DECLARE_TR_FUNCTIONS(ProbePanel)

public:
    explicit ProbePanel(Workspace& workspace);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    void addRow(const QIcon& picture, const QString& text, Id owner, bool faint = false);

    Workspace& workspace_;
};

} // namespace duskline::editor
