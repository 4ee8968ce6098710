#include "editor/files/import_flow.h"

#include "editor/commands/create.h"
#include "editor/commands/looks.h"
#include "editor/dialogs/dialogs.h"
#include "editor/document/qt_values.h"
#include "editor/files/map_flow.h"
#include "exchange/import/import.h"
#include "image/color_table.h"

namespace duskline::editor {

void ImportFlow::importMap() {
    const QString file = askForMap(parent_, QFileInfo(context_.likelyFile()).path());
    attempt(parent_, tr("The map cannot be imported."), [&] {
        if (const std::optional<MapLink> link =
                file.isEmpty() ? std::nullopt : askForLink(workspace_, parent_, file))
            editor::importMap(workspace_, parent_, *link);
    });
}

void ImportFlow::addFromSheet(Vec2 position) {
    if (workspace_.document.scene().sheets.empty())
        addImages(position);
    else
        addSpritesFromSheet(workspace_, parent_, {}, position);
}

void ImportFlow::addImages(Vec2 position) {
    takeFiles(askForImages(parent_, QFileInfo(context_.likelyFile()).path(), true), position);
}

void ImportFlow::addColorTable() {
    if (const QString file =
            askForImages(parent_, QFileInfo(context_.likelyFile()).path(), false).value(0);
        !file.isEmpty())
        attempt(parent_, tr("The file cannot be added."),
                [&] { editor::addColorTable(workspace_, file); });
}

void ImportFlow::takeFiles(const QStringList& files, Vec2 position) {
    constexpr Vec2 cascade{24, 24};
    const Gesture gesture = workspace_.document.newGesture();
    for (const QString& file : files) {
        SourceKind kind = SourceKind::Image;
        const bool isTaken = attempt(parent_, tr("The file cannot be added."), [&] {
            if (isCubePath(toPath(file)))
                return editor::addColorTable(workspace_, file);
            kind = kindOf(toPath(file));
            if (kind == SourceKind::Image)
                addSprite(workspace_, file, position, gesture);
            else if (kind == SourceKind::SpriteSheet)
                addSpritesFromSheet(workspace_, parent_, file, position);
        });
        if (isTaken && kind != SourceKind::Image && kind != SourceKind::SpriteSheet) {
            opening_.openFile(file);
            return;
        }
        position = position + cascade;
    }
}

} // namespace duskline::editor
