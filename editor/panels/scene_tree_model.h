#pragma once

#include "editor/document/workspace.h"

#include <QAbstractItemModel>
#include <QIcon>

namespace duskline::editor {

/// Its name or, failing that, its class, the name of its art, or its type.
QString titleOf(const EditableScene& content, Id id);

/// The scene, then its layers with their objects, front ones first as in a paint program.
class SceneTreeModel : public QAbstractItemModel {
    Q_OBJECT

public:
    static constexpr int nameColumn = 0;
    static constexpr int soloColumn = 1;
    static constexpr int lockColumn = 2;
    static constexpr int eyeColumn = 3;

    SceneTreeModel(Workspace& workspace, QObject* parent);

    [[nodiscard]] static Id idOf(const QModelIndex& index) { return Id(index.internalId()); }
    [[nodiscard]] QModelIndex indexOf(Id id) const;
    /// Works the switch in one of the three narrow columns.
    void toggle(const QModelIndex& index);
    /// Switches that are off show only in the row under the pointer.
    void setHovered(Id id) { hovered_ = id; }

    [[nodiscard]] QModelIndex index(int row, int column, const QModelIndex& parent) const override;
    [[nodiscard]] QModelIndex parent(const QModelIndex& child) const override;
    [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
    [[nodiscard]] int columnCount(const QModelIndex& /*parent*/) const override { return 4; }
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;

    [[nodiscard]] Qt::DropActions supportedDropActions() const override { return Qt::MoveAction; }
    [[nodiscard]] bool canDropMimeData(const QMimeData* data, Qt::DropAction action, int row,
                                       int column, const QModelIndex& parent) const override;
    bool dropMimeData(const QMimeData* data, Qt::DropAction action, int row, int column,
                      const QModelIndex& parent) override;

private:
    [[nodiscard]] QVariant switchData(const Entity& entity, int column, int role) const;
    [[nodiscard]] QIcon iconOf(Id id) const;
    [[nodiscard]] QIcon cachedIcon(const QString& name, const QColor& color = {}) const;
    [[nodiscard]] QIcon thumbnail(const Picture& picture) const;

    Workspace& workspace_;
    Id hovered_ = sceneId;
    mutable QHash<QString, QIcon> icons_;
    mutable QHash<const Picture*, QIcon> thumbnails_;
};

} // namespace duskline::editor
