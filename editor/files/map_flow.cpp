#include "editor/files/map_flow.h"

#include "editor/commands/create.h"
#include "editor/dialogs/dialogs.h"
#include "editor/dialogs/frame_picker.h"
#include "editor/document/qt_values.h"
#include "editor/jobs/background.h"
#include "exchange/sync/linking.h"
#include "scene/scene_file.h"

#include <QCoreApplication>

namespace duskline::editor {

namespace {

class MapText {
    Q_DECLARE_TR_FUNCTIONS(MapFlow)
};

} // namespace

std::optional<MapLink> askForLink(Workspace& workspace, QWidget* parent, const QString& file,
                                  bool* wantsAll) {
    const auto names = fromBackground(workspace, parent, MapText::tr("Reading the map…"),
                                      [file](Progress&) { return levelsOf(toPath(file)); });
    if (!names)
        return std::nullopt;
    QStringList levels;
    for (const std::string& level : *names)
        levels << toQt(level);
    const QString all = MapText::tr("All levels, as a project");
    if (wantsAll != nullptr && levels.size() > 1)
        levels.prepend(all);
    const QString level = levels.size() > 1 ? askForLevel(parent, levels) : levels.value(0);
    if (wantsAll != nullptr && (*wantsAll = level == all))
        return std::nullopt;
    if (levels.size() > 1 && level.isEmpty())
        return std::nullopt;
    return linkTo(toPath(file), level.toStdString());
}

void importMap(Workspace& workspace, QWidget* parent, const MapLink& link) {
    Document& document = workspace.document;
    // The file may be reloaded while the progress dialog is up.
    bool isOutdated = true;
    const QObject listener;
    QObject::connect(&document, &Document::changed, &listener, [&] { isOutdated = true; });
    while (std::exchange(isOutdated, false)) {
        const auto merge = [link, scene = document.scene(), lastId = document.lastId()](Progress&) {
            ImportLog log;
            return Shared(withMap(scene, link, lastId, log));
        };
        const auto merged =
            fromBackground(workspace, parent, MapText::tr("Reading the map…"), merge);
        if (merged && isOutdated)
            continue;
        if (merged)
            document.edit(MapText::tr("Import map"), {ReplaceScene{*merged}});
        return;
    }
}

void unlinkMap(Workspace& workspace) {
    workspace.document.edit(MapText::tr("Unlink map"),
                            {ReplaceScene{Shared(withoutMap(workspace.document.scene()))}});
}

void addSpritesFromSheet(Workspace& workspace, QWidget* parent, const QString& file,
                         Vec2 position) {
    Document& document = workspace.document;
    const Gesture gesture = document.newGesture();
    const QString label = MapText::tr("Add sprite");
    FrameChoice start;
    if (!file.isEmpty()) {
        Scene scene = document.scene();
        ImportLog log;
        start.sheet = addSheet(scene, toPath(file), log);
        document.edit(label, {ReplaceScene{Shared(std::move(scene))}}, gesture);
    }
    const auto choice = askForFrames(parent, MapText::tr("Choose frames or animations to add"),
                                     document.assets(), start, true);
    const SheetArt* art = choice ? document.assets().artOf(choice->sheet) : nullptr;
    if (art == nullptr) {
        document.cancel(gesture);
        return;
    }
    std::vector<Id> added;
    for (const TileId id : choice->tiles) {
        Sprite sprite;
        showFrame(sprite, document.scene().sheets, choice->sheet, art->sheet().frameOf(id));
        sprite.name = QFileInfo(toQt(sprite.frame)).completeBaseName().toStdString();
        const Vec2 size = document.assets().sizeOf(sprite);
        const Vec2 anchor = size * sprite.origin.at(0);
        sprite.position = rounded(position - anchor) + anchor;
        suitToArt(sprite, document.assets());
        added.push_back(addObject(workspace, sprite, label, gesture));
        position.x += size.x;
    }
    workspace.selection.set(added);
}

} // namespace duskline::editor
