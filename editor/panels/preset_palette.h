#pragma once

#include "editor/commands/presets.h"

#include <QCoreApplication>
#include <QListWidget>

namespace duskline::editor {

/// The light presets, to drag into the scene or onto a light.
class PresetPalette : public QListWidget {
    Q_DECLARE_TR_FUNCTIONS(PresetPalette)

public:
    explicit PresetPalette(Workspace& workspace);

protected:
    [[nodiscard]] QMimeData* mimeData(const QList<QListWidgetItem*>& items) const override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    void refresh();
    [[nodiscard]] bool hasSelectedLight() const;

    Workspace& workspace_;
    std::optional<Presets> shown_;
};

} // namespace duskline::editor
