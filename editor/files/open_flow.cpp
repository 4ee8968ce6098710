#include "editor/files/open_flow.h"

#include "editor/app/settings.h"
#include "editor/dialogs/dialogs.h"
#include "editor/document/level_follower.h"
#include "editor/document/qt_values.h"
#include "editor/files/map_flow.h"
#include "editor/files/map_scenes.h"
#include "editor/files/project_files.h"
#include "editor/jobs/background.h"
#include "exchange/sync/linking.h"

#include <QDir>
#include <QMessageBox>
#include <QPushButton>
#include <QStandardPaths>

namespace duskline::editor {

Opened readAsScene(const QString& path) {
    const SourceKind kind = kindOf(toPath(path));
    ImportLog log;
    if (kind == SourceKind::Project)
        return openFirstLevel(path);
    if (kind == SourceKind::World) {
        const QString known = knownProjectOf(path);
        const QString project = known.isEmpty() ? projectFileFor(path) : known;
        if (known.isEmpty())
            startProject(project, path);
        return openFirstLevel(project);
    }
    if (kind == SourceKind::Map)
        return openMap(linkTo(toPath(path)));
    if (kind == SourceKind::SpriteSheet)
        return {sceneOfSheet(toPath(path), log),
                {},
                freeFileLike(QFileInfo(sceneFileFor(linkTo(toPath(path)))))};
    return Opened::fromFile(path);
}

OpenFlow* OpenFlow::homeFor(const QString& file) {
    context_.finishTyping();
    return findHome_ ? findHome_(file) : saving_.confirmClose() ? this : nullptr;
}

void OpenFlow::newScene() {
    if (OpenFlow* home = homeFor({}))
        home->workspace_.document.reset();
}

void OpenFlow::open() {
    if (const QString path = askForSceneToOpen(parent_, QFileInfo(context_.likelyFile()).path());
        !path.isEmpty())
        openFile(path);
}

void OpenFlow::take(Opened opened) {
    const bool isBareMap =
        opened.file.isEmpty() && opened.scene.map && opened.scene.presets.empty();
    Document& document = workspace_.document;
    document.take(std::move(opened));
    if (document.level() != nullptr) {
        rememberLevel(document.project()->file(), document.levelFile());
        rememberFile(document.project()->file());
    } else if (!document.filePath().isEmpty()) {
        rememberFile(document.filePath());
    }
    if (isBareMap)
        emit workspace_.document.announced(tr("Saving the map updates it here."));
}

void OpenFlow::openQuietly(const QString& path) {
    const SourceKind kind = kindOf(toPath(path));
    take(readAsScene(path));
    if (kind == SourceKind::Project || kind == SourceKind::World)
        emit projectOpened();
}

void OpenFlow::openWith(const QString& path, const std::function<Opened()>& read) {
    std::optional<Opened> opened =
        fromBackground(workspace_, parent_, tr("Opening %1…").arg(QFileInfo(path).fileName()),
                       [read](Progress&) { return read(); });
    if (OpenFlow* home = opened ? homeFor(opened->likelyFile()) : nullptr)
        home->take(std::move(opened).value());
}

void OpenFlow::openFile(const QString& path) {
    attempt(parent_, tr("The file cannot be opened."), [&] {
        const SourceKind kind = kindOf(toPath(path));
        bool wantsAll = kind == SourceKind::World || (path.endsWith(".ldtk", Qt::CaseInsensitive) &&
                                                      !knownProjectOf(path).isEmpty());
        if (kind == SourceKind::Project)
            return openProject(path);
        if (!wantsAll && kind != SourceKind::Map)
            return openWith(path, [path] { return readAsScene(path); });
        if (const auto link =
                wantsAll ? std::nullopt : askForLink(workspace_, parent_, path, &wantsAll)) {
            rememberFile(path);
            openWith(path, [chosen = *link] { return openMap(chosen); });
        } else if (wantsAll) {
            openWorld(path);
        }
    });
}

void OpenFlow::openWorld(const QString& source) {
    if (const QString known = knownProjectOf(source); !known.isEmpty())
        openProject(known);
    else if (const QString file = askForProject(parent_, projectFileFor(source)); !file.isEmpty())
        openProject(file, source);
}

void OpenFlow::openProject(const QString& file, const QString& source) {
    std::optional<Opened> opened = fromBackground(
        workspace_, parent_, tr("Opening %1…").arg(QFileInfo(file).fileName()), [=](Progress&) {
            if (!source.isEmpty())
                startProject(file, source);
            return openFirstLevel(file);
        });
    if (!opened)
        return;
    const bool isHere = opened->file == workspace_.document.levelFile();
    OpenFlow* home = isHere ? this : homeFor(opened->file);
    if (home != nullptr && !isHere)
        home->take(std::move(opened).value());
    if (home != nullptr)
        emit home->projectOpened();
}

void OpenFlow::openLevel(const QString& scene) {
    Document& document = workspace_.document;
    if (scene == document.levelFile()) {
        emit levelOpened();
        return;
    }
    context_.finishTyping();
    attempt(parent_, tr("The file cannot be opened."), [&] {
        const LevelLoader loader = document.project()->loader();
        const auto turn = LevelFollower::of(*document.project()).turn();
        std::optional<Opened> opened =
            fromBackground(workspace_, parent_, tr("Opening %1…").arg(QFileInfo(scene).fileName()),
                           [=](Progress&) {
                               if (!QFileInfo::exists(scene)) { // Its map is still being read.
                                   const std::lock_guard wait(*turn);
                               }
                               const FileStamp before(scene);
                               Opened level(loader.read({.name = {}, .scene = scene.toStdString()}),
                                            scene, {}, loader.newAssets());
                               level.stamp = before;
                               return level;
                           });
        if (!opened || document.project() == nullptr)
            return;
        const double hour = workspace_.clock.hour();
        const bool isFree = !document.isModified() &&
                            !document.project()->openScenes().contains(scene.toStdString());
        if (OpenFlow* home = isFree ? this : homeFor(scene)) {
            home->take(std::move(opened).value());
            home->workspace_.clock.setHour(hour);
            emit home->levelOpened();
        }
    });
}

void OpenFlow::openSample(const QString& path) {
    const QDir documents(QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation));
    const QString copy = (documents.exists() ? documents : QDir::home())
                             .filePath(QFileInfo(path).completeBaseName() + ".dusk");
    attempt(parent_, tr("The file cannot be opened."), [&] {
        openWith(path, [=] {
            Opened sample = readAsScene(path);
            sample.file.clear();
            sample.suggestedFile = freeFileLike(QFileInfo(copy));
            return sample;
        });
    });
}

void OpenFlow::openAnotherLevel() {
    if (const std::optional<MapLink>& link = workspace_.document.scene().map)
        openFile(toQt(link->file));
}

bool OpenFlow::offerRecovery() {
    bool hasRecovered = false;
    for (const LostWork& work : LostWork::findIn(recoveryFolder())) {
        const QString file = work.likelyFile();
        QMessageBox box(
            QMessageBox::Question, "Duskline",
            tr("Duskline stopped before the changes to “%1” were saved. They were kept on %2.")
                .arg(file.isEmpty() ? tr("Untitled") : QFileInfo(file).fileName(),
                     QLocale().toString(work.written(), QLocale::ShortFormat)),
            QMessageBox::NoButton, parent_);
        box.setObjectName("recoveryOffer");
        box.setTextFormat(Qt::PlainText);
        QPushButton* recover = box.addButton(tr("Recover"), QMessageBox::AcceptRole);
        const QPushButton* discard = box.addButton(tr("Discard"), QMessageBox::DestructiveRole);
        box.addButton(tr("Ask next time"), QMessageBox::RejectRole);
        box.setDefaultButton(recover);
        box.exec();
        if (box.clickedButton() == discard)
            work.discard();
        if (box.clickedButton() != recover)
            continue;
        attempt(parent_, tr("The changes cannot be recovered."), [&] {
            Opened opened = work.read();
            // Even if its file is open already: that is another version.
            if (OpenFlow* home = homeFor({})) {
                home->take(std::move(opened));
                hasRecovered = true;
                home->saving_.recovery().keepNow();
                work.discard();
            }
        });
    }
    return hasRecovered;
}

} // namespace duskline::editor
