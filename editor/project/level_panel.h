#pragma once

#include "editor/project/project_view.h"

#include <QWidget>

class QLabel;
class QListWidget;
class QListWidgetItem;

namespace duskline::editor {

/// Lists a project's levels, with lit thumbnails and their problems.
class LevelPanel : public QWidget {
    Q_OBJECT

public:
    explicit LevelPanel(Workspace& workspace);

    [[nodiscard]] QWidget* list() const;
    /// Shows only the levels whose names have these words.
    void setFilter(const QString& words);
    /// Call when it comes to the front of its tabs, or leaves it.
    void reconsider() { settle_.start(); }

signals:
    void levelWanted(const QString& scene);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void relist();
    void refresh();
    void describe(QListWidgetItem& item, const LevelEntry& level);
    void wish();
    void showMenu(QPoint point);

    Workspace& workspace_;
    ProjectView project_{workspace_};
    QListWidget* list_;
    QLabel* status_;
    QString filter_;
    QTimer settle_;
    QTimer repaint_;
};

} // namespace duskline::editor
