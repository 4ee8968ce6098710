#include "editor/window/map_flow.h"

#include "editor/commands/create.h"
#include "editor/document/qt_values.h"
#include "editor/window/background.h"
#include "editor/window/dialogs.h"
#include "editor/window/frame_picker.h"
#include "exchange/import.h"
#include "scene/scene_file.h"

#include <QCoreApplication>
#include <QDir>
#include <QRegularExpression>

namespace duskline::editor {

namespace {

class MapText {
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

QString freeFileLike(const QFileInfo& scene) {
    QString file = scene.filePath();
    for (int number = 2; QFileInfo::exists(file); ++number)
        file = scene.dir().filePath(scene.completeBaseName() + '-' + QString::number(number) +
                                    ".dusk");
    return file;
}

Opened openMap(const MapLink& link) {
    const auto lights = [&](const Scene& scene, const std::string& levelId) {
        return scene.map && scene.map->file == link.file && scene.map->levelId == levelId;
    };
    // With no levels to tell apart, the scene opens even if the map is broken just now.
    if (const QString beside = sceneFileFor(link); link.level.empty() && QFileInfo::exists(beside))
        if (Scene scene = loadScene(toPath(beside)).scene; lights(scene, {}))
            return {std::move(scene), beside};

    ImportLog log;
    Scene fresh = sceneOfMap(link, log);
    const MapLink found = fresh.map.value();
    const QFileInfo usual(sceneFileFor(found));
    // A level may have been renamed, or have taken another's name, since its scene was saved.
    QStringList names = usual.dir().entryList({"*.dusk"}, QDir::Files);
    const QString stem = QFileInfo(toQt(link.file)).completeBaseName() + '-';
    names.removeIf(
        [&](const QString& name) { return found.levelId.empty() || !name.startsWith(stem); });
    if (usual.exists())
        names.prepend(usual.fileName());
    for (const QString& name : names) {
        const std::filesystem::path file = toPath(usual.dir().filePath(name));
        const std::string text = readFile(file, limits::sceneFileBytes);
        if (text.find(found.levelId) == std::string::npos)
            continue;
        if (Scene scene = parseScene(text, file).scene; lights(scene, found.levelId))
            return {std::move(scene), usual.dir().filePath(name)};
    }
    return {std::move(fresh), {}, freeFileLike(usual)};
}

std::optional<MapLink> askForLink(Workspace& workspace, QWidget* parent, const QString& file) {
    const auto names = fromBackground(workspace, parent, MapText::tr("Reading the map…"),
                                      [file](Progress&) { return levelsOf(toPath(file)); });
    if (!names)
        return std::nullopt;
    QStringList levels;
    for (const std::string& level : *names)
        levels << toQt(level);
    const QString level = levels.size() > 1 ? askForLevel(parent, levels) : levels.value(0);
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
