#include "editor/panels/scene_tree.h"

#include "editor/panels/scene_tree_model.h"

#include <QHeaderView>
#include <QMouseEvent>
#include <QScopedValueRollback>
#include <QScrollBar>

namespace duskline::editor {

SceneTree::SceneTree(Workspace& workspace, QWidget* parent)
    : QTreeView(parent), workspace_(workspace), model_(new SceneTreeModel(workspace, this)) {
    setObjectName("tree");
    setAccessibleName(tr("Layers and objects"));
    setModel(model_);
    setFrameShape(QFrame::NoFrame);
    setHeaderHidden(true);
    setUniformRowHeights(true);
    setIconSize({20, 20});
    setIndentation(14);
    setSelectionMode(ExtendedSelection);
    setDragDropMode(InternalMove);
    setEditTriggers(DoubleClicked | EditKeyPressed);
    setExpandsOnDoubleClick(false);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(SceneTreeModel::nameColumn, QHeaderView::Stretch);
    header()->resizeSection(SceneTreeModel::eyeColumn, 28);

    connect(this, &QTreeView::collapsed, this,
            [this](const QModelIndex& index) { expanded_[SceneTreeModel::idOf(index)] = false; });
    connect(this, &QTreeView::expanded, this,
            [this](const QModelIndex& index) { expanded_[SceneTreeModel::idOf(index)] = true; });
    const Document* document = &workspace.document;
    connect(document, &Document::aboutToRestructure, this, [this] {
        scrollBeforeReset_ = verticalScrollBar()->value();
        syncing_ = true;
    });
    connect(document, &Document::restructured, this, &SceneTree::restoreRows);
    connect(document, &Document::replaced, this, [this] {
        expanded_.clear();
        restoreRows();
    });
    connect(document, &Document::changed, viewport(), qOverload<>(&QWidget::update));
    connect(&workspace.selection, &Selection::changed, this, &SceneTree::showSelection);
    restoreRows();
}

QSize SceneTree::sizeHint() const {
    return {fontMetrics().averageCharWidth() * 36, 400};
}

void SceneTree::restoreRows() {
    for (const Layer& layer : workspace_.document.scene().layers)
        setExpanded(model_->indexOf(layer.id),
                    expanded_.value(layer.id, !workspace_.content().isImported(layer.id)));
    executeDelayedItemsLayout();
    verticalScrollBar()->setValue(scrollBeforeReset_);
    syncing_ = false;
    showSelection();
}

void SceneTree::showSelection() {
    if (syncing_)
        return;
    const QScopedValueRollback guard(syncing_, true);
    const QModelIndex current = model_->indexOf(workspace_.selection.current());
    QItemSelection rows(current, current);
    for (const Id id : workspace_.selection.ids())
        if (const QModelIndex index = model_->indexOf(id); index != current)
            rows.select(index, index);
    selectionModel()->select(rows, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    selectionModel()->setCurrentIndex(current, QItemSelectionModel::NoUpdate);
    scrollTo(current);
}

void SceneTree::selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) {
    QTreeView::selectionChanged(selected, deselected);
    if (syncing_)
        return;
    const QScopedValueRollback guard(syncing_, true);
    std::vector<Id> ids;
    for (const QModelIndex& index : selectedIndexes())
        if (index.column() == SceneTreeModel::nameColumn && SceneTreeModel::idOf(index) != sceneId)
            ids.push_back(SceneTreeModel::idOf(index));
    workspace_.selection.set(std::move(ids));
}

bool SceneTree::toggleEyeAt(QPoint point) {
    const QModelIndex index = indexAt(point);
    const bool isEye = index.column() == SceneTreeModel::eyeColumn;
    if (isEye)
        model_->toggleVisible(SceneTreeModel::idOf(index));
    return isEye;
}

void SceneTree::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton || !toggleEyeAt(event->pos()))
        QTreeView::mousePressEvent(event);
}

void SceneTree::mouseDoubleClickEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton || !toggleEyeAt(event->pos()))
        QTreeView::mouseDoubleClickEvent(event);
}

} // namespace duskline::editor
