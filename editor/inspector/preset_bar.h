#pragma once

#include "editor/document/workspace.h"

#include <QCoreApplication>
#include <QWidget>

class QMenu;
class QPushButton;
class QRadioButton;

namespace duskline::editor {

/// Over a light's properties: which preset it follows, and whether edits go to it or to that.
class PresetBar : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(Inspector)

public:
    explicit PresetBar(Workspace& workspace);

private:
    void refresh();
    void fill(QMenu& menu);

    Workspace& workspace_;
    QPushButton* button_;
    QRadioButton* own_;
    QRadioButton* all_;
};

} // namespace duskline::editor
