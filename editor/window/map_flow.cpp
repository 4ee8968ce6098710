#include "editor/window/map_flow.h"

#include "editor/commands/create.h"
#include "editor/document/qt_values.h"
#include "editor/window/dialogs.h"
#include "editor/window/frame_picker.h"
#include "exchange/import.h"
#include "scene/scene_file.h"

#include <QCoreApplication>
#include <QDir>
#include <QRegularExpression>

namespace duskline::editor {

namespace {

class Text {
    Q_DECLARE_TR_FUNCTIONS(MapFlow)
};

} // namespace

QString sceneFileFor(const MapLink& link) {
    const QFileInfo map(toQt(link.file));
    const QString level =
        toQt(link.level).replace(QRegularExpression(R"([/\\:*?"<>|\x00-\x1f])"), "-");
    return map.dir().filePath(map.completeBaseName() + (level.isEmpty() ? "" : '-' + level) +
                              ".dusk");
}

void openMap(Workspace& workspace, const MapLink& link) {
    ImportLog log;
    MapLink chosen = link;
    if (const std::vector<std::string> levels = levelsOf(pathFromUtf8(link.file));
        link.level.empty() && !levels.empty())
        chosen.level = levels.front();
    if (const QString beside = sceneFileFor(chosen); QFileInfo::exists(beside)) {
        const std::optional<MapLink> own = loadScene(toPath(beside)).scene.map;
        if (own && own->file == link.file) {
            workspace.document.open(beside);
            return;
        }
    }
    workspace.document.start(sceneOfMap(chosen, log));
    emit workspace.document.announced(
        Text::tr("Press M and click a tile to light all like it, or L to place one light. Saving "
                 "the map updates it here."));
}

std::optional<MapLink> askForLink(QWidget* parent, const QString& file) {
    QStringList levels;
    for (const std::string& level : levelsOf(toPath(file)))
        levels << toQt(level);
    const QString level = levels.size() > 1 ? askForLevel(parent, levels) : levels.value(0);
    if (levels.size() > 1 && level.isEmpty())
        return std::nullopt;
    return linkTo(toPath(file), level.toStdString());
}

void importMap(Workspace& workspace, const MapLink& link) {
    Document& document = workspace.document;
    ImportLog log;
    document.edit(Text::tr("Import map"),
                  {ReplaceScene{Shared(withMap(document.scene(), link, document.lastId(), log))}});
}

void unlinkMap(Workspace& workspace) {
    Scene scene = workspace.document.scene();
    scene.map.reset();
    workspace.document.edit(Text::tr("Unlink map"), {ReplaceScene{Shared(std::move(scene))}});
}

void addSpritesFromSheet(Workspace& workspace, QWidget* parent, const QString& file,
                         Vec2 position) {
    Document& document = workspace.document;
    const Gesture gesture = document.newGesture();
    const QString label = Text::tr("Add sprite");
    FrameChoice start;
    if (!file.isEmpty()) {
        Scene scene = document.scene();
        ImportLog log;
        start.sheet = addSheet(scene.sheets, toPath(file), log);
        document.edit(label, {ReplaceScene{Shared(std::move(scene))}}, gesture);
    }
    const auto choice = askForFrames(parent, Text::tr("Choose frames or animations to add"),
                                     document.assets(), start, true);
    const SheetArt* art = choice ? document.assets().artOf(choice->sheet) : nullptr;
    if (art == nullptr) {
        document.cancel(gesture);
        return;
    }
    std::vector<Id> added;
    for (const TileId id : choice->tiles) {
        Sprite sprite;
        sprite.sheet = choice->sheet;
        sprite.frame = art->sheet().frameOf(id);
        sprite.name = QFileInfo(toQt(sprite.frame)).completeBaseName().toStdString();
        const Vec2 half = document.assets().sizeOf(sprite) / 2;
        sprite.position = rounded(position - half) + half;
        suitToArt(sprite, document.assets());
        added.push_back(addObject(workspace, sprite, label, gesture));
        position.x += 2 * half.x;
    }
    workspace.selection.set(added);
}

} // namespace duskline::editor
