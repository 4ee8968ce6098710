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

    /// Shows only what has these words in its name, class, type or preset.
    void setFilter(const QString& words);
    void selectMatches();

protected:
    void paintEvent(QPaintEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void selectionChanged(const QItemSelection& selected,
                          const QItemSelection& deselected) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    void restoreRows();
    void showSelection();
    bool toggleSwitchAt(QPoint point);
    void applyFilter();

    Workspace& workspace_;
    SceneTreeModel* model_;
    QHash<Id, bool> expanded_; ///< A map's layers start folded.
    QString filter_;
    std::vector<Id> matches_;
    int scrollBeforeReset_ = 0;
    bool syncing_ = false;
};

} // namespace duskline::editor
