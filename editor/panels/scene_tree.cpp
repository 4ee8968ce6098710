#include "editor/panels/scene_tree.h"

#include "editor/document/qt_values.h"
#include "editor/panels/scene_tree_model.h"
#include "editor/style/metrics.h"
#include "scene/picks.h"

#include "editor/document/lamp_row.h"
#include <QHeaderView>
#include <QMouseEvent>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>

namespace duskline::editor {

SceneTree::SceneTree(Workspace& workspace, QWidget* parent)
    : QTreeView(parent), workspace_(workspace), model_(new SceneTreeModel(workspace, this)) {
    setObjectName("tree");
    setAccessibleName(tr("Layers and objects"));
    setModel(model_);
    setFrameShape(QFrame::NoFrame);
    setMinimumWidth(letterWidth(*this) * 30);
    setHeaderHidden(true);
    setUniformRowHeights(true);
    setIndentation(12);
    setSelectionMode(ExtendedSelection);
    setDragDropMode(InternalMove);
    setEditTriggers(DoubleClicked | EditKeyPressed);
    setExpandsOnDoubleClick(false);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(SceneTreeModel::nameColumn, QHeaderView::Stretch);
    header()->setMinimumSectionSize(20);
    for (const int column :
         {SceneTreeModel::soloColumn, SceneTreeModel::lockColumn, SceneTreeModel::eyeColumn})
        header()->resizeSection(column, 21);
    setIconSize({16, 18});
    viewport()->setAttribute(Qt::WA_Hover);

    for (const auto signal : {&QTreeView::collapsed, &QTreeView::expanded})
        connect(this, signal, this, [this](const QModelIndex& index) {
            if (filter_.isEmpty())
                expanded_[SceneTreeModel::idOf(index)] = isExpanded(index);
        });
    connect(&workspace.viewing, &Viewing::changed, viewport(), qOverload<>(&QWidget::update));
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
    connect(document, &Document::statesShown, viewport(), qOverload<>(&QWidget::update));
    connect(document, &Document::changed, viewport(), qOverload<>(&QWidget::update));
    connect(&workspace.selection, &Selection::changed, this, &SceneTree::showSelection);
    restoreRows();
}

QSize SceneTree::sizeHint() const {
    return {letterWidth(*this) * 36, 400};
}

void SceneTree::setFilter(const QString& words) {
    filter_ = words.trimmed();
    syncing_ = true;
    scrollBeforeReset_ = 0;
    reset(); // Shows every row again, far sooner than one by one.
    restoreRows();
}

void SceneTree::selectMatches() {
    workspace_.selection.set(matches_);
    emit workspace_.viewing.revealWanted();
}

void SceneTree::applyFilter() {
    const EditableScene& content = workspace_.content();
    const auto has = [&](const QString& text) {
        return text.contains(filter_, Qt::CaseInsensitive);
    };
    for (const Layer& layer : content.scene().layers) {
        const QModelIndex parent = model_->indexOf(layer.id);
        const bool isNamed = has(toQt(layer.group + '/' + layer.name));
        const std::size_t before = matches_.size();
        for (const Object& object : layer.objects) {
            const Id id = entityOf(object).id;
            const auto* light = std::get_if<Light>(&object);
            if (has(titleOf(content, id)) || has(toQt(light ? light->preset : classOf(object))) ||
                has(tableText(recordOf(object).table->label)))
                matches_.push_back(id);
            else if (!isNamed)
                setRowHidden(model_->indexOf(id).row(), parent, true);
        }
        setRowHidden(parent.row(), {}, !isNamed && matches_.size() == before);
        expand(parent);
    }
}

void SceneTree::restoreRows() {
    matches_.clear();
    if (!filter_.isEmpty())
        applyFilter();
    else
        for (const Layer& layer : workspace_.document.scene().layers)
            setExpanded(model_->indexOf(layer.id),
                        expanded_.value(layer.id, !workspace_.content().isImported(layer.id) &&
                                                      !isLampRow(layer)));
    executeDelayedItemsLayout();
    verticalScrollBar()->setValue(scrollBeforeReset_);
    syncing_ = false;
    showSelection();
}

void SceneTree::showSelection() {
    if (syncing_)
        return;
    const QScopedValueRollback guard(syncing_, true);
    // A folded row stands for all its lamps.
    std::unordered_set<Id> wholeRows;
    for (const Layer& layer : workspace_.document.scene().layers)
        if (isLampRow(layer) && workspace_.selection.holdsWhole(layer) &&
            !isExpanded(model_->indexOf(layer.id)))
            wholeRows.insert(layer.id);
    const auto rowOf = [&](Id id) {
        const QModelIndex index = model_->indexOf(id);
        return !wholeRows.empty() && wholeRows.contains(SceneTreeModel::idOf(index.parent()))
                   ? index.parent()
                   : index;
    };
    const QModelIndex current = rowOf(workspace_.selection.current());
    // Neighbours make one range, since Qt's cost grows with the square of their number.
    std::vector<std::pair<QModelIndex, int>> places{{current.parent(), current.row()}};
    for (const Id id : workspace_.selection.ids())
        if (const QModelIndex index = rowOf(id); index != current)
            places.emplace_back(index.parent(), index.row());
    std::sort(places.begin(), places.end());
    places.erase(std::unique(places.begin(), places.end()), places.end());
    QItemSelection rows;
    for (std::size_t first = 0, last = 0; first < places.size(); first = ++last) {
        const QModelIndex& parent = places[first].first;
        while (last + 1 < places.size() &&
               places[last + 1] == std::pair(parent, places[last].second + 1))
            ++last;
        rows.select(model_->index(places[first].second, SceneTreeModel::nameColumn, parent),
                    model_->index(places[last].second, SceneTreeModel::eyeColumn, parent));
    }
    selectionModel()->clearSelection();
    selectionModel()->select(rows, QItemSelectionModel::Select);
    selectionModel()->setCurrentIndex(current, QItemSelectionModel::NoUpdate);
    scrollTo(current);
}

void SceneTree::selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) {
    if (syncing_) {
        viewport()->update();
        return;
    }
    QTreeView::selectionChanged(selected, deselected);
    const QScopedValueRollback guard(syncing_, true);
    std::vector<Id> ids;
    std::unordered_set<Id> listed{sceneId};
    const auto add = [&](Id id) {
        if (listed.insert(id).second)
            ids.push_back(id);
    };
    for (const QModelIndex& index : selectedIndexes()) {
        const Layer* layer = workspace_.content().layer(SceneTreeModel::idOf(index));
        if (layer == nullptr || !isLampRow(*layer) || isExpanded(index.siblingAtColumn(0)))
            add(SceneTreeModel::idOf(index));
        else
            for (const Object& lamp : layer->objects)
                add(entityOf(lamp).id);
    }
    workspace_.selection.set(std::move(ids));
}

void SceneTree::paintEvent(QPaintEvent* event) {
    QTreeView::paintEvent(event);
    // Only the scene's own row is left.
    if (const QModelIndex first = model_->indexOf(sceneId);
        !filter_.isEmpty() && !indexBelow(first).isValid()) {
        QPainter painter(viewport());
        painter.setPen(palette().color(QPalette::PlaceholderText));
        painter.drawText(viewport()->rect().adjusted(10, visualRect(first).bottom() + 14, -10, 0),
                         Qt::AlignHCenter | Qt::TextWordWrap,
                         tr("No object matches “%1”.").arg(filter_));
    }
}

bool SceneTree::toggleSwitchAt(QPoint point) {
    const QModelIndex index = indexAt(point);
    const bool isSwitch = index.column() > SceneTreeModel::nameColumn;
    if (isSwitch)
        model_->toggle(index);
    return isSwitch;
}

bool SceneTree::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::HoverMove || event->type() == QEvent::HoverLeave) {
        const QPoint point = static_cast<QHoverEvent*>(event)->position().toPoint();
        model_->setHovered(event->type() == QEvent::HoverMove ? SceneTreeModel::idOf(indexAt(point))
                                                              : sceneId);
        viewport()->update();
    }
    return QTreeView::viewportEvent(event);
}

void SceneTree::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton || !toggleSwitchAt(event->pos()))
        QTreeView::mousePressEvent(event);
}

void SceneTree::mouseDoubleClickEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton || !toggleSwitchAt(event->pos()))
        QTreeView::mouseDoubleClickEvent(event);
}

} // namespace duskline::editor
