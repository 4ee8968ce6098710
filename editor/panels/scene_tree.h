#pragma once

#include "editor/document/workspace.h"

#include <QTreeView>

namespace duskline::editor {

class SceneTreeModel;

/// Lists layers and objects, and shares its selection with the viewport.
class SceneTree : public QTreeView {
    Q_OBJECT

public:
    explicit SceneTree(Workspace& workspace, QWidget* parent = nullptr);

    [[nodiscard]] QSize sizeHint() const override;

protected:
    void selectionChanged(const QItemSelection& selected,
                          const QItemSelection& deselected) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    void restoreRows();
    void showSelection();
    bool toggleEyeAt(QPoint point);

    Workspace& workspace_;
    SceneTreeModel* model_;
    QHash<Id, bool> expanded_; ///< A map's layers start folded.
    int scrollBeforeReset_ = 0;
    bool syncing_ = false;
};

} // namespace duskline::editor
