#include "editor/files/map_scenes.h"

#include "base/files.h"
#include "editor/app/settings.h"
#include "editor/document/qt_values.h"
#include "exchange/sync/linking.h"
#include "scene/scene_file.h"

#include <QDir>

namespace duskline::editor {

namespace {

/// Each is a map, a level's id and a scene. The latest is first.
QVariantList litMaps() {
    return userSettings().value("litMaps").toList();
}

QStringList rememberedScenesOf(const MapLink& link) {
    QStringList files;
    for (const QVariant& entry : litMaps())
        if (const QStringList parts = entry.toStringList();
            parts.mid(0, 2) == QStringList{toQt(link.file), toQt(link.levelId)})
            files << parts.value(2);
    return files;
}

/// Those in and below the map's folder, then those round about it, as far as a quick look goes.
QStringList scenesNear(const QFileInfo& map) {
    constexpr int mostEntries = 5000;
    constexpr int mostSteps = 4; // From game/art/maps to game/data/lights.
    std::vector<std::pair<QString, int>> folders{{map.path(), 0}};
    QSet<QString> seen{map.path()};
    QStringList files;
    int entries = 0;
    for (std::size_t i = 0; i < folders.size() && entries < mostEntries; ++i) {
        const auto [folder, steps] = std::pair(folders[i]);
        const auto visit = [&, next = steps + 1](const QString& other) {
            if (next <= mostSteps && !seen.contains(other)) {
                seen << other;
                folders.emplace_back(other, next);
            }
        };
        for (const QFileInfo& entry : QDir(folder).entryInfoList(
                 QDir::Dirs | QDir::Files | QDir::NoDotAndDotDot | QDir::NoSymLinks, QDir::Name)) {
            ++entries;
            if (entry.isDir())
                visit(entry.filePath());
            else if (entry.suffix() == "dusk")
                files << entry.filePath();
        }
        // It keeps within the project, and out of the user's and the system's own folders.
        const QString parent = QFileInfo(folder).path();
        if (!QDir(folder).exists(".git") && parent != QDir::homePath() &&
            !QDir(QFileInfo(parent).path()).isRoot())
            visit(parent);
    }
    return files;
}

/// Throws an Error for a broken file that looks as if it were that scene.
std::optional<Opened> openIfItLights(const QString& file, const MapLink& link) {
    if (!QFileInfo(file).isFile())
        return std::nullopt;
    // Far quicker than parsing it.
    const std::string text = readFile(toPath(file), limits::sceneFileBytes);
    const std::string sign = link.levelId.empty() ? "\"map\"" : link.levelId;
    if (text.find(sign) == std::string::npos)
        return std::nullopt;
    Scene scene = parseScene(text, toPath(file)).scene;
    if (!scene.map || scene.map->file != link.file || scene.map->levelId != link.levelId)
        return std::nullopt;
    return Opened{std::move(scene), file};
}

std::optional<Opened> openKnownSceneOf(const MapLink& link) {
    for (const QString& file : rememberedScenesOf(link) + QStringList{sceneFileFor(link)})
        if (std::optional<Opened> opened = openIfItLights(file, link))
            return opened;
    return std::nullopt;
}

std::optional<Opened> openSceneNear(const MapLink& link) {
    const QFileInfo map(toQt(link.file));
    qint64 bytesLeft = qint64{64} << 20;
    for (const QString& file : scenesNear(map)) {
        const QFileInfo info(file);
        if (info.path() != map.path() && (bytesLeft -= info.size()) < 0)
            break;
        try {
            if (readFile(toPath(file), limits::sceneFileBytes).find(map.fileName().toStdString()) ==
                std::string::npos)
                continue;
            if (std::optional<Opened> opened = openIfItLights(file, link))
                return opened;
        } catch (const Error&) {
            continue; // Another scene's fault must not keep this map from opening.
        }
    }
    return std::nullopt;
}

} // namespace

QString sceneFileFor(const MapLink& link) {
    const QFileInfo map(toQt(link.file));
    const QString level = link.level.empty() ? "" : toQt(portableName('-' + link.level));
    return map.dir().filePath(map.completeBaseName() + level + ".dusk");
}

QString freeFileLike(const QFileInfo& scene) {
    QString file = scene.filePath();
    for (int number = 2; QFileInfo::exists(file); ++number)
        file = scene.dir().filePath(scene.completeBaseName() + '-' + QString::number(number) + '.' +
                                    scene.suffix());
    return file;
}

void rememberSceneOf(const MapLink& link, const QString& sceneFile) {
    constexpr qsizetype most = 1000;
    const QVariant entry =
        QStringList{toQt(link.file), toQt(link.levelId), QFileInfo(sceneFile).absoluteFilePath()};
    QVariantList known = litMaps();
    known.removeAll(entry);
    known.prepend(entry);
    userSettings().setValue("litMaps", known.mid(0, most));
}

Opened openMap(const MapLink& link) {
    // With no levels to tell apart, the scene opens even if the map is broken just now.
    if (std::optional<Opened> known = link.level.empty() ? openKnownSceneOf(link) : std::nullopt)
        return std::move(*known);

    ImportLog log;
    Scene fresh = sceneOfMap(link, log);
    const MapLink found = fresh.map.value();
    if (std::optional<Opened> known =
            found.levelId.empty() ? std::nullopt : openKnownSceneOf(found))
        return std::move(*known);
    if (std::optional<Opened> nearby = openSceneNear(found))
        return std::move(*nearby);
    return {std::move(fresh), {}, freeFileLike(QFileInfo(sceneFileFor(found)))};
}

} // namespace duskline::editor
