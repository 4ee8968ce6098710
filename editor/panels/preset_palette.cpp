#include "editor/panels/preset_palette.h"

#include "editor/dialogs/dialogs.h"
#include "editor/document/qt_values.h"
#include "editor/files/sharing.h"
#include "editor/style/light_thumbnail.h"
#include "editor/style/metrics.h"
#include "editor/viewport/viewport.h"

#include "editor/style/widgets.h"
#include <QContextMenuEvent>
#include <QMenu>
#include <QMimeData>

namespace duskline::editor {

PresetPalette::PresetPalette(Workspace& workspace) : workspace_(workspace) {
    setObjectName("palette");
    setAccessibleName(tr("Light presets"));
    setFrameShape(NoFrame);
    setViewMode(IconMode);
    setMovement(Static);
    setResizeMode(Adjust);
    setDragDropMode(DragOnly);
    setDefaultDropAction(Qt::CopyAction);
    setFont(scaledFont(font(), 0.88));
    setIconSize({64, 36});
    setGridSize({std::max(letterWidth(*this) * 12, 80), 41 + fontMetrics().height()});
    connect(&workspace.document, &Document::changed, this, &PresetPalette::refresh);
    connect(this, &QListWidget::activated, this, [this](const QModelIndex& index) {
        const std::string name = index.data().toString().toStdString();
        if (hasSelectedLight())
            applyPreset(workspace_, name);
        else
            placePreset(workspace_, name, workspace_.view.bounds().centre());
    });
    refresh();
}

bool PresetPalette::hasSelectedLight() const {
    return workspace_.content().find<Light>(workspace_.selection.current()) != nullptr;
}

void PresetPalette::refresh() {
    const Scene& scene = workspace_.document.scene();
    if (shown_ == scene.presets)
        return;
    shown_ = scene.presets;
    const Palette presets = paletteOf(scene);
    if (count() != int(presets.size()))
        clearSelection();
    // Rows are reused, since one of them may be in the middle of a drag.
    while (count() > int(presets.size()))
        delete takeItem(count() - 1);
    int row = 0;
    for (const auto& [name, preset] : presets) {
        QListWidgetItem* entry = row < count() ? item(row) : new QListWidgetItem(this);
        const bool isOwn = scene.presets.contains(name);
        entry->setText(toQt(name));
        entry->setIcon(thumbnailOf(preset, iconSize(), devicePixelRatioF()));
        entry->setForeground(isOwn ? palette().text() : palette().placeholderText());
        entry->setToolTip(plainToolTip(tr("%1: drag it into the scene or onto a light, or "
                                          "double-click to give it to the selected lights.")
                                           .arg(toQt(name))));
        ++row;
    }
}

QMimeData* PresetPalette::mimeData(const QList<QListWidgetItem*>& items) const {
    auto* carried = new QMimeData;
    carried->setData(presetMimeType, items.front()->text().toUtf8());
    return carried;
}

void PresetPalette::contextMenuEvent(QContextMenuEvent* event) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (const QListWidgetItem* entry = itemAt(event->pos())) {
        const std::string name = entry->text().toStdString();
        const Scene& scene = workspace_.document.scene();
        const bool isOwn = scene.presets.contains(name);
        const bool isUsed = !lightsOf(scene, name).empty();
        menu->addAction(tr("Give it to the selected lights"), this,
                        [=, this] { applyPreset(workspace_, name); })
            ->setEnabled(hasSelectedLight());
        menu->addAction(tr("Select its lights"), this,
                        [=, this] {
                            workspace_.selection.set(lightsOf(workspace_.document.scene(), name));
                        })
            ->setEnabled(isUsed);
        menu->addAction(tr("Edit"), this,
                        [=, this] {
                            std::vector<Id> lights = lightsOf(workspace_.document.scene(), name);
                            // The one with the fewest overrides shows the most of the preset.
                            std::ranges::stable_sort(lights, {}, [&](Id id) {
                                return workspace_.content().find<Light>(id)->overrides.size();
                            });
                            lights.resize(std::min<std::size_t>(lights.size(), 1));
                            workspace_.selection.set(lights);
                            workspace_.document.setEditsPresets(true);
                        })
            ->setEnabled(isUsed);
        menu->addAction(tr("Rename…"), this,
                        [=, this] {
                            if (const QString typed =
                                    askForName(this, tr("Name of the preset"), toQt(name));
                                !typed.isEmpty())
                                renamePreset(workspace_, name, typed.toStdString());
                        })
            ->setEnabled(isOwn);
        menu->addAction(tr("Delete, and keep its lights as they are"), this,
                        [=, this] { renamePreset(workspace_, name, {}); })
            ->setEnabled(isOwn);
        menu->addSeparator();
    }
    menu->addAction(tr("Take the presets of another scene…"), this,
                    [this] { takePresetsFromFile(workspace_, this); });
    menu->popup(event->globalPos());
}

} // namespace duskline::editor
