#include "editor/panels/scene_tree_model.h"

#include "editor/commands/arrange.h"
#include "editor/document/qt_values.h"
#include "editor/style/icons.h"
#include "editor/style/thumbnail.h"

#include "base/image_path.h"
#include "editor/document/lamp_row.h"
#include <QGuiApplication>
#include <QPalette>

namespace duskline::editor {

SceneTreeModel::SceneTreeModel(Workspace& workspace, QObject* parent)
    : QAbstractItemModel(parent), workspace_(workspace) {
    connect(&workspace.document, &Document::aboutToRestructure, this,
            [this] { beginResetModel(); });
    connect(&workspace.document, &Document::restructured, this, [this] { endResetModel(); });
    connect(&workspace.document, &Document::assetsChanged, this, [this] { thumbnails_.clear(); });
    connect(&workspace.document, &Document::replaced, this, [this] { thumbnails_.clear(); });
}

QModelIndex SceneTreeModel::indexOf(Id id) const {
    const std::vector<Layer>& layers = workspace_.document.scene().layers;
    const std::optional<Place> place = workspace_.content().index().find(id);
    if (!place)
        return id == sceneId ? createIndex(0, nameColumn, id) : QModelIndex();
    const std::size_t row = place->object ? layers[place->layer].objects.size() - 1 - *place->object
                                          : layers.size() - place->layer;
    return createIndex(int(row), nameColumn, id);
}

QModelIndex SceneTreeModel::index(int row, int column, const QModelIndex& parent) const {
    if (!hasIndex(row, column, parent))
        return {};
    const auto fromFront = std::size_t(row);
    if (parent.isValid()) {
        const std::vector<Object>& objects = workspace_.content().layer(idOf(parent))->objects;
        return createIndex(row, column, entityOf(objects[objects.size() - 1 - fromFront]).id);
    }
    const std::vector<Layer>& layers = workspace_.document.scene().layers;
    return createIndex(row, column, row == 0 ? sceneId : layers[layers.size() - fromFront].id);
}

QModelIndex SceneTreeModel::parent(const QModelIndex& child) const {
    const std::optional<Place> place = workspace_.content().index().find(idOf(child));
    return place && place->object ? indexOf(workspace_.document.scene().layers[place->layer].id)
                                  : QModelIndex();
}

int SceneTreeModel::rowCount(const QModelIndex& parent) const {
    if (!parent.isValid())
        return int(workspace_.document.scene().layers.size()) + 1;
    const Layer* layer = workspace_.content().layer(idOf(parent));
    return layer != nullptr && parent.column() == nameColumn ? int(layer->objects.size()) : 0;
}

namespace {

/// That of its image, or of its frame; for one tile of many, with the tile's number.
QString nameOfArt(const Sprite& sprite, const Sheets& sheets) {
    const auto stemOf = [](const std::string& file) {
        return QFileInfo(toQt(fileOfImage(file))).completeBaseName();
    };
    const Sheet* sheet = findSheet(sheets, sprite.sheet);
    const std::optional<TileId> id = sheet != nullptr ? sheet->find(sprite.frame) : std::nullopt;
    if (!id)
        return stemOf(sprite.image);
    const Tile& tile = sheet->tile(*id);
    if (!tile.name.empty())
        return stemOf(tile.name);
    const SheetImage* image =
        tile.image < sheet->images.size() ? &sheet->images[tile.image] : nullptr;
    const QString name = image != nullptr && !image->data && !image->file.empty()
                             ? stemOf(image->file)
                             : toQt(sprite.sheet);
    return sheet->count > 1 ? name + ' ' + QString::number(*id) : name;
}

} // namespace

QString titleOf(const EditableScene& content, Id id) {
    const Entity* shown = content.entity(id);
    if (shown == nullptr)
        return SceneTreeModel::tr("Scene and sky");
    if (id == rulesLayerId && content.scene().project)
        return SceneTreeModel::tr("Project’s rules");
    if (!shown->name.empty())
        return toQt(shown->name);
    const Object* object = content.object(id);
    const Imported* imported = object != nullptr ? partOf<Imported>(*object) : nullptr;
    if (imported != nullptr && !imported->className.empty())
        return toQt(imported->className);
    const auto* sprite = std::get_if<Sprite>(object);
    const QString art = sprite != nullptr ? nameOfArt(*sprite, content.scene().sheets) : QString();
    return !art.isEmpty() ? art : tableText(content.record({id}).value().table->label);
}

QIcon SceneTreeModel::cachedIcon(const QString& name, const QColor& color) const {
    QIcon& cached = icons_[color.isValid() ? name + color.name() : name];
    if (cached.isNull())
        cached = icon(name, color);
    return cached;
}

QIcon SceneTreeModel::thumbnail(const Picture& picture) const {
    QIcon& cached = thumbnails_[&picture];
    if (cached.isNull())
        cached = thumbnailOf(picture, 48);
    return cached;
}

QIcon SceneTreeModel::iconOf(Id id) const {
    const EditableScene& content = workspace_.content();
    if (const auto* light = content.find<Light>(id))
        return cachedIcon("light-filled", toQt(light->color.at(workspace_.clock.hour())));
    if (const auto* sprite = content.find<Sprite>(id)) {
        const Picture* picture = workspace_.document.assets().surfaceOf(*sprite).image;
        return picture != nullptr  ? thumbnail(*picture)
               : sprite->fromTiles ? cachedIcon("tiles")
                                   : cachedIcon("image", errorColor());
    }
    if (id == rulesLayerId && content.scene().project)
        return cachedIcon("project", projectColor());
    if (content.layer(id) != nullptr && isLampRow(*content.layer(id)))
        return cachedIcon("path");
    if (content.layer(id) != nullptr && content.isImported(id))
        return cachedIcon("map");
    const std::string_view type = content.record({id}).value().table->type;
    return cachedIcon(id == sceneId ? "sky" : type.empty() ? "unknown" : toQt(type));
}

QVariant SceneTreeModel::switchData(const Entity& entity, int column, int role) const {
    const QColor faint = QGuiApplication::palette().color(QPalette::PlaceholderText);
    const bool isOn = column == eyeColumn    ? !entity.visible
                      : column == lockColumn ? entity.locked
                                             : workspace_.viewing->solo.contains(entity.id);
    if (role == Qt::ToolTipRole || role == Qt::AccessibleTextRole) {
        if (column == eyeColumn)
            return isOn ? tr("Hidden, in the game too. Click to show.") : tr("Click to hide.");
        return column == lockColumn
                   ? tr("Lock: clicks in the scene pass through it.")
                   : tr("Solo: see it without other lights, or without other art.");
    }
    if (role != Qt::DecorationRole || (!isOn && entity.id != hovered_ && column != eyeColumn))
        return {};
    if (column == eyeColumn)
        return isOn ? cachedIcon("eye-closed")
                    : cachedIcon("eye", QGuiApplication::palette().color(QPalette::Disabled,
                                                                         QPalette::Text));
    return cachedIcon(column == soloColumn ? "solo"
                      : isOn               ? "lock"
                                           : "unlock",
                      isOn ? accentColor() : faint);
}

QVariant SceneTreeModel::data(const QModelIndex& index, int role) const {
    const Id id = idOf(index);
    const Entity* shown = workspace_.content().entity(id);
    const bool hidden =
        shown != nullptr && (!shown->visible || workspace_.viewing.inspection().muted.contains(id));
    const QColor faint = QGuiApplication::palette().color(QPalette::Disabled, QPalette::Text);
    if (index.column() != nameColumn)
        return shown != nullptr && !(id == rulesLayerId && workspace_.document.commons())
                   ? switchData(*shown, index.column(), role)
                   : QVariant();
    if (const Layer* layer = workspace_.content().layer(id);
        layer && !layer->group.empty() && role == Qt::DisplayRole)
        return toQt(layer->group) + '/' + titleOf(workspace_.content(), id);
    if (role == Qt::ToolTipRole && workspace_.content().isImported(id))
        return tr("Follows the map. What you change here is kept when the map changes.");
    if (role == Qt::DisplayRole || role == Qt::EditRole)
        return titleOf(workspace_.content(), id);
    if (role == Qt::DecorationRole)
        return iconOf(id);
    return role == Qt::ForegroundRole && hidden ? QVariant(faint) : QVariant();
}

bool SceneTreeModel::setData(const QModelIndex& index, const QVariant& value, int /*role*/) {
    workspace_.document.edit(tr("Rename"),
                             {SetValue{{idOf(index)}, "name", value.toString().toStdString()}});
    return true;
}

void SceneTreeModel::toggle(const QModelIndex& index) {
    if (idOf(index) == sceneId)
        return;
    if (index.column() == eyeColumn)
        toggleVisible(workspace_, {idOf(index)});
    else if (index.column() == lockColumn)
        toggleLocked(workspace_, {idOf(index)});
    else
        workspace_.viewing.toggleSolo({idOf(index)});
}

Qt::ItemFlags SceneTreeModel::flags(const QModelIndex& index) const {
    if (!index.isValid())
        return Qt::ItemIsDropEnabled;
    const bool isEntity = idOf(index) != sceneId;
    Qt::ItemFlags flags = Qt::ItemIsEnabled | Qt::ItemIsSelectable;
    flags.setFlag(Qt::ItemIsEditable, isEntity && index.column() == nameColumn);
    flags.setFlag(Qt::ItemIsDragEnabled, isEntity);
    flags.setFlag(Qt::ItemIsDropEnabled, workspace_.content().layer(idOf(index)) != nullptr);
    return flags;
}

// The view allows drags from itself alone, so what is dragged is the selection: objects into a
// layer, or one layer among the layers.
bool SceneTreeModel::canDropMimeData(const QMimeData* /*data*/, Qt::DropAction /*action*/,
                                     int /*row*/, int /*column*/, const QModelIndex& parent) const {
    const std::vector<Id> ids = workspace_.selection.idsWithWholeRows();
    const auto isLayer = [&](Id id) { return workspace_.content().layer(id) != nullptr; };
    if (parent.isValid())
        return isLayer(idOf(parent)) && std::none_of(ids.begin(), ids.end(), isLayer);
    return ids.size() == 1 && isLayer(ids.front());
}

bool SceneTreeModel::dropMimeData(const QMimeData* data, Qt::DropAction action, int row, int column,
                                  const QModelIndex& parent) {
    if (!canDropMimeData(data, action, row, column, parent))
        return false;
    const std::vector<Id> ids = workspace_.selection.idsWithWholeRows();
    const int count = rowCount(parent.siblingAtColumn(nameColumn));
    if (parent.isValid())
        moveObjectsTo(workspace_, ids, idOf(parent), std::size_t(count - std::max(row, 0)));
    else
        moveLayerTo(workspace_, ids.front(), std::size_t(row < 0 ? 0 : count - std::max(row, 1)));
    return true;
}

} // namespace duskline::editor
