#include "editor/files/project_files.h"

#include "editor/app/settings.h"
#include "editor/document/qt_values.h"
#include "editor/files/map_scenes.h"
#include "exchange/messages.h"
#include "exchange/project/project_sync.h"
#include "scene/project_file.h"

#include <QDir>

namespace duskline::editor {

namespace {

void remember(const char* list, const QString& key, const QString& value) {
    QVariantMap all = userSettings().value(list).toMap();
    all[key] = value;
    userSettings().setValue(list, all);
}

QString recalled(const char* list, const QString& key) {
    return userSettings().value(list).toMap().value(key).toString();
}

QString realPathOf(const QString& file) {
    return fromPath(withLinksFollowed(toPath(file)));
}

QFileInfo usualProjectOf(const QString& source) {
    const QFileInfo info(realPathOf(source));
    return QFileInfo(info.isDir() ? QDir(info.filePath()).filePath(info.fileName() + ".duskproject")
                                  : info.dir().filePath(info.completeBaseName() + ".duskproject"));
}

/// The rest follow in the background.
void readOneLevel(const QString& project) {
    struct Enough : std::exception {};
    std::optional<Message> failure;
    try {
        const SyncResult result = syncProject(toPath(project), {[&](const LevelReport& report) {
                                                  if (report.outcome != Outcome::Failed)
                                                      throw Enough();
                                                  failure = failure.value_or(report.notes.front());
                                              }});
        throw Failure(failure                   ? *failure
                      : result.failures.empty() ? msg::about(project.toStdString(), msg::noLevel())
                                                : result.failures.front());
    } catch (const Enough&) {
        return;
    }
}

} // namespace

QString knownProjectOf(const QString& source) {
    const QString real = realPathOf(source);
    QStringList candidates{recalled("projects", real)};
    QDir folder = usualProjectOf(source).dir();
    for (int steps = 0; steps < 3; ++steps, folder.cdUp())
        for (const QFileInfo& file : folder.entryInfoList({"*.duskproject"}, QDir::Files))
            candidates << file.filePath();
    for (const QString& file : std::as_const(candidates)) {
        try {
            if (!file.isEmpty() &&
                std::ranges::count(loadProject(toPath(file)).sources, real.toStdString()) > 0)
                return file;
        } catch (const Error&) {
            continue; // Another project's fault must not keep this world from opening.
        }
    }
    return {};
}

QString projectFileFor(const QString& source) {
    return freeFileLike(usualProjectOf(source));
}

void startProject(const QString& project, const QString& source) {
    addSource(toPath(project), toPath(source));
    remember("projects", realPathOf(source), project);
    readOneLevel(project);
}

void rememberLevel(const QString& project, const QString& scene) {
    remember("lastLevels", project, scene);
}

Opened openFirstLevel(const QString& project) {
    const auto isThere = [](const LevelEntry& level) {
        return !level.isGone && QFileInfo::exists(toQt(level.scene));
    };
    if (std::ranges::none_of(loadProject(toPath(project)).levels, isThere))
        readOneLevel(project);
    const LevelLoader loader = LevelLoader::of(toPath(project));
    std::vector<LevelEntry> levels = loader.project->levels;
    std::stable_partition(levels.begin(), levels.end(),
                          [last = recalled("lastLevels", toQt(loader.file)).toStdString()](
                              const LevelEntry& level) { return level.scene == last; });
    Message failure = msg::about(project.toStdString(), msg::noLevel());
    for (const LevelEntry& level : levels) {
        try {
            if (isThere(level))
                return {loader.read(level), toQt(level.scene)};
        } catch (const Error&) {
            failure = caughtMessage();
        }
    }
    throw Failure(failure);
}

} // namespace duskline::editor
